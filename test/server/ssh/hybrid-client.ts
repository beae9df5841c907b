import { createHash, createPublicKey, diffieHellman, generateKeyPairSync, randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import ssh2 from 'ssh2';

export const HYBRID = 'mlkem768x25519-sha256';
export const MESSAGE = { disconnect: 1, ignore: 2, kexInit: 20, init: 30, reply: 31 };
const IDENT = 'SSH-2.0-test';
const CIPHERTEXT_BYTES = 1088;

function string(value) {
  const bytes = Buffer.from(value);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

function stringsIn(bytes) {
  if (bytes.length === 0) return [];
  const end = 4 + bytes.readUInt32BE();
  return [bytes.subarray(4, end), ...stringsIn(bytes.subarray(end))];
}

export const message = (type, value) => Buffer.concat([Buffer.of(type), string(value)]);

function packet(payload) {
  const padding = 4 + (-(payload.length + 9) & 7);
  return string(Buffer.concat([Buffer.of(padding), payload, Buffer.alloc(padding)]));
}

function kexInit(kex, guesses) {
  const both = (list) => [list, list];
  const methods = [[...kex, 'kex-strict-c-v00@openssh.com'].join(), 'ssh-ed25519'];
  const lists = [...methods, ...['aes128-ctr', 'hmac-sha2-256', 'none', ''].flatMap(both)].map(string);
  return Buffer.concat([Buffer.of(MESSAGE.kexInit), randomBytes(16), ...lists, Buffer.of(+guesses, 0, 0, 0, 0)]);
}

/** The server's name for itself, and its first two messages, which are not encrypted. */
async function hear(socket) {
  let heard = Buffer.alloc(0);
  for await (const chunk of socket) {
    heard = Buffer.concat([heard, chunk]);
    const lineEnd = heard.indexOf('\r\n');
    const payloads = [];
    for (let at = lineEnd + 2; lineEnd > 0 && at + 4 < heard.length; ) {
      const end = at + 4 + heard.readUInt32BE(at);
      if (end <= heard.length) payloads.push(heard.subarray(at + 5, end - heard[at + 4]));
      at = end;
    }
    if (payloads.length >= 2) return [heard.subarray(0, lineEnd), ...payloads];
  }
  throw new Error('the server closed without a word');
}

export function makeOffer() {
  const quantum = ml_kem768.keygen();
  const curve = generateKeyPairSync('x25519');
  const der = curve.publicKey.export({ format: 'der', type: 'spki' });
  return {
    quantum,
    curve,
    derHeader: der.subarray(0, -32),
    bytes: Buffer.concat([quantum.publicKey, der.subarray(-32)]),
  };
}

/**
 * The client's half of the exchange, which ssh2 lacks, as far as the server's signature. That is good only if both
 * sides have hashed the same secret. `before` are messages to send ahead of the offer.
 */
export async function exchange({ port }, { offer = makeOffer(), kex = [HYBRID], guesses = false, before = [] } = {}) {
  const ours = kexInit(kex, guesses);
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  const packets = [ours, ...before, message(MESSAGE.init, offer.bytes)].map(packet);
  socket.write(Buffer.concat([Buffer.from(`${IDENT}\r\n`), ...packets]));
  const [ident, theirs, answer] = await hear(socket);
  if (answer[0] !== MESSAGE.reply) return { answer: answer[0] };

  const [hostKey, reply, signature] = stringsIn(answer.subarray(1));
  const point = reply.subarray(CIPHERTEXT_BYTES);
  const publicKey = createPublicKey({ key: Buffer.concat([offer.derHeader, point]), format: 'der', type: 'spki' });
  const classical = diffieHellman({ privateKey: offer.curve.privateKey, publicKey });
  const quantum = ml_kem768.decapsulate(reply.subarray(0, CIPHERTEXT_BYTES), offer.quantum.secretKey);
  const sha256 = (parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
  const secret = sha256([quantum, classical]);
  const hash = sha256([IDENT, ident, ours, theirs, hostKey, offer.bytes, reply, secret].map(string));
  const signer = ssh2.utils.parseKey(`ssh-ed25519 ${hostKey.toString('base64')}`);
  const agreed = signer.verify(hash, stringsIn(signature)[1]) === true;
  return { answer: answer[0], agreed, values: { offer: offer.bytes, reply, classical, secret } };
}
