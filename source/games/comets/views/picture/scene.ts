import { letter } from '../../../../canvas/lettering.js';
import { ticksPerSecond } from '../../../../core/game.js';
import type { MatchState, MatchView } from '../../../../core/match.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { CometPicture } from './comet.js';
import { type Effect, effectsOf } from './effects.js';
import type { Lens } from './lens.js';
import { ShipPicture } from './ship.js';
import { drawPickup, drawSaucer, drawShot } from './small-fry.js';
import { Stars } from './stars.js';

/** Past this many comets, tails are only noise. */
const MOST_TAILS = 60;
const MOST_EFFECTS = 60;
const SECONDS = { jolt: 0.35, extraLife: 2.5 };

export interface Taste {
  readonly calm: boolean;
  /** Without braille, a few dots cannot make a shot or a heading, so characters stand in. */
  readonly coarse: boolean;
}

/** What is worked out for one size of picture, and kept from frame to frame. */
class Pictures {
  readonly ship = new ShipPicture();
  readonly comets = new Map<number, CometPicture>();
  readonly stars: Stars;

  constructor(private readonly lens: Lens) {
    this.stars = new Stars(lens.surface);
  }

  suit({ surface, width }: Lens): boolean {
    const own = this.lens.surface;
    return width === this.lens.width && surface.width === own.width && surface.height === own.height;
  }
}

/** The picture of a match: what its snapshot holds, and the effects that its events leave behind. */
export class Scene {
  private effects: { readonly effect: Effect; readonly since: number }[] = [];
  private pictures: Pictures | null = null;
  private readonly travel = { x: 0, y: 0 };
  private lostAt = Number.NEGATIVE_INFINITY;
  private extraLifeAt = Number.NEGATIVE_INFINITY;
  private endedAt: number | null = null;
  private readonly perSecond: number;

  constructor(
    readonly match: MatchView<unknown, CometsSnapshot>,
    readonly taste: () => Taste,
  ) {
    this.perSecond = ticksPerSecond(match.game);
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
    return time - this.lostAt < SECONDS.jolt && !this.taste().calm;
  }

  /** Decoration goes down first and threats last, so that threats win every cell they share. */
  draw(lens: Lens, time: number): 'moving' | undefined {
    const { snapshot, outcome } = this.match.store.getState();
    const { ship, arcade, comets, tick } = snapshot;
    const { calm, coarse } = this.taste();
    const pictures = this.pictures?.suit(lens) ? this.pictures : new Pictures(lens);
    this.pictures = pictures;
    pictures.stars.draw(lens.surface, this.travel.x * lens.scaleX, this.travel.y * lens.scaleY);
    this.announce(lens, snapshot, time);
    if (this.effects.length > 0)
      this.effects = this.effects.filter(({ effect, since }) => time - since < effect.seconds);
    for (const { effect, since } of this.effects) effect.draw(lens, (time - since) / effect.seconds);
    for (const pickup of arcade?.pickups ?? []) drawPickup(lens, pickup);
    for (const shot of snapshot.shots) drawShot(lens, shot, 'player', coarse);
    // Those of comets that are gone are dropped now and then, with the rest.
    if (pictures.comets.size > comets.length + MOST_TAILS) pictures.comets.clear();
    for (const comet of comets) {
      const picture = pictures.comets.get(comet.id) ?? new CometPicture(comet.id);
      pictures.comets.set(comet.id, picture);
      picture.draw(lens, comet, tick, comets.length <= MOST_TAILS);
    }
    if (ship && outcome?.won !== false) pictures.ship.draw(lens, ship, calm ? 0 : tick >> 2, coarse);
    for (const saucer of arcade?.saucers ?? []) drawSaucer(lens, saucer);
    for (const shot of arcade?.saucerShots ?? []) drawShot(lens, shot, 'saucer', coarse);
    return outcome && this.effects.length > 0 ? 'moving' : undefined;
  }

  private announce({ surface }: Lens, { arcade }: CometsSnapshot, time: number): void {
    if (arcade && arcade.nextWaveIn > 0 && arcade.shipPhase !== 'over') {
      letter(surface.pen('blue'), `WAVE ${arcade.wave}`, surface.width / 2, surface.height / 4, surface.height / 6);
    }
    if (time - this.extraLifeAt < SECONDS.extraLife)
      surface.centredText(1, 'EXTRA SHIP', { tone: 'green', bold: true });
  }

  private hear({ snapshot: { events, ship }, steps }: MatchState<CometsSnapshot>): void {
    const since = steps / this.perSecond;
    const calm = this.taste().calm;
    if (ship && !calm) {
      this.travel.x += ship.vx;
      this.travel.y += ship.vy;
    }
    for (const event of events) {
      if (event.type === 'ship-lost') this.lostAt = since;
      if (event.type === 'extra-life') this.extraLifeAt = since;
      for (const effect of effectsOf(event, steps * 8 + events.indexOf(event) * 3, calm))
        this.effects.push({ effect, since });
    }
    if (this.effects.length > MOST_EFFECTS) this.effects = this.effects.slice(-MOST_EFFECTS);
  }

  private forget(): void {
    this.effects = [];
    this.pictures = null;
    this.lostAt = this.extraLifeAt = Number.NEGATIVE_INFINITY;
  }
}
