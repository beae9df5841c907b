import { WrongUsage } from '../../kit/rules/refusal.js';

export interface Limit {
  readonly default: number;
  readonly least: number;
  readonly most: number;
  readonly unit: 'seconds' | 'bytes' | 'count';
  readonly description: string;
}

const DAY_SECONDS = 86_400;

function seconds(usual: number, description: string): Limit {
  return { default: usual, least: 1, most: 7 * DAY_SECONDS, unit: 'seconds', description };
}

function bytes(usual: number, description: string): Limit {
  return { default: usual, least: 1024, most: 2 ** 30, unit: 'bytes', description };
}

function count(usual: number, description: string, least = 1, most = 1_000_000): Limit {
  return { default: usual, least, most, unit: 'count', description };
}

/** Every limit that an operator may change. Each is a whole number. */
export const LIMITS = {
  connections: count(200, 'connections in all'),
  fullBelow: count(27, 'frames a second that the load must allow, or newcomers are turned away; 0 for any', 0, 60),
  connectionsPerAddress: count(60, 'connections from one IPv4 address or IPv6 /64'),
  handshakes: count(100, 'connections that have not yet logged in'),
  handshakeSeconds: seconds(60, 'time to log in, and then to start a session'),
  authTries: count(6, 'keys or methods that one connection may try'),
  channels: count(4, 'sessions at once on one connection'),
  columns: count(400, 'widest picture; a wider window is drawn at this width', 80, 2000),
  rows: count(120, 'tallest picture; a taller window is drawn at this height', 24, 1000),
  inputRate: bytes(16_384, 'input a second from a terminal; piped input is slowed, not refused'),
  outputRate: bytes(262_144, 'output a second from commands that print lines; more is slowed'),
  backlog: bytes(1_048_576, 'output kept for a client that is not reading'),
  idleSeconds: seconds(1800, 'time without a key, a click or a line of input'),
  keepAliveSeconds: seconds(15, 'silence before a keep-alive; three unanswered end the connection'),
  graceSeconds: seconds(5, 'time for a stopped session to save and restore the terminal'),
} as const;

export type Limits = { readonly [Name in keyof typeof LIMITS]: number };

/** The defaults, with an operator's changes checked and laid over them. */
export function limitsWith(changes: Partial<Limits> = {}): Limits {
  const entries = Object.entries(LIMITS).map(([name, limit]) => {
    const value = changes[name as keyof Limits] ?? limit.default;
    if (Number.isInteger(value) && value >= limit.least && value <= limit.most) return [name, value];
    throw new WrongUsage(`the limit ${name} must be a whole number from ${limit.least} to ${limit.most}, not ${value}`);
  });
  return Object.fromEntries(entries);
}
