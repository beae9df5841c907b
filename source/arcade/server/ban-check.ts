import { messageOf } from '../../kit/rules/refusal.js';
import type { ConnectionContext } from './connection-context.js';
import { within } from './within.js';

const BAN_CHECK_MS = 2000;

type BanRules = Pick<ConnectionContext, 'isBanned' | 'clock' | 'log'>;

export async function isKnownBanned(fingerprint: string, { isBanned, clock, log }: BanRules): Promise<boolean> {
  try {
    const banned = await within(BAN_CHECK_MS, clock, () => isBanned(fingerprint));
    if (banned) log('banned', { fingerprint });
    return banned;
  } catch (error) {
    log('ban-check-failed', { fingerprint, error: messageOf(error) });
    return false;
  }
}
