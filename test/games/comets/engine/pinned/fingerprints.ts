import { createHash } from 'node:crypto';
import { matchAtStart } from '../../../../../source/kit/rules/replay/replay.js';

const BODY = 'x y vx vy radius';
const [COMET, SAUCER, PICKUP, SHOT] = ['id size', 'kind', 'kind ticksLeft', 'age'].map((own) => `${BODY} ${own}`);

/** The fields of the first release, by the name of what holds them. Any other may come and go. */
const RELEASED = {
  state: 'snapshot outcome',
  outcome: 'won score',
  snapshot: 'field tick ship shots comets events arcade',
  field: 'width height',
  ship: `${BODY} angle thrusting shielded safeTicks`,
  shots: SHOT,
  saucerShots: SHOT,
  comet: COMET,
  comets: COMET,
  saucer: SAUCER,
  saucers: SAUCER,
  pickup: PICKUP,
  pickups: PICKUP,
  power: 'kind ticksLeft',
  arcade:
    'score lives wave nextWaveIn shipPhase multiplier multiplierProgress shieldCharge power saucers saucerShots pickups shotsFired shotsHit heartbeat',
  fired: 'type ship',
  'comet-hit': 'type comet points',
  'ship-lost': 'type ship cause',
  'ship-spawned': 'type ship',
  'shield-hit': 'type ship',
  'hyperspace-out': 'type ship',
  'hyperspace-in': 'type ship',
  'saucer-arrived': 'type saucer',
  'saucer-left': 'type saucer',
  'saucer-hit': 'type saucer points',
  'pickup-taken': 'type pickup',
  multiplier: 'type from to',
  'extra-life': 'type',
  'wave-started': 'type wave',
  'wave-cleared': 'type wave',
};
const FIELDS = Object.fromEntries(Object.entries(RELEASED).map(([name, fields]) => [name, fields.split(' ')]));

export const EVENT_TYPES = Object.keys(FIELDS).filter((name) => FIELDS[name][0] === 'type');

function released(value, name) {
  if (typeof value !== 'object' || value === null) return value;
  if (name === 'events') return value.map((event) => released(event, event.type));
  if (Array.isArray(value)) return value.map((each) => released(each, name));
  return FIELDS[name].map((field) => released(value[field], field));
}

const TICKS_PER_HASH = 600;
/** A state that strays does not find its way back, so the quiet ticks need only be sampled. */
const SAMPLE = 10;

/** Plays a replay. Returns a hash of the states in each stretch of it, by the stretch's last tick, and what it met. */
export function fingerprints(replay, games) {
  const match = matchAtStart(replay, games);
  const hashes = {};
  const met = new Set();
  let hash = createHash('sha256');
  for (const command of replay.log) {
    match.play(command);
    const state = match.store.getState();
    const { events } = state.snapshot;
    for (const { type, cause, pickup, saucer } of events) {
      met.add(type).add(`${type} ${cause ?? pickup?.kind ?? saucer?.kind ?? ''}`.trim());
    }
    if (state.outcome) met.add(state.outcome.won ? 'won' : 'lost');
    const last = state.steps === replay.steps;
    if (last || events.length > 0 || state.steps % SAMPLE === 0) hash.update(JSON.stringify(released(state, 'state')));
    if (last || state.steps % TICKS_PER_HASH === 0) {
      hashes[state.steps] = hash.digest('hex').slice(0, 12);
      hash = createHash('sha256');
    }
  }
  return { hashes, met };
}
