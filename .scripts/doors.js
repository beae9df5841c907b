// The bundle is a script, since Node 20 can cache the compiled code of no module. These small modules lead to it.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const DOORS = {
  'cli.js': '#!/usr/bin/env node\nawait loadProgram(process.stdout.isTTY).main();',
  'program.js': 'export const { testing, parts } = loadProgram(false);',
};

/** esbuild allows a top-level `await` only in a module, even one that it has wrapped in a function. So it builds one. */
export const asScript = {
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '__url' },
  banner: { js: '"use strict";const __url=require("node:url").pathToFileURL(__filename).href;' },
};

function exportAsScript(file) {
  const text = readFileSync(file, 'utf8');
  const last = /export\s*\{([^}]*)\};\s*$/.exec(text);
  if (!last) throw new Error(`${file} does not end with its exports`);
  const fields = last[1].replace(/([\w$]+) as (\w+)/g, '$2:$1');
  writeFileSync(file, `${text.slice(0, last.index)}module.exports={${fields}};\n`);
}

export async function buildDoors(options) {
  const inDist = (name) => join(options.outdir, name);
  exportAsScript(inDist('program.cjs'));
  for (const [name, body] of Object.entries(DOORS)) {
    const stdin = { contents: `${body}\nimport { loadProgram } from './source/load-program.ts';`, resolveDir: '.' };
    await build({ ...options, stdin, outdir: undefined, outfile: inDist(name) });
  }
  chmodSync(inDist('cli.js'), 0o755);
  const testing = "import { testing } from './program.js';\nexport const { openScreen } = await testing();\n";
  writeFileSync(inDist('testing.js'), testing);
}
