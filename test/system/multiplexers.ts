import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { environment } from '../support/program.js';
import { fromCondaForge, fromDebian } from './programs.js';

const ZELLIJ_CONFIG = `
  default_shell "./shell"
  default_mode "locked"
  pane_frames false
  show_startup_tips false
  show_release_notes false
  session_serialization false
`;

/** A command that leaves a server behind it, and the arguments that end that server. */
function withServer(cwd, { file, args, stop, env = {} }) {
  onTestFinished(() => void spawnSync(file, stop, { cwd, env: environment(cwd, env) }));
  return { file, args, env };
}

/** For each program that stands between a terminal and its shell: how to run `./shell` in it, all within `cwd`. */
export const MULTIPLEXERS = {
  tmux(cwd) {
    const own = ['-u', '-f', '/dev/null', '-S', join(cwd, 'socket')];
    return withServer(cwd, {
      file: fromDebian('tmux'),
      args: [...own, 'new', './shell'],
      stop: [...own, 'kill-server'],
    });
  },

  'GNU screen': (cwd) =>
    withServer(cwd, {
      file: fromDebian('screen'),
      args: ['-U', '-S', 'arcade', './shell'],
      stop: ['-S', 'arcade', '-X', 'quit'],
      env: { SCREENDIR: join(cwd, 'sockets') },
    }),

  mosh(cwd) {
    const args = ['new', '-i', '127.0.0.1', '-c', '256', '--', './shell'];
    const options = { cwd, env: environment(cwd), encoding: 'utf8' };
    const { stdout, stderr } = spawnSync(fromDebian('mosh-server'), args, options);
    const [, port, key] = /MOSH CONNECT (\d+) (\S+)/.exec(stdout);
    const [, pid] = /pid = (\d+)/.exec(stderr);
    onTestFinished(() => void process.kill(Number(pid)));
    return { file: fromDebian('mosh-client'), args: ['127.0.0.1', port], env: { MOSH_KEY: key } };
  },

  Zellij(cwd) {
    writeFileSync(join(cwd, 'config.kdl'), ZELLIJ_CONFIG);
    return withServer(cwd, {
      file: fromCondaForge('zellij'),
      args: ['--config', 'config.kdl', '--session', 'arcade'],
      stop: ['kill-session', 'arcade'],
      env: { ZELLIJ_SOCKET_DIR: join(cwd, 'sockets'), TMPDIR: cwd },
    });
  },

  Neovim: () => ({ file: fromCondaForge('nvim'), args: ['--clean', '+terminal ./shell', '+startinsert'], env: {} }),
};
