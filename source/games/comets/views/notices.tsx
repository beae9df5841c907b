import { dayOfSeed } from '../../../kit/rules/seed.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Dialog, SIDE_COLUMNS, useDialogColumns } from '../../../kit/ui/dialog.js';
import { type Hint, Hints } from '../../../kit/ui/hints.js';
import { usePractice } from '../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useRivals } from '../../../kit/ui/rivals.js';
import { useContentSize } from '../../../kit/ui/screen.js';
import { useSession, useSetting, useTerminal } from '../../../kit/ui/session.js';
import { Paragraph } from '../../../kit/ui/words.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import type { Phase } from './flight/use-flight.js';
import { useHasStick } from './flight/use-touch-controls.js';
import { cometsKeys } from './keys.js';
import type { ModeView, OverlayProps } from './mode-view.js';
import { fieldArea } from './picture/layout.js';
import { ResultBox } from './result-box.js';
import { ResultFooter } from './rivals/result-footer.js';

type Props = OverlayProps<CometsSnapshot> & { readonly mode: ModeView; readonly phase: Phase };

/** The rows that the box at the end, and a notice in its half of the field, need for all but a mode's summary. */
const RESULT_ROWS = 17;
const NOTICE_ROWS = 6;
/** The box at the end can be so many rows short of that, and still fit one line of summary. */
const SLACK_ROWS = 4;
/** What a win adds to the box at the end: what it has earned, and the key to play it again. */
const WIN_ROWS = 2;
const SUMMARY_ROWS = 6;
/** What a touch screen's buttons add to the box at the end. */
const BUTTONS_ROWS = 2;

/** A field that has less than this share of a phone's rows would be larger with the phone turned. */
const CRAMPED_SHARE = 0.6;
const SIDEWAYS_ADVICE = 'Turn the phone for a larger field.';

/** For a terminal that reports no releases, in as many words as fit on a line. */
const adviceFor = (columns: number) =>
  columns < 70 ? 'Auto-fire works best here.' : 'This terminal holds one key at a time: auto-fire works best.';

/** What the game says when it is not running. It stands beside the field if it can, and else keeps clear of the ship. */
export function Notice({ match, role, scene, mode, phase }: Props) {
  const [autoFire, mouse, space] = [useSetting('autoFire'), useSetting('mouse'), useContentSize('untitled')];
  const [rivals, inside, isTouch, hasStick] = [useRivals(), useDialogColumns(), useTouch(), useHasStick()];
  const { changeSettings } = useSession();
  const isPractice = usePractice(match);
  const isDaily = dayOfSeed(match.seed) !== null && role.kind === 'player' && !match.game.sharing;
  const counts = isDaily && !isPractice;
  const guessing = useTerminal('keyboard') === 'presses';
  const { snapshot, outcome } = match.store.getState();
  const summary = (columns: number, rows: number) =>
    mode.Summary && rows >= -SLACK_ROWS && <mode.Summary snapshot={snapshot} space={{ columns, rows }} />;
  if (outcome) {
    const result = mode.result(scene.moment, outcome);
    const spare = space.rows - RESULT_ROWS - (isTouch ? BUTTONS_ROWS : 0);
    // A longer summary would push a win's box over its banner.
    const isTight = outcome.won && spare < SUMMARY_ROWS + WIN_ROWS;
    return (
      <ResultBox
        result={result}
        summary={summary(inside, Math.min(spare, SUMMARY_ROWS - (isTight ? WIN_ROWS : 0)))}
        won={mode.ending?.(scene.moment, outcome).won ?? outcome.won}
      >
        {role.kind !== 'viewer' && (
          <ResultFooter role={role} again={result.again ?? (isDaily ? 'practice' : 'play again')} />
        )}
      </ResultBox>
    );
  }

  const [ship, { field }] = [scene.ownShip, snapshot];
  const aside = !isTouch && fieldArea(field, space).column > SIDE_COLUMNS;
  const place = aside ? 'side' : ship && ship.y > field.height * 0.55 ? 'top' : 'bottom';
  const goOn: Hint = [cometsKeys.pause, 'go on'];
  const aids: Hint[] = [
    ...(hasStick ? [] : [[cometsKeys.autoFire, `auto-fire: ${autoFire ? 'on' : 'off'}`] as const]),
    isTouch
      ? ['', hasStick ? 'use buttons' : 'use a stick', () => changeSettings({ pad: hasStick ? 'buttons' : 'stick' })]
      : [cometsKeys.steering, `mouse: ${mouse === 'steering' ? 'aims' : 'off'}`],
    ...rivals.hints,
  ];
  const notice = (title: string, text: string | null, hints: Hint[], advice?: string) => (
    <Dialog title={title} place={place}>
      {aside ? summary(SIDE_COLUMNS - 3, 1) : summary(inside, Math.max(1, (space.rows >> 1) - NOTICE_ROWS))}
      {text && <Paragraph>{text}</Paragraph>}
      {advice && <Paragraph tone="yellow">{advice}</Paragraph>}
      {aside ? hints.map((hint) => <Hints key={hint[1]} hints={[hint]} />) : <Hints hints={hints} />}
    </Dialog>
  );
  const byMouse = mouse === 'steering' && !isTouch;
  const controls = hasStick ? 'Steer or thrust' : byMouse ? 'Steer, fire or click' : 'Turn, thrust or fire';
  const start: Hint[] = isTouch ? [[cometsKeys.pause, 'start']] : [];
  const isCramped = isTouch && fieldArea(field, space).rows < space.rows * CRAMPED_SHARE;
  switch (phase) {
    case 'ready':
      if (mode.Ready && role.kind === 'player') return <mode.Ready role={role} place={place} aids={aids} />;
      return notice(
        isPractice ? 'Practice run' : 'Ready?',
        `${controls} to start.${counts ? ' Only this attempt counts.' : ''}`,
        [...start, ...aids],
        isCramped ? SIDEWAYS_ADVICE : guessing ? adviceFor(aside ? 0 : space.columns) : undefined,
      );
    case 'paused':
      if (role.kind === 'autopilot') return notice('Paused', null, [goOn]);
      return notice(
        'Paused',
        `${controls} to go on.`,
        isTouch ? [goOn, ...aids] : space.columns < 56 ? aids : [[cometsKeys.restart, 'restart'], ...aids],
      );
    case 'restarting':
      return notice(
        'Restart?',
        counts ? 'This attempt will be given up, and the next is practice.' : 'This game will be given up.',
        [[commonKeys.confirm, 'restart'], goOn],
      );
    default:
      return null;
  }
}
