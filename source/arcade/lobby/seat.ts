import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Aid, Command } from '../../kit/rules/rules.js';
import type { ReadonlyStore } from '../../kit/rules/store.js';
import type { RoomEvent, RoomState } from './room/messages.js';

export interface SeatRound {
  readonly id: string;
  /** The same object for the whole round, even if a lost link has it fetched again. */
  readonly match: MatchView;
  /** The seats played from here: one, two at a shared keyboard, or none while waiting for one. */
  readonly seats: readonly number[];
  /** Goes up whenever the match or the seats change. */
  readonly serial: number;
}

/** The link from a player's device to the room, as prediction finds it. */
export interface LinkQuality {
  /** The round trip. Null until it has been measured. */
  readonly delayMs: number | null;
  /** Whether it is too slow or too uneven for prediction to hide. */
  readonly isPoor: boolean;
}

export interface SeatState {
  /** The latest round, once it is here. */
  readonly round: SeatRound | null;
  /** Once that round is stored, how it ranks, as in "New best!". Empty if there is nothing to say. */
  readonly standing: string | null;
  /** Null outside a room, and until the room has answered. */
  readonly room: RoomState | null;
  /** When `room` came, by the player's clock. */
  readonly heardAt: number;
  readonly event: (RoomEvent & { readonly at: number }) | null;
  /** Whether the room's server is out of reach, and is being waited for. */
  readonly isCutOff: boolean;
  /** Only while the round is predicted on the player's device. */
  readonly link: LinkQuality | null;
  /** Why the seat was lost or refused, as a sentence. */
  readonly ended: string | null;
}

export const UNSEATED: SeatState = {
  round: null,
  standing: null,
  room: null,
  heardAt: 0,
  event: null,
  isCutOff: false,
  link: null,
  ended: null,
};

/** A player's place at a match, whether that runs here or in a room. Screens, lines and bots all play through one. */
export interface Seat {
  readonly store: ReadonlyStore<SeatState>;
  /** Plays a turn, if the rules allow it. */
  send(command: Command, seat?: number): void;
  /** Has `keys` asked for the seat's command on every tick, until what it returns is called. */
  steer(keys: () => Command, seat?: number): Cancel;
  /** Tells the seat that its player has just done something, which may have changed their keys. */
  touch(): void;
  noteAid(aid: Aid): void;
  /** Starts and stops the match. Null where others play on regardless. */
  readonly setRunning: ((running: boolean) => void) | null;
  /** Asks for the next round. Null where there is none, and playing again takes a new seat. */
  readonly rematch: (() => void) | null;
  /** Gives the game up for good. */
  giveUp(): void;
  /** The player has gone, and may come back: the game is saved, or the room keeps the seat for a while. */
  close(): Promise<unknown>;
}

/** Whether the player has a seat in a round that is still going. */
export function isPlaying(round: SeatRound | null): boolean {
  return round !== null && round.seats.length > 0 && round.match.store.getState().outcome === null;
}

/** Waits until `find` has something. Null once stopped, and a `Refusal` if the seat is lost first. */
export function waitFor<Found>(
  { store }: Pick<Seat, 'store'>,
  stop: AbortSignal,
  find: (state: SeatState) => Found | false | null | undefined,
): Promise<Found | null> {
  return new Promise((resolve, reject) => {
    const look = () => {
      const state = store.getState();
      const found = stop.aborted ? null : find(state) || undefined;
      if (found === undefined && !state.ended) return;
      unsubscribe();
      stop.removeEventListener('abort', look);
      if (found === undefined) reject(new Refusal(state.ended ?? ''));
      else resolve(found);
    };
    const unsubscribe = store.subscribe(look);
    stop.addEventListener('abort', look);
    look();
  });
}
