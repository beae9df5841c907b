import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Loaded into the server, to say what it has used. It also ends a server whose benchmark has died. */
const REPORTER = `import { getHeapCodeStatistics } from 'node:v8';
process.on('message', (collect) => {
  if (collect) gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const { code_and_metadata_size: code = 0, bytecode_and_metadata_size: bytecode = 0 } = collect ? getHeapCodeStatistics() : {};
  process.send({ cpuMs: (user + system) / 1000, resident: rss, live: heapUsed + external - code - bytecode });
}).on('disconnect', () => process.kill(process.pid));`;

export interface Usage {
  /** Of all its threads, the database's included. */
  readonly cpuMs: number;
  readonly resident: number;
  /** The heap and buffers of the thread that runs the games, less its code, which grows as it is optimised. */
  readonly live: number;
}

export interface SubjectServer {
  readonly port: number;
  usage(collect?: 'after collecting garbage'): Promise<Usage>;
  stop(): Promise<void>;
}

/** The built server in a process of its own, on a free loopback port, with SQLite in a scratch folder. */
export async function startSubjectServer(cli: string): Promise<SubjectServer> {
  const data = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const limits = ['--connections', '--connections-per-address', '--handshakes'].flatMap((flag) => [flag, '1000']);
  const child = fork(cli, ['serve', '--port', '0', '--data', data, ...limits], {
    execArgv: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(REPORTER)}`],
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  const died = exited.then(([code]) => Promise.reject(new Error(`the server exited with code ${code}`)));
  const listening = new Promise<number>((resolve) => {
    createInterface({ input: child.stdout ?? process.stdin }).on('line', (line) => {
      const { event, port } = JSON.parse(line);
      if (event === 'listening') resolve(port);
      if (event === 'crash' || event === 'stray-error') console.error(line);
    });
  });
  return {
    port: await Promise.race([listening, died]),
    async usage(collect) {
      child.send(Boolean(collect));
      const [usage] = await Promise.race([once(child, 'message'), died]);
      return usage;
    },
    async stop() {
      child.kill('SIGTERM');
      await exited;
      rmSync(data, { recursive: true, force: true });
    },
  };
}
