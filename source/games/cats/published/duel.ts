import { type BotApi, builtInPlayers } from '../../../kit/game/bot-api.js';
import { nameOfFlag } from '../../../kit/game/commands.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { type DuelSetup, duel } from '../engine/duel/duel.js';
import type { DuelSnapshot } from '../engine/duel/duel-engine.js';
import {
  BOARD,
  CATS_TO_WIN,
  homeOf,
  MAX_TURNS,
  moverOf,
  OPENING,
  rivalOf,
  scoresOf,
  sideOf,
} from '../engine/duel/rules.js';
import type { DuelGames } from './duel-api.js';
import { duelEvents } from './events.js';
import { CATS_FLAGS } from './flags.js';
import { squareIn } from './modes.js';

export const DUEL_MODE: BotApi<DuelSetup, DuelSnapshot, 'cats/duel', DuelGames['cats/duel']> = {
  game: duel,
  choose(options) {
    const stray = CATS_FLAGS.map(nameOfFlag).find((flag) => options[flag] !== undefined);
    if (stray) throw new WrongUsage(`every duel has the same board and cats, so it takes no --${stray}`);
    return { setup: {} };
  },
  rules: () => ({
    cats: OPENING.cats.length,
    size: BOARD.size,
    walk: true,
    rolls: { away: [1, 2, 3], beside: [4, 5], join: [6] },
    choice: 'homeward',
    catsToWin: CATS_TO_WIN,
    mostTurns: MAX_TURNS,
  }),
  state({ snapshot }, seat) {
    const [own, rival, scores] = [sideOf(seat), rivalOf(sideOf(seat)), scoresOf(snapshot)];
    return {
      turn: snapshot.turn,
      size: BOARD.size,
      seat,
      cats: [...snapshot.cats],
      dog: snapshot.dogs[own],
      rivalDog: snapshot.dogs[rival],
      legal: moverOf(snapshot) === own ? [...snapshot.legal] : [],
      home: homeOf(own),
      rivalHome: homeOf(rival),
      score: scores[own],
      rivalScore: scores[rival],
      rolls: snapshot.rolls.map((row) => [...row]),
      events: duelEvents(snapshot),
    };
  },
  command: (action, { legal }) => squareIn(action, legal),
  players: (seed, setup) => builtInPlayers(duel, seed, setup),
};
