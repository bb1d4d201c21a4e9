/**
 * What the native parser is not given. Its time grows with the square of a paragraph's emphasis marks, and its tree
 * takes about 400 bytes a node, so a file far under the size limit could still hang it or fill the heap.
 */
export interface Excess {
  readonly message: string;
  readonly offset: number;
}

/** Well above any rule or row of arrows that people type, in code blocks too. */
const MAX_NESTING = 500;
const MAX_COLUMNS = 100;
const MAX_PARAGRAPH_MARKS = 20_000;
const MAX_NODES = 500_000;
/** No shorter text can pass the last two limits. */
const SHORT_TEXT = 5000;

const MARKER = String.raw`[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])`;
const DEEP_MARKERS = new RegExp(`^(?:${MARKER}){${MAX_NESTING + 1}}`, 'm');
const DEEP_INDENT = new RegExp(`^(?: {${2 * MAX_NESTING}}|\\t{${MAX_NESTING}})[ \\t]*[-*+>\\d]`, 'm');
const WIDE_TABLE = new RegExp(`^[ \\t>|]*(?::?-[-: \\t]*\\|[ \\t]*){${MAX_COLUMNS}}:?-`, 'm');
const NEXT_MARKER = new RegExp(MARKER, 'gy');
/** Whatever can start a node inside a line. An underscore within a word cannot. */
const INLINE_MARK = /[*~[`<@\\]|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\./gi;

export function findExcess(text: string): Excess | undefined {
  const deep = DEEP_MARKERS.exec(text) ?? DEEP_INDENT.exec(text);
  if (deep)
    return {
      message: `This file nests or indents more than ${MAX_NESTING} levels deep. Flatten it.`,
      offset: deep.index,
    };
  const wide = text.includes('|') && WIDE_TABLE.exec(text);
  if (wide) return { message: `This table has more than ${MAX_COLUMNS} columns. Split it.`, offset: wide.index };
  return text.length > SHORT_TEXT ? findExcessMarkup(text) : undefined;
}

function findExcessMarkup(text: string): Excess | undefined {
  let [nodes, paragraphMarks, columns] = [0, 0, 0];
  for (const { 0: line, index: offset } of text.matchAll(/[^\r\n]*(?:\r\n?|\n)?/g)) {
    const markers = line.match(NEXT_MARKER)?.length ?? 0;
    const marks = line.match(INLINE_MARK)?.length ?? 0;
    if (line.trim() === '') {
      [paragraphMarks, columns] = [0, 0];
      continue;
    }
    if (columns > 0 || /^ {0,3}(?:[-*+]|1[.)])[ \t]+\S/.test(line)) paragraphMarks = 0;
    // Each row of a table is filled up to the width of its delimiter row.
    if (columns === 0 && line.includes('-') && /^[-:|>\s]+$/.test(line)) columns = line.split('|').length - 1;
    paragraphMarks += marks;
    nodes += 2 + 2 * markers + marks + 2 * columns;
    if (paragraphMarks > MAX_PARAGRAPH_MARKS) {
      return { message: 'This paragraph has more than 20,000 brackets and other Markdown marks. Split it.', offset };
    }
    if (nodes > MAX_NODES) {
      return { message: 'By this line the file has more than 500,000 Markdown elements. Split it.', offset };
    }
  }
  return undefined;
}
