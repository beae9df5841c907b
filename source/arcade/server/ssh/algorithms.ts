import type { Algorithms, KexAlgorithm } from 'ssh2';
import { HYBRID_EXCHANGE } from './hybrid-exchange.js';

/** The client's preference wins, so the only way to choose is to leave things out. */
export const ALGORITHMS: Algorithms = {
  // No group exchange, whose cost the client chooses.
  kex: [HYBRID_EXCHANGE as KexAlgorithm, 'curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  // CTR is for clients without GCM. ChaCha20 would be the first choice of most, and is ssh2's slowest.
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  // Dropbear has no encrypt-then-MAC.
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-256'],
  compress: ['none'],
};
