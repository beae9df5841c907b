import type { Command } from '../../../../kit/rules/rules.js';
import type { KeyEvent, MouseEvent } from '../../../../kit/terminal/events.js';
import { HeldKeys, type HoldSpec } from '../../../../kit/terminal/input/held-keys.js';
import { actionFor, type Keymap } from '../../../../kit/ui/keymap.js';
import type { Session } from '../../../../kit/ui/session.js';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from '../../engine/command.js';
import { gap, type Point } from '../../engine/field.js';
import type { ShipState } from '../../engine/snapshot.js';
import { cometsKeys } from '../keys.js';
import type { Feel } from './feel.js';

export const BITS = { left: LEFT, right: RIGHT, thrust: THRUST, fire: FIRE, shield: SHIELD, hyperspace: HYPERSPACE };
type Control = keyof typeof BITS;

const BUTTONS: Partial<Record<MouseEvent['button'], Control>> = { left: 'fire', right: 'thrust', middle: 'shield' };

/** Presses closer than this on one key are its repeats, however long the keyboard waits to start them. */
const JUMP_AGAIN_MS = 700;

/** With NumLock on, or in application mode, the keypad's arrows arrive as digits. */
const KEYPAD_ARROWS: Readonly<Record<number, string>> = { 2: 'down', 4: 'left', 6: 'right', 8: 'up' };

function holdSpecs({ turn, thrust, shield }: Feel): Record<Control, HoldSpec<Control>> {
  return {
    left: { tapTicks: turn, opposite: 'right', carried: true },
    right: { tapTicks: turn, opposite: 'left', carried: true },
    thrust: { tapTicks: thrust, carried: true },
    fire: { tapTicks: 1, carried: true, harmless: true },
    shield: { tapTicks: shield, carried: false },
    hyperspace: { tapTicks: 1, carried: false },
  };
}

const isControl = (name: string | null): name is Control => name !== null && name in BITS;

/** One player's keys. With `aims`, their pointer steers whatever the settings say. */
interface ControlScheme {
  readonly keys: Keymap;
  readonly aims: boolean;
}

/** Turns keys, the mouse and a touch screen's stick into the command for each tick. */
export class Controls {
  private readonly held: HeldKeys<Control>;
  private pointer: Point | null = null;
  private stopped = false;
  private wasFiring = false;
  private sinceShot = Number.POSITIVE_INFINITY;
  private jumpPressedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly feel: Feel,
    private readonly session: Pick<Session, 'clock' | 'rhythm' | 'settings' | 'terminal' | 'page'>,
    private readonly scheme: ControlScheme = { keys: cometsKeys, aims: false },
  ) {
    this.held = new HeldKeys(holdSpecs(feel), session.rhythm, session.page !== undefined);
  }

  /** Answers whether the key is one that flies the ship. */
  hearKey(event: KeyEvent): boolean {
    const { clock, settings, terminal } = this.session;
    const bound = (key: string, place?: string) =>
      actionFor(this.scheme.keys, { key, place, ctrl: event.ctrl, alt: event.alt }, settings.getState().keys);
    // Ctrl or Alt may have gone down since the press, and must not hide the release.
    if (event.action === 'release' && (event.ctrl || event.alt))
      return this.hearKey({ ...event, ctrl: false, alt: false });
    // Colemak has R where the shield is. In a pause, it is the R that the screen speaks of.
    const named = bound(event.key);
    if (this.stopped && named && !isControl(named)) return false;
    const placed = event.place === undefined ? named : bound(event.key, event.place);
    const control = placed ?? bound(KEYPAD_ARROWS[event.keypad ?? Number(event.key)] ?? '');
    const guessing = terminal.getState().keyboard === 'presses';
    this.held.stir(clock.now());
    if (!this.hasControl(control)) {
      const fliesWhenReread = this.hasControl(bound(event.place ?? ''));
      if (guessing && !event.reread && !fliesWhenReread) this.held.other(clock.now());
      return false;
    }
    if (control === 'left' || control === 'right') this.pointer = null;
    if (guessing) this.press(control, clock.now());
    else if (event.action === 'release') this.held.up(control, event.key);
    else this.held.down(control, event.key, clock.now());
    return true;
  }

  /** `at` is the pointer's place on the field. */
  hearMouse({ action, button }: MouseEvent, at: Point): void {
    this.pointer = at;
    const now = this.session.clock.now();
    this.held.stir(now);
    const control = BUTTONS[button];
    if (control && action === 'press') this.held.down(control, `mouse ${button}`, now);
    if (control && action === 'release') this.held.up(control, `mouse ${button}`);
  }

  releaseAll(): void {
    this.held.releaseAll();
    this.stopped = true;
    this.pointer = null;
  }

  /** Call once per tick. */
  command(ship: ShipState | null): Command {
    const { autoFire, mouse, pad } = this.session.settings.getState();
    const touch = this.scheme.aims ? undefined : this.session.page?.touch?.screen.store.getState();
    this.stopped = false;
    let keys = autoFire || (touch?.isInUse && pad !== 'buttons') ? FIRE : 0;
    for (const control of this.held.sample(this.session.clock.now())) keys |= BITS[control];
    const { x = 0, y = 0 } = touch?.stick ?? {};
    if (ship && (x || y)) keys |= this.turnTo(x, y, ship);
    else if (ship && this.pointer && (mouse === 'steering' || this.scheme.aims))
      keys |= this.turnTo(this.pointer.x - ship.x, this.pointer.y - ship.y, ship);
    return this.paced(keys) & this.feel.keys;
  }

  private hasControl(name: string | null): name is Control {
    return isControl(name) && (BITS[name] & this.feel.keys) !== 0;
  }

  private press(control: Control, now: number): void {
    // A key held a little too long would otherwise jump twice, at twice the risk.
    const again = control === 'hyperspace' && now - this.jumpPressedAt < JUMP_AGAIN_MS;
    if (control === 'hyperspace') this.jumpPressedAt = now;
    if (again) this.held.other(now);
    else this.held.press(control, now);
  }

  private turnTo(across: number, down: number, ship: ShipState): Command {
    const turn = gap(ship.angle, Math.atan2(across, down), 2 * Math.PI);
    if (Math.abs(turn) <= this.feel.aimed) return 0;
    return turn > 0 ? LEFT : RIGHT;
  }

  private paced(keys: Command): Command {
    const firing = (keys & FIRE) !== 0;
    const shoots = firing && (!this.wasFiring || this.sinceShot >= (this.feel.reload ?? 0));
    this.wasFiring = firing;
    this.sinceShot = shoots ? 1 : this.sinceShot + 1;
    return shoots ? keys : keys & ~FIRE;
  }
}
