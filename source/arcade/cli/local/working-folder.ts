import { realpathSync } from 'node:fs';
import { isAbsolute, parse, sep } from 'node:path';

export const FOLDER_GONE = 'the current folder no longer exists';

/** The folder that the program was started in, which may have been deleted before or since. */
export class WorkingFolder {
  private readonly path = currentPath();
  private hasLeft = false;

  constructor(private readonly process: NodeJS.Process) {}

  /** What a path meant at the start, wherever the process is now. Null if it meant nothing. */
  absolute(path: string): string | null {
    if (path === '' || isAbsolute(path)) return path;
    return this.path && `${this.path}${sep}${path}`;
  }

  /** The same, but left as it was given while it still means that. */
  locate(path: string): string | null {
    return this.path !== null && !this.hasLeft ? path : this.absolute(path);
  }

  /** Node cannot start a thread from a folder that is gone. */
  readonly leaveIfGone = (): void => {
    if (currentPath() !== null) return;
    this.process.chdir(parse(this.process.execPath).root);
    this.hasLeft = true;
  };
}

/** Not `process.cwd`, which remembers its last answer. */
function currentPath(): string | null {
  try {
    return realpathSync.native('.');
  } catch {
    return null;
  }
}
