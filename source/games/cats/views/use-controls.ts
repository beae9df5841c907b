import { createElement, useRef } from 'react';
import { useStore } from 'zustand';
import type { KeyEvent } from '../../../terminal/events.js';
import type { ViewProps } from '../../../ui/cabinet.js';
import { type Hint, hintKeys } from '../../../ui/hints.js';
import { type Bindings, commonKeys, digitOf } from '../../../ui/keymap.js';
import { useSession, useSetting, useTerminal } from '../../../ui/session.js';
import { useEvents, useKeys } from '../../../ui/use-keys.js';
import { KEYPAD } from '../engine/board.js';
import { LEVELS } from '../engine/puzzle/ladder.js';
import type { CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import { Exiting } from './exiting.js';
import type { Phase } from './hand.js';
import type { Handler } from './handler.js';
import { hintsFor, stageOf } from './hints.js';
import { catsKeys, NUMLOCK_OFF } from './keys.js';
import { useCatsMemory } from './memory.js';
import { levelStart } from './starts.js';

const ARROWS = ['up', 'down', 'left', 'right'];

function arrowsExplained(ambiguous: boolean, bindings: Bindings): string {
  const keypad = ambiguous ? ` Keypad, NumLock off? Press ${hintKeys(catsKeys.arrows, bindings)}.` : '';
  return `${hintKeys(commonKeys.confirm, bindings)} moves the dog.${keypad}`;
}

/** Binds the keys of a game for each of its phases, and returns the hints that name them. */
export function useControls(
  { match, role }: ViewProps<CatsSetup, CatsSnapshot>,
  handler: Handler,
  phase: Phase,
): Hint[] {
  const session = useSession();
  const { hand, board } = handler;
  const memory = useCatsMemory();
  const { arrows } = useStore(memory);
  const stage = useStore(match.store, ({ snapshot }) => stageOf(snapshot));
  const coaching = useStore(hand, (state) => state.coaching);
  const aided = useStore(match.store, ({ aids }) => aids.length > 0);
  const onKeypad = board.size === KEYPAD.size;
  // Other keyboards say which keys are the keypad's, and `digitOf` knows them.
  const ambiguous = useTerminal('keyboard') === 'presses' && onKeypad;
  const puzzle = match.store.getState().snapshot.mode === 'puzzle';
  const { level } = match.setup;
  const bindings = useSetting('keys');
  const explained = useRef(false);
  const player = role.kind === 'viewer' ? null : role;

  function submit(): void {
    const { typed } = hand.getState();
    if (!typed) handler.type(null);
    else if (handler.place(typed) === 'exit') {
      const kept = match.store.getState().steps > 0;
      session.navigator.replace(createElement(Exiting, { typed, last: board.last, kept }));
    }
  }

  /** A corner key can only be the keypad's, so from then on the arrows are taken to be too. */
  function keypadSquare(event: KeyEvent): number | null {
    const square = ambiguous && !event.ctrl && !event.alt ? NUMLOCK_OFF.get(event.key) : undefined;
    const selecting = memory.getState().arrows === 'select';
    if (square === undefined || (ARROWS.includes(event.key) && selecting)) return digitOf(event);
    if (selecting) memory.setState({ arrows: 'keypad' });
    hand.setState({ cursor: null });
    return square;
  }

  function hearNumber(event: KeyEvent): boolean {
    const { typed } = hand.getState();
    if (typed !== null && event.key === 'backspace') handler.type(typed.slice(0, -1));
    else if (typed === null && onKeypad) {
      const square = keypadSquare(event);
      if (square === null) return false;
      if (event.action === 'press') handler.place(String(square));
    } else {
      // On a larger board the keypad's arrows are arrows, until the prompt is open.
      const digit = typed === null && ARROWS.includes(event.key) ? null : digitOf(event);
      if (digit === null) return false;
      handler.type(`${typed ?? ''}${digit}`);
    }
    return true;
  }

  function toggleArrows(): void {
    memory.setState({ arrows: arrows === 'select' ? 'keypad' : 'select' });
    hand.setState({ cursor: null, remark: null });
  }

  function confirm(): void {
    if (handler.confirm() === 'selecting' && ambiguous) memory.setState({ arrows: 'select' });
  }

  const next = level !== undefined && level < LEVELS.most ? levelStart(level + 1) : undefined;
  const again = () => player?.again(next ?? (puzzle ? { game: match.game, setup: match.setup } : undefined));
  const retry = () => player?.again({ game: match.game, setup: match.setup, seed: match.seed });
  const playing = phase === 'playing';
  const nudge = (across: number, upward: number) =>
    playing &&
    (() => {
      handler.nudge(across, upward);
      if (!explained.current) hand.setState({ remark: arrowsExplained(ambiguous, bindings) });
      explained.current = true;
    });
  useKeys(commonKeys, {
    ...{ up: nudge(0, 1), down: nudge(0, -1), left: nudge(-1, 0), right: nudge(1, 0) },
    confirm: { idle: null, playing: confirm, typing: submit, won: again }[phase],
  });
  useKeys(catsKeys, {
    coach: playing && (() => handler.toggleCoach()),
    prompt: playing && (() => handler.type('')),
    arrows: playing && ambiguous && toggleArrows,
    undo: playing && puzzle && (() => handler.takeBack('one')),
    restart: puzzle && (phase === 'won' ? retry : playing && (() => handler.takeBack('all'))),
  });
  useEvents(
    (event) =>
      (playing || phase === 'typing') && event.type === 'key' && event.action !== 'release' && hearNumber(event),
  );

  return hintsFor({
    ...{ phase, stage, coaching, aided },
    arrows: ambiguous ? arrows : 'select',
    last: board.last,
    laddered: next !== undefined,
  });
}
