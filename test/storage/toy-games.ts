import { Match } from '../../source/kit/rules/match.js';
import { Random } from '../../source/kit/rules/random.js';
import { Refusal } from '../../source/kit/rules/refusal.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { barge, brawl } from './toy-rooms.js';

export const WIN = 100;
export const LOSE = 101;
export const GIVE_UP = 102;

/** Commands below 64 add up to the score, which a setup's `luck` raises by a number drawn from the seed. */
function toy(id, title, best, unit) {
  return {
    id,
    title,
    rules: 1,
    seats: 1,
    pace: { by: 'tick', perSecond: 60 },
    ranking: { best, table: ({ level }) => `level ${level}`, format: (score) => `${score} ${unit}` },
    parseSetup(data) {
      if (!Number.isInteger(data?.level)) throw new Refusal('the level must be a whole number');
      return data;
    },
    start(seed, { luck = 0 }) {
      let total = new Random(seed, 'luck').below(luck);
      return {
        outcome: null,
        accepts: (command) => command < 64 || [WIN, LOSE, GIVE_UP].includes(command),
        step([command]) {
          if (command < 64) total += command;
          else
            this.outcome = {
              won: command === WIN,
              score: command === GIVE_UP ? null : total,
              detail: `total ${total}`,
            };
        },
        snapshot: () => total,
      };
    },
  };
}

export const darts = toy('toy/darts', 'Darts', 'highest', 'points');
export const golf = toy('toy/golf', 'Golf', 'lowest', 'strokes');

/** Its key is a hash so short that levels 1 and 11 collide, and it has a second daily. */
export const maze = {
  ...toy('toy/maze', 'Maze', 'highest', 'points'),
  ranking: {
    ...darts.ranking,
    table: ({ level }) => `hash ${level % 10}`,
    name: ({ level, title = `Maze ${level}` }) => title,
    content: ({ level }) => String(level),
    dailySuffix: ({ level }) => (level === 9 ? '-hard' : ''),
  },
};
export const games = [darts, golf, maze, brawl, barge];

/** The replay of a game that scores this much. With `end: null` it is unfinished. */
export function played(
  score,
  { game = darts, seed = 'seed', level = 1, end = WIN, aid = null, title = undefined } = {},
) {
  const match = new Match(game, seed, title ? { level, title } : { level });
  match.playAll([...Array(Math.floor(score / 63)).fill(63), score % 63]);
  if (aid) match.noteAid(aid);
  if (end) match.play(end);
  return replayOf(match);
}

export const unfinished = (score, options = {}) => played(score, { ...options, end: null });
export const tableOf = (game = darts, level = 1, day = null) => ({ game: game.id, table: `level ${level}`, day });
export const scoresOf = (entries) => entries.map(({ score }) => score?.value ?? null);
