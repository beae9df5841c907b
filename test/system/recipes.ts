import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { freePort } from '../support/free-port.js';
import { scratchFolder } from '../support/program.js';
import { daemon } from './open-ssh.js';
import { fromDebian } from './programs.js';

export const SITE = 'arcade.example.org';

/** The block of code on one of the hosting pages that has this text in it. */
export function recipe(page, text) {
  const blocks = [...readFileSync(`docs/hosting/${page}.md`, 'utf8').matchAll(/^```\w*\n(.*?)^```/gms)];
  const found = blocks.map(([, code]) => code).filter((code) => code.includes(text));
  expect(found).toHaveLength(1);
  return found[0];
}

/** The flags of the `serve` command in a recipe. */
export const flagsIn = (code) => /arcade-tui serve (.*)/.exec(code.replaceAll('\\\n', ''))[1].split(/ +/);

export function selfSigned(folder, name, cert, key) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -out ${cert} -keyout ${key}`;
  execFileSync('openssl', [...request.split(' '), '-addext', `subjectAltName=DNS:${name},IP:127.0.0.1`], {
    cwd: folder,
    stdio: 'ignore',
  });
}

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  const isUp = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return isUp;
}

/**
 * A machine on which to follow the manual. A recipe is changed only in where things are: each of its ports becomes a
 * free one on loopback, and its folders become a scratch one.
 */
export async function machine(...manualPorts) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const ports = {};
  for (const port of manualPorts) ports[port] = await freePort();
  const local = (text) =>
    text
      .replace(/\b\d{2,5}\b/g, (number) => ports[number] ?? number)
      .replace(/(listen |bind ):?(?=\d)/g, '$1127.0.0.1:')
      .replace(/\/var\/lib\/arcade|\/etc\/letsencrypt\/live\/[^/]+/g, folder);

  async function start(program, configuration, port, ...flags) {
    const file = join(folder, `${program}.conf`);
    writeFileSync(file, configuration);
    const running = daemon(fromDebian(program), [...flags, file]);
    await expect.poll(async () => (await isListening(ports[port])) || running.output.stderr).toBe(true);
    return running;
  }

  function nginx(...files) {
    selfSigned(folder, SITE, 'fullchain.pem', 'privkey.pem');
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const http = ['access_log off;', ...temporary, ...files.map(local)].join('\n');
    return start('nginx', `daemon off; pid pid; events {} http { ${http} }`, 443, '-e', 'stderr', '-p', folder, '-c');
  }
  const haproxy = (file) => start('haproxy', local(file), 2222, '-db', '-f');
  return { folder, ports, local, nginx, haproxy };
}
