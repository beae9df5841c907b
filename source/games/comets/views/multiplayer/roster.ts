import type { Look } from '../../../../kit/canvas/look.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import { textWidth } from '../../../../kit/canvas/width.js';
import { type MatchView, playerAt, type SeatedPlayer } from '../../../../kit/rules/match.js';
import type { SeatResult } from '../../../../kit/rules/rules.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { cut } from '../../../../kit/ui/fitted.js';
import type { SeatState, SharedSnapshot } from '../../engine/multiplayer/snapshot.js';

/** How one sitter is shown. */
export interface Badge {
  readonly name: string;
  /** Short enough to fly beside a ship, and like no other. */
  readonly tag: string;
  /** Shorter still, for a small field. */
  readonly initial: string;
  /** One cell, for the hull. */
  readonly letter: string;
  readonly hue: Hue;
  /** Whether they are at this terminal. */
  readonly own: boolean;
}

export const lookOf = ({ hue, own }: Badge): Look => ({ tone: hue, bold: own, inverse: own });

type Seated = Pick<SeatResult, 'seat' | 'since' | 'sitter'>;

export const YOU = 'You';
const TAG_COLUMNS = 7;
const INITIAL_COLUMNS = 4;
/** By seat. The first player at a terminal is always cyan, so nobody else is blue or green, which pass for it. */
const HUES: readonly Hue[] = ['pink', 'red', 'yellow', 'violet', 'orange', 'grey'];
export const NOBODY: Badge = { name: '', tag: '', initial: '', letter: '', hue: 'grey', own: false };

/** The names and looks of a match's sitters, as seen from a terminal that has these seats. */
export class Roster {
  private badges: readonly Badge[] = [];
  private players: readonly SeatedPlayer[] | null = null;
  private seatedAt: readonly (number | undefined)[] = [];

  constructor(
    private readonly match: MatchView<unknown, SharedSnapshot>,
    readonly ownSeats: readonly number[],
  ) {}

  /** By seat. It stays the same array until a seat changes hands. */
  get all(): readonly Badge[] {
    const { snapshot, players } = this.match.store.getState();
    const { seats } = snapshot;
    if (players === this.players && seats.every((seat, index) => seat?.since === this.seatedAt[index]))
      return this.badges;
    this.players = players;
    this.seatedAt = seats.map((seat) => seat?.since);
    this.badges = toldApart(seats.map((seat) => (seat ? this.badgeOf(seat) : NOBODY)));
    return this.badges;
  }

  /** Everyone who has a seat, with this terminal's players last. */
  get seated(): { readonly state: SeatState; readonly badge: Badge }[] {
    const badges = this.all;
    const seated = [];
    for (const state of this.match.store.getState().snapshot.seats) {
      const badge = state && badges[state.seat];
      if (state && badge?.own === false) seated.unshift({ state, badge });
      else if (state && badge) seated.push({ state, badge });
    }
    return seated;
  }

  at(seat: number): Badge {
    return this.all[seat] ?? NOBODY;
  }

  badgeOf(seated: Seated): Badge {
    const own = seated.sitter === 'player' && this.ownSeats.includes(seated.seat);
    const hue = own && seated.seat === this.ownSeats[0] ? 'cyan' : (HUES[seated.seat % HUES.length] ?? 'grey');
    if (own && this.ownSeats.length === 1) return { name: YOU, tag: 'YOU', initial: 'YOU', letter: '', hue, own };
    const name = this.nameOf(seated);
    const isBot = seated.sitter !== 'player';
    const letter = /[a-z\d]/i.exec(isBot ? name.slice(-1) : name)?.[0] ?? 'o';
    const initial = isBot ? `[${letter}]` : start(name, INITIAL_COLUMNS);
    return { name, tag: cut(name, TAG_COLUMNS), initial, letter, hue, own };
  }

  private nameOf({ seat, since, sitter }: Seated): string {
    // A letter, since a number would run into the score beside it.
    if (sitter !== 'player') return `bot ${'ABCDEFGH'.charAt(seat)}`;
    const player = playerAt(this.match.store.getState().players, seat, since);
    if (!player) return `P${seat + 1}`;
    return `${player.program ? 'bot ' : ''}${printable(player.name)}`;
  }
}

/** So many columns of a name, with none spent on an ellipsis. */
function start(name: string, columns: number): string {
  return textWidth(name) <= columns ? name : cut(`${name}.`, columns + 1).slice(0, -1);
}

/** Tags and initials that came out alike end in their seat's number. */
function toldApart(badges: readonly Badge[]): Badge[] {
  return badges.map((badge, seat) => {
    const unique = (key: 'tag' | 'initial', columns: number) =>
      !badge.own && badges.some((other) => other !== badge && other[key] === badge[key])
        ? `${start(badge.name, columns - 1)}${seat + 1}`
        : badge[key];
    return { ...badge, tag: unique('tag', TAG_COLUMNS), initial: unique('initial', INITIAL_COLUMNS) };
  });
}
