import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { inTwoPieces } from './page-pieces.js';
import { tablesApart } from './tables.js';

const PAGE = 'source/arcade/page';
const STAND_INS = readdirSync(join(PAGE, 'stand-ins')).map((file) => basename(file, '.ts'));

/** Replaces Node's modules, and two large ones. Those with no stand-in are used only with files and processes, and are empty. */
const withoutNode = {
  name: 'without-node',
  setup({ onResolve, onLoad, resolve: find }) {
    onResolve({ filter: /^node:|^figures$|^@exodus.bytes.single-byte/ }, ({ path, kind }) => {
      const name = path.replace('node:', '');
      if (name === 'events') return find('events', { kind, resolveDir: '.' });
      if (STAND_INS.includes(name)) return { path: resolve(PAGE, 'stand-ins', `${name}.ts`) };
      return { path, namespace: 'empty' };
    });
    onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

const tables = tablesApart((file) => `export const byCats = await (await fetch('${file}')).json();`);

/** Yoga's WebAssembly, as a file. In base64 it is larger, and the page's policy would have to allow "data:". */
const yogaApart = (outdir) => ({
  name: 'yoga-apart',
  setup: ({ onLoad }) =>
    onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => {
      const code = readFileSync(path, 'utf8');
      const [uri, base64] = /data:application\/octet-stream;base64,([\w+/=]{1000,})/.exec(code);
      writeFileSync(join(outdir, 'yoga.wasm'), base64, 'base64');
      return { contents: code.replace(uri, 'yoga.wasm') };
    }),
});

/** Builds what `serve --web-port` sends to a browser. */
export async function buildPage(outdir) {
  cpSync(join(PAGE, 'fonts'), outdir, { recursive: true });
  cpSync(join(PAGE, 'public'), outdir, { recursive: true });
  const built = await build({
    entryPoints: ['source/page.ts', join(PAGE, 'page.css')],
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    charset: 'utf8',
    target: ['es2022', 'safari16'],
    external: ['*.woff2'],
    alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' },
    plugins: [withoutNode, tables, inTwoPieces, yogaApart(outdir)],
    inject: [join(PAGE, 'stand-ins/process.ts')],
    define: { 'process.env.NODE_ENV': '"production"', setImmediate: 'setTimeout' },
    minify: !process.env.READABLE,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
  });
  // The server sends these files and no others.
  writeFileSync(join(outdir, 'files.txt'), readdirSync(outdir).join('\n'));

  const { imports } = Object.values(built.metafile.outputs).find(({ entryPoint }) => entryPoint === 'source/page.ts');
  const preloads = imports
    .filter(({ kind }) => kind === 'import-statement')
    .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}">`);
  const html = readFileSync(join(PAGE, 'index.html'), 'utf8').replace('</head>', `${preloads.join('')}</head>`);
  writeFileSync(join(outdir, 'index.html'), html);
  return built;
}
