import { afterEach, expect, test, vi } from 'vitest';
import { socketDial } from '../../source/arcade/page/socket-dial.js';

afterEach(() => vi.unstubAllGlobals());

test('once a socket has failed, no other is opened until the server answers a fetch', async () => {
  const sockets = [];
  const fetch = vi.fn();
  vi.stubGlobal('location', { href: 'https://example.org/' });
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal(
    'WebSocket',
    class {
      constructor() {
        sockets.push(this);
        queueMicrotask(() => this.onclose());
      }
    },
  );
  const dial = socketDial(() => ({ type: 'login', token: '' }));
  const attempt = () => new Promise((closed) => dial({ text() {}, closed }));
  await attempt();

  fetch.mockRejectedValueOnce(new TypeError('refused')).mockResolvedValueOnce(new Response('', { status: 502 }));
  await attempt();
  await attempt();
  expect(sockets).toHaveLength(1);

  fetch.mockResolvedValueOnce(new Response('A proxy is in the way.', { status: 426 }));
  expect(await attempt()).toBe('A proxy is in the way.');
  expect(sockets).toHaveLength(2);
});
