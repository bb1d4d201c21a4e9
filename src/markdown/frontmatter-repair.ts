import { countUpTo } from './range.js';

/** Frontmatter rewritten the way Claude Code rewrites it after a failed parse. */
export interface Repair {
  readonly text: string;
  /** The offsets in `text` of the values that were put in quotes. */
  readonly quoted: ReadonlySet<number>;
  /** Where an offset in `text` stood before the repair. */
  readonly originalOffset: (offset: number) => number;
}

/** What strict YAML makes of the text of one value, or undefined if it does not parse. */
type ReadValue = (text: string) => unknown;

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The value that `text` puts in quotes. */
  readonly value?: string;
  readonly isCrlf?: boolean;
}

// Measured: a key with a digit, a dot or an indent is never repaired.
const SIMPLE_LINE = /^([a-z_-]+):\s+(\S.*)$/i;
const NEEDS_QUOTES = /[{}[\]*&#!|>%@`]|: /;
const TAB = '  ';

/**
 * What Claude Code tries, in order. First it widens leading tabs and quotes troublesome one-line
 * values, but passes over lines that end in CRLF. It then quotes those too, unless one of them may
 * be meant as YAML syntax. So a file that loads with LF can fail with CRLF.
 */
export function* repairsOf(yaml: string, readValue: ReadValue): Generator<Repair> {
  const edits = findEdits(yaml, readValue);
  const [first, second] = [edits.filter(({ isCrlf }) => !isCrlf), edits.filter(({ isCrlf }) => isCrlf)];
  if (first.length > 0) yield apply(yaml, first);
  if (second.length > 0 && !second.some(({ value = '' }) => mayBeSyntax(value, readValue))) yield apply(yaml, edits);
}

function mayBeSyntax(value: string, readValue: ReadValue): boolean {
  if (/^[#&!|>"']|^\*[\w-]+(?:\s|$)|\s#/.test(value)) return true;
  if (value.startsWith('[')) return !value.endsWith(']');
  return value.startsWith('{') && (!value.includes('}') || readValue(value) !== undefined);
}

function findEdits(yaml: string, readValue: ReadValue): Edit[] {
  const isWellFormed = (value: string): boolean =>
    /^(["']).*\1$/.test(value) ||
    (/^["']/.test(value) && typeof readValue(value) === 'string') ||
    (value.startsWith('[') && Array.isArray(readValue(value)));
  const edits: Edit[] = [];
  let start = 0;
  for (const rawLine of yaml.split('\n')) {
    const isCrlf = rawLine.endsWith('\r');
    const line = isCrlf ? rawLine.slice(0, -1) : rawLine;
    const tabs = /^\t*/.exec(line)?.[0].length ?? 0;
    const [, key = '', rest = ''] = SIMPLE_LINE.exec(line) ?? [];
    if (tabs > 0) {
      edits.push({ start, end: start + tabs, text: TAB.repeat(tabs) });
    } else if (NEEDS_QUOTES.test(rest) && !isWellFormed(rest)) {
      const [gap, at, value] = [start + key.length + 1, start + line.length - rest.length, rest.trimEnd()];
      if (yaml[gap] !== ' ') edits.push({ start: gap, end: at, text: ' ', isCrlf });
      edits.push({ start: at, end: at + value.length, text: `"${value.replace(/["\\]/g, '\\$&')}"`, value, isCrlf });
    }
    start += rawLine.length + 1;
  }
  return edits;
}

function apply(yaml: string, edits: readonly Edit[]): Repair {
  const quoted = new Set<number>();
  const placed: { edit: Edit; start: number; end: number }[] = [];
  let [text, copied] = ['', 0];
  for (const edit of edits) {
    text += yaml.slice(copied, edit.start);
    if (edit.value !== undefined) quoted.add(text.length);
    placed.push({ edit, start: text.length, end: text.length + edit.text.length });
    text += edit.text;
    copied = edit.end;
  }
  const originalOffset = (offset: number): number => {
    const last = placed[countUpTo(placed, offset, ({ start }) => start) - 1];
    if (!last) return offset;
    return offset < last.end ? last.edit.start : last.edit.end + offset - last.end;
  };
  return { text: text + yaml.slice(copied), quoted, originalOffset };
}
