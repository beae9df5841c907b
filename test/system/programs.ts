import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const CONDA_FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'arcade-tui-programs');

function firstOf(name: string, folders: string[]): string {
  const path = folders.map((folder) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${name} is not in ${folders.join(' or ')}. Run .ci/programs to install it.`);
  return path;
}

/** The path of a program from Debian, whatever else of that name is on the PATH. */
export const fromDebian = (name: string) => firstOf(name, ['/usr/bin', '/usr/sbin']);

/** The path of a program in one of the conda-forge packages that .ci/programs lists. */
export const fromCondaForge = (packageName: string, name = packageName) =>
  firstOf(name, [join(CONDA_FOLDER, packageName, 'bin')]);

/** Bun 1.3.11 itself crashes soon after any worker thread ends, which can be just before our process has exited. */
export const PAST_BUNS_CRASH = { retry: 3 };
