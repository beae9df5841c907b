import chalk from 'chalk';
import { Text, type TextProps, Transform } from 'ink';
import type { ReactNode } from 'react';
import type { Look } from '../canvas/cell.js';
import { type Tone, toneNumber } from '../canvas/tone.js';

/** A tone in the form that Ink's colour props take. The compositor turns it back. */
export function inkColour(tone: Tone | undefined): string | undefined {
  return tone && `ansi256(${toneNumber(tone)})`;
}

interface Props extends Look {
  readonly wrap?: TextProps['wrap'];
  readonly children?: ReactNode;
}

/** Ink's `Text`, in tones. Ink keeps every string it measures, so what changes all the time belongs on a `Canvas`. */
export function Words({ tone, on, ...rest }: Props) {
  return <Text color={inkColour(tone)} backgroundColor={inkColour(on)} {...rest} />;
}

interface ParagraphProps {
  readonly tone?: Tone;
  /** Its first words, in bold. */
  readonly lead?: string;
  readonly children: ReactNode;
}

/** Words that wrap. Ink would leave a space at the start of a line that follows a full one. */
export function Paragraph({ tone = 'plain', lead, children }: ParagraphProps) {
  // Coloured after wrapping, because Ink's wrapping loses a 256-colour index at the end of the line.
  const finish = (line: string) => chalk.ansi256(toneNumber(tone))(line.replace(/^((?:\x1b\[[\d;]*m)*) /, '$1'));
  return (
    <Transform transform={finish}>
      {lead && <Words bold>{`${lead} `}</Words>}
      {children}
    </Transform>
  );
}
