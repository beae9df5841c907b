import { useState } from 'react';
import { ALPHABET } from '../../../kit/rules/seed.js';
import type { KeyEvent } from '../../../kit/terminal/events.js';
import { ClickArea } from '../../../kit/ui/clickable.js';
import { Words } from '../../../kit/ui/words.js';
import { CODE_LENGTH, tidyCode } from '../../lobby/room/code.js';
import { Prompt } from '../settings/prompt.js';

const ERASE = '←';
/** For the mouse. Each takes two columns. */
const LETTERS = [ALPHABET.slice(0, 16), ALPHABET.slice(16) + ERASE];

interface Props {
  onDone(code: string): void;
  onCancel(): void;
}

/** Asks for a room's code. Enter with none typed cancels, for a keyboard that has no Esc. */
export function CodePrompt({ onDone, onCancel }: Props) {
  const [code, setCode] = useState('');
  const type = (text: string) =>
    setCode((typed) =>
      text === ERASE ? typed.slice(0, -1) : (typed + tidyCode(text).replace(/[^a-z\d]/g, '')).slice(0, CODE_LENGTH),
    );
  const done = () => (code ? onDone(code) : onCancel());
  const onKey = ({ key, text }: KeyEvent) => (key === 'enter' ? done() : type(key === 'backspace' ? ERASE : text));
  return (
    <Prompt title="The room's code" typing hints={[['Enter', 'join', done]]} onKey={onKey} onCancel={onCancel}>
      <Words>
        <Words bold>{code}</Words>
        <Words tone="grey">{'_'.repeat(CODE_LENGTH - code.length)}</Words>
      </Words>
      <ClickArea onClick={(column, row) => type(LETTERS[row]?.[column >> 1] ?? '')} flexDirection="column">
        {LETTERS.map((row) => (
          <Words key={row} tone="grey">
            {[...row].join(' ')}
          </Words>
        ))}
      </ClickArea>
    </Prompt>
  );
}
