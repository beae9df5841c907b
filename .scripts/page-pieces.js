// The source imports much on demand, so that a command starts quickly. Split at each of those places, the page would come
// in dozens of files, which compress worse. This makes two pieces of it: what the menu needs, and what can come later.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';

const LATER = /link-commands|views\/view\.|plain\/|scores\/scores\.|settings-screen/;
/** Each is large, and has a file to itself. */
const APART = /generated/;
/** Only a command that a visitor does not have imports these. */
const NEVER = /editor|all-scores|ghost-flag/;

const DYNAMIC_IMPORT = /(?<!typeof )import\('(\.[^']+)'\)/g;
const LATER_PIECE = 'later';

function laterModules() {
  const files = readdirSync('source', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  return files.flatMap((file) =>
    [...readFileSync(resolve('source', file), 'utf8').matchAll(DYNAMIC_IMPORT)]
      .filter(([, target]) => LATER.test(target))
      .map(([, target]) => resolve('source', dirname(file), target)),
  );
}

export const inTwoPieces = {
  name: 'in-two-pieces',
  setup({ onResolve, onLoad }) {
    const later = laterModules();
    onResolve({ filter: new RegExp(`^${LATER_PIECE}$`) }, ({ path }) => ({ path, namespace: LATER_PIECE }));
    onLoad({ filter: /./, namespace: LATER_PIECE }, () => ({
      contents: later.map((path, at) => `export * as module${at} from ${JSON.stringify(path)};`).join(''),
      resolveDir: '.',
    }));
    onLoad({ filter: /source.*\.tsx?$/ }, ({ path }) => {
      const imports = [];
      const code = readFileSync(path, 'utf8').replace(DYNAMIC_IMPORT, (call, target) => {
        const at = later.indexOf(resolve(dirname(path), target));
        if (at >= 0) return `import('${LATER_PIECE}').then((piece) => piece.module${at})`;
        if (APART.test(target)) return call;
        if (NEVER.test(target)) return 'Promise.reject(new Error("not in a page"))';
        const name = `__imported${imports.length}`;
        imports.push(`import * as ${name} from '${target}';`);
        return `Promise.resolve(${name})`;
      });
      return { contents: imports.join('') + code, loader: extname(path).slice(1) };
    });
  },
};
