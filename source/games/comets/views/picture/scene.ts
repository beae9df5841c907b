import type { MatchState, MatchView } from '../../../../kit/rules/match.js';
import { ticksPerSecond } from '../../../../kit/rules/rules.js';
import type { CometsSnapshot, ShipState } from '../../engine/snapshot.js';
import { DETAIL, type Detail } from './comet.js';
import { effectsOf } from './effects.js';
import type { DrawOptions, Effect, Layer } from './frame.js';
import type { Lens } from './lens.js';
import type { ModePicture, Moment } from './mode-picture.js';
import { Pictures } from './pictures.js';
import { drawShot } from './shots-and-pickups.js';

/** More than so many things to watch are a crowd. It lasts a while longer, so that the stars do not flicker. */
const CROWD = { things: 14, seconds: 3 };
/** Past this many comets, their spin is not worth its bytes. */
const MAX_SPINNING = 60;
/** For each level of detail. A slower game sends half the frames, and can afford it all. */
const MAX_COMETS = { full: 5, busy: 10 };
const QUICK_TICKS_PER_SECOND = 60;
const MAX_EFFECTS = 60;
const JOLT_SECONDS = 0.35;

/** The picture of a match: what its snapshot holds, and the effects that its events leave behind. */
export class Scene<Snapshot extends CometsSnapshot = CometsSnapshot> {
  /** How far the ship has come, for the stars to slide by. */
  readonly travel = { x: 0, y: 0 };
  private layers: readonly Layer<Snapshot>[];
  private effects: { readonly effect: Effect; readonly since: number }[] = [];
  private pictures: Pictures | null = null;
  private lostAt = Number.NEGATIVE_INFINITY;
  private crowdedAt = Number.NEGATIVE_INFINITY;
  private endedAt: number | null = null;
  private readonly perSecond: number;

  constructor(
    readonly match: MatchView<unknown, Snapshot>,
    readonly mode: ModePicture<Snapshot>,
    public options: DrawOptions,
    readonly seat = 0,
  ) {
    this.perSecond = ticksPerSecond(match.game);
    this.layers = mode.layer ? [mode.layer()] : [];
  }

  get moment(): Moment<Snapshot> {
    const { snapshot, steps } = this.match.store.getState();
    return { snapshot, seat: this.seat, seconds: steps / this.perSecond, calm: this.options.calm };
  }

  get ownShip(): ShipState | null {
    return this.shipIn(this.match.store.getState().snapshot);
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
    return time - this.lostAt < JOLT_SECONDS && !this.options.calm;
  }

  /** Whether stars, tails, debris and scores give way, so that all that is drawn matters. */
  crowded(time: number): boolean {
    const { snapshot } = this.match.store.getState();
    if (snapshot.comets.length + (this.mode.crowd?.(snapshot) ?? 0) > CROWD.things) this.crowdedAt = time;
    return time - this.crowdedAt < CROWD.seconds;
  }

  /** Over the stars. Decoration goes down first and threats last, so that threats win every cell they share. */
  draw(lens: Lens, time: number): 'moving' | undefined {
    const { snapshot, outcome } = this.match.store.getState();
    const { layers } = this;
    const { tick } = snapshot;
    const isSolo = !this.mode.ownShip;
    if (!this.pictures?.suits(lens, this.options)) this.pictures = new Pictures(lens, this.options, this.seat);
    const crowded = this.crowded(time);
    const frame = this.pictures.at(lens, tick, crowded);
    const detail = this.detailIn(snapshot, crowded);
    if (crowded && this.effects.length > 0) this.effects = this.effects.filter(({ effect }) => !effect.givesWay);

    if (this.effects.length > 0) this.drawDebris(lens, time, outcome ? 0 : (tick % detail.moveTicks) / this.perSecond);
    for (const layer of layers) layer.under?.(frame, snapshot);
    if (isSolo) for (const shot of snapshot.shots) drawShot(frame, shot, this.mode.shot);
    frame.drawComets(snapshot.comets, detail);
    if (isSolo && snapshot.ship) frame.drawShip(snapshot.ship);
    for (const layer of layers) layer.over?.(frame, snapshot);
    if (this.effects.length === 0) return;
    for (const { effect, since } of this.effects)
      if (effect.words) effect.draw(lens, Math.max(0, time - since) / effect.seconds);
    return outcome ? 'moving' : undefined;
  }

  private detailIn(snapshot: Snapshot, crowded: boolean): Detail {
    const { length } = snapshot.comets;
    if (length > MAX_SPINNING || this.mode.isBusy?.(snapshot)) return DETAIL.bare;
    if (crowded) return DETAIL.crowded;
    if (length <= MAX_COMETS.full || this.perSecond < QUICK_TICKS_PER_SECOND) return DETAIL.full;
    return length <= MAX_COMETS.busy ? DETAIL.busy : DETAIL.packed;
  }

  /** As it was so many seconds ago. Effects that are over are dropped. */
  private drawDebris(lens: Lens, time: number, lag: number): void {
    let kept = 0;
    for (const each of this.effects) {
      const { effect, since } = each;
      if (time - since >= effect.seconds) continue;
      this.effects[kept++] = each;
      if (!effect.words) effect.draw(lens, Math.max(0, time - lag - since) / effect.seconds);
    }
    if (kept < this.effects.length) this.effects.length = kept;
  }

  private hear({ snapshot, steps }: MatchState<Snapshot>): void {
    const { calm } = this.options;
    const ship = calm ? null : this.shipIn(snapshot);
    if (ship) {
      this.travel.x += ship.vx;
      this.travel.y += ship.vy;
    }
    if (snapshot.events.length > 0) this.hearEvents(snapshot.events, steps);
    for (const layer of this.layers) if (layer.effects) this.show(layer.effects(snapshot, -steps * 8, calm), steps);
  }

  private hearEvents(events: Snapshot['events'], steps: number): void {
    let salt = steps * 8;
    for (const event of events) {
      if (event.type === 'ship-lost' && (event.seat ?? 0) === this.seat) this.lostAt = steps / this.perSecond;
      this.show((this.mode.effectsOf ?? effectsOf)(event, salt, this.options.calm), steps);
      salt += 3;
    }
  }

  private show(effects: readonly Effect[], steps: number): void {
    for (const effect of effects) this.effects.push({ effect, since: steps / this.perSecond });
    if (this.effects.length > MAX_EFFECTS) this.effects = this.effects.slice(-MAX_EFFECTS);
  }

  private shipIn(snapshot: Snapshot): ShipState | null {
    return this.mode.ownShip ? this.mode.ownShip(snapshot, this.seat) : snapshot.ship;
  }

  private forget(): void {
    this.effects = [];
    this.pictures = null;
    this.crowdedAt = Number.NEGATIVE_INFINITY;
    this.lostAt = Number.NEGATIVE_INFINITY;
  }
}
