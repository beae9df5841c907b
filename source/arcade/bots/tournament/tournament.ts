import type { Entrant } from '../entrant.js';
import { type GameResult, type MatchHooks, playGame, type SeriesOptions } from '../series.js';
import type { Fixture } from './draw.js';
import { Schedule } from './schedule.js';

/** A finished game. */
export interface Played extends Fixture {
  readonly round: number;
  /** Of the entrants in `table`, in that order. */
  readonly results: readonly GameResult[];
}

interface Tournament {
  readonly entrants: readonly Entrant[];
  /** Built-in players that play each round's seed by themselves, to show what a good score is. */
  readonly baselines: readonly Entrant[];
  readonly rounds: number;
  fixturesOf(round: number): readonly Fixture[];
  /** How many games may run at once. */
  readonly jobs: number;
  readonly options: SeriesOptions;
  /** `number` counts the games from 1, in the order of the draw. */
  hooksFor(fixture: Fixture, number: number): MatchHooks;
  finished(game: Played): void;
}

/** Plays every round, or until `options.stop`. It answers with the finished games, in the order of the draw. */
export async function playTournament(tournament: Tournament) {
  const { entrants, baselines, rounds, options } = tournament;
  const schedule = new Schedule(tournament.jobs);
  const games: Played[] = [];
  const measures = baselines.map((): GameResult[] => []);
  const errors: unknown[] = [];
  const goesOn = () => !options.stop.aborted && errors.length === 0;

  async function play(fixture: Fixture, round: number, number: number): Promise<void> {
    if (!goesOn()) return;
    const table = fixture.table.flatMap((entrant) => entrants[entrant] ?? []);
    const results = await playGame(table, fixture.seed, options, tournament.hooksFor(fixture, number));
    if (!results) return;
    const game = { ...fixture, round, results };
    games[number] = game;
    tournament.finished(game);
  }

  let drawn = 0;
  let lastRound: Promise<unknown> = Promise.resolve();
  for (let round = 0; round < rounds && goesOn(); round++) {
    const fixtures = tournament.fixturesOf(round);
    // These go first, so that a series which is stopped has them on every seed that a bot has finished.
    for (const [at, baseline] of baselines.entries())
      measures[at]?.push(...((await playGame([baseline], fixtures[0]?.seed ?? '', options)) ?? []));
    const playing = fixtures.map((fixture) => {
      const number = ++drawn;
      return schedule.add(fixture, () => play(fixture, round, number).catch((error) => void errors.push(error)));
    });
    // Two rounds are drawn at a time: enough to keep the cores busy, and few enough to keep in memory.
    await lastRound;
    lastRound = Promise.all(playing);
  }
  await lastRound;
  if (errors.length > 0) throw errors[0];

  const finished = games.filter(Boolean);
  const begun = new Set(finished.map(({ round }) => round));
  return { games: finished, baselines: measures.map((results) => results.filter((_, round) => begun.has(round))) };
}
