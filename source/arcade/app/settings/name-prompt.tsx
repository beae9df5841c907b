import { Box } from 'ink';
import { useState } from 'react';
import type { KeyEvent } from '../../../kit/terminal/events.js';
import { ClickArea, Clickable } from '../../../kit/ui/clickable.js';
import { Words } from '../../../kit/ui/words.js';
import { cleanName, MAX_NAME_LENGTH } from '../../storage/name.js';
import { Prompt } from './prompt.js';

/** For the mouse. Each takes two columns. */
const LETTERS = ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', '0123456789-_.'];

interface Props {
  readonly name: string;
  onDone(name: string): void;
  onCancel(): void;
}

/** The name so far, with more typed. It is cleaned as it grows, but may end in a space, as a word may follow. */
function typedOn(name: string, text: string): string {
  const clean = cleanName(name + text);
  const spaced = /\s$/.test(name + text) && clean !== '' && [...clean].length < MAX_NAME_LENGTH;
  return spaced ? `${clean} ` : clean;
}

/** The old name starts out selected: a letter replaces it and Enter keeps it, so neither needs Backspace or Esc. */
export function NamePrompt({ name: before, onDone, onCancel }: Props) {
  const [edited, edit] = useState<string | null>(null);
  const name = edited ?? before;
  const type = (text: string) => edit(typedOn(edited ?? '', text));
  const erase = () => edit([...name].slice(0, -1).join(''));
  const keep = () => onDone(cleanName(name));
  const onKey = ({ key, text, ctrl }: KeyEvent) => {
    if (key === 'enter') keep();
    else if (key === 'backspace') erase();
    else if (key === 'right' || key === 'end') edit(name);
    else if (ctrl && key === 'u') edit('');
    else if (text) type(text);
  };
  const pick = (column: number, row: number) => {
    const letter = LETTERS[row]?.[column >> 1] ?? '';
    type(/(^| )$/.test(edited ?? '') ? letter : letter.toLowerCase());
  };
  const button = (label: string, click: () => void) => (
    <Clickable onClick={click}>
      <Words tone="grey">{`[ ${label} ]`}</Words>
    </Clickable>
  );
  return (
    <Prompt title="Your name" typing hints={[['Enter', 'keep', keep]]} onKey={onKey} onCancel={onCancel}>
      <Words wrap="truncate">
        <Words bold inverse={edited === null}>
          {name}
        </Words>
        <Words inverse> </Words>
        <Words tone="greyDim">{'·'.repeat(Math.max(0, MAX_NAME_LENGTH - [...name].length))}</Words>
      </Words>
      <ClickArea onClick={pick} flexDirection="column">
        {LETTERS.map((row) => (
          <Words key={row} tone="grey">
            {[...row].join(' ')}
          </Words>
        ))}
      </ClickArea>
      <Box columnGap={2}>
        {button('space', () => type(' '))}
        {button('delete', erase)}
      </Box>
    </Prompt>
  );
}
