import { Box } from 'ink';
import { useState } from 'react';
import type { KeyEvent } from '../../../kit/terminal/events.js';
import type { TextQuestion } from '../../../kit/terminal/page-notes.js';
import { useTextBox } from '../../../kit/ui/browser/use-text-box.js';
import { ClickArea, Clickable } from '../../../kit/ui/clickable.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import { Prompt } from './prompt.js';

/** Of a longer text, the end is shown. */
const MAX_SHOWN = 30;

interface Props extends TextQuestion {
  /** How many characters are expected. A dot stands for each that is yet to come. */
  readonly width: number;
  /** Rows of letters, for a player who has only a mouse. */
  readonly letters: readonly string[];
}

/** Asks for a line of text: in a browser with the page's input box, and in a terminal with a dialog. */
export function TextPrompt(props: Props) {
  return useTextBox(props) ? null : <TextDialog {...props} />;
}

/** The old text starts out selected: a letter replaces it and Enter keeps it, so neither needs Backspace or Esc. */
function TextDialog({ label, verb, kind, text: before = '', width, letters, tidy, onDone, onCancel }: Props) {
  const [edited, edit] = useState<string | null>(null);
  const text = edited ?? before;
  const type = (more: string) => edit(tidy((edited ?? '') + more));
  const erase = () => edit([...text].slice(0, -1).join(''));
  const done = () => onDone(text);
  const onKey = ({ key, text: typed, ctrl }: KeyEvent) => {
    if (key === 'enter') done();
    else if (key === 'backspace') erase();
    else if (key === 'right' || key === 'end') edit(text);
    else if (ctrl && key === 'u') edit('');
    else if (typed) type(typed);
  };
  useEvents((event) => {
    if (event.type === 'paste') type(event.text);
    return true;
  }, 'paste');
  const pick = (column: number, row: number) => {
    // Each letter takes two columns. Only the words of a name start with capitals.
    const letter = letters[row]?.[column >> 1] ?? '';
    type(kind === 'name' && /(^| )$/.test(edited ?? '') ? letter : letter.toLowerCase());
  };
  const button = (name: string, click: () => void) => (
    <Clickable onClick={click}>
      <Words tone="grey">{`[ ${name} ]`}</Words>
    </Clickable>
  );
  return (
    <Prompt title={label} typing hints={[['Enter', verb, done]]} onKey={onKey} onCancel={onCancel}>
      <Words wrap="truncate">
        <Words bold inverse={edited === null}>
          {[...text].slice(-MAX_SHOWN).join('')}
        </Words>
        <Words inverse> </Words>
        <Words tone="greyDim">{'·'.repeat(Math.max(0, width - [...text].length))}</Words>
      </Words>
      <ClickArea onClick={pick} flexDirection="column">
        {letters.map((row) => (
          <Words key={row} tone="grey">
            {[...row].join(' ')}
          </Words>
        ))}
      </ClickArea>
      <Box columnGap={2}>
        {kind === 'name' && button('space', () => type(' '))}
        {button('delete', erase)}
      </Box>
    </Prompt>
  );
}
