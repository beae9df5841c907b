import { type BoxProps, Text, type TextProps } from 'ink';
import { type ComponentType, createContext, useContext } from 'react';
import { type Tone, toneNumber } from '../../canvas/tone.js';

type Border = 'round' | 'single';

/** How tones, borders and text are put to Ink, which depends on whether the compositor or Ink itself will draw them. */
export interface InkLook {
  colour(tone: Tone): string | undefined;
  border(style: Border): BoxProps['borderStyle'];
  readonly Text: ComponentType<TextProps>;
}

/** By default a tone travels as its number, and the compositor applies the theme and the glyph set afterwards. */
export const InkLookContext = createContext<InkLook>({
  colour: (tone) => `ansi256(${toneNumber(tone)})`,
  border: (style) => style,
  Text,
});

/** The props that give a `Box` a border, and a background if `on` names one. */
export function useBorder(style: Border, tone: Tone, on?: Tone): BoxProps {
  const { border, colour } = useContext(InkLookContext);
  return { borderStyle: border(style), borderColor: colour(tone), backgroundColor: on && colour(on) };
}
