import { useMemo } from 'react';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import type { Sound } from '../../../kit/terminal/page-notes.js';
import { useSounds } from '../../../kit/ui/browser/use-sounds.js';
import type { CometsEvent, CometsSnapshot, ShipState } from '../engine/snapshot.js';
import type { VoyageSnapshot } from '../engine/voyage/snapshot.js';
import type { Scene } from './picture/scene.js';

export const SOUNDS = {
  'beat-low': ['square', [55, 49], 0.14, 0.3],
  'beat-high': ['square', [62, 55], 0.14, 0.3],
  fire: ['sawtooth', [1300, 220], 0.18, 0.16],
  'far-fire': ['triangle', [800, 200], 0.14, 0.08],
  thrust: ['noise', [260, 220], 0.3, 0.6],
  'large-blast': ['noise', [500, 80], 0.9, 1],
  'medium-blast': ['noise', [1000, 160], 0.6, 0.7],
  'small-blast': ['noise', [2200, 400], 0.35, 0.45],
  'ship-lost': ['noise', [1600, 200, 50], 1.8, 1],
  shield: ['triangle', [180, 520, 180], 0.2, 0.4],
  hyperspace: ['sine', [160, 2400], 0.35, 0.25],
  saucer: ['triangle', [420, 640, 420], 0.3, 0.2],
  sniper: ['triangle', [950, 1400, 950, 1400, 950], 0.3, 0.16],
  reward: ['square', [660, 880, 1320, 1760], 0.35, 0.12],
} satisfies Record<string, Sound>;

type SoundName = keyof typeof SOUNDS;

/** A lasting sound is a short one, cued this often, so it stops by itself when the game does. */
const EVERY_SECONDS = { thrust: 0.1, saucer: 0.25 };
/** Between beats, where the rules keep no heartbeat: with the field at its fullest, and with it all but clear. */
const BEAT_SECONDS = { slowest: 1, quickest: 0.25 };
/** The shots that it takes to be rid of a comet. */
const HITS = { Large: 7, Medium: 3, Small: 1 };
const BLASTS = { Large: 'large-blast', Medium: 'medium-blast', Small: 'small-blast' } as const;

function soundOf(event: CometsEvent, seat: number): SoundName | null {
  const isOwn = (event.seat ?? seat) === seat;
  switch (event.type) {
    case 'fired':
      return isOwn ? 'fire' : 'far-fire';
    case 'comet-hit':
      return BLASTS[event.comet.size];
    case 'saucer-hit':
      return 'large-blast';
    case 'ship-lost':
      return isOwn ? 'ship-lost' : 'large-blast';
    case 'shield-hit':
      return isOwn ? 'shield' : null;
    case 'hyperspace-out':
      return isOwn ? 'hyperspace' : null;
    case 'pickup-taken':
    case 'extra-life':
      return isOwn ? 'reward' : null;
    default:
      return null;
  }
}

/** What each tick of a match sounds like from one seat. */
export class Soundtrack {
  private beats: number | null = null;
  private mostHits = 1;

  constructor(
    private readonly perSecond: number,
    private readonly seat: number,
  ) {}

  hear(snapshot: CometsSnapshot & Partial<Pick<VoyageSnapshot, 'voyage'>>, ship: ShipState | null): SoundName[] {
    const { tick, events, arcade } = snapshot;
    const isDue = (seconds: number) => tick % Math.max(1, Math.round(seconds * this.perSecond)) === 0;
    const sounds = [this.beat(snapshot), ...events.map((event) => soundOf(event, this.seat))];
    if (ship?.thrusting && isDue(EVERY_SECONDS.thrust)) sounds.push('thrust');
    const saucer = arcade?.saucers[0];
    if (saucer && isDue(EVERY_SECONDS.saucer)) sounds.push(saucer.kind === 'sniper' ? 'sniper' : 'saucer');
    if (snapshot.voyage?.meteor?.following && isDue(EVERY_SECONDS.saucer)) sounds.push('sniper');
    if (snapshot.voyage?.events.some((event) => event.type === 'blast' && event.hostile)) sounds.push('large-blast');
    return sounds.filter((sound) => sound !== null);
  }

  private beat(snapshot: CometsSnapshot): SoundName | null {
    const before = this.beats;
    this.beats = snapshot.arcade?.heartbeat || (before ?? 0) + 1 / (this.beatSeconds(snapshot) * this.perSecond);
    if (before === null || Math.floor(this.beats) <= Math.floor(before)) return null;
    return Math.floor(this.beats) % 2 === 0 ? 'beat-high' : 'beat-low';
  }

  private beatSeconds({ comets }: CometsSnapshot): number {
    const hits = comets.reduce((sum, { size }) => sum + HITS[size], 0);
    this.mostHits = Math.max(this.mostHits, hits);
    return BEAT_SECONDS.quickest + ((BEAT_SECONDS.slowest - BEAT_SECONDS.quickest) * hits) / this.mostHits;
  }
}

export function useSoundtrack(scene: Scene): void {
  const soundsOf = useMemo(() => {
    const soundtrack = new Soundtrack(ticksPerSecond(scene.match.game), scene.seat);
    return (snapshot: CometsSnapshot) => soundtrack.hear(snapshot, scene.ownShip).map((name) => SOUNDS[name]);
  }, [scene]);
  useSounds(scene.match, soundsOf);
}
