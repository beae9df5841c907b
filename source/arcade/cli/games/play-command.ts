import type { BotApi } from '../../../kit/game/bot-api.js';
import { modeName } from '../../../kit/game/catalogue.js';
import type { Game } from '../../../kit/game/game.js';
import type { Folder } from '../../../kit/rules/files.js';
import { Match, type MatchView } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { Seating } from '../../../kit/rules/seating.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { dealtStart } from '../../app/play/dealt.js';
import type { Venue } from '../../app/venue.js';
import type { AddCommand } from '../command.js';
import type { Host } from '../host.js';
import { openApp } from '../open-app.js';
import { addPlayFlags, companyOf, modeOf, type PlayFlags, startOf, textFlagOf } from './flags.js';
import { checkRecordable, recording } from './recording.js';
import { autopilotOf, playScript, printAll } from './script.js';

/** Adds each game's command, built from its definition. */
export const addPlayCommands: AddCommand = (program, host, handle) => {
  for (const game of host.catalogue.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const command = addPlayFlags(program.command(game.id).description(`play ${game.title}`), game, host);
    handle<PlayFlags>(command, (given) => {
      const flags = { ...given, ...game.play?.implied?.({ ...given }) };
      const { folder } = host.files;
      return folder && flags.ghost !== undefined
        ? race(game, folder, flags.ghost, flags, host)
        : play(game, flags, host);
    });
  }
};

function pilotFor(mode: BotApi | undefined, { autopilot }: PlayFlags): Start['autopilot'] {
  return autopilot && mode ? (match: MatchView) => autopilotOf(mode, match) : undefined;
}

async function race(game: Game, folder: Folder, path: string, flags: PlayFlags, host: Host): Promise<void> {
  const { checkAgrees, raceOf } = await import('./ghost-flag.js');
  const raced = await raceOf(game, folder, path, host);
  const mode = game.modes.find((each) => each.game.id === raced.game.id);
  const start = { ...raced, autopilot: pilotFor(mode, flags) };
  checkAgrees(start, flags);
  await recording(host, flags, (venue) =>
    openApp(host, { flags, venue, instead: 'replay --verify', screens: (screens) => screens.game(start) }),
  );
}

async function play(game: Game, flags: PlayFlags, host: Host): Promise<void> {
  const mode = modeOf(game, flags);
  const script = flags.script === undefined ? null : game.play?.script?.parse(flags.script, modeName(mode.game));

  await recording(host, flags, async (given) => {
    const { files, ...chosen } = startOf(mode, flags, host, given);
    const venue = { ...given, files };
    const asked = { ...chosen, ...companyOf(mode.game, flags, venue), autopilot: pilotFor(mode, flags) };
    if (script) {
      if (flags.record !== undefined) await checkRecordable(script.frames, mode.game);
      const options = { ...flags, fields: game.play?.script?.fields?.(modeName(mode.game)) };
      return withMatch(asked, venue, host, (seating) => printAll(playScript(mode, seating, script, options), host));
    }
    if (!flags.autopilot) await checkEarned(mode, asked.setup, venue);
    // Before any screen, so that a written puzzle with no solution is refused as a bad file is.
    const start = await inSlices(dealtStart(asked, venue.random), venue.clock);
    if (flags.plain) return (await import('../lines/line-session.js')).playPlain(host, venue, start);
    // A folder of levels was named, and no level in it.
    const isChoosing = files !== host.files && flags.level === undefined && !flags.autopilot;
    const { Levels } = isChoosing ? await game.loadScreens() : {};
    const instead = textFlagOf(game) ?? `"bot ${mode.game.id}"`;
    return openApp(host, { flags, venue, instead, screens: (open) => (Levels ? open.over(Levels) : open.game(start)) });
  });
}

async function checkEarned(mode: BotApi, setup: unknown, { storage, player }: Venue): Promise<void> {
  const why = await mode.whyLocked?.(setup, async () => {
    const bests = await storage.bests(player, mode.game.id);
    return new Map(bests.flatMap(({ table, unaided }) => (unaided ? [[table, unaided.value]] : [])));
  });
  if (why) throw new Refusal(why);
}

async function withMatch(start: Start, venue: Venue, host: Host, run: (seating: Seating) => Promise<void>) {
  const match = new Match(start.game, start.seed ?? pickSeed(venue.random), start.setup);
  if (start.seed === undefined) host.stderr.write(`seed ${match.seed}\n`);
  const leave = venue.onMatch?.(match);
  await run(new Seating(match, venue.clock, { strength: start.strength })).finally(leave);
}
