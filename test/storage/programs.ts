import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-storage-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles programs/ for a test file, as the product's worker is bundled: threads and processes run no TypeScript. */
export function builtPrograms() {
  let folder = '';
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'arcade-programs-'));
    symlinkSync(here('../../node_modules'), join(folder, 'node_modules'), 'junction');
    await build({
      entryPoints: ['worker', 'crashing-worker', 'writer'].map((name) => here(`programs/${name}.ts`)),
      outdir: folder,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      external: ['@photostructure/sqlite', 'pg'],
    });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  const path = (name) => join(folder, `${name}.mjs`);
  return {
    path,
    /** Starts a writer, which waits for `go`. `prefix` is a command to run it under. */
    writer(location, name, count, prefix = []) {
      const [command, ...rest] = [...prefix, process.execPath, path('writer'), location, name, String(count)];
      const child = spawn(command, rest);
      onTestFinished(() => void child.kill('SIGKILL'));
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
      const ended = once(child, 'close').then(([code, signal]) => ({
        ...{ code, signal, stderr: output.stderr },
        acknowledged: output.stdout.split('\n').slice(0, -1),
      }));
      return { child, ended, go: () => child.stdin.end() };
    },
  };
}
