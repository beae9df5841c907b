import type { GameName } from '../../../games/cats/engine/modes.js';
import { CATS_FLAGS } from '../../../games/cats/published/flags.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { AddCommand } from '../command.js';
import { addFlags, addGameFlags, companyOf, type GameFlags, modeOf, recording, startOf } from '../game-flags.js';
import { openApp } from '../open-app.js';

interface Flags extends GameFlags<GameName | 'duel'> {
  readonly level?: string;
  readonly puzzle?: string;
  readonly easy?: boolean;
  readonly hard?: boolean;
  readonly day?: string;
  readonly plain?: boolean;
}

export const addCats: AddCommand = (program, host, handle) => {
  const command = program.command('cats').description('play Herding Cats');
  addGameFlags(
    command,
    host,
    ['classic', 'clowder', 'puzzle', 'round', 'duel'],
    "today's puzzle, the same for everyone",
  );
  addFlags(command, host, CATS_FLAGS).option('--plain', 'play line by line, for pipes and screen readers');

  handle<Flags>(command, async (given) => {
    const flags = given.easy || given.hard || given.day !== undefined ? { ...given, daily: true } : given;
    const [{ CATS_MODES }, { dealtStart }] = await Promise.all([
      import('../../../games/cats/published/modes.js'),
      import('../../app/play/dealt.js'),
    ]);
    const named = (flags.level ?? flags.puzzle) !== undefined;
    const name = named ? (flags.mode ?? 'puzzle') : modeOf(flags, 'puzzle');

    await recording(host, flags, async (venue) => {
      if (name === 'duel') {
        const { DUEL_MODE } = await import('../../../games/cats/published/duel.js');
        const start = { ...startOf(DUEL_MODE, flags, host, venue), ...companyOf(DUEL_MODE.game, flags, venue) };
        if (flags.plain) return (await import('../duel-by-line.js')).playDuelByLine(host, venue, start);
        return openApp(host, { flags, venue, instead: '--plain', screens: (screens) => screens.game(start) });
      }
      const mode = CATS_MODES[name];
      // Before any screen, so that a written puzzle with no solution is refused as a bad file is.
      const asked = { ...startOf(mode, flags, host, venue), ...companyOf(mode.game, flags, venue) };
      const start = await inSlices(dealtStart(asked, venue.random), venue.clock);
      if (flags.plain) return (await import('../line-session.js')).playCatsByLine(host, venue, start);
      return openApp(host, { flags, venue, instead: '--plain', screens: (screens) => screens.game(start) });
    });
  });
};
