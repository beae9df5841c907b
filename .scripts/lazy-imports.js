// Keeps what a run does not use out of its start-up, although the program is one file.
import { createRequire, isBuiltin } from 'node:module';
import { basename } from 'node:path';

const require = createRequire(import.meta.url);

/** The solver's tables, each built to a file of its own. They are required, so no `import()` waits for the disk. */
export const TABLE = /(classic|classic-walking|clowder)\.generated\.[jt]s$/;

/** Where each package is found at run time, if it is not in the bundle. */
const APART = { ssh2: './ssh2.cjs', ws: './ws.cjs', ioredis: './ioredis.cjs' };

/**
 * A bundle's imports of other files are all made as it starts, and importing CommonJS, Node's own modules included,
 * runs or copies every property. So these are required instead, when their importer is first run, name by name.
 */
const isRequired = (path) => isBuiltin(path) || path in APART || /^react(\/jsx-runtime)?$/.test(path);

function exportsOf(path) {
  const names = Object.keys(require(path)).filter((name) => /^(?!default$)[a-z]\w*$/i.test(name));
  return [
    `const whole = require('${APART[path] ?? path}'), part = (name) => whole[name];`,
    'export default whole;',
    ...names.map((name) => `const $${name} = /* @__PURE__ */ part('${name}'); export { $${name} as ${name} };`),
  ].join('\n');
}

export const lazyImports = {
  name: 'lazy-imports',
  setup(build) {
    build.onResolve({ filter: TABLE }, ({ path }) => ({ path: basename(path, '.js'), namespace: 'table' }));
    build.onLoad({ filter: /./, namespace: 'table' }, ({ path }) => ({
      contents: `module.exports = require('./${path}.cjs');`,
      resolveDir: '.',
    }));
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === 'import-statement' && isRequired(path) ? { path, namespace: 'required' } : null,
    );
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: exportsOf(path),
      resolveDir: '.',
    }));
  },
};
