// npm's page cannot follow a relative link. So while the package is packed or published, the README links to the
// package's own files by URL, and leaves out the pictures that are too large to ship.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const ORIGINAL = '.README.original';
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

function forNpm(readme) {
  return readme
    .replace(/!\[[^\]]*\]\([^):]+\.gif\)\s*/g, '')
    .replace(/(?<=\]\()(?![a-z]+:|#)/g, `https://unpkg.com/${name}@${version}/`);
}

/** Only if nobody has edited it since, as they may have after a pack that failed. */
function restore() {
  if (!existsSync(ORIGINAL)) return;
  const original = readFileSync(ORIGINAL, 'utf8');
  if (readFileSync('README.md', 'utf8') === forNpm(original)) writeFileSync('README.md', original);
  rmSync(ORIGINAL);
}

const { npm_lifecycle_event: stage, npm_command: command } = process.env;
// `npm publish` reads the README once more after it has packed.
if (stage !== 'postpack' || command !== 'publish') restore();
if (stage === 'prepack') {
  const readme = readFileSync('README.md', 'utf8');
  writeFileSync(ORIGINAL, readme);
  writeFileSync('README.md', forNpm(readme));
}
