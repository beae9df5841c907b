// Changes made to Ink and its dependencies as they are bundled. Ink's version is pinned, and an edit that no longer
// applies fails the build.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ours = (path) => JSON.stringify(resolve(path));

/** Splits text into letters with their accents. Intl.Segmenter is slow to load, and a cell holds no more than that. */
const SEGMENTER = String.raw`({ segment: (text) => [...text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)].map((m) => ({ segment: m[0], index: m.index })) })`;

/** Modules replaced whole. */
const REPLACED = {
  // Its emoji patterns are slow to compile. Ours also measures exactly as the compositor does.
  'string-width/index.js': String.raw`import { textWidth } from ${ours('source/canvas/width.ts')};
    export default (text) => textWidth(text.includes('\x1b') ? text.replace(/\x1b\[[\d;]*m/g, '') : text);`,
  'ink/build/output.js': `export { default } from ${ours('source/ui/ink-output.ts')};`,
  // That output lets nothing but characters and styles through, so Ink need not look for other sequences first.
  'ink/build/sanitize-ansi.js': 'export default (text) => text;',
  // Ink would hook the process's signals and its terminal, once for each player. The app restores the terminal itself.
  'signal-exit/index.js': 'export default () => () => {};',
  'cli-cursor/index.js': 'export default { show() {}, hide() {} };',
  // Never reached: we give Ink its size, catch errors below it, and draw our own pointer.
  'terminal-size/index.js': 'export default () => ({});',
  'patch-console/dist/index.js': 'export default () => () => {};',
  'ink/build/components/ErrorOverview.js': 'export default () => null;',
  'figures/index.js': 'export default {};',
  'ansi-escapes/index.js': 'export default {};',
};

/** Modules edited, as pairs of what to find and what to put there. */
const EDITED = {
  // Loading `child_process` takes longer than the rest of the command line does, and we start no process.
  'commander/lib/command.js': [["require('node:child_process')", 'null']],
  'ink/build/reconciler.js': [[/isDev\(\)/g, 'false']],
  // Touching the global `fetch` loads Node's whole HTTP client.
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [[/typeof fetch/g, '"undefined"']],
  // Ink keeps every string it has ever measured or wrapped, which a server cannot afford.
  'ink/build/measure-text.js': [['cache.set(', 'if (cache.size > 2000) cache.clear(); cache.set(']],
  'ink/build/wrap-text.js': [
    ['const cache = {};', 'const cache = new Map();'],
    ['cache[cacheKey] = wrappedText', 'if (cache.size > 500) cache.clear(); cache.set(cacheKey, wrappedText)'],
    ['cache[cacheKey]', 'cache.get(cacheKey)'],
  ],
  'slice-ansi/tokenize-ansi.js': [[/new Intl\.Segmenter\(.*\)/, () => SEGMENTER]],
};

export const patches = {
  name: 'patches',
  setup(build) {
    const unused = new Set(Object.keys({ ...REPLACED, ...EDITED }));
    build.onLoad({ filter: /node_modules.*\.js$/ }, ({ path }) => {
      const name = path.replaceAll('\\', '/').split('node_modules/').pop();
      unused.delete(name);
      if (name in REPLACED) return { contents: REPLACED[name] };
      if (!(name in EDITED)) return null;
      let contents = readFileSync(path, 'utf8');
      for (const [find, put] of EDITED[name]) {
        const edited = contents.replace(find, put);
        if (edited === contents) throw new Error(`${name} no longer holds ${find}`);
        contents = edited;
      }
      return { contents };
    });
    build.onEnd(() => ({ errors: [...unused].map((name) => ({ text: `${name} is patched, but no longer bundled` })) }));
  },
};
