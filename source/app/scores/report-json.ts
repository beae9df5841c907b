import type { Entry, GameStats } from '../../storage/storage.js';
import type { Board } from './boards.js';
import type { Report } from './report.js';
import { isRanked } from './wording.js';

/**
 * The shape that docs/scores.md promises to scripts. Every field is named here, so that a change to the storage's own
 * types cannot change it, and no player's key gets out.
 */
export function reportAsJson({ player, name, stats, own, everyone, recent }: Report) {
  const entryJson = (entry: Entry) => ({
    name: entry.name,
    you: entry.player === player,
    score: entry.score?.value ?? null,
    scoreText: entry.score?.text ?? null,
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
    recent: recent.map((entry) => ({ ...tableJson(entry), ...entryJson(entry) })),
  };
}

function tableJson({ game, title, table, day }: Pick<Entry, 'game' | 'title' | 'table' | 'day'>) {
  return { game, title, setup: table, day };
}

function modeJson({ game, title, games, wins, winStreak: { current, longest }, bests }: GameStats) {
  return {
    ...{ game, title, games, wins, winStreak: { current, longest } },
    bests: bests.map(({ table, score, unaided }) => ({
      setup: table,
      score: unaided?.value ?? null,
      withAids: score.value,
    })),
  };
}
