import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

export interface OriginRules {
  /** The page's public address. */
  readonly url?: string;
  /** Whether the server may be reached by a name: it listens on the network, or the request came by its proxy. */
  readonly hasNames: boolean;
}

/** Whether a socket is being opened by our own page, and not by some other site that the player has open. */
export function isOwnOrigin({ origin = '', host }: IncomingHttpHeaders, { url, hasNames }: OriginRules): boolean {
  if (url && origin === new URL(url).origin) return true;
  if (!/^https?:/.test(origin) || !URL.canParse(origin)) return false;
  const page = new URL(origin);
  // Any site can point its own name at loopback, and the two headers then agree.
  const isAddress = page.hostname === 'localhost' || isIP(page.hostname.replace(/^\[|\]$/g, '')) !== 0;
  return page.host === host?.toLowerCase() && (hasNames || isAddress);
}
