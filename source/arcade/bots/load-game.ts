import type { BotApi } from '../../kit/game/bot-api.js';
import { allRules, type Catalogue, modeNamed } from '../../kit/game/catalogue.js';
import { systemClock } from '../../kit/rules/clock.js';
import { deepCopy } from '../../kit/rules/data/deep-copy.js';
import { isPlainObject } from '../../kit/rules/data/plain-object.js';
import type { Match } from '../../kit/rules/match.js';
import { WrongUsage } from '../../kit/rules/refusal.js';
import { matchAtStart, type Replay, seek } from '../../kit/rules/replay/replay.js';
import { parseReplay } from '../../kit/rules/replay/replay-file.js';
import { STRENGTHS, type Strength } from '../../kit/rules/rules.js';
import { printable } from '../../kit/rules/text/printable.js';
import { checkedWholeNumber } from '../../kit/rules/text/whole-number.js';
import { ProgramMatch } from './program-match.js';
import { strengthOption } from './start-game.js';
import { botCommand, SteppedGame, type Table } from './stepped-game.js';

/** Bots of two strengths may agree for a few moves, so at least this many are compared with the log. */
const STEPS_COMPARED = 100;

/** The library's `load`: a replay's game as it stood after so many steps, ready to play on. */
export function loadGame(games: Catalogue, file: unknown, given: unknown): SteppedGame {
  if (typeof file !== 'string' && !(file instanceof Uint8Array))
    throw new WrongUsage('load takes the text or the bytes of a replay file');
  if (!isPlainObject(given)) throw new WrongUsage('the options must be an object, as in { step: 120 }');
  const replay = parseReplay(file);
  const { step: asked = replay.steps, bots, ...rest } = given;
  const [stray] = Object.keys(rest);
  if (stray !== undefined) throw new WrongUsage(`load has no option "${printable(stray, 40)}"; it has step, bots`);
  const step = checkedWholeNumber('step', asked, { least: 0, most: replay.steps });
  const strengths = bots === undefined ? [undefined, ...STRENGTHS] : [strengthOption(bots)];

  const match = matchAtStart(replay, allRules(games));
  const mode = modeNamed(games, match.game.id);
  seek(match, replay, step);
  match.noteAid('autopilot');
  for (const strength of strengths) {
    const seated = seatAgain(replay, mode, match.setup, step, strength);
    if (seated) return new SteppedGame({ mode, match, ...seated });
  }
  return new SteppedGame({ mode, match, own: takenSeats(match), bots: new Map() });
}

/**
 * A replay holds the built-in bots' commands, but not their memories. This has bots of one strength play the game again
 * and, if they give the very same commands, returns them as they were at `step`.
 */
function seatAgain(replay: Replay, mode: BotApi, setup: unknown, step: number, strength?: Strength) {
  const { seed, log, players = [] } = replay;
  const { seats } = mode.game;
  const [firstSeat = 0] = players.map(({ seat }) => seat);
  const isProgramsGame = players.every(({ seat, since }, at) => since === 0 && seat === firstSeat + at && seat < seats);
  if (!isProgramsGame || players.length === 0 || players.length === seats) return null;
  const names = players.map(({ name }) => name);
  const table = new ProgramMatch({ mode, seed, setup, names, firstSeat, strength }, systemClock);
  const { match } = table;
  if (match.log.some((command, at) => command !== log[at])) return null;

  let bots: Table['bots'] = deepCopy(table.bots);
  const last = Math.min(replay.steps, Math.max(step, STEPS_COMPARED));
  for (let played = match.store.getState().steps; played < last; played++) {
    const commands = log.subarray(played * seats, (played + 1) * seats);
    for (const seat of table.bots.keys()) if (botCommand(table, seat) !== commands[seat]) return null;
    if (!match.play(...commands)) return null;
    if (played + 1 === step) bots = deepCopy(table.bots);
  }
  return { own: players.map(({ seat }) => seat), bots };
}

function takenSeats({ game, store }: Match): number[] {
  const scores = game.sharing?.scores(store.getState().snapshot) ?? [];
  const taken = [...scores.keys()].filter((seat) => scores[seat] !== null);
  return taken.length > 0 ? taken : [0];
}
