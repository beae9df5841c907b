import { useStore } from 'zustand';
import { useTextBox } from '../../../../kit/ui/browser/use-text-box.js';
import { type BoardController, MAX_TYPED } from './board-controller.js';
import type { Phase } from './input-state.js';

/** Gives the way to open the prompt for a square's number. In a browser, the prompt is the page's input box. */
export function useSquarePrompt(controller: BoardController, phase: Phase, submit: () => void): () => void {
  const isOpen = useStore(controller.input, ({ typed }) => typed === '') && phase === 'typing';
  useTextBox(
    isOpen && {
      label: `Square, 1 to ${controller.board.last}`,
      verb: 'move',
      kind: 'number',
      tidy: (text) => text.normalize('NFKC').replace(/\D/g, '').slice(0, MAX_TYPED),
      onDone(text) {
        controller.type(text);
        submit();
      },
      onCancel: () => controller.type(null),
    },
  );
  return () => controller.type('');
}
