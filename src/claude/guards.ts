import { listOf } from '../base/phrases.js';
import { GUARD_EVENTS, HOOK_TYPES, OTHER_HOOK_EVENTS } from './facts.js';
import { isRecord, isString, LIST, SWITCH, TEXT, type Rejection, type Shape } from './values.js';

/** Keys whose contents are somebody else's data, in which Claude Code looks for no hooks. */
const FREE_KEYS = ['mcpServers', 'metadata'];
const MAX_DEPTH = 100;

const HOOK_OPTIONS: Readonly<Record<string, Shape>> = {
  timeout: ['a number of seconds above 0', (value) => typeof value === 'number' && value > 0],
  async: SWITCH,
  once: SWITCH,
  if: TEXT,
  statusMessage: TEXT,
  args: LIST,
  shell: ['"bash" or "powershell"', (value) => value === 'bash' || value === 'powershell'],
  url: ['a whole URL', (value) => isString(value) && URL.canParse(value)],
};

const rejected = (reason: string, ...path: Rejection['path']): Rejection => ({ path, reason });

/**
 * The first hook that may be meant to guard tool calls and would not run, because it is malformed or stands in the
 * wrong place. Claude Code then rejects the whole agent or settings file.
 */
export function findBrokenGuard(fields: Readonly<Record<string, unknown>>): Rejection | undefined {
  return firstOf(fields, (key, value) => {
    if (FREE_KEYS.includes(key)) return undefined;
    if (key !== 'hooks' || !isRecord(value)) return strayUnder(key, value, false, 0);
    if (isMatcher(value)) return rejected('must have events as its keys, such as "PreToolUse"');
    return firstOf(value, (event, matchers) =>
      GUARD_EVENTS.includes(event) ? malformedIn(matchers) : strayUnder(event, matchers, Array.isArray(matchers), 0),
    );
  });
}

/** The first that `find` gives for a member of a list or an object, with that member's key before its path. */
function firstOf(
  container: object,
  find: (key: string, value: unknown) => Rejection | undefined,
): Rejection | undefined {
  for (const [key, value] of Object.entries(container)) {
    const found = find(key, value);
    if (found) return rejected(found.reason, Array.isArray(container) ? Number(key) : key, ...found.path);
  }
  return undefined;
}

const isEmpty = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);

const isMatcher = ({ hooks }: Record<string, unknown>): boolean =>
  Array.isArray(hooks) ? hooks.length > 0 : isRecord(hooks) && 'type' in hooks;

/** A guard's event name out of place, or a matcher under no event. */
function strayUnder(key: string, value: unknown, isUnderEvent: boolean, depth: number): Rejection | undefined {
  if (GUARD_EVENTS.includes(key)) return isEmpty(value) ? undefined : rejected('must stand directly under "hooks"');
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return undefined;
  const hasEvent = isUnderEvent || OTHER_HOOK_EVENTS.includes(key);
  if (!hasEvent && isRecord(value) && isMatcher(value))
    return rejected('must stand under an event of "hooks", such as "PreToolUse"');
  return firstOf(value, (innerKey, inner) => strayUnder(innerKey, inner, hasEvent, depth + 1));
}

function malformedIn(matchers: unknown): Rejection | undefined {
  if (!Array.isArray(matchers)) return matchers === null ? undefined : rejected('must be a list');
  return firstOf(matchers, (_index, entry) => {
    if (!isRecord(entry) || !Array.isArray(entry.hooks)) return rejected('must have its commands in a "hooks" list');
    if (entry.matcher !== undefined && !isString(entry.matcher)) return rejected('must be text', 'matcher');
    const fault = firstOf(entry.hooks, (_at, hook) => faultOf(hook));
    return fault && rejected(fault.reason, 'hooks', ...fault.path);
  });
}

function faultOf(hook: unknown): Rejection | undefined {
  const keys = isRecord(hook) && isString(hook.type) ? HOOK_TYPES.get(hook.type) : undefined;
  if (!isRecord(hook) || !keys) {
    const types = Array.from(HOOK_TYPES.keys(), (type) => `"${type}"`);
    return rejected(`must have a "type" of ${listOf(types, 'or')}`);
  }
  const lacking = keys.find((key) => !isString(hook[key]));
  if (lacking) return rejected(`must have text as its "${lacking}"`);
  for (const [key, [expected, fits]] of Object.entries(HOOK_OPTIONS)) {
    if (hook[key] !== undefined && !fits(hook[key])) return rejected(`must be ${expected}`, key);
  }
  return undefined;
}
