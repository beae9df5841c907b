import { expect, test } from 'vitest';
import { Admission } from '../../source/arcade/server/admission.js';
import { ENDINGS } from '../../source/arcade/server/endings.js';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { startSshServer } from '../../source/arcade/server/ssh/server.js';
import { RunningVisit } from '../../source/arcade/server/visit/running-visit.js';
import { TestClock } from '../support/test-clock.js';
import { connect } from './test-client.js';
import { fullScreenApp } from './test-server.js';

/** The least that a transport can be: it logs a guest in, and keeps the visit's output in a string. */
function enter(admission, address) {
  const client = { shown: '', exitCode: null };
  const channel = {
    backlog: 0,
    isBusy: () => false,
    write: (_stream, bytes) => (client.shown += bytes),
    release() {},
    finish: (code) => (client.exitCode = code),
  };
  client.objection = admission.admit(address, (context) => {
    const visitor = { identity: { kind: 'guest' }, name: 'ada' };
    context.noteLogin(visitor);
    const request = { visitor, command: '', env: {}, window: { columns: 0, rows: 9000 } };
    client.visit = new RunningVisit(channel, request, context, context.noteEnd);
    return { over: client.visit.run(), leave: (ending) => client.visit.stop(ending) };
  });
  return client;
}

const admissionTo = ({ serve }, limits) => new Admission({ serve, limits, clock: new TestClock(), log() {} });

test('an arcade whose load allows too few frames is full, unless it holds only a class or told never to be', () => {
  let frames = 20;
  const doorOf = (visits, limits) => {
    const admission = new Admission({ limits, clock: new TestClock(), log() {}, framesPerSecond: () => frames });
    admission.stats.visits = visits;
    return admission.admit('192.0.2.1', () => ({ over: Promise.resolve(), leave() {} }));
  };
  expect([doorOf(50), doorOf(35), doorOf(50, { fullBelow: 0 })]).toEqual(['full', null, null]);
  frames = 30;
  expect(doorOf(50)).toBe(null);
});

test('each who has just dropped gets back into an overloaded arcade, for as long as a seat is kept', async () => {
  const clock = new TestClock();
  const admission = new Admission({ clock, log() {}, framesPerSecond: () => 20 });
  const knock = (address) => admission.admit(address, () => ({ over: Promise.resolve(), leave() {} }));
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2']) knock(address);
  await expect.poll(() => admission.stats.connections).toBe(0);
  admission.stats.visits = 50;
  expect(['192.0.2.1', '192.0.2.1', '192.0.2.1', '192.0.2.3'].map(knock)).toEqual([null, null, 'full', 'full']);
  clock.advance(30_000);
  expect(knock('192.0.2.2')).toBe('full');
});

test('a visit runs over a transport that is not SSH, until the admission closes', async () => {
  const app = fullScreenApp();
  const admission = admissionTo(app);
  const client = enter(admission, '192.0.2.1');
  client.visit.receive(Buffer.from('hello'));
  await expect.poll(() => app.input).toBe('hello');
  client.visit.resize({ columns: 100, rows: 9000 });
  await expect.poll(() => app.sizes).toEqual([{ columns: 100, rows: 120 }]);
  await admission.close();
  expect(client).toMatchObject({ shown: `[restored]${ENDINGS.shutdown.sentence}\r\n`, exitCode: 1 });
  expect(enter(admission, '192.0.2.1').objection).toBe('shutdown');
  await expect.poll(() => admission.stats).toMatchObject({ connections: 0, handshakes: 0, visits: 0 });
});

test('the limits hold across transports', async () => {
  const admission = admissionTo(fullScreenApp(), { connections: 2, connectionsPerAddress: 1 });
  const server = await startSshServer(admission, { host: '127.0.0.1', port: 0, hostKey: makeHostKey() });
  expect(enter(admission, '127.0.0.1').objection).toBeNull();
  await expect(connect(server.address)).rejects.toThrow(ENDINGS.crowded.sentence);
  expect(['192.0.2.1', '192.0.2.2'].map((address) => enter(admission, address).objection)).toEqual([null, 'full']);
  await server.close();
});
