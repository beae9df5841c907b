import type { Painter } from '../../../source/kit/terminal/compositor.js';
import type { Sound } from '../../../source/kit/terminal/page-notes.js';
import { type PadLayout, usePad } from '../../../source/kit/ui/browser/use-pad.js';
import { useSounds } from '../../../source/kit/ui/browser/use-sounds.js';
import { Canvas } from '../../../source/kit/ui/canvas.js';
import type { GameScreens, ViewProps } from '../../../source/kit/ui/game-screens.js';
import { useOver } from '../../../source/kit/ui/hooks/use-match-state.js';
import { commonKeys, keymap } from '../../../source/kit/ui/keymap.js';
import { useRivals } from '../../../source/kit/ui/rivals.js';
import { Screen } from '../../../source/kit/ui/screen.js';
import { useKeys } from '../../../source/kit/ui/use-keys.js';
import { Paragraph } from '../../../source/kit/ui/words.js';
import { FIELD, type Field, KEYS } from './rules.js';

const keys = keymap('snake', {
  up: { label: 'Up', keys: ['up'] },
  down: { label: 'Down', keys: ['down'] },
  left: { label: 'Left', keys: ['left'] },
  right: { label: 'Right', keys: ['right'] },
});

const PAD: PadLayout<keyof typeof keys> = {
  left: { label: '◄', thumb: 'left' },
  right: { label: '►', thumb: 'left' },
  up: { label: '▲', thumb: 'right' },
  down: { label: '▼', thumb: 'right' },
};
const CRUNCH: Sound = ['noise', [2000, 500], 0.1, 0.5];
const soundsOf = (now: Field, before: Field) => (now.score > before.score ? [CRUNCH] : []);

function View({ match, role }: ViewProps<unknown, Field>) {
  const over = useOver(match);
  const { hints } = useRivals();
  const player = role.kind === 'player' ? role : null;
  const turn = (command: number) => player && !over && (() => player.send(command));
  useKeys(keys, { up: turn(KEYS.up), down: turn(KEYS.down), left: turn(KEYS.left), right: turn(KEYS.right) });
  useKeys(commonKeys, { confirm: over && player && (() => player.again()) });
  usePad(PAD, player !== null && !over && keys);
  useSounds(match, soundsOf);

  const paint: Painter = (surface) => {
    const { head, tail, apple, score } = match.store.getState().snapshot;
    for (let row = 0; row < FIELD.rows; row++) surface.text(0, row, '·'.repeat(FIELD.columns), { tone: 'greyDim' });
    surface.text(...apple, '*', { tone: 'red' });
    for (const cell of [head, ...tail]) surface.text(...cell, cell === head ? '@' : 'o', { tone: 'green' });
    surface.text(FIELD.columns + 1, 0, `Score ${score}`);
  };
  return (
    <Screen
      title="Snake"
      status={over ? `Game over. ${player?.standing ?? ''}` : ''}
      hints={[over ? [commonKeys.confirm, 'play again'] : [Object.values(keys), 'turn'], ...hints]}
      topic="snake"
    >
      <Canvas columns={FIELD.columns + 10} rows={FIELD.rows} paint={paint} watch={match.store} />
    </Screen>
  );
}

export const screens: GameScreens = {
  about: 'Eat, and grow.',
  About: () => <Paragraph>Steer to the apples. A wall or your own tail ends the game.</Paragraph>,
  keys,
  shares: [commonKeys.confirm, commonKeys.back, commonKeys.help],
  View,
};
