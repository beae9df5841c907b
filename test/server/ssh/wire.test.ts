import { once } from 'node:events';
import { Duplex } from 'node:stream';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { makeHostKey } from '../../../source/arcade/server/ssh/keys/host-key.js';
import { partsOf, takeChannels } from '../../../source/arcade/server/ssh/wire.js';

const METHODS = [
  ...['channelOpenConfirm', 'channelOpenFail', 'channelSuccess', 'channelFailure', 'channelData', 'channelExtData'],
  ...['channelWindowAdjust', 'exitStatus', 'channelEOF', 'channelClose', 'ping'],
];

test('ssh2 has the private members that we use', async () => {
  const stream = new Duplex({ read() {}, write: (_bytes, _encoding, done) => done() });
  const server = new ssh2.Server({ hostKeys: [makeHostKey().secret] });
  server.injectSocket(stream);
  stream.push('SSH-2.0-test\r\n');
  const { socket, wire } = partsOf((await once(server, 'connection'))[0]);
  stream.destroy();

  expect(socket).toBe(stream);
  expect(METHODS.filter((name) => typeof wire[name] !== 'function')).toEqual([]);
  expect(['_kexinit', '_kex', '_queue'].filter((name) => !(name in wire))).toEqual([]);
  expect([typeof wire._cipher.allocPacket, typeof wire._cipher.encrypt]).toEqual(['function', 'function']);
  const ours = {};
  takeChannels({ _handlers: ours }, {});
  expect(Object.keys(wire._handlers)).toEqual(expect.arrayContaining(Object.keys(ours)));
});
