import { textWidth } from '../canvas/width.js';
import { type Action, type Bindings, keyName, keysOf } from './keymap.js';
import { useSetting } from './session.js';
import { Words } from './words.js';

/** The keys, as actions or as fixed words such as "1-9", and what they do. */
export type Hint = readonly [keys: Action | readonly Action[] | string, does: string];

const GAP = '  ';

/** The keys of a hint as they are now bound. */
export function hintKeys(keys: Hint[0], bindings: Bindings): string {
  if (typeof keys === 'string') return keys;
  const names = [keys].flat().map((action) => keyName(keysOf(action, bindings)[0] ?? ''));
  return names.join(names.every((name) => '←→↑↓'.includes(name)) ? '' : '/');
}

interface Props {
  readonly hints: readonly Hint[];
  /** Shown after `hints`, which are dropped from their end until all fit in `columns`. */
  readonly always?: readonly Hint[];
  readonly columns?: number;
}

export function Hints({ hints, always = [], columns = Number.POSITIVE_INFINITY }: Props) {
  const bindings = useSetting('keys');
  const shown = [...hints, ...always].map(([keys, does]) => [hintKeys(keys, bindings), does] as const);
  const width = () => textWidth(shown.map((hint) => hint.join(' ')).join(GAP));
  while (width() > columns && shown.length > always.length) shown.splice(-always.length - 1, 1);
  return (
    <Words wrap="truncate">
      {shown.map(([keys, does], index) => (
        <Words key={does}>
          {index > 0 && GAP}
          <Words bold>{keys}</Words> <Words tone="grey">{does}</Words>
        </Words>
      ))}
    </Words>
  );
}
