import type { Entry, Stats, Table } from '../../storage/storage.js';
import type { Venue } from '../venue.js';
import { type Among, type Board, boardOf, isServer, MAX_CHALLENGES, today } from './boards.js';
import { type CrewBoard, crewBoards, type LadderBoard, ladderBoards } from './together.js';

const RECENT_GAMES = 20;

/** All that the `scores` command has to say. */
export interface Report {
  readonly player: string;
  readonly name: string | null;
  readonly stats: Stats;
  readonly own: readonly Board[];
  /** Empty except on a server. */
  readonly everyone: readonly Board[];
  readonly ladders: readonly LadderBoard[];
  readonly crews: readonly CrewBoard[];
  readonly recent: readonly Entry[];
}

export async function gatherReport(venue: Venue): Promise<Report> {
  const { storage, player } = venue;
  // One table at a time: on a server, other players' queries get their turn in between.
  const boardsOf = async (among: Among, ...lists: Promise<readonly Table[]>[]) => {
    const boards: Board[] = [];
    for (const table of (await Promise.all(lists)).flat()) boards.push(await boardOf(venue, table, among));
    return boards.filter(({ rows }) => rows.length > 0);
  };
  return {
    player,
    name: (await storage.profile(player)).name,
    stats: await storage.stats(player),
    own: await boardsOf('own', storage.tables({ player }), storage.challenges(player, MAX_CHALLENGES)),
    everyone: isServer(venue)
      ? await boardsOf('everyone', storage.tables(), storage.tables({ day: today(venue) }))
      : [],
    ladders: await ladderBoards(venue),
    crews: await crewBoards(venue),
    recent: await storage.recent(player, RECENT_GAMES),
  };
}
