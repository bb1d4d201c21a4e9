import type { Range } from './range.js';

/** A key and its value. */
export interface Field {
  readonly key: string;
  readonly value: unknown;
  readonly keyRange: Range;
  readonly valueRange: Range;
  /** True when the value was taken as the literal rest of its line, because the YAML did not parse. */
  readonly repaired: boolean;
}

export interface PlainField extends Field {
  /** The fields indented under it. */
  readonly inner: readonly Field[];
}

const LINE = /^([a-z][\w-]*): (\S(?:.*\S)?)\r?$/i;
/** A topic's `metadata:`, which Claude writes with a space after the colon. */
const OPENER = /^([a-z][\w-]*): *\r?$/i;
const INDENT = '  ';
const NOT_PLAIN = /^[^a-z]|:(?:\s|$)|\s#|\0/i;
const KEYWORD = /^(?:true|false|null)$/i;
/** These read the same in JSON and in YAML, but for `\u` escapes. */
const LIKE_JSON = /^(?:true|false|[1-9]\d*|".*")$/;
/** A session's id or a date, which start with a digit and are still text. */
const DASHED_ID = /^\d[\da-f]{3,7}-[\da-f]{2,4}-[\da-f][\w.-]*(?::\d[\w.]*)*$/;

/**
 * The fields of frontmatter in which every line is a key and a simple value, at most one level deep. Undefined for
 * any other. Most is of that kind, and reading it here takes a tenth of the YAML parser's time.
 */
export function readPlainFields(yaml: string, offset: number): PlainField[] | undefined {
  const lines = yaml.split('\n');
  const fields: PlainField[] = [];
  let [index, start] = [0, offset];
  const advance = (): void => {
    start += (lines[index++]?.length ?? 0) + 1;
  };
  while (index < lines.length) {
    const [line = '', at] = [lines[index], start];
    advance();
    if (line === '') continue;
    const key = OPENER.exec(line)?.[1];
    const inner: Field[] = [];
    while (key !== undefined && lines[index]?.startsWith(INDENT)) {
      const field = readLine(lines[index]?.slice(INDENT.length) ?? '', start + INDENT.length);
      if (!field) return undefined;
      inner.push(field);
      advance();
    }
    const field = key === undefined ? readLine(line, at) : group(key, at, inner);
    if (!field) return undefined;
    fields.push({ ...field, inner });
  }
  return fields;
}

export const dataOf = (fields: readonly Field[]): Record<string, unknown> =>
  Object.fromEntries(fields.map(({ key, value }) => [key, value]));

function group(key: string, start: number, inner: readonly Field[]): Field | undefined {
  const [first, last] = [inner[0], inner.at(-1)];
  if (!first || !last || KEYWORD.test(key)) return undefined;
  const valueRange: Range = [first.keyRange[0], last.valueRange[1]];
  return { key, value: dataOf(inner), keyRange: [start, start + key.length], valueRange, repaired: false };
}

function readLine(line: string, start: number): Field | undefined {
  const [, key = '', text = ''] = LINE.exec(line) ?? [];
  const value = key === '' || KEYWORD.test(key) ? undefined : readValue(text);
  if (value === undefined) return undefined;
  const at = start + key.length + ': '.length;
  return { key, value, keyRange: [start, start + key.length], valueRange: [at, at + text.length], repaired: false };
}

function readValue(text: string): unknown {
  if (DASHED_ID.test(text)) return text;
  if (!LIKE_JSON.test(text)) return NOT_PLAIN.test(text) || KEYWORD.test(text) ? undefined : text;
  try {
    return text.includes('\\u') ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
