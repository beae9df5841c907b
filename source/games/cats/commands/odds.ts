import type { GameCommand } from '../../../kit/game/commands.js';
import type { DiceMode } from '../engine/setup.js';

export const odds: GameCommand = {
  name: 'odds',
  description: 'the exact odds of each move in Herding Cats',
  argument: { usage: '<square...>', description: 'one square for each cat, as in 1 1 5' },
  flags: [
    { usage: '--mode <mode>', description: 'whose rules', choices: ['classic', 'clowder'], default: 'classic' },
    { usage: '--walk', description: 'after this move the dog only walks' },
    { usage: '--json', description: 'print JSON' },
  ],
  async run(squares, { mode, walk, json }, { print, sharedClock }) {
    const solver = await import('../engine/solver/odds.js');
    const answer = await solver.odds(squares, mode as DiceMode, walk === true, sharedClock);
    print(`${json ? JSON.stringify(answer) : solver.oddsTable(answer).trimEnd()}\n`);
  },
};
