import type { Rules } from '../rules/rules.js';
import type { GameScreens } from '../ui/game-screens.js';
import type { BotApi } from './bot-api.js';

export interface Flag {
  /** As in "--cats <n>". */
  readonly usage: string;
  readonly description: string;
  /** Such a flag does not exist for a remote player. */
  readonly namesFile?: boolean;
  /** How it is worded for a player who can name a file, where that is one thing that it takes. */
  readonly withFolder?: Pick<Flag, 'usage' | 'description'>;
}

export function nameOfFlag({ usage }: Flag): string {
  return /\w+/.exec(usage)?.[0] ?? '';
}

/** One game in the catalogue. Its screens load on demand, so that what needs only the rules loads no UI. */
export interface Game {
  /** The rules of each mode, and any older rules that replays still need. */
  readonly games: readonly Rules[];
  /** Each mode under today's rules, for commands, the library and bots. */
  readonly modes: readonly BotApi[];
  /** The game's own flags, which `bot` takes too. */
  readonly flags: readonly Flag[];
  loadScreens(): Promise<GameScreens>;
}
