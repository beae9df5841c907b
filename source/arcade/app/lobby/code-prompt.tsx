import { ALPHABET } from '../../../kit/rules/seed.js';
import { CODE_LENGTH, tidyCode } from '../../lobby/room/code.js';
import { TextPrompt } from '../settings/text-prompt.js';

const LETTERS = [ALPHABET.slice(0, 16), ALPHABET.slice(16)];
/** Room for a whole invitation. */
const MAX_TYPED = 500;

interface Props {
  onDone(code: string): void;
  onCancel(): void;
}

/** Asks for a room's code, or its link. Enter with none typed cancels, for a keyboard that has no Esc. */
export function CodePrompt({ onDone, onCancel }: Props) {
  return (
    <TextPrompt
      label="The room's code"
      about="You can paste its link here too."
      verb="join"
      kind="code"
      width={CODE_LENGTH}
      letters={LETTERS}
      tidy={(text) => text.slice(0, MAX_TYPED)}
      onDone={(text) => (tidyCode(text) ? onDone(tidyCode(text)) : onCancel())}
      onCancel={onCancel}
    />
  );
}
