import { GUARD_EVENTS, HOOK_TYPES, OTHER_HOOK_EVENTS } from './facts.js';
import { isRecord, isString, type ValuePath } from './values.js';

/** Keys whose contents are somebody else's data, in which Claude Code looks for no hooks. */
const FREE_KEYS = ['mcpServers', 'metadata'];
const MAX_DEPTH = 100;

const HOOK_OPTIONS: Readonly<Record<string, (value: unknown) => boolean>> = {
  timeout: (value) => typeof value === 'number' && value > 0,
  async: (value) => typeof value === 'boolean',
  once: (value) => typeof value === 'boolean',
  if: isString,
  statusMessage: isString,
  args: Array.isArray,
  shell: (value) => value === 'bash' || value === 'powershell',
  url: (value) => isString(value) && URL.canParse(value),
};

/**
 * The first hook that may be meant to guard tool calls and would not run, because it is malformed or stands in the
 * wrong place. Claude Code then rejects the whole agent or settings file.
 */
export function findBrokenGuard(fields: Readonly<Record<string, unknown>>): ValuePath | undefined {
  return firstOf(fields, (key, value) => {
    if (FREE_KEYS.includes(key)) return undefined;
    if (key !== 'hooks' || !isRecord(value)) return strayUnder(key, value, false, 0);
    if (isMatcher(value)) return [];
    return firstOf(value, (event, matchers) =>
      GUARD_EVENTS.includes(event) ? malformedIn(matchers) : strayUnder(event, matchers, Array.isArray(matchers), 0),
    );
  });
}

/** The first path that `find` gives for a member of a list or an object, with that member's key before it. */
function firstOf(
  container: object,
  find: (key: string, value: unknown) => ValuePath | undefined,
): ValuePath | undefined {
  for (const [key, value] of Object.entries(container)) {
    const path = find(key, value);
    if (path) return [Array.isArray(container) ? Number(key) : key, ...path];
  }
  return undefined;
}

const isEmpty = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);

const isMatcher = ({ hooks }: Record<string, unknown>): boolean =>
  Array.isArray(hooks) ? hooks.length > 0 : isRecord(hooks) && 'type' in hooks;

/** A guard's event name out of place, or a matcher under no event. */
function strayUnder(key: string, value: unknown, isUnderEvent: boolean, depth: number): ValuePath | undefined {
  if (GUARD_EVENTS.includes(key)) return isEmpty(value) ? undefined : [];
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return undefined;
  const hasEvent = isUnderEvent || OTHER_HOOK_EVENTS.includes(key);
  if (!hasEvent && isRecord(value) && isMatcher(value)) return [];
  return firstOf(value, (innerKey, inner) => strayUnder(innerKey, inner, hasEvent, depth + 1));
}

function malformedIn(matchers: unknown): ValuePath | undefined {
  if (!Array.isArray(matchers)) return matchers === null ? undefined : [];
  return firstOf(matchers, (_index, entry) => {
    if (!isRecord(entry) || !Array.isArray(entry.hooks)) return [];
    if (entry.matcher !== undefined && !isString(entry.matcher)) return ['matcher'];
    const index = entry.hooks.findIndex((hook) => !isHook(hook));
    return index === -1 ? undefined : ['hooks', index];
  });
}

function isHook(hook: unknown): boolean {
  if (!isRecord(hook) || !isString(hook.type)) return false;
  const hasItsKeys = HOOK_TYPES.get(hook.type)?.every((key) => isString(hook[key])) ?? false;
  return hasItsKeys && Object.entries(HOOK_OPTIONS).every(([key, fits]) => hook[key] === undefined || fits(hook[key]));
}
