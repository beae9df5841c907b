import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Builds what `serve --web-port` sends to a browser. */
export function buildPage(outdir) {
  cpSync('source/arcade/page/fonts', outdir, { recursive: true });
  for (const name of ['index.html', 'icon.svg']) cpSync(join('source/arcade/page', name), join(outdir, name));
  return build({
    entryPoints: ['source/arcade/page/page.ts', 'source/arcade/page/page.css'],
    outdir,
    bundle: true,
    format: 'esm',
    target: ['es2022', 'safari16'],
    external: ['*.woff2'],
    minify: true,
    metafile: true,
    logLevel: 'warning',
  });
}
