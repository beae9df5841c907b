import { posix, win32 } from 'node:path';

const APP = 'arcade-tui';

/** The location of a database that lasts as long as its storage is open. */
export const IN_MEMORY = ':memory:';

/** The location of a user who has no home folder, and named no other. */
export const NOWHERE = ':nowhere:';
export const NO_HOME = 'this user has no home folder; set HOME, or name a folder with --data';

export type Env = Readonly<Record<string, string | undefined>>;

/** Where the platform keeps a program's data for one user. */
export function dataFolder(env: Env, platform: string, home: string | null): string {
  if (platform === 'win32') {
    const local = env.LOCALAPPDATA || (home && win32.join(home, 'AppData', 'Local'));
    return local ? win32.join(local, APP) : NOWHERE;
  }
  // The XDG specification has a relative path ignored.
  if (env.XDG_DATA_HOME?.startsWith('/')) return posix.join(env.XDG_DATA_HOME, APP);
  return home ? posix.join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/share', APP) : NOWHERE;
}

export function isFolder(location: string): boolean {
  return location !== IN_MEMORY && location !== NOWHERE && !location.includes('://');
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A location fit for a message: a URL loses its user, password and parameters. */
export function describeLocation(location: string): string {
  if (!location.includes('://')) return location;
  // Not by `URL`, which takes part of a password for the host when it holds a bare "/" or "#".
  const [, scheme, rest = ''] = /^(.*?:\/\/)(.*)$/s.exec(location) ?? [];
  const beforeAt = rest.slice(0, rest.lastIndexOf('@') + 1);
  return beforeAt.includes('?') ? `${scheme}…` : `${scheme}${rest.slice(beforeAt.length).replace(/[?#].*/s, '')}`;
}
