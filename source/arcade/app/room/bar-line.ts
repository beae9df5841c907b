import { textWidth } from '../../../kit/canvas/width.js';
import { cut } from '../../../kit/ui/fitted.js';
import { eventInWords } from '../../lobby/room/messages.js';
import type { SeatState } from '../../lobby/seat.js';
import { type Line, type Span, widthOf } from '../lobby/live-line.js';

const EVENT_MS = 4000;
const HURRY_SECONDS = 10;
/** From these a delay is felt, and spoils a fight. */
const DELAY_MS = { felt: 100, bad: 250, step: 10 };

interface BarFacts {
  readonly state: SeatState;
  readonly now: number;
  readonly columns: number;
  readonly delayMs: number | undefined;
  /** The line to send. */
  readonly line: string;
  /** The names of the keys that open the card and take a seat. A touch screen has buttons instead. */
  readonly cardKey?: string;
  readonly seatKey?: string;
}

function countdownOf({ state: { room, heardAt }, now }: BarFacts): Span[] {
  if (!room?.countdown) return [];
  const seconds = Math.max(0, Math.ceil((heardAt + room.countdown.ms - now) / 1000));
  if (room.countdown.to === 'round') return [[` Starts in ${seconds} `, { tone: 'green', bold: true }]];
  return [
    [
      ` ${seconds} s left `,
      seconds > HURRY_SECONDS && !room.isWarned ? { tone: 'plain' } : { tone: 'red', bold: true },
    ],
  ];
}

function delayOf({ delayMs }: BarFacts): Span[] {
  if (delayMs === undefined) return [];
  // In steps, or its jitter would be sent with every frame.
  const shown = Math.round(delayMs / DELAY_MS.step) * DELAY_MS.step;
  const tone = shown >= DELAY_MS.bad ? 'red' : shown >= DELAY_MS.felt ? 'yellow' : 'grey';
  return [[` ${shown || `<${DELAY_MS.step}`} ms `, { tone }]];
}

/** It stays on the screen of a guest whose connection has gone, which is when they need it. */
function seatCodeOf({ state: { room } }: BarFacts): Span[] {
  return room?.seatCode ? [[` your seat ${room.seatCode} `, { tone: 'grey' }]] : [];
}

/** The most pressing thing that there is to say, if anything is. */
function newsOf({ state, now, seatKey }: BarFacts): Span | null {
  const { room, round, event, isCutOff } = state;
  if (isCutOff) return ['Lost touch with the room. Trying again…', { tone: 'orange', bold: true }];
  if (room?.isWarned && room.countdown?.to === 'idle')
    return [`${seatKey ? 'Press a key' : 'Tap'} to stay.`, { tone: 'red', bold: true }];
  if (state.link?.isPoor) return ['Your connection is too slow for fair play.', { tone: 'orange', bold: true }];
  if (event && now - event.at < EVENT_MS) {
    return [eventInWords(event), { tone: event.type === 'said' ? 'yellow' : 'green', bold: true }];
  }
  if (!room || !round) return null;
  const isOver = round.match.store.getState().outcome !== null;
  if (room.challenger)
    return [
      `${room.challenger} wants a rematch.${seatKey ? ` ${seatKey} accepts.` : ''}`,
      { tone: 'yellow', bold: true },
    ];
  if (room.waiting && !isOver) return ['You play the next round.', { tone: 'green' }];
  if (room.waiting) return room.names.length > 1 ? ['Waiting for the others…', { tone: 'green' }] : null;
  return round.seats.length === 0 && seatKey ? [`${seatKey} takes a seat.`, { tone: 'yellow', bold: true }] : null;
}

function invitationOf({ state, line, cardKey = '' }: BarFacts, columns: number): Span[] {
  const fits = textWidth(` ${cardKey} invite ${line}`) <= columns;
  return [
    // After a round, the key copies its result.
    [state.round?.seats.length && state.round.match.store.getState().outcome ? '' : ` ${cardKey}`, { bold: true }],
    [' invite ', { tone: 'grey' }],
    [fits ? line : (state.room?.code ?? ''), { tone: 'cyan' }],
  ];
}

/** The line under a room's game: news or the invitation at the left, and clocks at the right. */
export function barLine(facts: BarFacts): Line {
  const [news, countdown] = [newsOf(facts), countdownOf(facts)];
  const seatCode = seatCodeOf(facts);
  const clocks = [...seatCode, ...countdown, ...delayOf(facts)];
  const left: Span[] = news
    ? [[` ${news[0]}`, news[1]]]
    : invitationOf(facts, facts.columns - widthOf(seatCode.length > 0 ? [...seatCode, ...countdown] : clocks));
  // Where not all will fit, the delay goes first, and the countdown last.
  const fits = (spans: Span[]) => widthOf([...left, ...spans]) <= facts.columns;
  const right = [clocks, [...seatCode, ...countdown]].find(fits) ?? countdown;
  const room = facts.columns - widthOf(right);
  if (widthOf(left) <= room) return { left, right };
  return { left: left.slice(-1).map(([text, look]) => [cut(text, room), look]), right };
}
