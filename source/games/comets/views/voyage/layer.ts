import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { TWISTS } from '../../engine/voyage/setup.js';
import type { FoeKind, GearState, VoyageEvent, VoyageSnapshot, VoyageState } from '../../engine/voyage/snapshot.js';
import { TIERS } from '../../engine/voyage/tiers.js';
import { RUN } from '../../engine/voyage/tuning.js';
import { along } from '../../engine/voyage/vectors.js';
import { Tags } from '../multiplayer/picture/tags.js';
import type { Badge } from '../multiplayer/roster.js';
import { banner, burst, headline, ring, score } from '../picture/effects.js';
import type { Effect, Frame, Layer } from '../picture/frame.js';
import { shipSize } from '../picture/ship.js';
import { drawHostileShot, OWN_HUE } from '../picture/shots-and-pickups.js';
import { BOSSES } from './bosses.js';
import { FOES, type FoePainter } from './foes.js';
import { blastRing, dangerRings, drawDangerRing, drawMeteor, markDangerRing } from './rings.js';
import { sprite, trace } from './strokes.js';
import { WAVE_CAPTIONS } from './words.js';

const FOE_PAINTERS: Readonly<Record<FoeKind, FoePainter>> = { ...FOES, ...BOSSES };
const DEBRIS: Partial<Record<FoeKind, Hue>> = {
  armoured: 'violet',
  plate: 'violet',
  well: 'violet',
  hunter: 'red',
  saucer: 'red',
};
/** In a crowd the ship gets a tag as in Melee, with no name before its arrow. */
const ARROW_ONLY: Badge = { name: '', tag: '', initial: '', letter: '', hue: OWN_HUE, own: true };
const BOW_WAVE = [[0.6, 1.5, 2.3, 0, 0.6, -1.5]];
/** The row of each bonus, so that both can be read at once. */
const BONUSES = { speed: ['QUICK CLEAR', 1], ships: ['SHIPS IN HAND', 2] } as const;

function effectsOf(event: VoyageEvent, salt: number, calm: boolean): Effect[] {
  switch (event.type) {
    case 'foe-hit':
      return calm ? [] : [{ ...ring(event.foe, 'yellow', 1, 1.5), givesWay: true }];
    case 'foe-destroyed': {
      const { foe, points } = event;
      if (foe.kind === 'spark') return [];
      const debris = burst(foe, DEBRIS[foe.kind] ?? 'yellow', salt, calm);
      return points > 0 ? [debris, score(foe, points, calm)] : [debris];
    }
    case 'blast':
      if (event.hostile)
        return [burst({ ...event.at, radius: event.at.radius / 2 }, 'red', salt, calm), blastRing(event.at)];
      return [{ ...ring(event.at, OWN_HUE, calm ? 1 : 0.4, 1), givesWay: true }];
    case 'bonus': {
      const [name, row] = BONUSES[event.for];
      return [headline(`${name} +${grouped(event.points)}`, 'green', RUN.lull / 60, row)];
    }
  }
}

export function drawGear({ lens }: Frame, gear: Pick<GearState, 'kind' | 'x' | 'y'>): void {
  const { surface } = lens;
  const at = lens.place(gear);
  if (gear.kind === 'ember') sprite(surface, at, ['~'], { tone: OWN_HUE });
  else if (gear.kind === 'mine') sprite(surface, at, ['[+]'], { tone: OWN_HUE });
  else sprite(surface, at, [gear.kind === 'moon' ? '●' : '○'], { tone: OWN_HUE, bold: true });
}

export function drawBowWave({ lens }: Frame, ship: NonNullable<VoyageSnapshot['ship']>): void {
  trace(lens.surface.pen('green'), lens.place(ship), along(ship.angle), shipSize(lens, ship), BOW_WAVE);
}

/** What sets this run apart, if anything does. */
function opening({ twist, tier }: VoyageState) {
  if (twist) return TWISTS[twist];
  return tier ? ([`Tier ${tier}`, TIERS[tier - 1]?.about ?? ''] as const) : null;
}

function announce(field: Surface, { arcade, voyage }: VoyageSnapshot): void {
  const isBoss = arcade.wave % RUN.bossEvery === 0;
  const [name, answer] = (arcade.wave === 1 && opening(voyage)) || WAVE_CAPTIONS[voyage.billing.star];
  banner(
    field,
    isBoss ? name.replace('The ', '').toUpperCase() : `WAVE ${arcade.wave}`,
    isBoss ? 'red' : 'blue',
    field.height / 6,
  );
  const words = field.columns < 56 || isBoss ? answer : `${name}. ${answer}`;
  field.centredText(Math.floor(field.rows / 4) + 1, words, { tone: 'grey' });
}

function drawBossBar(field: Surface, left: number): void {
  const columns = field.columns >> 1;
  const full = Math.ceil(left * columns);
  const after = field.text(columns >> 1, 0, '━'.repeat(full), { tone: 'yellow' });
  field.text(after, 0, '·'.repeat(columns - full), { tone: 'yellowDim' });
  field.text((columns >> 1) - 5, 0, 'BOSS', { tone: 'yellow' });
}

export const voyageLayer = (tags = new Tags()): Layer<VoyageSnapshot> => ({
  effects: ({ voyage }, salt, calm) =>
    voyage.events.flatMap((event, index) => effectsOf(event, salt + 3 * index, calm)),
  under(frame, snapshot) {
    const { ship, arcade, voyage } = snapshot;
    if (arcade.nextWaveIn > 0) announce(frame.lens.surface, snapshot);
    else if (arcade.wave % RUN.bossEvery === 0 && voyage.left > 0) drawBossBar(frame.lens.surface, voyage.left);
    for (const gear of voyage.gear) drawGear(frame, gear);
    for (const danger of dangerRings(voyage)) drawDangerRing(frame, danger, voyage.foes);
    if (voyage.meteor) drawMeteor(frame, voyage.meteor, arcade.wave < RUN.bossEvery);
    if (ship && voyage.ramming) drawBowWave(frame, ship);
  },
  over(frame, { tick, ship, comets, arcade, voyage }) {
    const { lens, calm } = frame;
    for (const foe of voyage.foes)
      FOE_PAINTERS[foe.kind](frame, foe, lens.place(foe), foe.radius * lens.scaleX, calm ? 0 : tick);
    for (const danger of dangerRings(voyage))
      markDangerRing(frame, danger, [...comets, ...voyage.foes, ...arcade.saucerShots, ...(ship ? [ship] : [])]);
    for (const shot of arcade.saucerShots) drawHostileShot(frame, shot);
    if (ship && frame.crowded) tags.draw(frame, { seat: 0, ship, beacon: null }, ARROW_ONLY, false);
    // The offer stands on an empty field.
    if (voyage.offer) lens.surface.fill('plain');
  },
});
