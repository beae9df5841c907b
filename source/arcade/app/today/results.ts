import type { Rules } from '../../../kit/rules/rules.js';
import { DAY_MS, dayAt, dayOfSeed, parseDailySeed } from '../../../kit/rules/seed.js';
import { type Band, spreadOf } from '../../../kit/rules/spread.js';
import { grouped } from '../../../kit/rules/text/wording.js';
import type { Dailies, Start } from '../../../kit/ui/game-screens.js';
import type { DailyTable, Dailies as ModeDailies, PlayedDaily } from '../../storage/api/rivals.js';
import type { Save } from '../../storage/storage.js';
import { isServer } from '../scores/boards.js';
import { nameOf } from '../scores/wording.js';
import type { Venue } from '../venue.js';

export type Format = (score: number) => string;

export const isPractice = ({ aids }: PlayedDaily) => aids.includes('practice');

const playedIn = (mode: Rules, modes: readonly ModeDailies[]) =>
  modes.find(({ game }) => game === mode.id)?.played ?? [];

export function resultOf({ game, seed }: Start, modes: readonly ModeDailies[]): PlayedDaily | undefined {
  return playedIn(game, modes).find((played) => played.seed === seed);
}

/** The save of the first attempt at a daily, if that is unfinished. */
export function firstAttemptAt({ game, seed, setup }: Start, saves: readonly Save[]): Save | undefined {
  return saves.find(
    ({ replay }) =>
      replay.game === game.id &&
      replay.rules === game.rules &&
      replay.seed === seed &&
      !replay.aids.includes('practice') &&
      game.ranking.table(game.parseSetup(replay.setup)) === game.ranking.table(setup),
  );
}

/** The days in a row on which any of that day's challenges was done. Today does not break it until it is over. */
export function streakOf(modes: readonly ModeDailies[], now: number): number {
  const days = new Set(modes.flatMap(({ played }) => played.filter(({ onItsDay }) => onItsDay).map(({ day }) => day)));
  const last = days.has(dayAt(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayAt(last - streak * DAY_MS))) streak++;
  return streak;
}

export async function dailiesOf({ storage, player, clock }: Venue, game: Rules): Promise<Dailies> {
  const modes = await storage.dailies(player);
  const results = playedIn(game, modes).filter((played) => !isPractice(played));
  return {
    streak: streakOf(modes, clock.date()),
    scores: new Map(results.map(({ seed, best }) => [seed, best.value])),
  };
}

/** The player's results in one challenge, over all days. */
export function ownSpread({ game, seed = '' }: Start, modes: readonly ModeDailies[]): Band[] {
  const suffix = parseDailySeed(seed)?.suffix;
  const results = playedIn(game, modes).filter(
    (each) => parseDailySeed(each.seed)?.suffix === suffix && !isPractice(each),
  );
  return spreadOf(
    results.map(({ best }) => best.value),
    game.ranking,
  );
}

/** Null where nobody else plays. */
export async function everyonesResults(venue: Venue, { game, setup, seed = '' }: Start): Promise<DailyTable | null> {
  const start = { game: game.id, rules: game.rules, setup };
  return isServer(venue) ? venue.storage.dailyTable(start, dayOfSeed(seed) ?? '', venue.player) : null;
}

const totalOf = (spread: readonly Band[]) => spread.reduce((sum, { count }) => sum + count, 0);

export const bandInWords = ({ from, to }: Band, format: Format) => (from === to ? format(from) : `${grouped(from)}+`);

/** As in "You are no. 3 of 12. Ada leads." Of equal scores the earlier is placed first, which is no lead. */
export function placeInWords({ spread, place, leader }: DailyTable): string {
  const name = leader && place !== 1 && nameOf(leader);
  if (place === null) return name ? `${name} leads.` : '';
  const own = `${place} of ${grouped(totalOf(spread))}`;
  if (!name) return `You are no. ${own}.`;
  const level = spread.find(({ from, to }) => from === to && from === leader.score?.value)?.count ?? 0;
  return place <= level ? `No. ${own}, level with ${name}.` : `You are no. ${own}. ${name} leads.`;
}

export async function spreadsInWords(venue: Venue, daily: Start, format: Format): Promise<string[]> {
  const [modes, everyone] = await Promise.all([venue.storage.dailies(venue.player), everyonesResults(venue, daily)]);
  const said = (whose: string, spread: readonly Band[], more = '') => {
    const counts = spread
      .filter(({ count }) => count > 0)
      .map((band) => `${band.count} with ${bandInWords(band, format)}`);
    return counts.length > 0 ? [`${whose}: ${counts.join(', ')}. ${more}`.trimEnd()] : [];
  };
  return [
    ...said('Your results', ownSpread(daily, modes)),
    ...(everyone ? said('Everyone today', everyone.spread, placeInWords(everyone)) : []),
  ];
}
