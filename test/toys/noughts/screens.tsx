import { Box } from 'ink';
import { useStore } from 'zustand';
import { moverOf, type TurnState } from '../../../source/kit/rules/turns.js';
import type { GameScreens, ViewProps } from '../../../source/kit/ui/game-screens.js';
import { commonKeys, digitOf } from '../../../source/kit/ui/keymap.js';
import { Screen } from '../../../source/kit/ui/screen.js';
import { useEvents, useKeys } from '../../../source/kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../source/kit/ui/words.js';
import type { Board } from './rules.js';

const MARKS = ['X', 'O'] as const;
const ROWS = [6, 3, 0];

function statusOf(now: TurnState): string {
  if (!now.ending) return `${MARKS[moverOf(now)]} to move`;
  return now.ending.winner === 'neither' ? 'A draw' : `${MARKS[now.ending.winner]} wins`;
}

function View({ match, role }: ViewProps<unknown, Board & TurnState>) {
  const now = useStore(match.store, ({ snapshot }) => snapshot);
  const player = role.kind === 'viewer' ? null : role;
  useEvents((event) => {
    const square = event.type === 'key' && event.action === 'press' ? digitOf(event) : null;
    if (!square || !now.legal.includes(square) || !player?.seats.includes(moverOf(now))) return false;
    player.send(square, moverOf(now));
    return true;
  });
  useKeys(commonKeys, { confirm: now.ending && player && (() => player.again()) });

  const faces = now.marks.map((mark, index) => (mark === null ? index + 1 : MARKS[mark]));
  const rows = ROWS.map((first) => `│ ${faces.slice(first, first + 3).join(' │ ')} │`);
  return (
    <Screen
      title="Noughts and Crosses"
      status={statusOf(now)}
      hints={[now.ending ? [commonKeys.confirm, 'play again'] : ['1-9', 'square']]}
      topic="noughts"
    >
      <Box flexDirection="column" alignItems="center">
        <Words>{['┌───┬───┬───┐', rows.join('\n├───┼───┼───┤\n'), '└───┴───┴───┘'].join('\n')}</Words>
      </Box>
    </Screen>
  );
}

export const screens: GameScreens = {
  about: 'Three in a row.',
  About: () => <Paragraph>Take turns to mark a square. Three in a row wins.</Paragraph>,
  keys: {},
  shares: Object.values(commonKeys),
  View,
};
