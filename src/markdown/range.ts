/** From a start up to but not including an end, in UTF-16 units of a document's text. */
export type Range = readonly [start: number, end: number];

/** One-based, as ESLint counts. */
export interface Position {
  readonly line: number;
  readonly column: number;
}
