import { Box } from 'ink';
import { useState } from 'react';
import { textWidth } from '../../../kit/canvas/width.js';
import { DAY_MS, dayAt, MINUTE_MS } from '../../../kit/rules/seed.js';
import { habitInWords } from '../../../kit/rules/text/habit.js';
import type { Size } from '../../../kit/terminal/port.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { fitted } from '../../../kit/ui/fitted.js';
import { useLauncher } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useDate } from '../../../kit/ui/hooks/use-date.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { resultKeys } from '../../../kit/ui/rivals.js';
import { Screen, useContentSize } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { Resume } from '../play/resume.js';
import { isServer } from '../scores/boards.js';
import { useShareVerb } from '../share/use-link.js';
import { CALENDAR_COLUMNS, CALENDAR_ROWS, Calendar, calendarKeys } from './calendar.js';
import { everyonesResults, ownSpread, placeInWords, streakOf } from './results.js';
import { CHART_ROWS, SpreadChart } from './spread-chart.js';
import { type Row, useCard } from './use-card.js';

const LIST_COLUMNS = 38;
const GAP = 3;
/** What the gaps, the games' names and the marked row's description add to the card. */
const AIR_ROWS = { wide: 4, narrow: 8 };

const ACTIONS = { 'to come': 'play', unfinished: 'go on', 'given up': 'practice', done: 'practice' };

function resultInWords({ attempt, format }: Row): string {
  if (attempt.is === 'done') return `${format(attempt.score)}${attempt.isRanked ? '' : ' unranked'}`;
  return attempt.is === 'to come' ? '' : attempt.is;
}

function showRow(row: Row, marked: boolean) {
  const { label } = row.entry;
  const result = fitted(resultInWords(row), LIST_COLUMNS - POINTER_COLUMNS - textWidth(label) - GAP, 'right');
  return (
    <>
      <Label marked={marked}>{label}</Label>
      <Words tone={row.attempt.is === 'done' ? 'green' : 'orange'}>{result}</Words>
    </>
  );
}

/**
 * The calendar stands beside the list where it can. Where rows are short, or days are buttons, it shows one week.
 * The charts are left out where they would not fit even then.
 */
function layOut(space: Size, listRows: number, isTouch: boolean) {
  const isWide = space.columns >= LIST_COLUMNS + GAP + CALENDAR_COLUMNS;
  const spare = space.rows - CHART_ROWS - CALENDAR_ROWS.month - (isWide ? 0 : listRows + 1);
  const air = isTouch ? -1 : spare - AIR_ROWS[isWide ? 'wide' : 'narrow'];
  const weekRows = isWide ? Math.max(listRows + 1, CALENDAR_ROWS.week) : listRows + 1 + CALENDAR_ROWS.week;
  return {
    isWide,
    hasCharts: space.rows >= weekRows + CHART_ROWS,
    columns: isWide ? LIST_COLUMNS + GAP + CALENDAR_COLUMNS : LIST_COLUMNS,
    shows: spare >= 0 && !isTouch ? 'month' : 'week',
    gap: air >= 0 ? 1 : 0,
    top: air >= 0 ? 1 + Math.floor(air / 3) : 0,
  } as const;
}

/** A day's challenges with the player's results, the calendar, and how the results in the marked challenge are spread. */
export function TodayCard() {
  const { venue } = useApp();
  const { navigator, share } = useSession();
  const [launcher, space, now] = [useLauncher(), useContentSize(), useDate(MINUTE_MS)];
  const [isTouch, shareVerb] = [useTouch(), useShareVerb()];
  const today = now - (now % DAY_MS);
  // Null follows today, through midnight too.
  const [past, setPast] = useState<number | null>(null);
  const day = dayAt(past ?? today);
  const { rows, modes, storage } = useCard(day, now);
  const list = useList(rows);
  const { marked, index } = list;
  const others = useAnswer(
    async () => ({ day, index, table: marked && (await everyonesResults(venue, marked.start)) }),
    [day, index, now],
  );
  const everyone = others?.day === day && others.index === index ? others.table : null;

  const [streak, countdown] = habitInWords(streakOf(modes, now), now);
  const done = rows.filter(({ attempt }) => attempt.is === 'done');
  function copy(): void {
    const results = done.map((row) => `${row.game.title}, ${row.entry.label}: ${resultInWords(row)}`);
    share([`arcade-tui, ${day}`, ...results, ...(past === null ? [streak] : [])], []);
  }
  useKeys(resultKeys, { share: done.length > 0 && copy });
  if (!marked) return null;

  const { attempt, entry, start, format } = marked;
  const { left, right, confirm } = commonKeys;
  const hints: Hint[] = [
    [confirm, ACTIONS[attempt.is]],
    [[left, right], 'day'],
    ...(done.length > 0 ? [[resultKeys.share, shareVerb] as const] : []),
    [[calendarKeys.earlier, calendarKeys.later], 'month'],
  ];
  const rule =
    ACTIONS[attempt.is] === 'practice' ? 'Another attempt is practice.' : 'Your first attempt is your result.';
  const note =
    storage === 'away' ? 'Your results are out of reach for now.' : (everyone && placeInWords(everyone)) || rule;
  const { isWide, hasCharts, columns, shows, gap, top } = layOut(space, rows.length, isTouch);
  const chart = {
    format,
    own: attempt.is === 'done' ? attempt.score : undefined,
    columns: isWide || !isServer(venue) ? CALENDAR_COLUMNS : LIST_COLUMNS / 2 - 1,
  };
  const play = ({ attempt, start }: Row) =>
    attempt.is === 'unfinished' ? navigator.open(<Resume save={attempt.save} />) : launcher.play(start);

  return (
    <Screen
      title={past === null ? 'Today' : day}
      status={[storage === 'answered' && streak, (isWide || storage === 'away') && countdown].filter(Boolean).join(' ')}
      hints={hints}
      topic={marked.game.id}
    >
      <Box flexDirection="column" width={columns} alignSelf="center" flexShrink={0} rowGap={gap} marginTop={top}>
        <Box flexDirection={isWide ? 'row' : 'column'} justifyContent="space-between" rowGap={gap}>
          <Box flexDirection="column" width={LIST_COLUMNS}>
            <List
              list={list}
              columns={LIST_COLUMNS}
              rows={space.rows}
              headingOf={({ game }) => (gap ? game.title.toUpperCase() : '')}
              previews
              show={showRow}
              onChoose={play}
            />
            {gap > 0 && (
              <Box marginTop={1}>
                <Words wrap="truncate">{entry.about}</Words>
              </Box>
            )}
            <Words tone={storage === 'away' ? 'orange' : 'grey'} wrap="truncate">
              {note}
            </Words>
          </Box>
          <Calendar
            marked={past ?? today}
            today={today}
            played={modes.flatMap(({ played }) => played)}
            shows={shows}
            onMark={(date) => setPast(date < today ? date : null)}
          />
        </Box>
        {storage === 'answered' && hasCharts && (
          <Box justifyContent="space-between">
            <SpreadChart
              {...chart}
              title={isWide ? `Your results, ${entry.label}` : 'Your results'}
              spread={ownSpread(start, modes)}
            />
            {everyone && (
              <SpreadChart
                {...chart}
                title={past === null ? 'Everyone today' : 'Everyone that day'}
                spread={everyone.spread}
              />
            )}
          </Box>
        )}
      </Box>
    </Screen>
  );
}
