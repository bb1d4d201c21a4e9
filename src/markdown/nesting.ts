export const MAX_NESTING = 100;

const DEEP_MARKERS = new RegExp(`^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){${MAX_NESTING + 1}}`, 'm');
const DEEP_INDENT = new RegExp(`^(?: {${4 * MAX_NESTING}}|\\t{${MAX_NESTING}})[ \\t]*[-*+>\\d]`, 'm');

/** The offset of the first line that nests deeper than the native parser may be given. */
export function findDeepNesting(text: string): number | undefined {
  return (DEEP_MARKERS.exec(text) ?? DEEP_INDENT.exec(text))?.index;
}
