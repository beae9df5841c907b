import { Box } from 'ink';
import { useLayoutEffect } from 'react';
import { textWidth } from '../../../kit/canvas/width.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { widest } from '../../../kit/ui/fitted.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Screen, useContentSize } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import { logoFor } from '../menu/logo.js';

/** A command too long for a row, broken between words as a shell allows, so that it still pastes as one. */
export function continuedLines(command: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of command.match(/(?:'[^']*'|\\'|\S)+/g) ?? []) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length + ' \\'.length <= columns) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line, index) => (index < lines.length - 1 ? `${line} \\` : line));
}

interface Props {
  readonly lines: readonly string[];
  readonly ways: readonly string[];
}

const ADVICE = 'If nothing pastes, select these lines with the mouse.';
const RULE_ROWS = 2;
const LOGO_ROWS = 5;

/**
 * What has just been copied. No terminal says whether it took the text, so the lines are always shown. They lie between
 * two rules, since the sides of a box would get into a selection.
 */
export function ShareScreen({ lines, ways }: Props) {
  const { navigator, setMouse } = useSession();
  const space = useContentSize('untitled');
  useKeys(commonKeys, { confirm: navigator.back });
  // While it reports the mouse, a terminal selects nothing. The screen below asks for the mouse again.
  useLayoutEffect(() => setMouse('off'), [setMouse]);
  const commands = ways.flatMap((way) => continuedLines(way, space.columns));
  const width = Math.min(space.columns, widest([...lines, ...commands, ADVICE]));
  const textRows = [...lines, ...commands, ADVICE].reduce((rows, line) => rows + Math.ceil(textWidth(line) / width), 0);
  const { paint, ...logo } = logoFor({ columns: space.columns, rows: LOGO_ROWS });
  const spare = space.rows - textRows - RULE_ROWS;
  const gap = spare >= 2 ? 1 : 0;
  const logoRows = spare - 2 > logo.rows ? logo.rows + 1 : 0;
  const top = Math.max(0, spare - 2 * gap - logoRows) >> 1;
  return (
    <Screen hints={[[commonKeys.confirm, 'close']]} topic={null}>
      <Box flexDirection="column" alignItems="center" marginTop={top} rowGap={gap} flexShrink={0}>
        {logoRows > 0 && <Canvas {...logo} paint={paint} />}
        <Box width={width}>
          <Words tone="greenDim">
            {'── '}
            <Words tone="green" bold>
              Copied
            </Words>
            {' '.padEnd(width - '── Copied'.length, '─')}
          </Words>
        </Box>
        <Box flexDirection="column" width={width}>
          <Words bold>{lines.join('\n')}</Words>
          {commands.length > 0 && <Words tone="cyan">{commands.join('\n')}</Words>}
        </Box>
        <Box flexDirection="column" width={width}>
          <Words tone="greenDim">{'─'.repeat(width)}</Words>
          <Paragraph tone="grey">{ADVICE}</Paragraph>
        </Box>
      </Box>
    </Screen>
  );
}
