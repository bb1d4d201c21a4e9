import type { SettingsFile } from './settings.js';
import { isRecord, isString } from './values.js';

/**
 * One of memlint's commands in a settings file. These are a stored format: a command that runs `memlint hook` is
 * memlint's, however it finds the program, and `--part N` says which part of an agent's context it delivers. No
 * command names the number of parts, so two files written for different numbers add up without a repeat.
 */
export interface MemlintHook {
  readonly event: string;
  readonly matcher: string | undefined;
  readonly command: string;
  readonly part: number;
  /** False for a command that runs in the background, whose output an agent does not wait for. */
  readonly isAwaited: boolean;
  /** Its place: `hooks[event][group].hooks[index]`. */
  readonly group: number;
  readonly index: number;
}

const RUNS_HOOK = /memlint(?:\.cmd|\/dist\/cli\.js)?["']? hook(?![\w-])/;

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function memlintHooks({ hooks }: SettingsFile['values']): MemlintHook[] {
  return Object.entries(isRecord(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    itemsOf(groups).flatMap((entry, group) => {
      if (!isRecord(entry)) return [];
      const matcher = isString(entry.matcher) ? entry.matcher : undefined;
      return itemsOf(entry.hooks).flatMap((hook, index) => {
        if (!isRecord(hook) || hook.type !== 'command' || !isString(hook.command)) return [];
        const { command } = hook;
        const part = Number(/ --part[ =](\d+)/.exec(command)?.[1] ?? 1);
        return RUNS_HOOK.test(command) ? { event, matcher, command, part, isAwaited: !hook.async, group, index } : [];
      });
    }),
  );
}

/** Measured: plain names, parted by `|` or `,`, match whole. Anything else is a regular expression. */
export function matches(matcher: string | undefined, name: string): boolean {
  if (matcher === undefined || matcher === '' || matcher === '*') return true;
  if (/^[\w |,-]+$/.test(matcher)) return matcher.split(/[|,]/).some((each) => each.trim() === name);
  try {
    return new RegExp(matcher).test(name);
  } catch {
    return false;
  }
}

/** The settings file that keeps a project's hooks from running, if one does. `settings` are strongest first. */
export function hooksTurnedOffBy(settings: readonly SettingsFile[]): SettingsFile | undefined {
  const decider = settings.find(({ values }) => typeof values.disableAllHooks === 'boolean');
  if (decider?.values.disableAllHooks === true) return decider;
  return settings.find(({ scope, values }) => scope === 'managed' && values.allowManagedHooksOnly === true);
}

/** The `--part` numbers of the commands that run when an agent starts, in order and each once. */
export function partsThatFire(settings: readonly SettingsFile[], agentName: string): number[] {
  const off = hooksTurnedOffBy(settings);
  if (off?.scope === 'managed' && off.values.disableAllHooks === true) return [];
  const parts = settings
    .filter(({ scope }) => !off || scope === 'managed')
    .flatMap(({ values }) => memlintHooks(values))
    .filter(({ event, matcher, isAwaited }) => event === 'SubagentStart' && isAwaited && matches(matcher, agentName))
    .map(({ part }) => part);
  return [...new Set(parts)].filter((part) => part > 0).sort((a, b) => a - b);
}
