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

const PLAIN_LINE = /^([a-z][\w-]*): ([a-z](?:.*\S)?)\r?$/i;
const NOT_PLAIN = /:(?:\s|$)|\s#|\0/;
const KEYWORD = /^(?:true|false|null)$/i;

/**
 * The fields of frontmatter in which every line is `key: plain text`, or undefined for any other. Most is of that
 * kind, and reading it here takes a twentieth of the YAML parser's time.
 */
export function readPlainFields(yaml: string, offset: number): Field[] | undefined {
  const fields: Field[] = [];
  let start = offset;
  for (const line of yaml.split('\n')) {
    const [, key, value = ''] = PLAIN_LINE.exec(line) ?? [];
    if (key !== undefined && !NOT_PLAIN.test(value) && !KEYWORD.test(key) && !KEYWORD.test(value)) {
      const at = start + key.length + ': '.length;
      const [keyRange, valueRange]: [Range, Range] = [
        [start, start + key.length],
        [at, at + value.length],
      ];
      fields.push({ key, value, keyRange, valueRange, repaired: false });
    } else if (line !== '') {
      return undefined;
    }
    start += line.length + 1;
  }
  return fields;
}
