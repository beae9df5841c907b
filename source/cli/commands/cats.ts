import { WrongUsage } from '../../core/refusal.js';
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

/** A level and the day's puzzle are each the same for everyone, so nothing may alter them. */
function refuseClashes({ cats, size, walk, level, daily, seed, mode = 'puzzle' }: Flags, isLevel: boolean): void {
  if (level !== undefined && (daily || seed !== undefined || mode !== 'puzzle')) {
    throw new WrongUsage('--level names one puzzle, so it takes no --daily, --seed or other --mode');
  }
  if ((isLevel || daily) && (cats ?? size ?? walk) !== undefined) {
    const puzzle = daily ? 'the daily puzzle' : 'a level';
    throw new WrongUsage(`${puzzle} is the same for everyone, so it takes no --cats, --size or --walk`);
  }
}

export const addCats: AddCommand = (program, host, handle) => {
  const command = program.command('cats').description('play Herding Cats');
  addGameFlags(command, host, ['classic', 'clowder', 'puzzle'], "today's puzzle, the same for everyone")
    .option('--cats <n>', 'how many cats, from 2 to 99 (default: 10); in a puzzle 2 to 8 (4)')
    .option('--size <n>', 'the side of the board, from 3 to 9 (default: 3)')
    .option('--walk', 'the dog moves only to an adjacent square')
    .option('--level <n>', 'a puzzle of the ladder')
    .option('--plain', 'play line by line, for pipes and screen readers');

  handle<Flags>(command, async (flags) => {
    const [{ CATS_GAMES }, { levelOfSeed, levelSeed }] = await Promise.all([
      import('../../games/cats/engine/modes.js'),
      import('../../games/cats/engine/puzzle/ladder.js'),
    ]);
    const mode = flags.level === undefined ? modeOf(flags, 'puzzle') : 'puzzle';
    const level = flags.level ?? (mode === 'puzzle' ? levelOfSeed(flags.seed ?? '') : null) ?? undefined;
    refuseClashes(flags, level !== undefined);
    const game = CATS_GAMES[mode];
    const setup = game.parseSetup({ cats: flags.cats, size: flags.size, walk: flags.walk, level });

    await recording(host, flags, async (venue) => {
      const seed = setup.level === undefined ? seedOf(flags, venue) : levelSeed(setup.level);
      const start = { game, setup, seed };
      if (!flags.plain) {
        return openApp(host, { flags, venue, instead: '--plain', screens: (screens) => screens.game(start) });
      }
      const [{ playPlain }, { playByLine }] = await Promise.all([
        import('../../games/cats/plain.js'),
        import('../play-by-line.js'),
      ]);
      await playByLine(host, venue, start, playPlain);
    });
  });
};
