import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { Admission } from '../../source/arcade/server/admission.js';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { startSshServer } from '../../source/arcade/server/ssh/server.js';
import { startWebServer } from '../../source/arcade/server/web/server.js';
import { TestClock } from '../support/test-clock.js';

/** For tests that move the clock far in one step, which leaves a client no time to answer a keep-alive. */
export const NO_KEEP_ALIVE = { keepAliveSeconds: 600_000 };

/** For tests that send a lot while the clock stands still. */
export const NO_RATE_LIMIT = { inputRate: 2 ** 30 };

/** A built page of one script. */
const read = (name) => Buffer.from(name === 'files.txt' ? 'page.js' : `the text of ${name}`);

/** An admission with an SSH server before it. Takes the options of both, and as `web` those of a web server. */
export async function onLoopback(options) {
  const admission = new Admission(options);
  const server = await startSshServer(admission, { host: '127.0.0.1', port: 0, hostKey: makeHostKey(), ...options });
  const usual = { host: '127.0.0.1', port: 0, isProxy: () => false, read };
  const web = options.web && (await startWebServer(admission, { ...usual, sshLine: 'ssh -t arcade', ...options.web }));
  const close = () => Promise.all([server.close(), web?.close()]).then(() => {});
  return { ...server, close, webPort: web?.address.port, stats: admission.stats };
}

/** A server on a free loopback port with a still clock, closed when the test ends. It notes its visits and its log. */
export async function startTestServer({ serve = untilStopped, clock = new TestClock(), ...options } = {}) {
  const visits = [];
  const events = [];
  const server = await onLoopback({
    isBanned: async () => false,
    log: (event, fields) => events.push({ event, ...fields }),
    clock,
    serve(visit) {
      visits.push(visit);
      return serve(visit);
    },
    ...options,
  });
  onTestFinished(async () => {
    const closed = server.close();
    await expect
      .poll(() => {
        clock.advance?.(60_000);
        return server.stats.connections;
      })
      .toBe(0);
    await closed;
  });
  return { ...server, port: server.address.port, clock, visits, events };
}

export async function untilStopped({ stop }) {
  if (!stop.aborted) await once(stop, 'abort');
  return 0;
}

/** An app that opens its terminal and notes what it is told, then restores the terminal when stopped. */
export function fullScreenApp(listener = {}) {
  const app = {
    input: '',
    sizes: [],
    drains: 0,
    async serve(visit) {
      const close = visit.terminal.open({
        data: (bytes) => {
          app.input += Buffer.from(bytes).toString();
        },
        resize: () => app.sizes.push(visit.terminal.size),
        drain: () => app.drains++,
        ...listener,
      });
      await untilStopped(visit);
      visit.terminal.write('[restored]');
      close();
      return 0;
    },
  };
  return app;
}
