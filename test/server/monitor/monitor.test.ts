import { expect, onTestFinished, test } from 'vitest';
import { startMonitor } from '../../../source/arcade/server/monitor/monitor.js';
import { connect } from '../test-client.js';
import { startTestServer } from '../test-server.js';

async function watch(server, extras = {}) {
  const { stats, clock } = server;
  const monitor = await startMonitor({ host: '127.0.0.1', port: 0, stats, clock, log() {}, ...extras });
  onTestFinished(monitor.close);
  return async (path, options) => {
    const response = await fetch(`http://127.0.0.1:${monitor.address.port}${path}`, options);
    return [response.status, await response.text()];
  };
}

test('health fails with any check, and while shutting down', async () => {
  const server = await startTestServer();
  let check = async () => true;
  const get = await watch(server, { checks: { database: () => check() } });
  expect(await get('/healthz')).toEqual([200, 'ssh ok\ndatabase ok\n']);
  const hang = () => new Promise(() => setImmediate(() => server.clock.advance(2000)));
  for (check of [async () => false, () => Promise.reject(new Error('secret')), hang]) {
    expect(await get('/healthz')).toEqual([503, 'ssh ok\ndatabase failing\n']);
  }
  check = async () => true;
  await server.close();
  expect(await get('/healthz')).toEqual([503, 'ssh failing\ndatabase ok\n']);
});

test('metrics follow the server, and take more gauges', async () => {
  const server = await startTestServer({ limits: { connections: 1 } });
  const get = await watch(server, { readings: async () => [['arcade_watchers', 'Watchers.', 4]] });
  await (await connect(server)).play();
  await expect(connect(server)).rejects.toThrow('full');
  const [, page] = await get('/metrics?x=1');
  expect(page.split('\n')).toEqual(
    expect.arrayContaining(['arcade_visits 1', 'arcade_endings_total{ending="full"} 1']),
  );
  expect(page).toContain('# HELP arcade_watchers Watchers.\n# TYPE arcade_watchers gauge\narcade_watchers 4\n');
});

test('other paths, other methods and a broken gauge have their own statuses', async () => {
  const get = await watch(await startTestServer(), { readings: () => JSON.parse('') });
  const answers = [await get('/'), await get('/healthz', { method: 'POST' }), await get('/metrics')];
  expect(answers.map(([status]) => status)).toEqual([404, 405, 500]);
});
