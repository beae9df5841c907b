import type { RoomSeat } from '../../source/arcade/lobby/room-seat.js';
import type { SeatRound } from '../../source/arcade/lobby/seat.js';
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import type { SharedSnapshot } from '../../source/games/comets/engine/multiplayer/snapshot.js';
import { type Command, PASS } from '../../source/kit/rules/rules.js';
import type { Row } from '../row.js';
import { type Delay, SimulatedArcade } from './simulated-arcade.js';

const LINK: Delay = { ms: 100, jitter: 20 };
const ROUNDS = 60;
const ROUND_MS = 600_000;
const ROOM = { plan: { game: melee, setup: {}, isPublic: false, strength: 'hard' } } as const;

type Choose = (snapshot: unknown) => Command;

/** One way for a pilot to reach a room: how they get a seat, and how what they see becomes their keys. */
interface Way {
  enter(arcade: SimulatedArcade): Promise<RoomSeat>;
  steer(arcade: SimulatedArcade, round: SeatRound, choose: Choose): () => Command;
}

const byWhatIsShown: Way['steer'] =
  (_, { match }, choose) =>
  () =>
    choose(match.store.getState().snapshot);
const onTheServer: Way['enter'] = async (arcade) => arcade.arrive('ada').enter(ROOM);

const CLIENT: Way = {
  enter: async (arcade) => (await arcade.connect('ada', LINK)).lobby.enter(ROOM),
  steer: byWhatIsShown,
};

/** The seat is on the server. Each frame takes half the round trip to come, and the keys take the other half. */
const PLAIN_SSH: Way = {
  enter: onTheServer,
  steer(arcade, { match }, choose) {
    let held = PASS;
    const press = arcade.wire(LINK, (keys: Command) => {
      held = keys;
    });
    const show = arcade.wire(LINK, (snapshot: unknown) => press(choose(snapshot)));
    match.store.subscribe(({ snapshot }) => show(snapshot));
    return () => held;
  },
};

/** The pilot's score in one round, and the mean of the three hard bots on the server. */
async function playRound(way: Way, seed: string): Promise<{ own: number; others: number }> {
  const arcade = new SimulatedArcade(seed);
  const seat = await way.enter(arcade);
  const round = await arcade.until(() => seat.store.getState().round);
  const [own = 0] = round.seats;
  const bot = melee.sharing?.bot('hard', {}, seed);
  const choose: Choose = (snapshot) => {
    seat.touch();
    return bot?.choose(snapshot as SharedSnapshot, own) as Command;
  };
  seat.steer(way.steer(arcade, round, choose));
  const { results = [] } = await arcade.until(() => round.match.store.getState().outcome, ROUND_MS);
  const total = (isOwn: boolean) =>
    results.filter(({ seat }) => (seat === own) === isOwn).reduce((sum, { score }) => sum + score, 0);
  return { own: total(true), others: total(false) / (results.length - 1) };
}

async function shareOf(way: Way): Promise<{ share: number; words: string }> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await playRound(way, `pilot ${round}`));
  const others = rounds.reduce((sum, round) => sum + round.others, 0);
  const share = rounds.reduce((sum, { own }) => sum + own, 0) / others;
  const error = Math.hypot(...rounds.map((round) => round.own - share * round.others)) / others;
  return { share, words: `${share.toFixed(2)} ± ${error.toFixed(2)}` };
}

/** A hard bot flies Melee from a distance against three of its equals. It runs on an injected clock. */
export async function distantPilot(): Promise<Row[]> {
  const [client, ssh] = [await shareOf(CLIENT), await shareOf(PLAIN_SSH)];
  return [
    {
      measure: `a hard bot's score at ${LINK.ms} ms ± ${LINK.jitter} over its equals', in ${ROUNDS} rounds, with the standard error`,
      result: `client ${client.words}; plain SSH ${ssh.words}`,
    },
  ];
}
