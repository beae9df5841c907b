import type { Crew, CrewMember, CrewTable, Ladder, Rung } from '../../storage/storage.js';
import type { Venue } from '../venue.js';
import { PLACES } from './boards.js';
import { nameOf, tableInWords } from './wording.js';

export interface LadderBoard {
  readonly ladder: Ladder;
  /** The first places, and the player's own however far down. */
  readonly rungs: readonly Rung[];
}

export interface CrewBoard {
  readonly table: CrewTable;
  readonly crews: readonly Crew[];
}

export async function ladderBoards({ storage, player }: Venue): Promise<LadderBoard[]> {
  const boards: LadderBoard[] = [];
  for (const ladder of await storage.ladders()) {
    const [top, own] = await Promise.all([storage.ladder(ladder, PLACES), storage.rungsOf(ladder, player)]);
    const below = own.filter(({ program }) => !top.some((rung) => rung.player === player && rung.program === program));
    boards.push({ ladder, rungs: [...top, ...below] });
  }
  return boards;
}

export async function crewBoards({ storage }: Venue): Promise<CrewBoard[]> {
  const boards: CrewBoard[] = [];
  for (const table of await storage.crewTables()) boards.push({ table, crews: await storage.crews(table, PLACES) });
  return boards;
}

export function ladderInWords({ title, league }: Ladder): string {
  return `${title} · ${league === 'people' ? 'ladder' : "bots' ladder"}`;
}

export function crewTableInWords(table: CrewTable): string {
  return `${tableInWords({ ...table, day: null })} · crews of ${table.size}`;
}

export function rungInWords(rung: Rung): string {
  return rung.program === null ? nameOf(rung) : `${rung.program} by ${nameOf(rung)}`;
}

export function membersInWords(members: readonly CrewMember[]): string {
  return members.map((member) => (member.kind === 'person' ? nameOf(member) : `${member.kind} bot`)).join(', ');
}
