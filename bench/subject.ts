import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';

/** What a terminal with key releases answers to each query. */
const ANSWERS: Record<string, string> = {
  '\x1b[?u': '\x1b[?31u',
  '\x1b]11;?': '\x1b]11;rgb:0000/0000/0000\x1b\\',
  '\x1b[c': '\x1b[?62c',
  '\x1b[5n': '\x1b[0n',
};
const QUERY = /\x1b\[\?u|\x1b\]11;\?|\x1b\[c|\x1b\[5n/g;
const PATIENCE_MS = 300_000;

export interface Options {
  readonly size?: readonly [columns: number, rows: number];
  /** A `mute` terminal answers no query, so nothing paces the frames sent to it. */
  readonly terminal?: 'kitty' | 'plain' | 'mute';
  /** What the program sends once for each frame. */
  readonly frameMark?: string;
}

/** A program in a true-colour pseudo-terminal that answers its queries and counts what it sends. Linux only. */
export class Subject {
  readonly startedAt: number;
  private bytes = 0;
  frames = 0;
  /** Its home and its current folder. */
  readonly home = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  private readonly child;
  readonly ended: Promise<unknown>;
  private readonly listeners = new Set<(text: string) => void>();

  constructor([file = '', ...args]: readonly string[], options: Options = {}) {
    const { size: [cols, rows] = [80, 24], terminal = 'plain', frameMark = '\x1b[?2026l' } = options;
    const env = {
      PATH: process.env.PATH,
      HOME: this.home,
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
    };
    this.startedAt = performance.now();
    this.child = spawn(file, args, { cols, rows, env, cwd: this.home });
    this.ended = new Promise((resolve) => this.child.onExit(resolve));
    this.child.onData((text) => {
      this.bytes += Buffer.byteLength(text);
      this.frames += text.split(frameMark).length - 1;
      for (const listener of this.listeners) listener(text);
      for (const [query] of terminal === 'mute' ? [] : text.matchAll(QUERY)) {
        if (terminal === 'kitty' || query !== '\x1b[?u') this.type(ANSWERS[query] ?? '');
      }
    });
  }

  type(bytes: string): void {
    this.child.write(bytes);
  }

  listen(listener: (text: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The moment at which the output first matches, from now on. */
  sends(pattern: RegExp): Promise<number> {
    return new Promise((resolve, reject) => {
      let recent = '';
      const timer = setTimeout(() => reject(new Error(`never saw ${pattern}`)), PATIENCE_MS);
      const stop = this.listen((text) => {
        recent = recent.slice(-200) + text;
        if (!pattern.test(recent)) return;
        resolve(performance.now());
        clearTimeout(timer);
        stop();
      });
    });
  }

  /** What the program used while `during` ran. CPU is that of all its threads, and wake-ups those of its main one. */
  async usage(during: () => Promise<unknown>) {
    const before = this.totals();
    await during();
    const after = this.totals();
    const seconds = (after.at - before.at) / 1000;
    const [cpuMs, frames, bytes] = [
      after.cpuMs - before.cpuMs,
      after.frames - before.frames,
      after.bytes - before.bytes,
    ];
    return {
      ...{ bytes, wakeUps: after.wakeUps - before.wakeUps },
      fps: frames / seconds,
      kbPerSecond: bytes / 1000 / seconds,
      percentOfCore: cpuMs / 10 / seconds,
      msPerFrame: cpuMs / frames,
    };
  }

  signal(name: string): void {
    this.child.kill(name);
  }

  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
    rmSync(this.home, { recursive: true, force: true });
  }

  private totals() {
    const tasks = `/proc/${this.child.pid}/task`;
    const stats = (task: string | number) => readFileSync(`${tasks}/${task}/schedstat`, 'utf8').split(' ').map(Number);
    const cpuMs = readdirSync(tasks).reduce((sum, task) => sum + (stats(task)[0] ?? 0) / 1e6, 0);
    return {
      at: performance.now(),
      cpuMs,
      wakeUps: stats(this.child.pid)[2] ?? 0,
      bytes: this.bytes,
      frames: this.frames,
    };
  }
}
