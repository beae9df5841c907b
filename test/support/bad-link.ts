import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP link to a loopback port that delays all it carries, and stalls or drops when told. */
export async function badLink(port, { roundTripMs = 150, jitterMs = 20 } = {}) {
  const sockets = new Set();
  let resume = () => {};
  let flowing = Promise.resolve();
  let isUp = true;

  function carry(from, to) {
    let arrived = Promise.resolve();
    const later = (act) => {
      const due = new Promise((resolve) => setTimeout(resolve, (roundTripMs + jitterMs * (2 * Math.random() - 1)) / 2));
      arrived = arrived
        .then(() => due)
        .then(() => flowing)
        .then(act);
    };
    sockets.add(from);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('error', () => {}).on('close', () => later(() => to.end()));
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    if (!isUp) return void client.destroy();
    const server = connect({ host: '127.0.0.1', port, noDelay: true });
    carry(client, server);
    carry(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const link = {
    port: proxy.address().port,
    /** Holds everything back, with no sign of trouble, until `restore`. */
    stall() {
      flowing = new Promise((resolve) => (resume = resolve));
    },
    /** Breaks every connection, and takes no other until `restore`. */
    drop() {
      isUp = false;
      for (const socket of sockets) socket.destroy();
      sockets.clear();
    },
    restore() {
      isUp = true;
      resume();
    },
  };
  onTestFinished(() => {
    link.drop();
    proxy.close();
  });
  return link;
}
