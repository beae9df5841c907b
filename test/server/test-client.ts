import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import ssh2 from 'ssh2';
import { expect, onTestFinished } from 'vitest';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { fingerprintOf } from '../../source/arcade/server/ssh/keys/public-key.js';

/** A player's key: `secret` to log in with, `line` for an authorized_keys file. */
export function makeKey(type = 'ed25519', options = {}) {
  const secret = type === 'ed25519' ? makeHostKey().secret : ssh2.utils.generateKeyPairSync(type, options).private;
  const parsed = ssh2.utils.parseKey(secret);
  const line = `${parsed.type} ${parsed.getPublicSSH().toString('base64')}`;
  return { secret, parsed, line, fingerprint: fingerprintOf(parsed) };
}

/** Logs in over loopback, as a guest unless given `key`. Rejects with the server's words. Other options are ssh2's. */
export async function connect({ port }, { key, ...options } = {}) {
  const client = new TestClient(await openSocket({ port }));
  const { ssh, socket } = client;
  ssh.connect({ sock: socket, username: 'ada', privateKey: key?.secret, tryKeyboard: true, ...options });
  await once(ssh, 'ready');
  return client;
}

/** A bare TCP connection, closed when the test ends. */
export async function openSocket({ port }, options = {}) {
  const socket = connectTcp({ host: '127.0.0.1', port, noDelay: true, ...options }).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

export class TestClient {
  ssh = new ssh2.Client();
  /** What the server said on hanging up, if anything. */
  farewell = null;
  prompts = 0;

  constructor(readonly socket) {
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.farewell)));
    this.ssh.on('error', (error) => {
      this.farewell ??= error.message;
    });
    this.ssh.on('keyboard-interactive', () => this.prompts++);
  }

  /** ssh2's packet layer, for sending what a well-behaved client would not. */
  get wire() {
    return this.ssh._protocol;
  }

  /** Starts a session with a terminal: a shell, or `command`. */
  play({ command, env, ...pty } = {}) {
    return this.start(command, { env, pty: { term: 'xterm-256color', cols: 80, rows: 24, ...pty } });
  }

  /** Starts a command with no terminal. */
  run(command, options = {}) {
    return this.start(command, options);
  }

  start(command, { pty, ...options }) {
    return new Promise((resolve, reject) => {
      const started = (error, channel) => (error ? reject(error) : resolve(new TestSession(channel)));
      if (command === undefined) this.ssh.shell(pty ?? false, options, started);
      else this.ssh.exec(command, { pty, ...options }, started);
    });
  }

  /** Resolves once the server has dealt with everything sent so far. */
  roundTrip() {
    return new Promise((resolve) => {
      this.ssh._callbacks.push(resolve);
      this.wire.ping();
    });
  }
}

export class TestSession {
  stdout = '';
  stderr = '';

  constructor(readonly channel) {
    for (const [name, stream] of Object.entries({ stdout: channel, stderr: channel.stderr })) {
      stream.setEncoding('utf8').on('data', (text) => {
        this[name] += text;
      });
    }
    this.ended = new Promise((resolve) => {
      channel.once('close', (code) => resolve({ code, stdout: this.stdout, stderr: this.stderr }));
    });
  }

  type(keys) {
    this.channel.write(keys);
  }

  resize(columns, rows) {
    this.channel.setWindow(rows, columns, 0, 0);
  }

  async sees(text) {
    await expect.poll(() => this.stdout).toContain(text);
  }
}
