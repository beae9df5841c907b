// Bundles the program into dist/, or into the folder given.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { lazyImports, TABLE } from './lazy-imports.js';
import { patches } from './patches.js';

const outdir = process.argv[2] ?? 'dist';
const common = { bundle: true, format: 'esm', platform: 'node', target: 'node20', outdir, logLevel: 'warning' };

rmSync(outdir, { recursive: true, force: true });

// The classes are left readable, with their names.
await build({ ...common, entryPoints: ['source/index.ts'] });

const program = {
  ...common,
  minify: !process.env.READABLE,
  metafile: true,
  legalComments: 'none',
  entryNames: '[name]',
  external: ['@photostructure/sqlite', 'pg-native', 'cpu-features', '*.node', './ssh2.cjs'],
  define: { 'process.env.NODE_ENV': '"production"' },
};
const requiring = {
  ...program,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};
const tables = readdirSync('source', { recursive: true }).filter((path) => path.includes('solver') && TABLE.test(path));

// One file for each thread: Node's loader spends about a millisecond on every further one.
const builds = await Promise.all([
  build({ ...requiring, entryPoints: ['source/cli.ts'], plugins: [patches, lazyImports] }),
  // The storage thread needs the games' rules, and never loads their screens.
  build({
    ...requiring,
    entryPoints: ['source/storage-worker.ts'],
    external: [...program.external, './views/cabinet.js'],
    plugins: [lazyImports],
  }),
  build({ ...program, entryPoints: { ssh2: 'ssh2' }, format: 'cjs', outExtension: { '.js': '.cjs' } }),
  build({ ...program, entryPoints: tables.map((path) => join('source', path)) }),
]);
chmodSync(join(outdir, 'cli.js'), 0o755);

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [...new Set(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)).flatMap(packageOf))]
  .sort()
  .map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`}\n`;
  });
writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), notices.join(`\n${'-'.repeat(80)}\n\n`));
