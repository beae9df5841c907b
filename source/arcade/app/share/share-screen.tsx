import { Box } from 'ink';
import { useLayoutEffect } from 'react';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Screen, useContentSize } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';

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

/**
 * What has just been copied. No terminal says whether it took the text, so the lines are always shown, with no border
 * to get into a selection.
 */
export function ShareScreen({ lines, ways }: Props) {
  const { navigator, setMouse } = useSession();
  const { columns } = useContentSize();
  useKeys(commonKeys, { confirm: navigator.back });
  // While it reports the mouse, a terminal selects nothing. The screen below asks for the mouse again.
  useLayoutEffect(() => setMouse('off'), [setMouse]);
  return (
    <Screen title="Copied" hints={[[commonKeys.confirm, 'close']]} topic={null}>
      <Box flexDirection="column" marginY={1} flexShrink={0}>
        <Words bold>{lines.join('\n')}</Words>
        <Words tone="cyan">{ways.flatMap((way) => continuedLines(way, columns)).join('\n')}</Words>
      </Box>
      <Paragraph tone="grey">If nothing pastes, select these lines with the mouse.</Paragraph>
    </Screen>
  );
}
