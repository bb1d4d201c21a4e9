import { isMap, isNode, isScalar, isSeq, parseDocument, type Document as YamlDocument } from 'yaml';
import { dataOf, readPlainFields, type Field } from './frontmatter-plain.js';
import { repairsOf, type Repair } from './frontmatter-repair.js';
import type { Range } from './range.js';

export type { Field } from './frontmatter-plain.js';

export interface YamlReading {
  /** Empty when there is an `error`. Of repeated keys, the last wins. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly fields: readonly Field[];
  /** Why Claude Code gives up on this frontmatter. */
  readonly error: YamlError | undefined;
  /** Where a value stands, such as `['tools', 2]`; failing that, the nearest value around it. */
  readonly locate: (path: readonly (string | number)[]) => Range | undefined;
}

interface YamlError {
  readonly message: string;
  readonly offset: number;
  /** True when the YAML may be sound, and is too much to take. */
  readonly isExcess?: boolean;
}

type Parsed =
  | { readonly document: YamlDocument; readonly value: unknown }
  /** `isFinal` when the YAML is sound but too much to take, so that no repair is tried. */
  | { readonly errors: readonly YamlError[]; readonly isFinal?: boolean };

/** Measured: Claude Code reads no field of frontmatter that is one character longer. */
const MAX_FRONTMATTER_CHARACTERS = 65_536;
const MAX_ALIASES = 500;
const MAX_DEPTH = 100;
const TOO_DEEP = `It nests more than ${MAX_DEPTH} levels deep`;

const OPTIONS = {
  uniqueKeys: false,
  merge: true,
  resolveKnownTags: false,
  prettyErrors: false,
  logLevel: 'error',
} as const;

/** Strict YAML, in the dialect of Claude Code's parser. */
function parse(yaml: string): Parsed {
  const failure = (message: string, offset = 0, isFinal = true): Parsed => ({ errors: [{ message, offset }], isFinal });
  const excess = (message: string, offset = 0): Parsed => ({
    errors: [{ message, offset, isExcess: true }],
    isFinal: true,
  });
  if (yaml.includes('\0')) return failure('It holds a NUL character', yaml.indexOf('\0'));
  const tooDeep = findDeepNesting(yaml);
  if (tooDeep !== undefined) return excess(TOO_DEEP, tooDeep);

  const document = parseDocument(yaml.replace(/\r(?!\n)/g, '\n'), OPTIONS);
  const overflow = document.errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION');
  if (overflow) return excess(TOO_DEEP, overflow.pos[0]);
  const errors = document.errors
    // Claude Code's parser takes long keys, and a value that starts with a comma.
    .filter(({ code, pos }) => code !== 'KEY_OVER_1024_CHARS' && !(code === 'BAD_SCALAR_START' && yaml[pos[0]] === ','))
    .map(({ message, pos }) => ({ message, offset: pos[0] }));
  if (errors.length > 0) return { errors };
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    // This throws on an alias to itself. It also escapes half a character, and leaves a whole one as it is.
    const json = /&|\\u/.test(yaml) ? JSON.stringify(value) : '';
    const hasHalfCharacter = /\\ud[89a-f]/.test(json.replaceAll('\\\\', ''));
    return hasHalfCharacter ? failure('An escape stands for half of a character', 0, false) : { document, value };
  } catch (cause) {
    // An alias with no anchor is a syntax error, such as a value that starts with a star.
    if (cause instanceof ReferenceError && cause.message.startsWith('Unresolved'))
      return failure(cause.message, Math.max(yaml.search(/(?<![^\s[{,])\*/), 0), false);
    if (cause instanceof ReferenceError) return excess(`Its aliases expand ${MAX_ALIASES} times or more`);
    return failure(cause instanceof TypeError ? 'An alias refers to itself' : (cause as Error).message);
  }
}

/** A run of openers is the cheapest way to nest deeply, so it is caught before the parser recurses on it. */
function findDeepNesting(yaml: string): number | undefined {
  for (const { 0: run, index } of yaml.matchAll(/(?:[[{]\s*|[-?] +)+/g)) {
    if (run.replace(/\s/g, '').length > MAX_DEPTH) return index;
  }
  return undefined;
}

/** What strict YAML makes of the text of one value, or undefined if it does not parse. */
export function strictValue(text: string): unknown {
  const parsed = parse(`key: ${text}`);
  return 'value' in parsed ? (parsed.value as Record<string, unknown>).key : undefined;
}

/** Reads as leniently as Claude Code: strictly first, then once more with troublesome one-line values taken literally. */
export function readYaml(yaml: string, offset: number): YamlReading {
  const failure = (error: YamlError): YamlReading => ({
    data: {},
    fields: [],
    error: { ...error, offset: offset + error.offset },
    locate: () => undefined,
  });
  if (yaml.length > MAX_FRONTMATTER_CHARACTERS)
    return failure({ message: 'It is over 65,536 characters', offset: 0, isExcess: true });
  const plain = readPlainFields(yaml, offset);
  if (plain) {
    const locate: YamlReading['locate'] = ([first, second]) => {
      const field = plain.findLast(({ key }) => key === first);
      return (field?.inner.findLast(({ key }) => key === second) ?? field)?.valueRange;
    };
    return { data: dataOf(plain), fields: plain, error: undefined, locate };
  }

  const strict = parse(yaml);
  if ('value' in strict)
    return toReading(strict, { text: yaml, quoted: new Set(), originalOffset: (at) => at }, offset);
  let [cause = { message: '', offset: 0 }] = strict.errors;
  for (const repair of strict.isFinal ? [] : repairsOf(yaml, strictValue)) {
    const repaired = parse(repair.text);
    if ('value' in repaired) return toReading(repaired, repair, offset);
    // The repair breaks sound values too, such as a block after `|`. Only a line that was wrong before is to blame.
    const at = repair.originalOffset(repaired.errors[0]?.offset ?? 0);
    const [start, end] = [yaml.lastIndexOf('\n', at - 1), yaml.indexOf('\n', at)];
    cause = strict.errors.find((error) => error.offset > start && error.offset <= end) ?? cause;
  }
  return failure(cause);
}

function toReading(
  { document: { contents }, value: whole }: Extract<Parsed, { value: unknown }>,
  { text, quoted, originalOffset }: Repair,
  offset: number,
): YamlReading {
  const rangeOf = (node: unknown): Range | undefined => {
    if (!isNode(node) || !node.range) return undefined;
    const [start, end] = node.range;
    return [offset + originalOffset(start), offset + originalOffset(start + text.slice(start, end).trimEnd().length)];
  };
  const data = isMap(contents) ? (whole as Record<string, unknown>) : {};
  const pairs = (isMap(contents) ? contents.items : []).flatMap(({ key, value: node }) => {
    const keyRange = rangeOf(key);
    // The key of a merge, `<<`, is a symbol.
    return isScalar(key) && typeof key.value !== 'symbol' && keyRange ? { key: String(key.value), keyRange, node } : [];
  });
  const nodes = new Map(pairs.map(({ key, node }) => [key, node]));

  return {
    data,
    fields: pairs.map(({ key, keyRange, node }) => ({
      key,
      value: nodes.get(key) !== node && isNode(node) ? (node.toJSON() as unknown) : data[key],
      keyRange,
      valueRange: rangeOf(node) ?? keyRange,
      repaired: isNode(node) && quoted.has(node.range?.[0] ?? -1),
    })),
    error: undefined,
    locate([first, ...rest]) {
      let node = nodes.get(String(first));
      for (const step of rest) {
        if (isSeq(node)) node = node.get(step, true) ?? node;
        else if (isMap(node))
          node = node.items.findLast(({ key }) => isScalar(key) && key.value === step)?.value ?? node;
      }
      return rangeOf(node);
    },
  };
}
