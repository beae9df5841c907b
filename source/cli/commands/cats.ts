import type { CatsMode } from '../../games/cats/engine/setup.js';
import { CATS_FLAGS } from '../../games/cats/published/flags.js';
import type { AddCommand } from '../command.js';
import { addFlags, addGameFlags, type GameFlags, modeOf, recording, startOf } from '../game-flags.js';
import { openApp } from '../open-app.js';

interface Flags extends GameFlags<CatsMode> {
  readonly level?: string;
  readonly plain?: boolean;
}

export const addCats: AddCommand = (program, host, handle) => {
  const command = program.command('cats').description('play Herding Cats');
  addGameFlags(command, host, ['classic', 'clowder', 'puzzle'], "today's puzzle, the same for everyone");
  addFlags(command, host, CATS_FLAGS).option('--plain', 'play line by line, for pipes and screen readers');

  handle<Flags>(command, async (flags) => {
    const { CATS_MODES } = await import('../../games/cats/published/modes.js');
    const mode = CATS_MODES[flags.level === undefined ? modeOf(flags, 'puzzle') : (flags.mode ?? 'puzzle')];

    await recording(host, flags, async (venue) => {
      const start = startOf(mode, flags, host, venue);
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
