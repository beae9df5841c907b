import { posix, win32 } from 'node:path';

const APP = 'arcade-tui';

/** The location of a database that lasts as long as its storage is open. */
export const IN_MEMORY = ':memory:';

/** Where the platform keeps a program's data for one user. */
export function dataFolder(env: Readonly<Record<string, string | undefined>>, platform: string, home: string): string {
  if (platform === 'win32') return win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData', 'Local'), APP);
  // The XDG specification has a relative path ignored.
  if (env.XDG_DATA_HOME?.startsWith('/')) return posix.join(env.XDG_DATA_HOME, APP);
  return posix.join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/share', APP);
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
