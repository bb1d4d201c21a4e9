import { join, resolve } from 'node:path';
import { toPosix } from '../files/paths.js';
import { isFile, type FileSource } from '../files/source.js';
import { readText } from '../files/text.js';
import { PERMISSION_MODES, STRICT_SETTINGS } from './facts.js';
import { findBrokenGuard } from './guards.js';
import type { Launch, User } from './launch.js';
import {
  isRecord,
  isString,
  LIST,
  parseStrictly,
  SWITCH,
  TEXT,
  valueAt,
  type Rejection,
  type Shape,
} from './values.js';

export type SettingsScope = 'managed' | 'local' | 'project' | 'user';

type Values = Readonly<Record<string, unknown>>;

export interface SettingsFile {
  readonly scope: SettingsScope;
  readonly path: string;
  /** Empty when the file is not strict JSON or is `voidedBy` a value: Claude Code then ignores all of it. */
  readonly values: Values;
  readonly voidedBy: Rejection | undefined;
}

const SHAPES: Readonly<Record<keyof typeof STRICT_SETTINGS, Shape>> = {
  text: TEXT,
  boolean: SWITCH,
  count: ['a whole number above 0', (value) => Number.isInteger(value) && Number(value) > 0],
  list: LIST,
  texts: ['a list of texts', (value) => Array.isArray(value) && value.every(isString)],
  object: ['a set of keys and values', isRecord],
  command: [
    'written as { "type": "command", "command": "…" }',
    (value) => isRecord(value) && value.type === 'command' && isString(value.command),
  ],
  mode: [`one of ${PERMISSION_MODES.join(', ')}`, (value) => isString(value) && PERMISSION_MODES.includes(value)],
};

/** The settings files that apply, strongest first. */
export function readSettings({ cwd, repository, source, user }: Launch): SettingsFile[] {
  const managed = user?.managedDirectory;
  const dropIns = managed === undefined ? [] : source.list(join(managed, 'managed-settings.d'));
  // Subfolders and worktrees share the main working tree's local settings, unless that tree is the home.
  const shared = [cwd, user?.home].includes(repository?.mainRoot) ? undefined : repository?.mainRoot;
  const candidates: (readonly [SettingsScope, string | undefined, string])[] = [
    ...dropIns
      .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
      .reverse()
      .map((name) => ['managed', managed, `managed-settings.d/${name}`] as const),
    ['managed', managed, 'managed-settings.json'],
    ['local', shared, '.claude/settings.local.json'],
    ['local', cwd, '.claude/settings.local.json'],
    ['project', cwd, '.claude/settings.json'],
    ['user', user?.configDirectory, 'settings.json'],
  ];
  return candidates.flatMap(([scope, directory, name]) => {
    const path = directory && join(directory, name);
    if (!path || !isFile(source, path)) return [];
    const values = readJsonObject(source, path);
    const voidedBy = scope === 'managed' ? undefined : findVoidingValue(values);
    return [{ scope, path, values: voidedBy ? {} : values, voidedBy }];
  });
}

/** A value for which Claude Code ignores its whole settings file, such as `"autoMemoryEnabled": "false"`. */
export function findVoidingValue(values: Values): Rejection | undefined {
  for (const [type, [expected, fits]] of Object.entries(SHAPES)) {
    for (const name of STRICT_SETTINGS[type as keyof typeof SHAPES]) {
      const path = name.split('.');
      const value = valueAt(values, path);
      if (value !== undefined && !fits(value)) return { path, reason: `must be ${expected}` };
    }
  }
  return findBrokenGuard(values);
}

export interface Variable {
  readonly value: string | undefined;
  /** The settings file whose `env` set it, if the shell did not. */
  readonly file: SettingsFile | undefined;
}

/** An environment variable as Claude Code sees it. The `env` of a settings file beats the shell. */
export function readVariable({ user }: Launch, settings: readonly SettingsFile[], name: string): Variable {
  for (const file of settings) {
    const value = isRecord(file.values.env) ? file.values.env[name] : undefined;
    if (value !== undefined) return { value: isString(value) ? value : JSON.stringify(value), file };
  }
  return { value: user?.env[name], file: undefined };
}

/** The `env` of user or managed settings can move the config folder. A project's cannot. */
export function withConfigDirectory(launch: Launch, settings: readonly SettingsFile[]): Launch {
  const own = settings.filter(({ scope }) => scope === 'user' || scope === 'managed');
  const { value, file } = readVariable(launch, own, 'CLAUDE_CONFIG_DIR');
  const { cwd, user } = launch;
  return user && file && value ? { ...launch, user: { ...user, configDirectory: resolve(cwd, value) } } : launch;
}

/** What Claude Code has noted of each folder that it was started in, by path. */
export function knownProjects(source: FileSource, { home, configDirectory, env }: User): Values {
  const { projects } = readJsonObject(source, join(env.CLAUDE_CONFIG_DIR ? configDirectory : home, '.claude.json'));
  return isRecord(projects) ? projects : {};
}

/** Whether the user has said yes to this project's imports from outside the working directory. */
export function hasApprovedImports({ cwd, repository, source, user }: Launch): boolean {
  const project = user && knownProjects(source, user)[toPosix(repository?.mainRoot ?? cwd)];
  return isRecord(project) && project.hasClaudeMdExternalIncludesApproved === true;
}

/** Empty for a file that is missing, unreadable or anything but a strict JSON object. */
export function readJsonObject(source: FileSource, path: string): Readonly<Record<string, unknown>> {
  const value = parseStrictly(readText(source, path));
  return isRecord(value) ? value : {};
}
