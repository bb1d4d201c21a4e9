import type { Range } from './range.js';

/** A top-level key and its value. */
export interface Field {
  readonly key: string;
  readonly value: unknown;
  readonly keyRange: Range;
  readonly valueRange: Range;
  /** True when the value was taken as the literal rest of its line, because the YAML did not parse. */
  readonly repaired: boolean;
}

const LINE = /^([a-z][\w-]*): (\S(?:.*\S)?)\r?$/i;
const NOT_PLAIN = /^[^a-z]|:(?:\s|$)|\s#|\0/i;
const KEYWORD = /^(?:true|false|null)$/i;
/** These read the same in JSON and in YAML, but for `\u` escapes. */
const LIKE_JSON = /^(?:true|false|[1-9]\d*|".*")$/;

/**
 * The fields of frontmatter in which every line is a key and a simple value, or undefined for any other. Most is of
 * that kind, and reading it here takes a tenth of the YAML parser's time.
 */
export function readPlainFields(yaml: string, offset: number): Field[] | undefined {
  const fields: Field[] = [];
  let start = offset;
  for (const line of yaml.split('\n')) {
    if (line !== '') {
      const [, key = '', text = ''] = LINE.exec(line) ?? [];
      const value = key === '' || KEYWORD.test(key) ? undefined : readValue(text);
      if (value === undefined) return undefined;
      const at = start + key.length + ': '.length;
      fields.push({
        key,
        value,
        keyRange: [start, start + key.length],
        valueRange: [at, at + text.length],
        repaired: false,
      });
    }
    start += line.length + 1;
  }
  return fields;
}

function readValue(text: string): unknown {
  if (!LIKE_JSON.test(text)) return NOT_PLAIN.test(text) || KEYWORD.test(text) ? undefined : text;
  try {
    return text.includes('\\u') ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
