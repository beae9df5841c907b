import { WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { parseWholeNumber } from '../../../kit/rules/text/whole-number.js';
import { ARCADE_PORT } from '../../lobby/invitation.js';

// No part can start with "-" or hold anything that a shell would act on.
const DESTINATION = /^(?:([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d+))?$/iu;

export interface Destination {
  readonly user: string | undefined;
  readonly host: string;
  readonly port: number;
}

export function parseDestination(text: string): Destination {
  const [, user, name, literal, given = ARCADE_PORT] = DESTINATION.exec(text) ?? [];
  const [host, port] = [name ?? literal, parseWholeNumber(given, { least: 1, most: 65_535 })];
  if (host && port) return { user, host, port };
  throw new WrongUsage(`"${printable(text, 80)}" must be like arcade.example, ada@arcade.example:22 or [2001:db8::1]`);
}
