import { type RefObject, useRef, useState } from 'react';

export interface ListState<Item> {
  readonly items: readonly Item[];
  /** The marked item, unless there are none, and its index. */
  readonly marked: Item | undefined;
  readonly index: number;
  /** The first line in view. */
  readonly top: RefObject<number>;
  mark(index: number): void;
}

interface Options<Item> {
  /** The index that is marked until the player moves. */
  readonly first?: number;
  /** Keeps the mark on its item while others come and go. */
  idOf?(item: Item): string;
}

/** The mark of a `List`. Call it above `Screen`, so that it outlasts the screen being covered. */
export function useList<Item>(items: readonly Item[], { first = 0, idOf }: Options<Item> = {}): ListState<Item> {
  const [wanted, want] = useState<{ readonly index: number; readonly id?: string } | null>(null);
  const top = useRef(0);
  const found = idOf && wanted ? items.findIndex((item) => idOf(item) === wanted.id) : -1;
  const index = found >= 0 ? found : Math.max(0, Math.min(wanted?.index ?? first, items.length - 1));
  const mark = (to: number) => {
    const within = Math.max(0, Math.min(to, items.length - 1));
    const item = items[within];
    if (item !== undefined) want({ index: within, id: idOf?.(item) });
  };
  return { items, marked: items[index], index, top, mark };
}
