import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const REPORTER = new URL('reporter.js', import.meta.url).href;
/** Long enough for what a guest's leaving sets off to be counted as theirs. */
const AFTERMATH_MS = 300;

export interface Usage {
  /** Of all its threads, the database's included. */
  readonly cpuMs: number;
  readonly resident: number;
  /** The heap and buffers of the thread that runs the games, less its code, which grows as it is optimised. */
  readonly live: number;
}

export interface Block {
  /** Of the games' thread alone. */
  readonly cpuMs: number;
  readonly wallMs: number;
}

export interface SubjectServer {
  readonly port: number;
  /** Only with `--web-port` among the flags. */
  readonly webPort: number;
  readonly pid: number;
  usage(collect?: 'after collecting garbage'): Promise<Usage>;
  /** The longest gap between the turns of a 1 ms timer in the server, while `work` goes on. */
  longestBlock(work: () => Promise<void>): Promise<Block>;
  stop(): Promise<void>;
}

/** Lifts every limit on who gets in. */
const OPEN_DOOR = '--connections 6000 --connections-per-address 6000 --handshakes 6000 --full-below 0'.split(' ');

/** The built server in a process of its own, on a free loopback port, with SQLite in a scratch folder. */
export async function startSubjectServer(
  cli: string,
  fill?: (data: string) => Promise<void>,
  flags: readonly string[] = [],
): Promise<SubjectServer> {
  const data = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  await fill?.(data);
  const child = fork(cli, ['serve', '--port', '0', '--data', data, ...OPEN_DOOR, ...flags], {
    execArgv: ['--expose-gc', '--import', REPORTER],
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  const died = exited.then(([code]) => Promise.reject(new Error(`the server exited with code ${code}`)));
  const ports = { port: 0, webPort: 0 };
  const last = flags.includes('--web-port') ? 'listening-web' : 'listening';
  const listening = new Promise<typeof ports>((resolve) => {
    createInterface({ input: child.stdout ?? process.stdin }).on('line', (line) => {
      const { event, port } = JSON.parse(line);
      if (event === 'listening') ports.port = port;
      if (event === 'listening-web') ports.webPort = port;
      if (event === last) resolve(ports);
      if (event === 'crash' || event === 'stray-error') console.error(line);
    });
  });
  async function ask(...question: [name: string, argument?: boolean]) {
    child.send(question);
    const [answer] = await Promise.race([once(child, 'message'), died]);
    return answer;
  }
  return {
    ...(await Promise.race([listening, died])),
    pid: child.pid ?? 0,
    usage: (collect) => ask('usage', Boolean(collect)),
    async longestBlock(work) {
      await ask('watchBlocks');
      await work();
      await sleep(AFTERMATH_MS);
      return ask('longestBlock');
    },
    async stop() {
      child.kill('SIGTERM');
      await exited;
      rmSync(data, { recursive: true, force: true });
    },
  };
}
