import { Box, type TextProps } from 'ink';
import { type ReactNode, useContext } from 'react';
import type { Look } from '../canvas/look.js';
import type { Tone } from '../canvas/tone.js';
import { InkLookContext } from './ink/ink-look.js';

interface Props extends Look {
  readonly wrap?: TextProps['wrap'];
  readonly children?: ReactNode;
}

/** Ink's `Text`, in tones. A commit is dear, so what changes all the time belongs on a `Canvas`. */
export function Words({ tone, on, ...rest }: Props) {
  const { Text, colour } = useContext(InkLookContext);
  return <Text color={tone && colour(tone)} backgroundColor={on && colour(on)} {...rest} />;
}

interface ParagraphProps {
  readonly tone?: Tone;
  /** Its first words, in bold. */
  readonly lead?: string;
  readonly children: ReactNode;
}

/** Words that wrap. */
export function Paragraph({ tone, lead, children }: ParagraphProps) {
  return (
    <Words tone={tone}>
      {lead && <Words bold>{`${lead} `}</Words>}
      {children}
    </Words>
  );
}

/** A page of help: paragraphs, each as its lead and the rest. */
export function Paragraphs({ of }: { readonly of: readonly (readonly string[])[] }) {
  return (
    <Box flexDirection="column" gap={1}>
      {of.map(([lead, rest]) => (
        <Paragraph key={lead} lead={lead}>
          {rest}
        </Paragraph>
      ))}
    </Box>
  );
}
