import { useStore } from 'zustand';
import { Clickable } from '../../../../kit/ui/clickable.js';
import type { Lawn } from '../picture/lawn.js';
import type { BoardController } from './board-controller.js';

/** A touch screen's button over each square, and over the rails above it and to its left. */
export function SquareButtons({ controller, lawn }: { readonly controller: BoardController; readonly lawn: Lawn }) {
  const cursor = useStore(controller.input, (input) => input.cursor);
  return Array.from({ length: controller.board.last }, (_, index) => {
    const square = index + 1;
    const { column, row, columns, rows } = lawn.inside(square);
    return (
      <Clickable
        key={square}
        name={`Square ${square}`}
        isCurrent={square === cursor}
        position="absolute"
        marginLeft={column - 1}
        marginTop={row - 1}
        width={columns + 1}
        height={rows + 1}
        onClick={() => controller.tap(square)}
      />
    );
  });
}
