/** The most items that one key offers. It keeps a look-up's cost fixed when thousands of notes share their words. */
const MAX_CANDIDATES = 12;

/** An inverted index with bounded lists. */
export class TermIndex<Item> {
  readonly #postings = new Map<string, { count: number; items: Item[] }>();

  add(keys: Iterable<string>, item: Item): void {
    for (const key of keys) {
      const posting = this.#postings.get(key);
      if (!posting) this.#postings.set(key, { count: 1, items: [item] });
      else if (posting.count++ < MAX_CANDIDATES) posting.items.push(item);
    }
  }

  get(key: string): readonly Item[] {
    return this.#postings.get(key)?.items ?? [];
  }

  /**
   * Candidates for having all but `spare` of the keys. Such an item has one of any `spare + 1` of them, so only the
   * rarest are looked up, and a key that no item has uses up one look-up.
   */
  withMostOf(keys: readonly string[], spare: number): Set<Item> {
    const postings = [];
    let left = spare + 1;
    for (const key of keys) {
      const posting = this.#postings.get(key);
      if (posting) postings.push(posting);
      else if (--left === 0) return new Set();
    }
    const found = new Set<Item>();
    for (const { items } of postings.sort((a, b) => a.count - b.count).slice(0, left))
      for (const item of items) found.add(item);
    return found;
  }
}
