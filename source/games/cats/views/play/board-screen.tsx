import { Box } from 'ink';
import { createElement } from 'react';
import { useStore } from 'zustand';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { MouseEvent } from '../../../../kit/terminal/events.js';
import type { Size } from '../../../../kit/terminal/port.js';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import type { Hint } from '../../../../kit/ui/hints.js';
import { useOver } from '../../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useRivals } from '../../../../kit/ui/rivals.js';
import { OnBack, Screen, useContentSize, useFits } from '../../../../kit/ui/screen.js';
import { useSession } from '../../../../kit/ui/session.js';
import { useKeys, useMouse } from '../../../../kit/ui/use-keys.js';
import type { Square } from '../../engine/board.js';
import { catsKeys } from '../keys.js';
import type { Lawn } from '../picture/lawn.js';
import { pictureIn } from '../picture/layout.js';
import type { BoardController } from './board-controller.js';
import { Exiting } from './exiting.js';
import type { Phase } from './input-state.js';
import { SquareButtons, useTouchHints } from './square-buttons.js';
import { useDigits } from './use-digits.js';
import { useSquarePrompt } from './use-square-prompt.js';

/** React sees only the phase of the game. A move changes the canvas and nothing else. */
export function usePhase({ match, role }: ViewProps, { input }: BoardController, needs: Size): Phase {
  const [fits, over] = [useFits(needs), useOver(match)];
  const typing = useStore(input, ({ typed }) => typed !== null);
  return role.kind === 'viewer' || !fits ? 'idle' : over ? 'won' : typing ? 'typing' : 'playing';
}

interface BoardKeys {
  nudge(across: number, up: number): void;
  confirm(): void;
  /** What Enter does once the game is over. */
  again(): void;
  /** Whether the game is saved if the player leaves now. */
  isKept(): boolean;
  /** Whether the terminal's keypad sends the bytes of other keys. */
  readonly ambiguous: boolean;
}

/** The keys that choose a square, which every mode has. */
export function useBoardKeys(controller: BoardController, phase: Phase, keys: BoardKeys): void {
  const { navigator } = useSession();
  const playing = phase === 'playing';

  function submit(): void {
    const { typed } = controller.input.getState();
    if (!typed) controller.type(null);
    else if (controller.place(typed) === 'exit') {
      navigator.replace(createElement(Exiting, { typed, last: controller.board.last, kept: keys.isKept() }));
    }
  }

  useKeys(commonKeys, {
    up: playing && (() => keys.nudge(0, 1)),
    down: playing && (() => keys.nudge(0, -1)),
    left: playing && (() => keys.nudge(-1, 0)),
    right: playing && (() => keys.nudge(1, 0)),
    confirm: { idle: null, playing: keys.confirm, typing: submit, won: keys.again }[phase],
  });
  const openPrompt = useSquarePrompt(controller, phase, submit);
  useKeys(catsKeys, { prompt: playing && openPrompt });
  useDigits(controller, playing || phase === 'typing', keys.ambiguous);
}

interface Props {
  readonly controller: BoardController;
  readonly phase: Phase;
  readonly lawn: Lawn;
  readonly paint: Painter;
  readonly hints: readonly Hint[];
  readonly topic: string;
  readonly needs: Size;
  /** Whether pointing at a square selects it. */
  readonly pointing: boolean;
  readonly onRightClick?: (square: Square) => void;
}

/** A board of any mode, in the middle of the screen, for a mouse or a finger. */
export function BoardScreen({ controller, phase, lawn, paint, hints, topic, needs, pointing, onRightClick }: Props) {
  const space = useContentSize('untitled');
  const live = phase === 'playing' || phase === 'typing';
  const cancels = useStore(controller.input, ({ typed, pencil }) => live && (typed !== null || pencil !== null));
  const isTouch = useTouch();
  const touchHints = useTouchHints(hints, live && pointing, cancels);
  const shown = isTouch ? touchHints : hints;
  useMouse(live && pointing ? 'motion' : 'off');
  const onMouse = ({ action, button, column, row }: MouseEvent) => {
    const square = lawn.squareAt(column, row);
    if (live && action === 'move' && pointing) controller.select(square);
    if (!live || action !== 'press' || square === null) return;
    if (button === 'left') controller.click(square);
    else if (button === 'right') onRightClick?.(square);
  };
  return (
    <Screen hints={[...shown, ...useRivals().hints]} topic={topic} needs={needs} back={cancels ? 'cancel' : 'back'}>
      <Box width={space.columns} height={space.rows} flexShrink={0} alignItems="center" justifyContent="center">
        <Box flexShrink={0}>
          <Canvas {...pictureIn(space)} paint={paint} watch={controller} onMouse={isTouch ? undefined : onMouse} />
          {isTouch && live && <SquareButtons controller={controller} lawn={lawn} />}
        </Box>
      </Box>
      {cancels && <OnBack does={() => controller.cancel()} />}
    </Screen>
  );
}
