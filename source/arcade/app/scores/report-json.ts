import type { Entry, GameStats, Table } from '../../storage/storage.js';
import type { Board } from './boards.js';
import type { Report } from './report.js';
import type { CrewBoard, LadderBoard } from './together.js';
import { isRanked } from './wording.js';

/**
 * The shape that docs/code/formats.md promises to scripts. Every field is named here, so that a change to the storage's own
 * types cannot change it, and no player's key gets out.
 */
export function reportAsJson({ player, name, stats, own, everyone, ladders, crews, recent }: Report) {
  const entryJson = (entry: Entry) => ({
    id: entry.id,
    name: entry.name,
    you: entry.player === player,
    score: entry.score?.value ?? null,
    scoreText: entry.score?.text ?? null,
    detail: entry.detail,
    won: entry.won,
    ranked: isRanked(entry),
    aids: entry.aids,
    seed: entry.seed,
    steps: entry.steps,
    at: new Date(entry.at).toISOString(),
  });
  const boardJson = ({ table, rows }: Board) => ({
    ...tableJson(table),
    games: table.games,
    entries: rows.map(({ place, entry }) => ({ place, ...entryJson(entry) })),
  });
  const { current, longest } = stats.dayStreak;
  return {
    name,
    stats: { games: stats.games, wins: stats.wins, dayStreak: { current, longest }, modes: stats.byGame.map(modeJson) },
    tables: own.map((board) => ({ ...boardJson(board), history: board.history })),
    leaderboards: everyone.map(boardJson),
    ladders: ladders.map((board) => ladderJson(board, player)),
    crews: crews.map((board) => crewsJson(board, player)),
    recent: recent.map((entry) => ({
      ...tableJson(entry),
      ...entryJson(entry),
      shared: entry.shared && { place: entry.shared.place, of: entry.shared.of },
    })),
  };
}

function tableJson({ game, title, table, tableName, day }: Omit<Table, 'games'>) {
  return { game, title, setup: table, setupName: tableName, day };
}

function ladderJson({ ladder: { game, title, league, rungs: rated }, rungs }: LadderBoard, you: string) {
  const entries = rungs.map(({ place, name, program, player, rating, rounds }) => {
    return { place, name, program, you: player === you, rating, rounds };
  });
  return { game, title, league, rated, entries };
}

function crewsJson({ table, crews }: CrewBoard, you: string) {
  const entries = crews.map(({ members, score, at }, index) => ({
    place: index + 1,
    members: members.map(({ name, kind, player }) => ({
      name,
      bot: kind === 'person' ? null : kind,
      you: player === you,
    })),
    score: score.value,
    scoreText: score.text,
    at: new Date(at).toISOString(),
  }));
  return { ...tableJson({ ...table, day: null }), size: table.size, entries };
}

function modeJson({ game, title, games, wins, winStreak: { current, longest }, bests }: GameStats) {
  return {
    game,
    title,
    games,
    wins,
    winStreak: { current, longest },
    bests: bests.map(({ table, score, unaided }) => ({
      setup: table,
      score: unaided?.value ?? null,
      withAids: score.value,
    })),
  };
}
