import type { Hue } from '../../../../kit/canvas/tone.js';
import { cut } from '../../../../kit/ui/fitted.js';
import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import { MELEE_POINTS } from '../../engine/multiplayer/melee/tuning.js';
import type { Deed, SeatState, SharedSnapshot } from '../../engine/multiplayer/snapshot.js';
import { type Badge, YOU } from './roster.js';

const SHOWN_TICKS = 3 * TICKS_PER_SECOND;

export interface Line {
  readonly text: string;
  readonly hue?: Hue;
}

/** The deed to tell of now: the last that touches this terminal's players, or else the last of all. */
export function currentDeed({ deeds, tick }: SharedSnapshot, badges: readonly Badge[]): Deed | undefined {
  const isOwn = ({ seat, by }: Deed) => badges[seat]?.own || (by !== null && badges[by]?.own);
  // Nobody needs telling of their own arrival, or that those who start a round have joined it.
  const isNews = (deed: Deed) => deed.what !== 'joined' || (deed.tick > 1 && !isOwn(deed));
  const fresh = deeds.filter((deed) => tick - deed.tick < SHOWN_TICKS && isNews(deed));
  return fresh.findLast(isOwn) ?? fresh.at(-1);
}

/** With names cut as short as they must be for the line to fit. */
function fitting(columns: number, names: number, words: (name: (badge?: Badge) => string) => string): string {
  const space = Math.floor((columns - words(() => '').length) / names);
  return words((badge) => cut(badge?.name ?? '', Math.max(3, space)));
}

export function deedInWords({ what, seat, by, points }: Deed, badges: readonly Badge[], columns: number): Line {
  const [victim, doer] = [badges[seat], by === null ? undefined : badges[by]];
  const bounty = points > MELEE_POINTS.rival ? ' ★' : '';
  const earned = points > 0 && (doer?.own || !victim?.own) ? `${bounty} +${points}` : '';
  const text = fitting(columns, doer ? 2 : 1, (name) => {
    const [who, whom] = [name(victim), victim?.own && victim.name === YOU ? 'you' : name(victim)];
    const sentences: Record<Deed['what'], string> = {
      shot: `${doer ? name(doer) : 'A saucer'} shot ${whom}${earned}`,
      ship: `${name(doer)} ${points > 0 ? 'rammed' : 'ran into'} ${whom}${earned}`,
      comet: `${who} flew into a comet`,
      saucer: `${who} flew into a saucer`,
      hyperspace: `${who} broke up in hyperspace`,
      joined: `${who} joined`,
      revived: `${name(doer)} brought ${whom} back`,
    };
    return sentences[what];
  });
  if (what === 'revived' || (doer?.own && points > 0)) return { text, hue: 'green' };
  return { text, hue: victim?.own ? 'red' : undefined };
}

/** What to do about a pilot who is out. */
export function rescueInWords({ seat }: SeatState, badges: readonly Badge[], columns: number): Line {
  const badge = badges[seat];
  if (badge?.own && badge.name === YOU) return { text: 'You are out. Wait for rescue.', hue: 'yellow' };
  return { text: fitting(columns, 1, (name) => `Fly into the ring to save ${name(badge)}`), hue: 'yellow' };
}
