import { useRef } from 'react';
import { useStore } from 'zustand';
import { dayOfSeed } from '../../../../kit/rules/seed.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { type Hint, useKeyNames } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useTerminal } from '../../../../kit/ui/session.js';
import { useKeys } from '../../../../kit/ui/use-keys.js';
import { KEYPAD } from '../../engine/board.js';
import type { CatsSetup } from '../../engine/setup.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { isLongShot, sequelOf, winnableStart } from '../../starts.js';
import { catsKeys } from '../keys.js';
import { useCatsMemory } from '../memory.js';
import { useBoardKeys } from './board-screen.js';
import type { CatsController } from './controller.js';
import { hintsFor, pencilStageOf, stageOf } from './hints.js';
import type { Phase } from './input-state.js';

/** Binds the keys of a game for each of its phases, and returns the hints that name them. */
export function useControls(
  { match, role }: ViewProps<CatsSetup, CatsSnapshot>,
  controller: CatsController,
  phase: Phase,
): Hint[] {
  const { input, board } = controller;
  const memory = useCatsMemory();
  const { arrows } = useStore(memory);
  const stage = useStore(match.store, ({ snapshot }) => stageOf(snapshot));
  const pencil = useStore(input, () => pencilStageOf(input.getState(), controller.insight()));
  const coaching = useStore(input, ({ asked }) => asked > 0 && stage === 'dice');
  const hinted = useStore(
    match.store,
    ({ aids, snapshot }) => aids.length > 0 || match.game.answer?.isShown(snapshot) === true,
  );
  // Other keyboards say which keys are the keypad's, and `digitOf` knows them.
  const ambiguous = useTerminal('keyboard') === 'presses' && board.size === KEYPAD.size;
  const puzzle = stage !== 'dice';
  const nameOf = useKeyNames();
  const explained = useRef(false);
  const player = role.kind === 'viewer' ? null : role;

  function toggleArrows(): void {
    memory.setState({ arrows: arrows === 'select' ? 'keypad' : 'select' });
    input.setState({ cursor: null, remark: null });
  }

  function confirm(): void {
    if (controller.confirm() === 'selecting' && ambiguous) memory.setState({ arrows: 'select' });
  }

  function nudge(across: number, upward: number): void {
    controller.nudge(across, upward);
    // In a puzzle that line has the preview to tell.
    if (explained.current || puzzle) return;
    explained.current = true;
    const keypad = ambiguous ? ` Keypad, NumLock off? Press ${nameOf(catsKeys.arrows)}.` : '';
    input.setState({ remark: `${nameOf(commonKeys.confirm)} moves the dog.${keypad}` });
  }

  const { puzzlePack } = useLauncher().files;
  const sequel = puzzle ? sequelOf(match.seed, match.setup, puzzlePack) : undefined;
  const retry = () => player?.again({ game: match.game, setup: match.setup, seed: match.seed });
  const playing = phase === 'playing';
  const longShot = isLongShot(match.game, match.setup);
  useBoardKeys(controller, phase, {
    nudge,
    confirm,
    ambiguous,
    again: () => player?.again(sequel?.start),
    isKept: () => match.store.getState().steps > 0,
  });
  useKeys(catsKeys, {
    coach: playing && (() => controller.ask(nameOf(catsKeys.coach))),
    easier: playing && longShot && (() => player?.again(winnableStart())),
    pencil: (playing || phase === 'typing') && puzzle && (() => controller.pencil()),
    arrows: playing && ambiguous && toggleArrows,
    undo: playing && puzzle && (() => controller.takeBack('one', nameOf(catsKeys.undo))),
    restart:
      puzzle && (phase === 'won' ? retry : playing && (() => controller.takeBack('all', nameOf(catsKeys.restart)))),
  });

  return hintsFor({
    phase,
    stage,
    pencil,
    coaching,
    longShot,
    retry: dayOfSeed(match.seed) ? 'practice' : hinted ? 'retry, unranked' : 'retry',
    arrows: ambiguous ? arrows : 'select',
    last: board.last,
    sequel: sequel?.name,
  });
}
