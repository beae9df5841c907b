import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import ssh2, { type CipherAlgorithm, type ClientChannel } from 'ssh2';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import type { Size } from '../../source/kit/terminal/port.js';
import { ASK, END_FRAME } from '../../source/kit/terminal/sequences.js';

/** What a dark terminal with key releases answers, in the order that it is asked. */
const ANSWERS = [
  [ASK.kittyKeyboard, '\x1b[?31u'],
  [ASK.background, '\x1b]11;rgb:0000/0000/0000\x1b\\'],
  [ASK.attributes, '\x1b[?62c'],
  [ASK.status, '\x1b[0n'],
] as const;

/** Hundreds of bots share a core, so this makes no garbage. */
function count(text: string, part: string): number {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) found++;
  return found;
}

const OPENING_FRAMES = 50;

export const USUAL_SIZE: Size = { columns: 80, rows: 24 };

export interface Login {
  /** A private key. Without one, a new one is made. */
  readonly key?: string;
  /** Null for no terminal. */
  readonly size?: Size | null;
  readonly name?: string;
  readonly cipher?: CipherAlgorithm;
}

/** A terminal in true colour, over real SSH and with a key of its own. It answers queries and draws nothing. */
export class Bot {
  frames = 0;
  bytes = 0;
  gone = false;
  private readonly listeners = new Set<(text: string) => void>();

  private constructor(
    private readonly socket: Socket,
    private readonly channel: Duplex & Pick<ClientChannel, 'setWindow'>,
  ) {
    // Not before the caller has had the chance to listen.
    setImmediate(() => channel.on('data', (bytes: Buffer) => this.hear(bytes)));
    socket.once('close', () => {
      this.gone = true;
    });
  }

  static async connect(
    port: number,
    command: string,
    { key = makeHostKey().secret, size = USUAL_SIZE, name = 'bot', cipher }: Login = {},
  ): Promise<Bot> {
    // A crowd comes from many addresses, and the server limits how fast each may enter rooms. All of these are loopback.
    const localAddress = `127.0.0.${1 + Math.floor(Math.random() * 250)}`;
    const socket = connect({ host: '127.0.0.1', port, localAddress, noDelay: true });
    const ssh = new ssh2.Client().on('error', () => {});
    await once(
      ssh.connect({
        sock: socket,
        username: name,
        privateKey: key,
        readyTimeout: 60_000,
        algorithms: cipher && { cipher: [cipher] },
      }),
      'ready',
    );
    const pty = size ? { term: 'xterm-kitty', cols: size.columns, rows: size.rows } : undefined;
    return new Promise((resolve, reject) => {
      ssh.exec(command, { pty }, (error, channel) => (error ? reject(error) : resolve(new Bot(socket, channel))));
    });
  }

  /** All that the server has sent, with SSH's own framing. */
  get bytesOnWire(): number {
    return this.socket.bytesRead;
  }

  type(keys: string): void {
    if (!this.gone) this.channel.write(keys);
  }

  resize({ columns, rows }: Size): void {
    this.channel.setWindow(rows, columns, 0, 0);
  }

  /** The text has a byte to a character. */
  listen(listener: (text: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Waits until the output matches, but no longer than `mostMs`. */
  sees(pattern: RegExp, mostMs = 10_000): Promise<boolean> {
    return new Promise((resolve) => {
      const end = (seen: boolean) => {
        clearTimeout(timer);
        stop();
        resolve(seen);
      };
      const timer = setTimeout(end, mostMs, false).unref();
      const stop = this.listen((text) => pattern.test(text) && end(true));
    });
  }

  /** With no goodbye, as a lost link would. */
  drop(): void {
    this.gone = true;
    this.socket.destroy();
  }

  private hear(bytes: Buffer): void {
    const text = bytes.toString('latin1');
    this.bytes += bytes.length;
    this.frames += count(text, END_FRAME);
    for (const listener of this.listeners) listener(text);
    // Past the first frames, the only query is the one that follows a frame.
    if (this.frames > OPENING_FRAMES && text.endsWith(END_FRAME) && !text.includes(ASK.status)) return;
    const answers = ANSWERS.map(([query, answer]) => answer.repeat(count(text, query))).join('');
    if (answers) this.type(answers);
  }
}
