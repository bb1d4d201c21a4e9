import { isMap, isNode, isScalar, isSeq, parseDocument, type Document as YamlDocument } from 'yaml';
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

export interface YamlReading {
  /** Empty when there is an `error`. Of repeated keys, the last wins. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly fields: readonly Field[];
  /** Why Claude Code gives up on this frontmatter. */
  readonly error: { readonly message: string; readonly offset: number } | undefined;
  /** Where a value stands, such as `['tools', 2]`; failing that, the nearest value around it. */
  readonly locate: (path: readonly (string | number)[]) => Range | undefined;
}

const MAX_ALIASES = 100;
const SIMPLE_LINE = /^([\w-]+:[ \t]+)(\S[^\r\n]*)/gm;
const NEEDS_QUOTES = /[{}[\]*&#!|>%@`]|: /;

const parse = (yaml: string): YamlDocument =>
  parseDocument(yaml, { uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });

/** What strict YAML makes of the text of one value, or undefined if it does not parse. */
export function strictValue(text: string): unknown {
  const document = parse(`key: ${text}`);
  try {
    return document.errors.length > 0 ? undefined : (document.toJS() as Record<string, unknown>).key;
  } catch {
    return undefined;
  }
}

/** Reads as leniently as Claude Code: strictly first, then once more with troublesome one-line values taken literally. */
export function readYaml(yaml: string, offset: number): YamlReading {
  const strict = read(yaml, offset, new Map());
  if (!strict.error) return strict;
  const literals = new Map<number, string>();
  // Each stand-in is as long as the text it hides, so positions still hold.
  const repaired = yaml
    .replace(SIMPLE_LINE, (line: string, head: string, rest: string, at: number) => {
      const value = rest.trimEnd();
      const isQuoted = /^(["']).*\1$/.test(value);
      const isList = value.startsWith('[') && Array.isArray(strictValue(value));
      if (isQuoted || isList || !NEEDS_QUOTES.test(value)) return line;
      literals.set(at + head.length, value);
      const standIn = value.length < 2 ? 'x' : `"${'x'.repeat(value.length - 2)}"`;
      return head + standIn.padEnd(rest.length);
    })
    .replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length));
  return read(repaired, offset, literals);
}

function read(yaml: string, offset: number, literals: ReadonlyMap<number, string>): YamlReading {
  const failure = (message: string, at: number): YamlReading => ({
    data: {},
    fields: [],
    error: { message, offset: offset + at },
    locate: () => undefined,
  });
  const document = parse(yaml);
  const [error] = document.errors;
  if (error) return failure(error.message, error.pos[0]);

  const rangeOf = (node: unknown): Range | undefined => {
    if (!isNode(node) || !node.range) return undefined;
    const [start, end] = node.range;
    return [offset + start, offset + start + yaml.slice(start, end).trimEnd().length];
  };
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const fields: Field[] = [];
  const nodes = new Map<string, unknown>();
  for (const { key, value: node } of pairs) {
    const keyRange = rangeOf(key);
    if (!isScalar(key) || !keyRange) continue;
    const valueRange = rangeOf(node) ?? keyRange;
    const literal = literals.get(valueRange[0] - offset);
    try {
      const value: unknown = literal ?? (isNode(node) ? node.toJS(document, { maxAliasCount: MAX_ALIASES }) : null);
      fields.push({ key: String(key.value), value, keyRange, valueRange, repaired: literal !== undefined });
      nodes.set(String(key.value), node);
    } catch (cause) {
      return failure((cause as Error).message, valueRange[0] - offset);
    }
  }

  return {
    data: Object.fromEntries(fields.map(({ key, value }) => [key, value])),
    fields,
    error: undefined,
    locate([first, ...rest]) {
      let node = nodes.get(String(first));
      for (const step of rest) {
        if (isMap(node) || isSeq(node)) node = node.get(step, true) ?? node;
      }
      return rangeOf(node);
    },
  };
}
