import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';

const PAGE = 'source/arcade/page';
const STAND_INS = readdirSync(join(PAGE, 'stand-ins')).map((file) => basename(file, '.ts'));

/** Gives each of Node's modules its stand-in. The rest are used only with files and child processes, and are empty. */
const withoutNode = {
  name: 'without-node',
  setup({ onResolve, onLoad, resolve: find }) {
    onResolve({ filter: /^node:/ }, ({ path, kind }) => {
      const name = path.slice('node:'.length);
      if (name === 'events') return find('events', { kind, resolveDir: '.' });
      if (STAND_INS.includes(name)) return { path: resolve(PAGE, 'stand-ins', `${name}.ts`) };
      return { path, namespace: 'empty' };
    });
    onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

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

/** Builds what `serve --web-port` sends to a browser. `apart` are large modules, fetched when they are first used. */
export async function buildPage(outdir, apart) {
  const names = apart.map((path) => basename(path, '.ts'));
  const fetchedApart = {
    name: 'fetched-apart',
    setup: ({ onResolve }) =>
      onResolve({ filter: /generated/ }, ({ path, kind }) =>
        kind === 'dynamic-import' && names.includes(basename(path, '.js'))
          ? { path: `./${basename(path)}`, external: true }
          : null,
      ),
  };
  cpSync(join(PAGE, 'fonts'), outdir, { recursive: true });
  for (const name of ['index.html', 'icon.svg']) cpSync(join(PAGE, name), join(outdir, name));
  const built = await build({
    entryPoints: ['source/page.ts', join(PAGE, 'page.css'), ...apart],
    entryNames: '[name]',
    outdir,
    bundle: true,
    format: 'esm',
    target: ['es2022', 'safari16'],
    external: ['*.woff2'],
    plugins: [withoutNode, fetchedApart, yogaApart(outdir)],
    inject: [join(PAGE, 'stand-ins/process.ts')],
    define: { 'process.env.NODE_ENV': '"production"', setImmediate: 'setTimeout' },
    minify: !process.env.READABLE,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
  });
  // The server sends these files and no others.
  const served = readdirSync(outdir).filter((name) => name !== 'index.html');
  writeFileSync(join(outdir, 'files.txt'), served.join('\n'));
  return built;
}
