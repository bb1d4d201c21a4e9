/** Where a value stands in parsed YAML or JSON, such as `['hooks', 'PreToolUse', 0]`. */
export type ValuePath = readonly (string | number)[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isString = (value: unknown): value is string => typeof value === 'string';

/** The value under a chain of keys, if each step is an object. */
export const valueAt = (value: unknown, keys: readonly string[]): unknown =>
  keys.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);

/** How Claude Code reads an environment variable as a switch. Undefined for any other word. */
export function readSwitch(value: string | undefined): boolean | undefined {
  const word = value?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(word)) return true;
  return ['0', 'false', 'no', 'off'].includes(word) ? false : undefined;
}

/** Undefined when the text is not strict JSON. */
export function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What Claude Code takes as a value, in a message's words and as a test. */
export type Shape = readonly [expected: string, fits: (value: unknown) => boolean];

export const TEXT: Shape = ['text', isString];
export const SWITCH: Shape = ['true or false', (value) => typeof value === 'boolean'];
export const LIST: Shape = ['a list', Array.isArray];

/** A value for which Claude Code ignores the whole file that has it. */
export interface Rejection {
  readonly path: ValuePath;
  /** Follows the value's name, as in "must be a list". It holds none of the file's own text. */
  readonly reason: string;
}
