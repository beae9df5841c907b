import { Box } from 'ink';
import { useMemo } from 'react';
import { printable } from '../../../kit/rules/text/printable.js';
import { grouped } from '../../../kit/rules/text/wording.js';
import type { Size } from '../../../kit/terminal/port.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Label, List } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import type { Best, GameStats, Stats } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { Panes } from '../panes.js';
import { CHARTED_GAMES } from './boards.js';
import { paintChart, scaleOf } from './chart.js';
import { listOn, ScorePage } from './score-page.js';
import { aidedWinsInWords, careerInWords } from './wording.js';

/** A mode and one of its setups. A mode whose games all ended without a score has no best. */
interface Subject {
  readonly career: GameStats;
  readonly best: Best | null;
}

const TOTALS_ROWS = 2;
/** The rows of a subject that are not its chart. */
const TEXT_ROWS = 5;
const CHART_ROWS = { least: 2, most: 18 };

function subjectsOf(stats: Stats): Subject[] {
  return stats.byGame.flatMap((career) => (career.bests[0] ? career.bests : [null]).map((best) => ({ career, best })));
}

/** Games, streaks and bests, and a chart of progress at the marked setup. */
export function StatsPage() {
  const { storage, player } = useApp().venue;
  const stats = useAnswer(() => storage.stats(player), []);
  const subjects = useMemo(() => stats && subjectsOf(stats), [stats]);
  const list = useList(subjects ?? []);
  const subject = list.marked;
  const progress = useAnswer(async () => {
    if (!subject) return null;
    const table = { game: subject.career.game, table: subject.best?.table ?? '', day: null };
    return { ...subject, scores: await storage.history(player, table, CHARTED_GAMES) };
  }, [subject]);

  return (
    <ScorePage
      items={subjects}
      empty="No games yet. Finish a few, and here will be your streaks and a chart of your progress."
      hints={[[[commonKeys.up, commonKeys.down], 'game']]}
    >
      {(whole) => {
        const page = { ...whole, rows: whole.rows - TOTALS_ROWS - whole.gap };
        return (
          <>
            {stats && <Totals {...stats} />}
            <Box height={page.gap} />
            <Panes
              page={page}
              {...listOn(page, list.items.length)}
              list={(size) => (
                <List
                  list={list}
                  {...size}
                  headingOf={({ career }) => career.title}
                  show={({ best }, on) => <Label marked={on}>{printable(best?.table ?? 'No score yet')}</Label>}
                />
              )}
              detail={(size) => progress && <Progress {...progress} size={size} />}
            />
          </>
        );
      }}
    </ScorePage>
  );
}

function Totals({ games, wins, dayStreak }: Stats) {
  const figures = { Games: games, Wins: wins, 'Day streak': dayStreak.current, Longest: dayStreak.longest };
  return (
    <Box height={TOTALS_ROWS} flexShrink={0} justifyContent="center" columnGap={3}>
      {Object.entries(figures).map(([name, figure]) => (
        <Box key={name} flexDirection="column" alignItems="center">
          <Words bold>{grouped(figure)}</Words>
          <Words tone="grey">{name}</Words>
        </Box>
      ))}
    </Box>
  );
}

function Progress({
  career,
  best,
  scores,
  size,
}: Subject & { readonly scores: readonly number[]; readonly size: Size }) {
  const { games } = useApp();
  const chartRows = Math.min(CHART_ROWS.most, size.rows - TEXT_ROWS);
  const aided = best && best.score.value !== best.unaided?.value ? `${best.score.text} with help` : '';
  return (
    <>
      <Words bold wrap="truncate">
        {career.title}
      </Words>
      <Words tone="grey" wrap="truncate">
        {careerInWords(career)}
      </Words>
      <Box height={2} flexShrink={0} flexDirection="column">
        <Words tone="yellow" bold wrap="truncate">
          {best && `Best: ${[best.unaided?.text, aided].filter(Boolean).join(' · ')}`}
        </Words>
        <Words tone="grey" wrap="truncate">
          {aidedWinsInWords(career)}
        </Words>
      </Box>
      {chartRows < CHART_ROWS.least ? null : scores.length < 2 ? (
        <Paragraph tone="grey">Two ranked games will start a chart of your progress.</Paragraph>
      ) : (
        <>
          <Canvas
            columns={size.columns}
            rows={chartRows}
            paint={(surface) => paintChart(surface, scores, scaleOf(games, career.game))}
          />
          <Words tone="grey" wrap="truncate">{`Last ${scores.length} games. Dots: the best so far.`}</Words>
        </>
      )}
    </>
  );
}
