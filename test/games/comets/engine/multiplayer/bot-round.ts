import { PASS } from '../../../../../source/kit/rules/rules.js';

/** Plays a round to its end between bots of the given strengths, by seat. `see` is shown every tick's snapshot. */
export function botRound(game, seed, strengths, see = (_snapshot) => {}) {
  const engine = game.start(seed, {});
  const bots = strengths.map((strength, seat) => game.sharing.bot(strength, {}, `${seed} ${seat}`));
  const commands = Array.from({ length: game.seats }, (_, seat) =>
    bots[seat] ? game.sharing.sit(strengths[seat]) : PASS,
  );
  for (engine.step(commands); !engine.outcome; engine.step(commands)) {
    const snapshot = engine.snapshot();
    see(snapshot);
    for (let seat = 0; seat < bots.length; seat++) commands[seat] = bots[seat].choose(snapshot, seat);
  }
  return { results: engine.outcome.results, snapshot: engine.snapshot() };
}

/** Over many rounds of equal bots: each seat's own points next to the mean, and its share of the top scores. */
export function seatShares(game, rounds) {
  const seats = Array.from({ length: game.seats }, () => ({ points: 0, tops: 0 }));
  for (let round = 0; round < rounds; round++) {
    const { snapshot } = botRound(game, `seats ${round}`, new Array(game.seats).fill('fair'));
    const scores = snapshot.seats.map(({ player }) => player.score);
    const tops = seats.filter((_, seat) => scores[seat] === Math.max(...scores));
    for (const [seat, score] of scores.entries()) seats[seat].points += score;
    for (const top of tops) top.tops += 1 / tops.length / rounds;
  }
  const mean = seats.reduce((sum, { points }) => sum + points, 0) / game.seats;
  return seats.map(({ points, tops }) => ({ points: points / mean, tops }));
}
