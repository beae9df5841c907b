import { TokenBuckets } from '../../lobby/token-bucket.js';
import type { WebLoginMessage } from '../../protocol/web-login.js';
import { identifyBrowser } from '../../storage/browser-id.js';
import { standInName } from '../../storage/name.js';
import type { Storage } from '../../storage/storage.js';
import type { Admission } from '../admission.js';
import { isKnownBanned } from '../ban-check.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import type { AuthorizedKeys } from '../ssh/keys/authorized-keys.js';
import type { Visitor } from '../visit/visit.js';
import { within } from '../within.js';

const LOOK_UP_MS = 3000;
/** Enough for a class behind one address to pair, with slips. */
const CODE_TRIES = { burst: 100, everyMs: 60_000 };

export interface LoginOptions {
  readonly browsers: Pick<Storage, 'playerOf' | 'noteBrowser' | 'join'>;
  /** Makes the arcade private: only a browser that is joined to one of these gets in. */
  readonly authorizedKeys?: AuthorizedKeys;
}

/** Finds out who a browser is. */
export class WebLogin {
  private readonly codeTries: TokenBuckets;
  /** Each costs the database a write. */
  private readonly logins: TokenBuckets;

  constructor(
    private readonly options: LoginOptions,
    { clock, limits }: Pick<Admission, 'clock' | 'limits'>,
  ) {
    this.codeTries = new TokenBuckets(CODE_TRIES, clock);
    this.logins = new TokenBuckets({ burst: 3 * limits.connectionsPerAddress, everyMs: 1000 }, clock);
  }

  async judge({ token, code }: WebLoginMessage, context: ConnectionContext): Promise<Visitor | VisitEnding> {
    const { browsers, authorizedKeys } = this.options;
    const { network, clock, log } = context;
    const ask = <Answer>(question: () => Promise<Answer>) => within(LOOK_UP_MS, clock, question).catch(() => null);
    if (!this.logins.of(network).take()) return 'queue';
    if (code !== undefined) {
      if (!this.codeTries.of(network).take()) return 'tries';
      const joined = await ask(() => browsers.join(token, code));
      if (joined === null || typeof joined === 'string') return 'code';
      log('paired', { fingerprint: joined.player });
    }
    const browser = identifyBrowser(token);
    const found = await ask(() => browsers.playerOf(token));
    // Play outlasts the database, but a private arcade lets in nobody whom it cannot place.
    if (found === null && authorizedKeys) return 'slow';
    if (found === null) void browsers.noteBrowser(browser);
    const player = found ?? browser.own;
    if (authorizedKeys && !authorizedKeys.has(player)) return 'private';
    if (await isKnownBanned(player, context)) return 'banned';
    return { identity: { kind: 'browser', player, own: browser.own }, name: standInName(player) };
  }
}
