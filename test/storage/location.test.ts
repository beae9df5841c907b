import { expect, test } from 'vitest';
import { dataFolder, describeLocation, NOWHERE } from '../../source/arcade/storage/location.js';

test.each([
  [{}, 'linux', '/home/a', '/home/a/.local/share/arcade-tui'],
  [{ XDG_DATA_HOME: '/data' }, 'linux', '/home/a', '/data/arcade-tui'],
  [{ XDG_DATA_HOME: 'data' }, 'linux', '/home/a', '/home/a/.local/share/arcade-tui'],
  [{}, 'linux', null, NOWHERE],
  [{ XDG_DATA_HOME: '/data' }, 'linux', null, '/data/arcade-tui'],
  [{}, 'darwin', '/Users/a', '/Users/a/Library/Application Support/arcade-tui'],
  [{ LOCALAPPDATA: 'D:\\Local' }, 'win32', 'C:\\Users\\a', 'D:\\Local\\arcade-tui'],
  [{}, 'win32', 'C:\\Users\\a', 'C:\\Users\\a\\AppData\\Local\\arcade-tui'],
])('with %j on %s', (env, platform, home, folder) => {
  expect(dataFolder(env, platform, home)).toBe(folder);
});

test.each([
  ['postgres://ann:secret@db:5432/arcade', 'postgres://db:5432/arcade'],
  ['postgres://ann:s/e#c@ret@db/arcade', 'postgres://db/arcade'],
  ['postgres://db/arcade?password=secret', 'postgres://db/arcade'],
  ['postgres://db/arcade?password=sec@ret', 'postgres://…'],
  ['/srv/ann@home', '/srv/ann@home'],
])('%s is shown as %s', (location, shown) => {
  expect(describeLocation(location)).toBe(shown);
});
