/** "1 entry", "2,500 entries". */
export const count = (amount: number, singular: string, plural = `${singular}s`): string =>
  `${formatNumber(amount)} ${amount === 1 ? singular : plural}`;

/** Thousands parted by commas. `Intl` would cost milliseconds to load. */
export function formatNumber(whole: number): string {
  const digits = String(whole);
  return digits.length <= 3 ? digits : `${formatNumber(Math.trunc(whole / 1000))},${digits.slice(-3)}`;
}

/** "a, b and c". */
export const listOf = (items: readonly string[], conjunction = 'and'): string =>
  items.length <= 1 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;

const MAX_LISTED = 3;

/** "a, b, c and 2 more names". */
export const shortListOf = (items: readonly string[], noun: string): string =>
  listOf(
    items.length > MAX_LISTED
      ? [...items.slice(0, MAX_LISTED), count(items.length - MAX_LISTED, `more ${noun}`)]
      : items,
  );
