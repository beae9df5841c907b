/**
 * The server's half of mlkem768x25519-sha256 (draft-ietf-sshm-mlkem-hybrid-kex), whose secret is safe while either
 * ML-KEM or X25519 is. Every value here has a fixed length: none is an mpint, and leading zeros stay.
 */
import { createHash, createPublicKey, diffieHellman, generateKeyPairSync, randomBytes } from 'node:crypto';
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';

export const HYBRID_EXCHANGE = 'mlkem768x25519-sha256';

const KEM_KEY_BYTES = 1184;
const KEM_SEED_BYTES = 32;
const POINT_BYTES = 32;
/** What comes before the point in an X25519 public key as DER (RFC 8410). */
const DER_HEADER = Buffer.from('302a300506032b656e032100', 'hex');

export interface HybridAnswer {
  /** The ML-KEM ciphertext, then our X25519 point. */
  readonly reply: Buffer;
  readonly secret: Buffer;
}

/** Takes the client's ML-KEM key followed by its X25519 point. Throws if either is unsound. */
function answerHybrid(offer: Buffer): HybridAnswer {
  const expected = KEM_KEY_BYTES + POINT_BYTES;
  if (offer.length !== expected) throw new Error(`the client's keys take ${offer.length} bytes, not ${expected}`);
  // It refuses a key with a coefficient beyond the modulus, as FIPS 203 requires.
  const quantum = ml_kem768.encapsulate(offer.subarray(0, KEM_KEY_BYTES), randomBytes(KEM_SEED_BYTES));
  const classical = agreeOnCurve(offer.subarray(KEM_KEY_BYTES));
  return {
    reply: Buffer.concat([quantum.cipherText, classical.point]),
    secret: createHash('sha256').update(quantum.sharedSecret).update(classical.secret).digest(),
  };
}

/** The members that turn ssh2's base class for key exchanges into this exchange. Each exchange needs its own. */
export function hybridExchange() {
  let reply: Buffer | undefined;
  return {
    type: 'hybrid',
    hashName: 'sha256',
    convertPublicKey: (key: Buffer) => key,
    getPublicKey: () => reply,
    /** ssh2 expects a failure to be returned, not thrown. */
    computeSecret(offer: Buffer): unknown {
      try {
        const answer = answerHybrid(offer);
        reply = answer.reply;
        return answer.secret;
      } catch (error) {
        return error;
      }
    },
  };
}

function agreeOnCurve(theirPoint: Buffer): { point: Buffer; secret: Buffer } {
  const ours = generateKeyPairSync('x25519');
  const publicKey = createPublicKey({ key: Buffer.concat([DER_HEADER, theirPoint]), format: 'der', type: 'spki' });
  const secret = diffieHellman({ privateKey: ours.privateKey, publicKey });
  // OpenSSL has refused this already, but not every runtime is built on it.
  if (secret.reduce((bits, byte) => bits | byte, 0) === 0) throw new Error("the client's point is of small order");
  return { point: ours.publicKey.export({ format: 'der', type: 'spki' }).subarray(-POINT_BYTES), secret };
}
