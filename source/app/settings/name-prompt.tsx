import { useState } from 'react';
import { textWidth } from '../../canvas/width.js';
import { cleanName, LONGEST_NAME } from '../../storage/name.js';
import type { KeyEvent } from '../../terminal/events.js';
import { Words } from '../../ui/words.js';
import { Prompt } from './prompt.js';

interface Props {
  readonly name: string;
  onDone(name: string): void;
  onCancel(): void;
}

/** The name so far, with more typed. It is cleaned as it grows, but may end in a space, as a word may follow. */
function typedOn(name: string, text: string): string {
  const clean = cleanName(name + text);
  const spaced = /\s$/.test(name + text) && clean !== '' && [...clean].length < LONGEST_NAME;
  return spaced ? `${clean} ` : clean;
}

export function NamePrompt({ name: before, onDone, onCancel }: Props) {
  const [name, setName] = useState(before);
  const onKey = ({ key, text, ctrl }: KeyEvent) => {
    if (key === 'enter') onDone(cleanName(name));
    else if (key === 'backspace') setName([...name].slice(0, -1).join(''));
    else if (ctrl && key === 'u') setName('');
    else if (text) setName(typedOn(name, text));
  };
  return (
    <Prompt title="Your name" enter="keep" onKey={onKey} onCancel={onCancel}>
      <Words>
        <Words bold>{name}</Words>
        <Words inverse> </Words>
        <Words tone="greyDim">{'·'.repeat(Math.max(0, LONGEST_NAME - textWidth(name)))}</Words>
      </Words>
    </Prompt>
  );
}
