// Once this is imported, Node patches CommonJS modules, such as ssh2's, as it loads them. Tests and benchmarks start here.
import Module from 'node:module';
import { nameOf, PATCHED, patched } from './patches.js';

const compile = Module.prototype._compile;

// Vitest runs this again for each file of tests.
if (!compile.patches) {
  Module.prototype._compile = function (source, path, ...rest) {
    const name = nameOf(path);
    this.patched = PATCHED.includes(name);
    return compile.call(this, this.patched ? patched(name, source) : source, path, ...rest);
  };
  Module.prototype._compile.patches = true;
}
