import { PASS } from '../../../../../source/core/game.js';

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
