import type { ArcadeShip } from '../../arcade/arcade-ship.js';
import { FIELD } from '../../arcade/tuning.js';
import { length, type Point, wrap } from '../../field.js';
import { SpaceObject } from '../../objects/space-object.js';
import { TAU } from '../../sine.js';
import type { GearState } from '../snapshot.js';
import type { Ranks } from '../upgrades.js';
import { along, stepFrom } from '../vectors.js';
import { forRank, GEAR } from './tuning.js';

/** An ember keeps this share of its speed each tick. */
const EMBER_DRAG = 0.94;

/** Something of the player's that strikes what touches it. */
export class Device extends SpaceObject {
  /** Ticks for which an ember yet burns, or a moon yet rests. */
  ticks = 0;

  constructor(
    readonly kind: 'ember' | 'mine' | 'moon',
    { x, y }: Point,
    radius: number,
  ) {
    super(x, y, 0, 0, radius, FIELD);
  }

  get isLive(): boolean {
    return this.kind !== 'moon' || this.ticks === 0;
  }

  get state(): GearState {
    const { x, y, vx, vy, radius } = this;
    return { kind: this.isLive ? this.kind : 'resting moon', x, y, vx, vy, radius };
  }
}

/** What the ship leaves behind it or carries round it: embers, mines and moons. */
export class Gear {
  devices: Device[] = [];
  private ticks = 0;
  private travelled = 0;

  constructor(private readonly ranks: Ranks) {}

  step(ship: ArcadeShip | null): void {
    const { torch, mines, moon } = this.ranks;
    if (torch + mines + moon === 0) return;
    this.ticks++;
    if (ship?.thrusting && torch && this.ticks % GEAR.torch.every === 0) this.dropEmber(ship);
    if (ship && mines) this.layMine(ship);
    if (ship && moon) this.carryMoons(ship);
    for (const device of this.devices) {
      device.ticks = Math.max(0, device.ticks - 1);
      device.vx *= EMBER_DRAG;
      device.vy *= EMBER_DRAG;
      device.move();
    }
    this.devices = this.devices.filter(({ kind, ticks }) => (kind === 'ember' ? ticks > 0 : kind === 'mine' || ship));
  }

  /** After it has struck. */
  spend(device: Device): void {
    if (device.kind === 'moon') device.ticks = GEAR.moon.rest;
    else this.devices = this.devices.filter((each) => each !== device);
  }

  private dropEmber(ship: ArcadeShip): void {
    const astern = along(ship.angle + TAU / 2);
    const ember = new Device('ember', stepFrom(ship, astern, 2 * ship.radius), GEAR.torch.radius);
    ember.vx = astern.x * GEAR.torch.speed;
    ember.vy = astern.y * GEAR.torch.speed;
    ember.ticks = forRank<number>(GEAR.torch.ticks, this.ranks.torch);
    this.devices.push(ember);
  }

  private layMine(ship: ArcadeShip): void {
    this.travelled += length(ship.vx, ship.vy);
    if (this.travelled < GEAR.mines.apart) return;
    this.travelled = 0;
    const [oldest, ...others] = this.devices.filter(({ kind }) => kind === 'mine');
    if (oldest && others.length + 1 >= GEAR.mines.most) this.spend(oldest);
    this.devices.push(new Device('mine', ship, GEAR.mines.radius));
  }

  private carryMoons(ship: ArcadeShip): void {
    const { moon: count } = this.ranks;
    const moons = this.devices.filter(({ kind }) => kind === 'moon');
    for (let index = 0; index < count; index++) {
      const { x, y } = stepFrom(ship, along(this.ticks * GEAR.moon.spin + (index / count) * TAU), GEAR.moon.orbit);
      const moon = moons[index] ?? new Device('moon', ship, GEAR.moon.radius);
      if (!moons[index]) this.devices.push(moon);
      moon.x = wrap(x, FIELD.width);
      moon.y = wrap(y, FIELD.height);
    }
  }
}
