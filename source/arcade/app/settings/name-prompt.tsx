import { cleanName, MAX_NAME_LENGTH } from '../../storage/name.js';
import { TextPrompt } from './text-prompt.js';

const LETTERS = ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', '0123456789-_.'];

interface Props {
  readonly name: string;
  onDone(name: string): void;
  onCancel(): void;
}

/** A name is cleaned as it grows, but may end in a space, as a word may follow. */
function tidyName(text: string): string {
  const clean = cleanName(text);
  const spaced = /\s$/.test(text) && clean !== '' && [...clean].length < MAX_NAME_LENGTH;
  return spaced ? `${clean} ` : clean;
}

export function NamePrompt({ name, onDone, onCancel }: Props) {
  return (
    <TextPrompt
      label="Your name"
      verb="keep"
      kind="name"
      text={name}
      width={MAX_NAME_LENGTH}
      letters={LETTERS}
      tidy={tidyName}
      onDone={(text) => onDone(cleanName(text))}
      onCancel={onCancel}
    />
  );
}
