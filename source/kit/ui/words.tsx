import { Box, type TextProps } from 'ink';
import { type ReactNode, useContext } from 'react';
import type { Look } from '../canvas/look.js';
import type { Tone } from '../canvas/tone.js';
import { InkLookContext } from './ink/ink-look.js';

interface Props extends Look {
  readonly wrap?: TextProps['wrap'];
  readonly children?: ReactNode;
}

/** Ink's `Text`, in tones. A commit is costly, so what changes all the time belongs on a `Canvas`. */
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

type LeadAndRest = readonly string[];

/** A page of help: groups of paragraphs, with a gap after each group. */
export function Sections({ of }: { readonly of: readonly (readonly LeadAndRest[])[] }) {
  return (
    <Box flexDirection="column" gap={1}>
      {of.map((paragraphs) => (
        <Box key={paragraphs[0]?.[0]} flexDirection="column">
          {paragraphs.map(([lead, rest]) => (
            <Paragraph key={lead} lead={lead}>
              {rest}
            </Paragraph>
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** A page of help with a gap after every paragraph. */
export function Paragraphs({ of }: { readonly of: readonly LeadAndRest[] }) {
  return <Sections of={of.map((paragraph) => [paragraph])} />;
}
