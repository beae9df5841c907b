import { Box } from 'ink';
import { DAY_MS, dayAt } from '../../../kit/rules/seed.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Button, Clickable } from '../../../kit/ui/clickable.js';
import { keymap } from '../../../kit/ui/keymap.js';
import { useDirections } from '../../../kit/ui/use-directions.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import type { PlayedDaily } from '../../storage/api/rivals.js';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const DAY_COLUMNS = 5;
const WEEK_MS = WEEKDAYS.length * DAY_MS;
const MAX_WEEKS = 6;
const SPOKEN = { '✓': ', played', '·': ', played late', ' ': '' };

export const CALENDAR_COLUMNS = WEEKDAYS.length * DAY_COLUMNS;
/** Of a whole month, and of one week, each with the two rows of headings. */
export const CALENDAR_ROWS = { month: MAX_WEEKS + 2, week: 3 };

export const calendarKeys = keymap('calendar', {
  earlier: { label: 'A month earlier', keys: ['pageup'], repeats: true },
  later: { label: 'A month later', keys: ['pagedown'], repeats: true },
});

const mondayOf = (date: number) => date - ((new Date(date).getUTCDay() + 6) % WEEKDAYS.length) * DAY_MS;

/** The same day of another month, or its last day if it is shorter. */
function monthsFrom(date: number, months: number): number {
  const from = new Date(date);
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
  return Math.min(Date.UTC(year, month, from.getUTCDate()), Date.UTC(year, month + 1, 0));
}

interface Props {
  /** Both are midnights, UTC. */
  readonly marked: number;
  readonly today: number;
  readonly played: readonly PlayedDaily[];
  readonly shows: keyof typeof CALENDAR_ROWS;
  onMark(date: number): void;
}

/** A day has a tick if it counts for the streak, and a dot if it was played only later. */
export function Calendar({ marked, today, played, shows, onMark }: Props) {
  const isTouch = useTouch();
  const Choice = isTouch ? Button : Clickable;
  const mark = (date: number) => () => onMark(Math.min(date, today));
  const [earlier, later] = [mark(monthsFrom(marked, -1)), mark(monthsFrom(marked, 1))];
  useDirections({ left: mark(marked - DAY_MS), right: mark(marked + DAY_MS) });
  useKeys(calendarKeys, { earlier, later });

  const shown = new Date(marked);
  const first = mondayOf(shows === 'week' ? marked : marked - (shown.getUTCDate() - 1) * DAY_MS);
  const mondays = Array.from({ length: shows === 'week' ? 1 : MAX_WEEKS }, (_, week) => first + week * WEEK_MS);

  function showDay(date: number) {
    // The days before the first are shown, so that a streak does not vanish as a month begins.
    if (shows === 'month' && date > marked && new Date(date).getUTCMonth() !== shown.getUTCMonth())
      return <Box key={date} width={DAY_COLUMNS} />;
    const day = dayAt(date);
    const results = played.filter((result) => result.day === day);
    const sign = results.some(({ onItsDay }) => onItsDay) ? '✓' : results.length > 0 ? '·' : ' ';
    const tone = date > today ? 'greyDim' : ({ '✓': 'green', '·': 'cyan', ' ': 'plain' } as const)[sign];
    return (
      <Choice
        key={date}
        width={DAY_COLUMNS}
        name={`${day}${SPOKEN[sign]}`}
        isCurrent={date === marked}
        onClick={mark(date)}
      >
        <Words tone={tone} bold={date === today} inverse={date === marked}>
          {`${String(new Date(date).getUTCDate()).padStart(isTouch ? 2 : 3)}${sign}`}
        </Words>
      </Choice>
    );
  }
  // With one week in view, the arrows must reach the next.
  const [back, on] = shows === 'week' ? [mark(marked - WEEK_MS), mark(marked + WEEK_MS)] : [earlier, later];
  return (
    <Box flexDirection="column" width={CALENDAR_COLUMNS} flexShrink={0}>
      <Box justifyContent="space-between" alignItems="center" paddingRight={isTouch ? 0 : 1}>
        <Choice name="Earlier" onClick={back}>
          <Words tone="grey">{' ‹ '}</Words>
        </Choice>
        <Words bold>{`${MONTHS[shown.getUTCMonth()]} ${shown.getUTCFullYear()}`}</Words>
        <Choice name="Later" onClick={on}>
          <Words tone={marked < today ? 'grey' : 'greyDim'}>{' › '}</Words>
        </Choice>
      </Box>
      <Words tone="grey">{WEEKDAYS.map((name) => ` ${name}`.padEnd(DAY_COLUMNS)).join('')}</Words>
      {mondays.map((monday) => (
        <Box key={monday} minHeight={1}>
          {WEEKDAYS.map((_, weekday) => showDay(monday + weekday * DAY_MS))}
        </Box>
      ))}
    </Box>
  );
}
