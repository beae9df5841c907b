import { useRef } from 'react';
import type { KeyEvent } from '../../../../kit/terminal/events.js';
import { hintKeys } from '../../../../kit/ui/hints.js';
import { digitOf } from '../../../../kit/ui/keymap.js';
import { useSetting } from '../../../../kit/ui/session.js';
import { useEvents } from '../../../../kit/ui/use-keys.js';
import { KEYPAD } from '../../engine/board.js';
import { catsKeys, NUMLOCK_OFF } from '../keys.js';
import { useCatsMemory } from '../memory.js';
import type { BoardController } from './board-controller.js';

const ARROWS = ['up', 'down', 'left', 'right'];

/**
 * Hears squares' numbers. One moves the dog as soon as no more digits could follow it, unless the player opened the
 * prompt, which waits for Enter. `ambiguous` is for a terminal whose keypad sends the bytes of other keys.
 */
export function useDigits(controller: BoardController, listening: boolean, ambiguous: boolean): void {
  const { input, board } = controller;
  const memory = useCatsMemory();
  const promptKey = hintKeys(catsKeys.prompt, useSetting('keys'));
  const byPrompt = useRef(false);

  /** A corner key can only be the keypad's, so from then on the arrows are taken to be too. */
  function keypadDigit(event: KeyEvent): number | null {
    const square = ambiguous && !event.ctrl && !event.alt ? NUMLOCK_OFF.get(event.key) : undefined;
    const selecting = memory.getState().arrows === 'select';
    if (square === undefined || (ARROWS.includes(event.key) && selecting)) return digitOf(event);
    if (selecting) memory.setState({ arrows: 'keypad' });
    input.setState({ cursor: null });
    return square;
  }

  function firstDigit(event: KeyEvent): number | null {
    if (board.size === KEYPAD.size) return keypadDigit(event);
    // On a larger board the keypad's arrows are arrows, until a number has been begun.
    return ARROWS.includes(event.key) ? null : digitOf(event);
  }

  function hear(event: KeyEvent): boolean {
    const { typed } = input.getState();
    byPrompt.current = typed === '' || (typed !== null && byPrompt.current);
    if (typed !== null && event.key === 'backspace') {
      controller.type(byPrompt.current ? typed.slice(0, -1) : typed.slice(0, -1) || null);
      return true;
    }
    const digit = typed === null ? firstDigit(event) : digitOf(event);
    if (digit === null) return false;
    if (event.action !== 'press') return true;
    const text = `${typed ?? ''}${digit}`;
    const whole = Number(text) <= board.last && Number(text) * 10 > board.last;
    if (text === '0' && typed === null) {
      input.setState({
        remark: `Squares are 1 to ${board.last}. To type a whole number, such as ${board.last + 1} to exit, press ${promptKey} first.`,
      });
    } else if (whole && !byPrompt.current) controller.place(text);
    else controller.type(text);
    return true;
  }

  useEvents((event) => listening && event.type === 'key' && event.action !== 'release' && hear(event));
}
