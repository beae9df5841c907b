// Writes the package's type declarations, and keeps only those that its exports lead to.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const [ALL, KEPT] = ['dist/all-types', 'dist/types'];
const tsc = ['node_modules/typescript/bin/tsc', '--project', '.scripts/tsconfig.types.json', '--outDir', ALL];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });

// Each game publishes its own types, and the library exports them all.
for (const path of readdirSync(ALL, { recursive: true }).map((each) => each.replaceAll('\\', '/'))) {
  const [, name] = /^(games\/\w+\/published\/[\w-]*api)\.d\.ts$/.exec(path) ?? [];
  if (name) appendFileSync(join(ALL, 'engine.d.ts'), `export type * from './${name}.js';\n`);
}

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
