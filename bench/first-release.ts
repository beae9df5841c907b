import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMIT = 'bfe2775';

/** The folder of the first release, which is taken from git's history and built on first use. */
export function firstRelease(): string {
  const folder = join(tmpdir(), `arcade-tui-${COMMIT}`);
  const built = join(folder, '.built');
  if (existsSync(built)) return folder;
  const archive = execFileSync('git', ['archive', COMMIT], { maxBuffer: 2 ** 28 });
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  execFileSync('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit'], { cwd: folder, stdio: 'ignore' });
  execFileSync(process.execPath, ['.scripts/build.js'], { cwd: folder });
  writeFileSync(built, '');
  return folder;
}

export const firstReleaseCli = () => join(firstRelease(), 'dist', 'cli.js');
