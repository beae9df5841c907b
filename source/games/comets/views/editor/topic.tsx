import type { Topic } from '../../../../kit/ui/game-screens.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Paragraphs } from '../../../../kit/ui/words.js';
import { editorKeys } from './keys.js';

const PARAGRAPHS = [
  ['arcade-tui edit FILE', 'draws a layout for Classic, on your own machine. A folder of them is a pack of levels.'],
  ['The arrows', 'move the comet in hand, or aim it. Its arrow ends where it will be in two seconds.'],
  ['Click', 'an empty place for a new comet, and drag to send it off. Drag a comet, or the tip of its arrow.'],
  ['The right button', 'deletes, and the wheel changes the size. Ctrl-S also saves.'],
];

export const editorTopic: Topic = {
  id: 'comets-editor',
  title: 'Editor',
  needsTerminal: true,
  keys: editorKeys,
  shares: Object.values(commonKeys),
  About: () => <Paragraphs of={PARAGRAPHS} />,
};
