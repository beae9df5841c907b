// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work in a fresh clone.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function filesIn(path) {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

/** Does `work` unless `stamp` shows that it was last done for these very inputs. */
async function unlessDone(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await work();
  writeFileSync(stamp, digest);
}

// Standard output stays clean, for `npm pack` and for `npm start` in a pipe.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// No dependency needs its install script, and ssh2's would start a compiler. The other flags undo what an outer
// npm passes down, as when it is installing this package globally or packing it as a dry run.
await unlessDone('node_modules/.set-up', ['package-lock.json', '.patches'], () => {
  // A patch applies only to a package as it was published, so the patched ones are installed afresh.
  for (const patch of readdirSync('.patches')) {
    rmSync(join('node_modules', patch.split('+')[0]), { recursive: true, force: true });
  }
  run('npm install --ignore-scripts --include=dev --no-save --no-global --no-dry-run --no-audit --no-fund');
  run('node node_modules/patch-package --patch-dir .patches --error-on-fail');
});

const inputs = ['package.json', 'package-lock.json', 'tsconfig.json', 'source', '.patches', '.scripts'];
await unlessDone('dist/.set-up', inputs, () => {
  run('node .scripts/build.js');
  run('node .scripts/types.js');
});
