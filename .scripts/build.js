// Bundles the program into dist/, or into the folder given. A bundle starts three times as fast as its modules do.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { patches } from './patches.js';

const outdir = process.argv[2] ?? 'dist';
const common = { bundle: true, format: 'esm', platform: 'node', target: 'node20', outdir, logLevel: 'warning' };

rmSync(outdir, { recursive: true, force: true });

// The classes are left readable, with their names.
await build({ ...common, entryPoints: ['source/index.ts'] });

const { metafile } = await build({
  ...common,
  entryPoints: ['source/cli.ts', 'source/storage-worker.ts'],
  splitting: true,
  minify: !process.env.READABLE,
  metafile: true,
  legalComments: 'none',
  external: ['@photostructure/sqlite', 'pg-native', 'cpu-features', '*.node'],
  define: { 'process.env.NODE_ENV': '"production"', __dirname: '"."' },
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  plugins: [patches],
});
chmodSync(join(outdir, 'cli.js'), 0o755);

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`}\n`;
});
writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), notices.join(`\n${'-'.repeat(80)}\n\n`));
