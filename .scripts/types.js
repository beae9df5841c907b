// Writes the package's type declarations, and keeps only those that its exports lead to.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const [ALL, KEPT] = ['dist/all-types', 'dist/types'];
const tsc = ['node_modules/typescript/bin/tsc', '--project', '.scripts/tsconfig.types.json', '--outDir', ALL];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const files = new Set(Object.values(exports).flatMap(({ types }) => (types ? relative(KEPT, types) : [])));
for (const file of files) {
  cpSync(join(ALL, file), join(KEPT, file));
  for (const [, target] of readFileSync(join(ALL, file), 'utf8').matchAll(
    /(?:from |import\()['"](\.[^'"]+)\.js['"]/g,
  )) {
    files.add(join(dirname(file), `${target}.d.ts`));
  }
}
rmSync(ALL, { recursive: true });
