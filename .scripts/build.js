// Bundles the program into dist/, or into the folder given.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';
import { asScript, buildDoors } from './doors.js';
import { lazyImports, TABLE } from './lazy-imports.js';
import { nameOf, PATCHED, patched } from './patches.js';

const outdir = process.argv[2] ?? 'dist';
const common = { bundle: true, format: 'esm', platform: 'node', target: 'node20', outdir, logLevel: 'warning' };

const unapplied = new Set(PATCHED);
const patches = {
  name: 'patches',
  setup: ({ onLoad }) =>
    onLoad({ filter: /node_modules.*\.js$/ }, ({ path }) => {
      const name = nameOf(path);
      unapplied.delete(name);
      return PATCHED.includes(name) ? { contents: patched(name, readFileSync(path, 'utf8')) } : null;
    }),
};

rmSync(outdir, { recursive: true, force: true });

// The classes are left readable, with their names.
await build({ ...common, entryPoints: ['source/index.ts'] });

const program = {
  ...common,
  minify: !process.env.READABLE,
  // It is this that writes constants into their uses, so a readable build runs as the shipped one does.
  minifySyntax: true,
  metafile: true,
  legalComments: 'none',
  entryNames: '[name]',
  external: ['@photostructure/sqlite', 'pg-native', 'cpu-features', '*.node', './*.cjs'],
  define: { 'process.env.NODE_ENV': '"production"' },
};
const requiring = {
  ...program,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};
const commonJs = { ...program, format: 'cjs', outExtension: { '.js': '.cjs' } };
const tables = readdirSync('source', { recursive: true }).filter((path) => path.includes('solver') && TABLE.test(path));

// One file for each thread: Node's loader spends about a millisecond on every further one.
const builds = await Promise.all([
  build({ ...program, ...asScript, entryPoints: ['source/program.ts'], plugins: [patches, lazyImports] }),
  // The storage thread needs the games' rules, and never loads their screens.
  build({
    ...requiring,
    entryPoints: ['source/storage-worker.ts'],
    external: [...program.external, './screens.js'],
    plugins: [lazyImports],
  }),
  // Nor does the library, which is left readable, as its errors' traces are read by those who use it.
  build({
    ...requiring,
    minify: false,
    entryPoints: ['source/engine.ts'],
    external: [...program.external, './screens.js'],
    plugins: [lazyImports],
  }),
  build({ ...commonJs, entryPoints: { ssh2: 'ssh2', ioredis: 'ioredis' }, plugins: [patches] }),
  build({ ...commonJs, entryPoints: { ws: './node_modules/ws/index.js' }, external: ['bufferutil', 'utf-8-validate'] }),
  buildPage(join(outdir, 'page')),
  build({ ...commonJs, entryPoints: tables.map((path) => join('source', path)) }),
]);
if (unapplied.size > 0) throw new Error(`patched, but no longer bundled: ${[...unapplied].join(', ')}`);

await buildDoors(common);

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [...new Set(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)).flatMap(packageOf))]
  .sort()
  .map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`}\n`;
  });
writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), notices.join(`\n${'-'.repeat(80)}\n\n`));
