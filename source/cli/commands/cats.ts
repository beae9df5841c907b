import { Match } from '../../core/match.js';
import { WrongUsage } from '../../core/refusal.js';
import { pickSeed } from '../../core/seed.js';
import type { CatsMode } from '../../games/cats/engine/setup.js';
import type { AddCommand } from '../command.js';
import { addGameFlags, type GameFlags, modeOf, recording, seedOf } from '../game-flags.js';
import { openApp } from '../open-app.js';

interface Flags extends GameFlags<CatsMode> {
  readonly cats?: string;
  readonly size?: string;
  readonly walk?: boolean;
  readonly level?: string;
  readonly plain?: boolean;
}

export const addCats: AddCommand = (program, host, handle) => {
  const command = program.command('cats').description('play Herding Cats');
  addGameFlags(command, host, ['classic', 'clowder', 'puzzle'], "today's puzzle, the same for everyone")
    .option('--cats <n>', 'how many cats, from 2 to 99 (default: 10)')
    .option('--size <n>', 'the side of the board, from 3 to 9 (default: 3)')
    .option('--walk', 'the dog moves only to an adjacent square')
    .option('--level <n>', 'a puzzle of the ladder')
    .option('--plain', 'play line by line, for pipes and screen readers');

  handle<Flags>(command, async (flags) => {
    const { cats, size, walk, level } = flags;
    if (level && (cats || size || walk || flags.daily || flags.seed || (flags.mode ?? 'puzzle') !== 'puzzle')) {
      throw new WrongUsage('--level names one puzzle, so it takes no other mode, seed or setup');
    }
    const { CATS_GAMES } = await import('../../games/cats/engine/modes.js');
    const game = CATS_GAMES[level === undefined ? modeOf(flags, 'puzzle') : 'puzzle'];
    const setup = game.parseSetup({ cats, size, walk, level });

    await recording(host, flags, async (venue) => {
      const seed = seedOf(flags, venue);
      if (!flags.plain) {
        const start = { game, setup, seed };
        return openApp(host, { flags, venue, instead: '--plain', screens: (screens) => screens.game(start) });
      }
      const [{ playPlain }, { playByLine }] = await Promise.all([
        import('../../games/cats/plain.js'),
        import('../play-by-line.js'),
      ]);
      const match = new Match(game, seed ?? pickSeed(venue.random), setup);
      await playByLine(host, venue, match, (io) => playPlain(match, io));
    });
  });
};
