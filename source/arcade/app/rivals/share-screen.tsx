import { Box } from 'ink';
import { Screen, useContentSize } from '../../../kit/ui/screen.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import type { Entry } from '../../storage/storage.js';
import { resultAndDetail, tableInWords } from '../scores/wording.js';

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
  readonly line: string;
  /** The same for a browser, on a server that has a page. */
  readonly link: string | undefined;
  readonly entry: Entry | undefined;
}

/** The words to paste to a friend, with no border or picture to get into the selection. */
export function ShareScreen({ line, link, entry }: Props) {
  const { columns } = useContentSize();
  return (
    <Screen title="Share" hints={[]} topic="chase">
      <Box flexDirection="column" marginY={1}>
        {entry && <Paragraph>{`${tableInWords(entry)}: ${resultAndDetail(entry)}`}</Paragraph>}
        <Words bold>{continuedLines(line, columns).join('\n')}</Words>
        {link && <Words bold>{link}</Words>}
      </Box>
      <Paragraph tone="grey">That command plays the same game. Shift-drag over it to select it.</Paragraph>
    </Screen>
  );
}
