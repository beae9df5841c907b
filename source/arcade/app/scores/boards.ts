import { dayAt } from '../../../kit/rules/seed.js';
import { type Entry, LOCAL_PLAYER, type Table } from '../../storage/storage.js';
import type { Venue } from '../venue.js';
import { type Scale, scaleOf } from './chart.js';

/** One for each digit, which plays its replay. */
export const PLACES = 10;
export const MAX_CHALLENGES = 1000;
/** The games that a chart of progress goes back over. */
export const CHARTED_GAMES = 100;

/** A player's own games, or the best game of each player. */
export type Among = 'own' | 'everyone';

export interface Row {
  readonly place: number;
  readonly entry: Entry;
}

export interface Board {
  readonly table: Table;
  readonly rows: readonly Row[];
  /** In a player's own table, their last scores, oldest first. */
  readonly history: readonly number[];
  readonly scale: Scale;
}

export function isServer({ player }: Pick<Venue, 'player'>): boolean {
  return player !== LOCAL_PLAYER;
}

export function today({ clock }: Venue): string {
  return dayAt(clock.date());
}

export async function boardOf(venue: Venue, table: Table, among: Among): Promise<Board> {
  const history = among === 'own' ? venue.storage.history(venue.player, table, CHARTED_GAMES) : [];
  return {
    table,
    rows: await rowsOf(venue, table, among),
    history: await history,
    scale: scaleOf(venue.catalogue, table.game),
  };
}

/** A table's first places. Everyone's table also has the player's own row, however far down it is. */
async function rowsOf({ storage, player }: Venue, table: Table, among: Among): Promise<Row[]> {
  const top = await storage.top(table, PLACES, among === 'own' ? player : undefined);
  const rows = top.map((entry, index) => ({ place: index + 1, entry }));
  if (top.length < PLACES || top.some((entry) => entry.player === player)) return rows;
  const [place, [entry]] = await Promise.all([storage.place(table, player), storage.top(table, 1, player)]);
  return place && entry ? [...rows, { place, entry }] : rows;
}
