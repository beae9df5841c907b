// The solver's tables are large. Each is shipped once, as JSON among the page's files, and read when it is first needed.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transformSync } from 'esbuild';

const TABLE = /classic(-walking)?\.generated\.[jt]s$/;
const fileOf = (path) => basename(path).replace(/generated\..s$/, 'json');

export async function writeTables(folder) {
  mkdirSync(folder, { recursive: true });
  for (const path of readdirSync('source', { recursive: true }).filter((each) => TABLE.test(each))) {
    const { code } = transformSync(readFileSync(join('source', path)), { loader: 'ts' });
    const { byCats } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    writeFileSync(join(folder, fileOf(path)), JSON.stringify(byCats));
  }
}

/** A plugin that puts, in each table's place, the module that `load` writes for its file. */
export const tablesApart = (load) => ({
  name: 'tables-apart',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: TABLE }, ({ path }) => ({ path: fileOf(path), namespace: 'table' }));
    onLoad({ filter: /./, namespace: 'table' }, ({ path }) => ({
      contents: load(path),
      loader: 'js',
      resolveDir: '.',
    }));
  },
});
