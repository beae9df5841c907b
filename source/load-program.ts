import { createRequire } from 'node:module';
import type * as Program from './program.js';

// Required, as importing one of Node's modules reads every property that it has, and some of those load more.
const require = createRequire(import.meta.url);
const fs: typeof import('node:fs') = require('node:fs');
const vm: typeof import('node:vm') = require('node:vm');

/** By then the first screen has run, and its code is compiled. */
const KEEP_AFTER_MS = 1500;

/**
 * Loads the bundle, from V8's compiled form of it if an earlier run has left one beside it. Compiling is a quarter of
 * the time to the first frame. With `keep`, this run leaves one if the folder can be written.
 */
export function loadProgram(keep: boolean): typeof Program {
  const file = require.resolve('./program.cjs');
  const { v8, bun, deno } = process.versions;
  if (bun || deno) return require(file);

  // V8 checks no more of the source than its length, so the name says which file this was made from.
  const cache = `${file}.${Math.floor(fs.statSync(file).mtimeMs)}-${v8}-${process.arch}.cache`;
  const cachedData = attempt(() => fs.readFileSync(cache));
  const source = `(function(module,require,__filename){${fs.readFileSync(file, 'utf8')}\n})`;
  const script = new vm.Script(source, { filename: file, cachedData });
  if (keep && !cachedData) setTimeout(() => attempt(() => store(script, cache)), KEEP_AFTER_MS).unref();

  const module = { exports: {} as typeof Program };
  script.runInThisContext()(module, require, file);
  return module.exports;
}

/** Whole or not at all, since V8 trusts what it is given. */
function store(script: import('node:vm').Script, cache: string): void {
  const draft = `${cache}.${process.pid}.cache`;
  try {
    const descriptor = fs.openSync(draft, 'wx', 0o644);
    fs.writeFileSync(descriptor, script.createCachedData());
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    fs.renameSync(draft, cache);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Without the cache the program only starts more slowly, so nothing that goes wrong with it is worth a word. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
