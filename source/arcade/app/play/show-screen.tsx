import { Box } from 'ink';
import { type StoreApi, useStore } from 'zustand';
import type { MatchView } from '../../../kit/rules/match.js';
import { VIEWER } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { FramingContext, Screen, SMALLEST } from '../../../kit/ui/screen.js';
import { useTerminal } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { replayKeys } from '../replay/keys.js';
import { nextSpeed, speedInWords } from '../replay/speeds.js';

/** A game that a bot is playing, and the pace at which the viewer wants it. */
export interface Shown {
  readonly match: MatchView | null;
  readonly title: string;
  readonly speed: number;
  readonly paused: boolean;
  /** The bots' latest lines of standard error, oldest first, each with the step at which it was written. */
  readonly notes: readonly { readonly step: number; readonly text: string }[];
}

/** The notes get a row in any terminal that can spare one, and more rows in a tall one. */
const noteRows = (rows: number) => (rows <= SMALLEST.rows + 1 ? 0 : Math.max(1, Math.min(6, (rows - 22) >> 1)));

/** A line for each of the latest steps that have notes. The step that is on the screen is the bright one. */
function Notes({ match, notes, rows }: Pick<Shown, 'notes'> & { readonly match: MatchView; readonly rows: number }) {
  const isNow = useStore(match.store, ({ steps }) => steps === notes.at(-1)?.step);
  const steps = [...new Set(notes.map(({ step }) => step))].slice(-rows);
  return (
    <Box height={rows} flexDirection="column" justifyContent="flex-end" paddingX={1}>
      {steps.map((step) => (
        <Words key={step} wrap="truncate" tone={isNow && step === steps.at(-1) ? undefined : 'grey'}>
          <Words tone="cyan">{`step ${step}  `}</Words>
          {notes.flatMap((note) => (note.step === step ? note.text : [])).join(' · ')}
        </Words>
      ))}
    </Box>
  );
}

/** Shows each game that it is given, as it is played. */
export function ShowScreen({ shown }: { readonly shown: StoreApi<Shown> }) {
  const { screensOf } = useApp();
  const { match, title, speed, paused, notes } = useStore(shown);
  const { rows } = useTerminal('size');
  useKeys(replayKeys, {
    pause: () => shown.setState({ paused: !paused }),
    faster: () => shown.setState({ speed: nextSpeed(speed, 1) }),
    slower: () => shown.setState({ speed: nextSpeed(speed, -1) }),
  });
  if (!match) return <Screen hints={[]} back="quit" />;

  const { View } = screensOf(match.game);
  const hints: Hint[] = [
    [replayKeys.pause, paused ? 'play' : 'pause'],
    [[replayKeys.faster, replayKeys.slower], 'speed'],
  ];
  const extraRows = notes.length > 0 ? noteRows(rows) : 0;
  const bar = (
    <>
      {extraRows > 0 && <Notes match={match} notes={notes} rows={extraRows} />}
      <Box height={1} justifyContent="center">
        <Words wrap="truncate">
          <Words
            tone={paused ? 'yellow' : 'green'}
            bold
          >{`${paused ? 'Paused' : '▶ BOT'} ${speedInWords(speed)}  `}</Words>
          {title}
        </Words>
      </Box>
    </>
  );
  return (
    <FramingContext value={{ bar, barRows: 1 + extraRows, hints }}>
      <View key={title} match={match} role={VIEWER} />
    </FramingContext>
  );
}
