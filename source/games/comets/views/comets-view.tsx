import { useMemo } from 'react';
import { printable } from '../../../kit/rules/text/printable.js';
import type { MouseEvent } from '../../../kit/terminal/events.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import type { ViewProps } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { usePractice } from '../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useRivals } from '../../../kit/ui/rivals.js';
import { Screen, useContentSize } from '../../../kit/ui/screen.js';
import { useSetting } from '../../../kit/ui/session.js';
import { LEVEL_SEED } from '../engine/levels/level.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { useFlight } from './flight/use-flight.js';
import { cometsKeys } from './keys.js';
import type { ModeView } from './mode-view.js';
import { modeViewOf } from './modes/index.js';
import { sharedView } from './multiplayer/shared-view.js';
import { Notice } from './notices.js';
import { fieldArea } from './picture/layout.js';
import { Playfield } from './picture/playfield.js';
import { useRivalNotes } from './rivals/use-rival-notes.js';
import { useScene } from './use-scene.js';

const STOPPING: Hint[] = [
  [cometsKeys.pause, 'pause'],
  [cometsKeys.restart, 'restart'],
];

/** A touch screen's pause button stays where it is, and says what it would now do. */
const STOPPED: Hint[] = [
  [cometsKeys.pause, 'fly'],
  [cometsKeys.restart, 'restart'],
];

const ANSWERING: Hint[] = [
  [[commonKeys.left, commonKeys.right], 'move'],
  [commonKeys.confirm, 'choose'],
];

interface Props extends ViewProps<unknown, CometsSnapshot> {
  /** In place of the game's usual one. It must stay the same object from one render to the next. */
  readonly mode?: ModeView;
}

export function CometsView({ match, role, mode: given }: Props) {
  const seats = role.kind === 'viewer' ? null : role.seats;
  const mode: ModeView = useMemo(
    () => given ?? (match.game.sharing ? sharedView(match, seats ?? []) : modeViewOf(match.game)),
    [given, match, seats],
  );
  const scene = useScene(match, mode, seats?.[0]);
  const [notes, rivals] = [useRivalNotes(scene), useRivals()];
  const flight = { match, role, scene };
  const { phase, hearMouse, answer } = useFlight(flight, mode);
  const space = useContentSize('untitled');
  const [autoFire, isTouch] = [useSetting('autoFire'), useTouch()];
  const byMouse = useSetting('mouse') === 'steering' && !isTouch;

  const isPractice = usePractice(match);
  const { field } = match.store.getState().snapshot;
  const { paint } = useMemo(() => {
    // Every level has the same seed, and a shared match's would tell a rival's bot what is to come.
    const showsSeed = match.seed !== LEVEL_SEED && !match.game.sharing;
    const game = [mode.caption?.(match.setup), showsSeed && `seed ${printable(match.seed, 20)}`];
    const own = [isPractice && 'PRACTICE', autoFire && 'AUTO-FIRE', byMouse && 'MOUSE'];
    const aids: unknown[] = { player: own, autopilot: ['autopilot'], viewer: [] }[role.kind];
    const said = (words: unknown) => typeof words === 'string';
    return new Playfield(scene, { game: game.filter(said), aids: aids.filter(said), notes });
  }, [scene, mode, match, role.kind, isPractice, autoFire, byMouse, notes]);
  const hints = [
    ...(role.kind === 'player' && !isTouch ? mode.hints : []),
    ...(role.kind !== 'viewer' && role.setRunning ? (isTouch && phase !== 'flying' ? STOPPED : STOPPING) : []),
    ...rivals.hints,
  ];
  const onMouse = (event: MouseEvent) => {
    const area = fieldArea(field, space);
    const x = ((event.column + 0.5 - area.column) / area.columns) * field.width;
    hearMouse(event, { x, y: ((event.row + 0.5 - area.row) / area.rows) * field.height });
  };

  return (
    <Screen hints={phase === 'over' ? [] : phase === 'asking' ? ANSWERING : hints} topic={mode.topic ?? 'comets'}>
      <Canvas {...space} paint={paint} watch={match.store} onMouse={onMouse} />
      {mode.Overlay && <mode.Overlay {...flight} answer={answer} />}
      <Notice {...flight} mode={mode} phase={phase} />
    </Screen>
  );
}
