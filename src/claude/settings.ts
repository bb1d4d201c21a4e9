import { join } from 'node:path';
import { isFile, type FileSource } from '../files/source.js';
import { decode } from '../files/text.js';
import type { Launch } from './launch.js';

export type SettingsScope = 'managed' | 'local' | 'project' | 'user';

export interface SettingsFile {
  readonly scope: SettingsScope;
  readonly path: string;
  /** Empty when the file is not strict JSON: Claude Code then ignores all of it. */
  readonly values: Readonly<Record<string, unknown>>;
}

/** The settings files that apply, strongest first. */
export function readSettings({ cwd, repository, source, user }: Launch): SettingsFile[] {
  const candidates: [SettingsScope, string | undefined, string][] = [
    ['managed', user?.managedDirectory, 'managed-settings.json'],
    ['local', repository?.root === cwd ? undefined : repository?.root, '.claude/settings.local.json'],
    ['local', cwd, '.claude/settings.local.json'],
    ['project', cwd, '.claude/settings.json'],
    ['user', user?.configDirectory, 'settings.json'],
  ];
  return candidates.flatMap(([scope, directory, name]) => {
    const path = directory && join(directory, name);
    return path && isFile(source, path) ? [{ scope, path, values: readJsonObject(source, path) }] : [];
  });
}

/** Empty for a file that is missing, unreadable or anything but a strict JSON object. */
export function readJsonObject(source: FileSource, path: string): Readonly<Record<string, unknown>> {
  try {
    const value: unknown = isFile(source, path) && JSON.parse(decode(source.read(path)).text);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
