import manifest from '../../../package.json' with { type: 'json' };
import type { Rules } from '../../kit/rules/rules.js';

/** Raise it whenever a message, a call or an answer changes in a way that the other end would misread. */
const PROTOCOL = 1;

/** The remote command with which a client asks a server for the protocol, in place of pictures. */
export const CLIENT_COMMAND = 'client';

export interface Version {
  readonly protocol: number;
  /** Every mode with the version of its rules. Both ends step the same games, so these must agree. */
  readonly rules: string;
  /** The package's version. It only words the advice, so a release that changes neither of the others turns nobody away. */
  readonly release: string;
}

export function versionOf(games: readonly Rules[]): Version {
  const rules = games.map(({ id, rules }) => `${id}@${rules}`);
  return { protocol: PROTOCOL, rules: rules.sort().join(' '), release: manifest.version };
}

export function areCompatible(a: Version, b: Version): boolean {
  return a.protocol === b.protocol && a.rules === b.rules;
}

/** What a server of this version tells a client of another. */
export function versionAdvice({ release }: Version): string {
  return `This arcade runs another version. Connect with "npx arcade-tui@${release} connect", or play with "ssh -t".`;
}
