import { minutesAndSeconds } from '../../../../kit/rules/text/wording.js';
import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import { type Round, type SeatState, type SharedSnapshot, seenFrom } from '../../engine/multiplayer/snapshot.js';
import { arcadeView, gunReading } from '../modes/arcade.js';
import type { Moment } from '../picture/mode-picture.js';
import type { Reading } from '../picture/status.js';
import type { Roster } from './roster.js';

const LAST_SECONDS = 10;
const PLACES = ['1st', '2nd', '3rd'];

export const ordinal = (place: number) => PLACES[place - 1] ?? `${place}th`;

const secondsIn = (ticks: number) => Math.ceil(ticks / TICKS_PER_SECOND);

function clockReading({ ticksLeft }: Round): Reading {
  const seconds = secondsIn(ticksLeft);
  const value = minutesAndSeconds(seconds);
  return { at: 'left', label: 'TIME', value, hue: seconds <= LAST_SECONDS ? 'red' : undefined };
}

function conditionReading({ seat, ship }: SeatState, { leader }: Round): Reading {
  if (ship && ship.safeTicks > 0) return { at: 'middle', value: `SAFE ${secondsIn(ship.safeTicks)}`, hue: 'green' };
  return { at: 'middle', value: seat === leader ? '★ WANTED' : '', hue: 'yellow' };
}

function rivalReadings({ seats }: SharedSnapshot, round: Round, own: SeatState): Reading[] {
  const place = 1 + seats.filter((other) => other && other.score > own.score).length;
  return [
    { at: 'left', label: 'SCORE', value: own.score, width: 5 },
    { at: 'left', value: own.score > 0 ? ordinal(place) : '', hue: place === 1 ? 'yellow' : undefined, width: 3 },
    conditionReading(own, round),
    gunReading(own.player),
    { at: 'right', label: 'SHIELD', value: '', hue: 'green', gauge: own.player.shieldCharge },
  ];
}

/** One player has the whole line. Two have a shield each, and a viewer has only what is everyone's. */
export function readingsOf(moment: Moment<SharedSnapshot>, roster: Roster): readonly Reading[] {
  const { snapshot } = moment;
  const { round, seats, totalScore, arcade } = snapshot;
  const own = roster.ownSeats.map((seat) => seats[seat] ?? null).filter((seat) => seat !== null);
  const [only] = own.length === 1 ? own : [];
  const shields = own.map(({ seat, player }): Reading => {
    const { tag, hue } = roster.at(seat);
    return { at: 'right', label: `${tag} SHIELD`, short: `${tag} `, value: '', hue, gauge: player.shieldCharge };
  });
  if (round) return [clockReading(round), ...(only ? rivalReadings(snapshot, round, only) : shields)];

  const score: Reading = { at: 'left', label: 'CREW', value: totalScore, width: 7 };
  if (!only) return [score, { at: 'left', label: 'WAVE', short: 'W', value: arcade.wave }, ...shields];
  return [score, ...arcadeView.status({ ...moment, snapshot: seenFrom(snapshot, only.seat) }).slice(1)];
}
