/** From a start up to but not including an end, in UTF-16 units of a document's text. */
export type Range = readonly [start: number, end: number];

/** One-based, as ESLint counts. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** How many of some things, which are in the order of the text, start at or before an offset. */
export function countUpTo<Item>(items: readonly Item[], offset: number, startOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (startOf(items[middle] as Item) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of those. */
export const lastAt = <Item extends { readonly range: Range }>(
  items: readonly Item[],
  offset: number,
): Item | undefined => items[countUpTo(items, offset, ({ range }) => range[0]) - 1];
