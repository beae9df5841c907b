import { type Command, Option } from 'commander';
import { type BotApi, chooseGame } from '../../../kit/game/bot-api.js';
import { type Catalogue, canBeRaced, modeName } from '../../../kit/game/catalogue.js';
import { type Flag, nameOfFlag } from '../../../kit/game/commands.js';
import type { Game } from '../../../kit/game/game.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { type Rules, STRENGTHS, type Strength } from '../../../kit/rules/rules.js';
import { dayAt, dayOfSeed } from '../../../kit/rules/seed.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import type { Venue } from '../../app/venue.js';
import type { CommonFlags } from '../command.js';
import type { Host } from '../host.js';

export interface PlayFlags extends CommonFlags {
  readonly mode?: string;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly level?: string;
  readonly record?: string;
  readonly plain?: boolean;
  readonly autopilot?: boolean;
  readonly script?: string;
  readonly ghost?: string;
}

/** The flags of a shared mode. */
interface Company {
  readonly private?: boolean;
  readonly bots?: Strength;
  readonly players?: string;
}

const namesOf = (modes: readonly BotApi[]) => modes.map(({ game }) => modeName(game));
const defaultModeOf = ({ play, modes }: Game) => play?.defaultMode ?? namesOf(modes)[0] ?? '';

/** Gives a game's command each flag that its definition calls for. */
export function addPlayFlags(command: Command, game: Game, host: Host): Command {
  const { modes, play, flags = [] } = game;
  const { folder } = host.files;
  const add = (isWanted: unknown, option: Option) => isWanted && command.addOption(option);
  const isShared = modes.some((mode) => mode.game.sharing);

  const usual = defaultModeOf(game);
  const choices = [...new Set([usual, ...namesOf(modes)])];
  command.addOption(new Option('--mode <mode>', `what to play (default: ${usual})`).choices(choices));
  command.option('--seed <text>', 'the same seed gives the same game');
  const daily = new Option('--daily', play?.daily ?? "today's game, the same for everyone");
  add(
    modes.some(({ hasDaily }) => hasDaily),
    daily.conflicts('seed'),
  );
  add(isShared, new Option('--bots <strength>', 'in a shared mode, play against such bots').choices(STRENGTHS));
  add(isShared, new Option('--players <n>', 'in a shared mode, how many sit at this keyboard').choices(['1', '2']));
  const isPrivate = new Option('--private', 'in a shared mode, open a room that only its code leads to');
  add(isShared, isPrivate.conflicts(['players', 'autopilot', 'script']).hideHelp(host.machine !== undefined));
  add(folder, new Option('--record <file>', 'save a replay'));
  addFlags(command, host, flags);
  add(game.loadPlain, new Option('--plain', 'play line by line, for pipes and screen readers'));
  add(play?.autopilot, new Option('--autopilot', play?.autopilot));
  add(play?.script, new Option('--script <keys>', play?.script?.description));
  const ghost = new Option('--ghost <file>', 'race a replay, in its own mode, seed and setup');
  const canRace = folder && modes.some((mode) => canBeRaced([game], mode.game));
  add(canRace, ghost.conflicts(['daily', ...flags.map(nameOfFlag), 'script', 'bots', 'players', 'private']));
  return command;
}

export function addFlags(command: Command, host: Host, flags: readonly Flag[] = []): Command {
  for (const flag of flags.filter(({ namesFile }) => host.files.folder || !namesFile)) {
    const { usage, description } = (host.files.folder && flag.withFolder) || flag;
    const option = new Option(usage, description).default(flag.default);
    command.addOption(flag.choices ? option.choices(flag.choices) : option);
  }
  return command;
}

/** The flag that plays a game with no terminal, if it has one. */
export function textFlagOf({ loadPlain, play }: Game): string | undefined {
  return loadPlain ? '--plain' : play?.script && '--script';
}

/** What to try where there is no terminal, as in `"cats --plain" or "comets --script"`. */
export function textCommandsOf(games: Catalogue): string {
  const commands = games.flatMap((game) => (textFlagOf(game) ? `"${game.id} ${textFlagOf(game)}"` : []));
  return commands.sort().join(' or ') || '"bot"';
}

/** The mode that the flags name. `--daily` alone means the first that has a daily challenge. */
export function modeOf(game: Game, { mode, daily }: PlayFlags): BotApi {
  const dailies = namesOf(game.modes.filter(({ hasDaily }) => hasDaily));
  const name = mode ?? (daily ? dailies[0] : defaultModeOf(game));
  const found = game.modes.find((each) => modeName(each.game) === name);
  if (!found) throw new Error(`${game.id} has no mode "${name}"`);
  if (daily && !found.hasDaily) throw new WrongUsage(`--daily is played in ${dailies.join(' or ')} mode, not ${name}`);
  return found;
}

/** What the flags ask of a mode, as a start. Any warnings are printed. */
export function startOf<Setup, Snapshot>(
  mode: BotApi<Setup, Snapshot>,
  flags: object,
  host: Host,
  { clock }: Pick<Venue, 'clock'>,
) {
  const { setup, seed, warnings = [], files = host.files } = chooseGame(mode, { ...flags }, host.files, clock.date());
  const day = dayOfSeed(seed ?? '');
  // A visitor could otherwise practise a daily game before its table opens.
  if (day && !host.files.folder && day > dayAt(clock.date())) {
    throw new WrongUsage(`the seed of ${day} is not out yet; today is ${dayAt(clock.date())} in UTC`);
  }
  for (const warning of warnings) host.stderr.write(`${warning}\n`);
  return { game: mode.game, setup, seed, files };
}

/** Whom the flags ask to play with. */
export function companyOf(game: Rules, flags: object, venue: Venue): Pick<Start, 'isPrivate' | 'strength' | 'people'> {
  const { private: isPrivate, bots: strength, players }: Company = flags;
  const given = isPrivate ? '--private' : strength ? '--bots' : players && '--players';
  if (given && !game.sharing) throw new WrongUsage(`${given} is for a shared mode, which ${game.id} is not`);
  if (isPrivate && !venue.lobby) throw new WrongUsage('rooms are on a server; "arcade-tui serve" starts one');
  return { isPrivate, strength, people: players === undefined ? undefined : Number(players) };
}
