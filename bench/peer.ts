import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PEER = '@hypersocial/cli-games@0.2.5';

/** The peer looks for updates as it starts, so whatever is compared with it runs with no network too. */
export const OFFLINE_NODE = [
  'unshare',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  '--net',
  process.execPath,
];

/** The peer clears the screen for each frame. */
export const PEER_FRAME = '\x1b[2J';

/** The command that starts the peer's Asteroids, which is installed outside the project on first use. */
export function peerCommand(): string[] {
  const folder = join(tmpdir(), 'arcade-tui-peer');
  const cli = join(folder, 'node_modules/@hypersocial/cli-games/dist/cli.js');
  if (!existsSync(cli))
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, PEER], { stdio: 'ignore' });
  return [...OFFLINE_NODE, cli, 'asteroids'];
}
