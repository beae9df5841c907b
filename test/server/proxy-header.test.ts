import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { parseProxyHeader } from '../../source/arcade/server/proxy-header.js';
import { startTestServer } from './test-server.js';

const text = (line) => Buffer.from(`${line}\r\n`);
const binary = (hex) => Buffer.from(`0d0a0d0a000d0a515549540a${hex.replaceAll(' ', '')}`, 'hex');
const TO = '0'.repeat(32);

test.each([
  [text('PROXY TCP4 192.0.2.7 192.0.2.1 5000 22'), '192.0.2.7'],
  [text('PROXY TCP6 2001:db8::7 2001:db8::1 5000 22'), '2001:db8::7'],
  [text('PROXY UNKNOWN'), null],
  [binary('21 11 000c c0000207 c0000201 1388 0016'), '192.0.2.7'],
  [binary('21 11 0010 c0000207 c0000201 1388 0016 04000100'), '192.0.2.7'],
  [binary(`21 21 0024 20010db8000000000000000000000007 ${TO} 1388 0016`), '2001:db8:0:0:0:0:0:7'],
  [binary(`21 21 0024 00000000000000000000ffffc0000207 ${TO} 1388 0016`), '192.0.2.7'],
  [binary('20 00 0000'), null],
])('header %# is read, however it is split', (header, address) => {
  expect(parseProxyHeader(Buffer.concat([header, text('SSH-2.0-x')]))).toEqual({ length: header.length, address });
  for (let end = 0; end < header.length; end++) expect(parseProxyHeader(header.subarray(0, end))).toBe('incomplete');
});

test.each([
  text('SSH-2.0-OpenSSH'),
  text('PROXY TCP4 2001:db8::7 2001:db8::1 5000 22'),
  text('PROXY TCP4 nobody 192.0.2.1 5000 22'),
  text(`PROXY ${'x'.repeat(200)}`),
  binary('31 11 0000'),
  binary('21 11 0004 c0000207'),
  binary('21 11 ffff'),
])('bad header %# is refused', (header) => expect(parseProxyHeader(header)).toBe('invalid'));

test('a header is believed only from a named proxy, which must send one', async () => {
  async function logOf(sendsHeader, line) {
    const { port, events } = await startTestServer({ sendsHeader });
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    socket.resume().write(text(line));
    await expect.poll(() => events[1]).toBeDefined();
    return events[1];
  }
  const header = 'PROXY TCP4 192.0.2.7 192.0.2.1 5000 22\r\nSSH-2.0-x';
  expect(await logOf(() => true, header)).toMatchObject({ event: 'connect', address: '192.0.2.7' });
  expect(await logOf(() => false, header)).toMatchObject({ event: 'connect', address: '127.0.0.1' });
  expect(await logOf(() => true, 'SSH-2.0-x')).toMatchObject({ event: 'no-proxy-header' });
});
