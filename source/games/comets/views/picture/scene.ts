import { ticksPerSecond } from '../../../../core/game.js';
import type { MatchState, MatchView } from '../../../../core/match.js';
import type { CometsSnapshot, ShipState } from '../../engine/snapshot.js';
import { CometPicture, DETAIL, type Detail } from './comet.js';
import { effectsOf } from './effects.js';
import type { Effect, Frame, Layer, Taste } from './frame.js';
import type { Lens } from './lens.js';
import type { ModePicture, Moment } from './mode-picture.js';
import { ShipPicture } from './ship.js';
import { drawShot } from './small-fry.js';
import { Stars } from './stars.js';

/** Past this many comets, tails are only noise. */
const MOST_TAILS = 60;
/** For each level of detail. A slower game sends half the frames, and can afford it all. */
const MOST_COMETS = { full: 5, busy: 10 };
const QUICK_TICKS_PER_SECOND = 60;
const MOST_EFFECTS = 60;
const JOLT_SECONDS = 0.35;

/** What is worked out for one size of picture, and kept from frame to frame. */
class Pictures {
  readonly ship = new ShipPicture();
  readonly comets = new Map<number, CometPicture>();
  readonly stars: Stars;

  constructor(private readonly lens: Lens) {
    this.stars = new Stars(lens.surface);
  }

  comet(id: number): CometPicture {
    const known = this.comets.get(id);
    if (known) return known;
    const picture = new CometPicture(id);
    this.comets.set(id, picture);
    return picture;
  }

  suit({ surface, width }: Lens): boolean {
    const own = this.lens.surface;
    return width === this.lens.width && surface.width === own.width && surface.height === own.height;
  }
}

/** The picture of a match: what its snapshot holds, and the effects that its events leave behind. */
export class Scene<Snapshot extends CometsSnapshot = CometsSnapshot> {
  private layers: readonly Layer<Snapshot>[];
  private effects: { readonly effect: Effect; readonly since: number }[] = [];
  private pictures: Pictures | null = null;
  private readonly travel = { x: 0, y: 0 };
  private lostAt = Number.NEGATIVE_INFINITY;
  private endedAt: number | null = null;
  private readonly perSecond: number;

  constructor(
    readonly match: MatchView<unknown, Snapshot>,
    readonly mode: ModePicture<Snapshot>,
    readonly taste: () => Taste,
    readonly seat = 0,
  ) {
    this.perSecond = ticksPerSecond(match.game);
    this.layers = mode.layer ? [mode.layer()] : [];
  }

  get moment(): Moment<Snapshot> {
    const { snapshot, steps } = this.match.store.getState();
    return { snapshot, seat: this.seat, seconds: steps / this.perSecond, calm: this.taste().calm };
  }

  get ownShip(): ShipState | null {
    const { snapshot } = this.match.store.getState();
    return this.mode.ownShip ? this.mode.ownShip(snapshot, this.seat) : snapshot.ship;
  }

  /** Draws something more, such as a ghost. Returns the way to stop. */
  add(layer: Layer<Snapshot>): () => void {
    this.layers = [...this.layers, layer];
    return () => {
      this.layers = this.layers.filter((each) => each !== layer);
    };
  }

  /** Hears every tick, drawn or not. Returns the way to stop. */
  follow(): () => void {
    return this.match.store.subscribe((state, before) => {
      if (state.steps === before.steps + 1) this.hear(state);
      else if (state.steps !== before.steps) this.forget();
    });
  }

  /** In seconds. It is the game's time, so that effects pause with it, and runs on by the clock once the game is over. */
  time(now: number): number {
    const { steps, outcome } = this.match.store.getState();
    this.endedAt = outcome ? (this.endedAt ?? now) : null;
    return steps / this.perSecond + (now - (this.endedAt ?? now)) / 1000;
  }

  /** Whether the ship was lost a moment ago, and the player wants to feel it. */
  jolted(time: number): boolean {
    return time - this.lostAt < JOLT_SECONDS && !this.taste().calm;
  }

  /** Decoration goes down first and threats last, so that threats win every cell they share. */
  draw(lens: Lens, time: number): 'moving' | undefined {
    const { snapshot, outcome } = this.match.store.getState();
    const { comets, tick } = snapshot;
    const solo = this.mode.ownShip ? null : snapshot;
    const { calm, coarse } = this.taste();
    const pictures = this.pictures?.suit(lens) ? this.pictures : new Pictures(lens);
    this.pictures = pictures;
    const drawShip: Frame['drawShip'] = (each, style) =>
      pictures.ship.draw(lens, each, calm ? 0 : tick >> 2, coarse, style);
    const frame: Frame = { lens, calm, coarse, seat: this.seat, drawShip };

    pictures.stars.draw(lens.surface, this.travel.x * lens.scaleX, this.travel.y * lens.scaleY);
    if (this.effects.some(({ effect, since }) => time - since >= effect.seconds))
      this.effects = this.effects.filter(({ effect, since }) => time - since < effect.seconds);
    const detail = this.detailIn(snapshot);
    const debrisTime = outcome ? time : time - (tick % detail.moveTicks) / this.perSecond;
    this.drawEffects(lens, debrisTime, undefined);
    for (const layer of this.layers) layer.under?.(frame, snapshot);
    for (const shot of solo?.shots ?? []) drawShot(frame, shot);
    // Those of comets that are gone are dropped now and then, with the rest.
    if (pictures.comets.size > comets.length + MOST_TAILS) pictures.comets.clear();
    for (const comet of comets) {
      pictures.comet(comet.id).draw(lens, comet, tick, detail);
    }
    if (solo?.ship) drawShip(solo.ship);
    for (const layer of this.layers) layer.over?.(frame, snapshot);
    this.drawEffects(lens, time, true);
    return outcome && this.effects.length > 0 ? 'moving' : undefined;
  }

  private detailIn(snapshot: Snapshot): Detail {
    const { length } = snapshot.comets;
    if (length > MOST_TAILS || this.mode.isBusy?.(snapshot)) return DETAIL.bare;
    if (length <= MOST_COMETS.full || this.perSecond < QUICK_TICKS_PER_SECOND) return DETAIL.full;
    return length <= MOST_COMETS.busy ? DETAIL.busy : DETAIL.packed;
  }

  private drawEffects(lens: Lens, time: number, words: Effect['words']): void {
    for (const { effect, since } of this.effects)
      if (effect.words === words) effect.draw(lens, Math.max(0, time - since) / effect.seconds);
  }

  private hear({ snapshot, steps }: MatchState<Snapshot>): void {
    const since = steps / this.perSecond;
    const { calm } = this.taste();
    const ship = this.ownShip;
    if (ship && !calm) {
      this.travel.x += ship.vx;
      this.travel.y += ship.vy;
    }
    let salt = steps * 8;
    for (const event of snapshot.events) {
      if (event.type === 'ship-lost' && (event.seat ?? 0) === this.seat) this.lostAt = since;
      for (const effect of (this.mode.effectsOf ?? effectsOf)(event, salt, calm)) this.effects.push({ effect, since });
      salt += 3;
    }
    for (const layer of this.layers)
      for (const effect of layer.effects?.(snapshot, -steps * 8, calm) ?? []) this.effects.push({ effect, since });
    if (this.effects.length > MOST_EFFECTS) this.effects = this.effects.slice(-MOST_EFFECTS);
  }

  private forget(): void {
    this.effects = [];
    this.pictures = null;
    this.lostAt = Number.NEGATIVE_INFINITY;
  }
}
