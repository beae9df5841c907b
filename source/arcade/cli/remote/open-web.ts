import type { Files } from '../../../kit/rules/files.js';
import type { Admission } from '../../server/admission.js';
import type { IsProxy } from '../../server/trusted-proxies.js';
import type { LoginOptions } from '../../server/web/login.js';
import { likelyUrl } from './invitation.js';

export interface WebFlags {
  readonly webPort?: number;
  readonly webHost: string;
  readonly webUrl?: string;
  readonly trustProxy?: IsProxy;
}

export interface OpenWeb {
  /** The page's address, as links give it. */
  readonly url: string;
  /** Where it listens. */
  readonly host: string;
  close(): Promise<void>;
}

/** Opens the way in for browsers, if it was asked for. None of its code or files is loaded otherwise. */
export async function openWeb(
  flags: WebFlags,
  admission: Admission,
  options: LoginOptions & { readonly sshLine: string },
  { packaged }: Files,
): Promise<OpenWeb | undefined> {
  if (flags.webPort === undefined) return undefined;
  const { startWebServer } = await import('../../server/web/server.js');
  const { address, close } = await startWebServer(admission, {
    ...options,
    host: flags.webHost,
    port: flags.webPort,
    url: flags.webUrl,
    isProxy: flags.trustProxy ?? (() => false),
    read: (name) => packaged(`dist/page/${name}`),
  });
  return { url: flags.webUrl ?? likelyUrl(address), host: address.host, close };
}
