// Bundles the program into dist/, or into the folder given.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';
import { tablesApart, writeTables } from './tables.js';

const outdir = process.argv[2] ?? 'dist';

const tables = tablesApart((file) => `export const byCats = require('./page/${file}');`);

/** Only a server uses these, so each is in a file of its own, which is required when it is first used. */
const serverPackages = {
  name: 'server-packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(ssh2|ws|ioredis)$/ }, ({ path }) => ({ path, namespace: 'apart' }));
    onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => ({
      contents: `module.exports = require('./${path}.cjs');`,
      resolveDir: '.',
    }));
  },
};

/** Leaves out whatever a game's definition loads on demand, such as its screens. */
const rulesOnly = {
  name: 'rules-only',
  setup({ onResolve }) {
    const isDefinition = (file) => /games.\w+.(index|commands.[\w-]+)\.ts$/.test(file);
    onResolve({ filter: /^\./ }, ({ kind, importer }) =>
      kind === 'dynamic-import' && isDefinition(importer) ? { external: true } : null,
    );
  },
};

/** Leaves out what `<Arcade>` never loads: our own Ink, and the commands that need a whole process. */
const screensOnly = {
  name: 'screens-only',
  setup({ onResolve }) {
    onResolve({ filter: /\/(ink-host|serve|kiosk|connect)\.js$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : null,
    );
  },
};

const readable = { bundle: true, format: 'esm', platform: 'node', target: 'node20', outdir, logLevel: 'warning' };
const bundle = {
  ...readable,
  minify: !process.env.READABLE,
  // It is this that writes constants into their uses, so a readable build runs as the shipped one does.
  minifySyntax: true,
  metafile: true,
  legalComments: 'none',
  entryNames: '[name]',
  external: [
    '@photostructure/sqlite',
    'pg-native',
    'cpu-features',
    'bufferutil',
    'utf-8-validate',
    '*.node',
    './*.cjs',
    './page/*',
  ],
  define: { 'process.env.NODE_ENV': '"production"' },
};
const esModule = {
  ...bundle,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};
const commonJs = { ...bundle, format: 'cjs', outExtension: { '.js': '.cjs' } };

rmSync(outdir, { recursive: true, force: true });
await writeTables(join(outdir, 'page'));

// One file for each thread: Node's loader spends about a millisecond on every further one.
const builds = await Promise.all([
  // As CommonJS, it loads only those of Node's modules that a command uses, and Jest can load it with no flag.
  build({
    ...commonJs,
    entryPoints: ['source/program.ts'],
    plugins: [tables, serverPackages],
    supported: { 'dynamic-import': false },
    // Given `fetch`, Yoga loads Node's whole HTTP client to read its own base64, which is a sixth of the start-up.
    define: { ...bundle.define, 'import.meta.url': '__url', fetch: 'undefined' },
    banner: { js: '"use strict";const __url=require("node:url").pathToFileURL(__filename).href;' },
  }),
  // The storage thread needs the games' rules, and never loads their screens.
  build({
    ...esModule,
    entryPoints: ['source/storage-worker.ts'],
    plugins: [tables, serverPackages, rulesOnly],
  }),
  // Nor does the library, which is left readable, as its errors' traces are read by those who use it.
  build({
    ...esModule,
    minify: false,
    entryPoints: ['source/engine.ts'],
    plugins: [tables, serverPackages, rulesOnly],
  }),
  // The same program again, for an app that has its own Ink and React.
  build({
    ...esModule,
    entryPoints: ['source/ink.tsx'],
    external: [...bundle.external, 'ink', 'react'],
    plugins: [tables, screensOnly],
  }),
  build({ ...commonJs, entryPoints: { ssh2: 'ssh2', ioredis: 'ioredis', ws: './node_modules/ws/index.js' } }),
  buildPage(join(outdir, 'page')),
]);
await build({ ...readable, entryPoints: { index: 'source/index.ts', cli: 'source/bin.ts' } });
writeFileSync(join(outdir, 'testing.cjs'), "exports.openScreen = require('./program.cjs').openScreen;\n");

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [...new Set(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)).flatMap(packageOf))]
  .sort()
  .map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`}\n`;
  });
writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), notices.join(`\n${'-'.repeat(80)}\n\n`));
