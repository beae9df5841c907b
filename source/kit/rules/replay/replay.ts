import { Match, type MatchView, type SeatedPlayer } from '../match.js';
import { Refusal } from '../refusal.js';
import type { Aid, Outcome, Rules } from '../rules.js';
import { printable } from '../text/printable.js';

type ReplayResult = Pick<Outcome, 'won' | 'score'>;

/** All it takes to play a match again, as plain data. One with no outcome is a saved game. */
export interface Replay {
  readonly game: string;
  readonly rules: number;
  readonly seed: string;
  /** JSON, unchecked until its game has parsed it. */
  readonly setup: unknown;
  readonly aids: readonly Aid[];
  /** Who had the seats, in a shared game or a bot's. */
  readonly players?: readonly SeatedPlayer[];
  readonly steps: number;
  /** A claim, until `verifyReplay` has borne it out. */
  readonly outcome: ReplayResult | null;
  readonly log: Uint8Array;
}

export function replayOf(match: MatchView): Replay {
  const { game, seed, setup, log } = match;
  const { aids, players, steps, outcome } = match.store.getState();
  const ending = outcome && { won: outcome.won, score: outcome.score };
  const replay = { game: game.id, rules: game.rules, seed, setup, aids, steps, outcome: ending, log };
  return players.length > 0 ? { ...replay, players } : replay;
}

/** The very rules that a replay was played under. A list may hold several versions of one game. */
export function findRules({ game: id, rules }: Pick<Replay, 'game' | 'rules'>, games: readonly Rules[]): Rules {
  const versions = games.filter((game) => game.id === id);
  const game = versions.find((version) => version.rules === rules);
  if (game) return game;
  const [known] = versions;
  if (!known) throw new Refusal(`the replay is of "${printable(id, 40)}", a game that this version does not have`);
  const newer = versions.every((version) => version.rules < rules);
  const why = newer ? 'which are newer than this version; update arcade-tui' : 'which this version no longer has';
  throw new Refusal(`the replay is of ${known.title} under rules ${rules}, ${why}`);
}

/** The replay's match before its first step. */
export function matchAtStart(replay: Replay, games: readonly Rules[]): Match {
  const game = findRules(replay, games);
  if (replay.log.length !== replay.steps * game.seats) {
    throw new Refusal(`the replay claims ${replay.steps} steps, but holds ${replay.log.length} commands`);
  }
  const match = new Match(game, replay.seed, setupOf(replay, game));
  for (const aid of replay.aids) match.noteAid(aid);
  for (const player of replay.players ?? []) match.notePlayer(player);
  return match;
}

/** The replay's match after its last step: over, or ready to play on. */
export function matchAtEnd(replay: Replay, games: readonly Rules[]): Match {
  const match = matchAtStart(replay, games);
  seek(match, replay, replay.steps);
  return match;
}

/** Moves the replay's match to a step, or to the nearer end. Going back plays again from the start. */
export function seek(match: Match, replay: Replay, step: number): void {
  const { seats } = match.game;
  const from = match.store.getState().steps * seats;
  const to = Math.max(0, Math.min(Math.floor(step), replay.steps)) * seats;
  const played = to < from ? match.resetTo(replay.log.subarray(0, to)) : match.playAll(replay.log.subarray(from, to));
  if (!played) throw whyStuck(match, replay);
}

/** Why a match cannot take its replay's next step. */
export function whyStuck(match: MatchView, replay: Replay): Refusal {
  const { steps, outcome } = match.store.getState();
  return new Refusal(
    outcome
      ? `the game ends at step ${steps}, but the replay's commands go on to step ${replay.steps}`
      : `the replay's command at step ${steps + 1} is against the rules`,
  );
}

/** Plays a replay through, and returns its match if it ends as claimed. */
export function verifyReplay(replay: Replay, games: readonly Rules[]): Match {
  const match = matchAtEnd(replay, games);
  checkEnding(match, replay);
  return match;
}

/** Refuses a replay whose match, played to the last step, has not ended as it claims. */
export function checkEnding(match: MatchView, { outcome: claimed }: Replay): void {
  const played = match.store.getState().outcome;
  if (claimed?.won !== played?.won) {
    throw new Refusal(`the replay claims ${endingInWords(claimed)}, but its commands give ${endingInWords(played)}`);
  }
  if (claimed && played && claimed.score !== played.score) {
    const [claim, truth] = [claimed.score ?? 'none', played.score ?? 'none'];
    throw new Refusal(`the replay claims a score of ${claim}, but its commands give ${truth}`);
  }
}

function setupOf(replay: Replay, game: Rules): unknown {
  try {
    return game.parseSetup(replay.setup);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    throw new Refusal(`the replay's setup is not one of ${game.title}: ${printable(thrown.message, 200)}`);
  }
}

function endingInWords(ending: ReplayResult | null): string {
  if (!ending) return 'an unfinished game';
  return ending.won ? 'a win' : 'a loss';
}
