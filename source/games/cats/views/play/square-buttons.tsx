import { useStore } from 'zustand';
import { Clickable } from '../../../../kit/ui/clickable.js';
import type { Hint } from '../../../../kit/ui/hints.js';
import { useMemory } from '../../../../kit/ui/hooks/use-memory.js';
import { catsKeys } from '../keys.js';
import type { Lawn } from '../picture/lawn.js';
import type { BoardController } from './board-controller.js';

const LESSON = { isLearnt: false };
const RUB_OUT_ALL: Hint = [catsKeys.restart, 'rub out all'];
const TAP_TWICE: Hint = ['', 'Tap to look, again to play'];

/**
 * A board's hints on a touch screen. A finger needs no way to name a square or to confirm one, and pencils a
 * move with one tap.
 */
export function useTouchHints(hints: readonly Hint[], previews: boolean, hasPencil: boolean): Hint[] {
  const { isLearnt } = useStore(useMemory(LESSON));
  const kept = hints.filter(([keys, does]) => keys !== catsKeys.prompt && does !== 'go');
  if (hasPencil)
    return kept
      .filter(([keys]) => keys !== catsKeys.pencil)
      .map((hint) => (hint[0] === catsKeys.restart ? RUB_OUT_ALL : hint));
  return previews && !isLearnt ? [...kept, TAP_TWICE] : kept;
}

/** A touch screen's button over each square, and over the rails above it and to its left. */
export function SquareButtons({ controller, lawn }: { readonly controller: BoardController; readonly lawn: Lawn }) {
  const cursor = useStore(controller.input, (input) => input.cursor);
  const lesson = useMemory(LESSON);
  return Array.from({ length: controller.board.last }, (_, index) => {
    const square = index + 1;
    const { column, row, columns, rows } = lawn.inside(square);
    return (
      <Clickable
        key={square}
        name={`Square ${square}`}
        isCurrent={square === cursor}
        isExact
        position="absolute"
        marginLeft={column - 1}
        marginTop={row - 1}
        width={columns + 1}
        height={rows + 1}
        onClick={() => {
          if (square === cursor) lesson.setState({ isLearnt: true });
          controller.tap(square);
        }}
      />
    );
  });
}
