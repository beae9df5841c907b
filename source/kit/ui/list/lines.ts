/** A line of a list. Headings, and the gaps before them, belong to the item that follows. */
export interface Line {
  readonly kind: 'item' | 'heading' | 'aside';
  readonly index: number;
  readonly text: string;
}

/**
 * The lines of a list whose items have these headings. A heading's further lines, and the gaps between groups, are
 * there only if the whole list then fits in `rows`.
 */
export function layOutLines(headings: readonly string[], rows: number): Line[] {
  const layOut = (extras: { gaps: boolean; asides: boolean }) =>
    headings.flatMap((heading, index) => {
      const line = (kind: Line['kind'], text = ''): Line => ({ kind, index, text });
      if (heading === headings[index - 1]) return [line('item')];
      const [title, ...asides] = heading.split('\n');
      return [
        // With no title, only a gap can tell one group from the last.
        ...(index > 0 && (extras.gaps || !title) ? [line('aside')] : []),
        ...(title ? [line('heading', title)] : []),
        ...(extras.asides ? asides.map((text) => line('aside', text)) : []),
        line('item'),
      ];
    });
  const airy = headings.length > rows ? [] : [true, false].map((asides) => layOut({ gaps: true, asides }));
  return airy.find((lines) => lines.length <= rows) ?? layOut({ gaps: false, asides: false });
}

/** The first line to show, as near to `top` as keeps the marked item in view with a line on each side. */
export function scrolled(lines: readonly Line[], marked: number, height: number, top: number): number {
  const at = lines.findIndex(({ kind, index }) => kind === 'item' && index === marked);
  const margin = height > 2 ? 1 : 0;
  const nearest = Math.max(at + margin + 1 - height, Math.min(top, at - margin));
  return Math.max(0, Math.min(nearest, lines.length - height));
}
