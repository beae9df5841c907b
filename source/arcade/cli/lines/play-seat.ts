import type { Clock } from '../../../kit/rules/clock.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { counted } from '../../../kit/rules/text/wording.js';
import type { Venue } from '../../app/venue.js';
import { DISMISSALS, eventInWords } from '../../lobby/room/messages.js';
import { type Seat, type SeatRound, type SeatState, waitFor } from '../../lobby/seat.js';
import type { Host } from '../host.js';

/** How long a room's word on a rating is waited for. */
const STANDING_MS = 3000;

export interface SeatedRound extends SeatRound {
  /** Aborts when the round's player has no more to do: the program is stopped, or the seat is lost. */
  readonly stop: AbortSignal;
}

/** Plays rounds with no screen, tells all else in lines on standard error, and closes the seat. */
export async function playSeat<Result>(
  host: Host,
  venue: Venue,
  seat: Seat,
  play: (round: SeatedRound) => Promise<Result>,
  rounds = 1,
): Promise<Result | undefined> {
  const tell = (line: string) => host.stderr.write(`${line}\n`);
  const listeners = [seat.store.subscribe((now, before) => newsOf(now, before, venue).forEach(tell))];
  if (!seat.rematch) listeners.push(venue.storage.subscribe((event) => 'message' in event && tell(event.message)));
  let result: Result | undefined;
  let last: string | undefined;
  try {
    for (let played = 0; played < rounds; played++) {
      if (last) seat.rematch?.();
      const round = await waitFor(
        seat,
        host.stop,
        ({ round }) => round?.seats.length !== 0 && round?.id !== last && round,
      );
      if (!round) break;
      last = round.id;
      result = await playRound(seat, round, host.stop, play);
      if (!round.match.store.getState().outcome) break;
      const standing = await standingOf(seat, host.stop, venue.clock);
      // Against a built-in rival, a score's rank would call a lost game a new best.
      if (standing && (seat.rematch || (host.port && !round.match.game.sharing))) tell(standing);
    }
    return result;
  } finally {
    // The last save may be the first to fail, and the player must hear of it.
    await seat.close();
    for (const cancel of listeners) cancel();
  }
}

function newsOf({ room, event, isCutOff }: SeatState, before: SeatState, { lobby }: Venue): string[] {
  const lines = event && event !== before.event ? [eventInWords(event)] : [];
  if (isCutOff !== before.isCutOff && isCutOff) lines.push('Lost touch with the room. Trying again.');
  if (!room) return lines;
  if (room.isWarned && room.countdown && !before.room?.isWarned)
    lines.push(`${counted(Math.ceil(room.countdown.ms / 1000), 'second')} left to play.`);
  if (room.challenger && room.challenger !== before.room?.challenger) lines.push(`${room.challenger} wants a rematch.`);
  if (before.room) return lines;
  const kind = room.isPublic ? 'Public' : 'Private';
  lines.push(`${kind} room ${room.code}. A friend joins with: ${lobby?.invite(room.code).line}`);
  if (room.seatCode)
    lines.push(`If your connection drops, your seat code is ${room.seatCode}: use it as the room's code.`);
  if (room.waiting) lines.push(room.match ? 'You play the next round.' : 'Waiting for an opponent.');
  return lines;
}

async function playRound<Result>(
  seat: Seat,
  round: SeatRound,
  stop: AbortSignal,
  play: (round: SeatedRound) => Promise<Result>,
): Promise<Result> {
  const lost = new AbortController();
  const unsubscribe = seat.store.subscribe((now) => {
    if (round.match.store.getState().outcome) return;
    if (now.ended || now.round?.serial !== round.serial) lost.abort(now.ended ?? DISMISSALS.idle);
  });
  const result = await play({ ...round, stop: AbortSignal.any([stop, lost.signal]) }).finally(unsubscribe);
  if (lost.signal.aborted) throw new Refusal(String(lost.signal.reason));
  return result;
}

/** How the round that has just ended ranks, once it is stored. */
export async function standingOf(seat: Seat, stop: AbortSignal, clock: Clock): Promise<string | null> {
  const id = seat.store.getState().round?.id;
  const waited = new AbortController();
  const cancel = seat.rematch ? clock.after(STANDING_MS, () => waited.abort()) : undefined;
  const settled = (now: SeatState) => (now.ended !== null || now.round?.id !== id || now.standing !== null) && now;
  const now = await waitFor(seat, AbortSignal.any([stop, waited.signal]), settled).finally(cancel);
  return now && now.round?.id === id ? now.standing : null;
}
