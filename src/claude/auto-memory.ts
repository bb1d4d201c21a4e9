import { isAbsolute, join, resolve } from 'node:path';
import { resolveLinks } from '../files/disk.js';
import { isInside } from '../files/paths.js';
import { SLUG_MAX_LENGTH } from './facts.js';
import { supports, type Launch } from './launch.js';
import type { SettingsFile } from './settings.js';

export interface AutoMemory {
  readonly enabled: boolean;
  /** What switched it on or off. Undefined when it is on by default. */
  readonly decidedBy: SettingsFile | 'CLAUDE_CODE_DISABLE_AUTO_MEMORY' | undefined;
  /** Undefined when there is no user, and so no home to keep it in. */
  readonly directory: string | undefined;
  /** The settings file that chose the folder. */
  readonly locatedBy: SettingsFile | undefined;
  /** False when a committed setting puts the folder outside the project, where memlint does not follow. */
  readonly mayRead: boolean;
}

export function findAutoMemory(launch: Launch, settings: readonly SettingsFile[]): AutoMemory {
  return { ...findSwitch(launch, settings), ...findDirectory(launch, settings) };
}

function findSwitch({ user }: Launch, settings: readonly SettingsFile[]): Pick<AutoMemory, 'enabled' | 'decidedBy'> {
  const decidedBy = 'CLAUDE_CODE_DISABLE_AUTO_MEMORY';
  const variable = user?.env[decidedBy]?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(variable)) return { enabled: false, decidedBy };
  if (['0', 'false', 'no', 'off'].includes(variable)) return { enabled: true, decidedBy };
  const file = settings.find(({ values }) => typeof values.autoMemoryEnabled === 'boolean');
  return { enabled: file?.values.autoMemoryEnabled !== false, decidedBy: file };
}

function findDirectory(launch: Launch, settings: readonly SettingsFile[]): Omit<AutoMemory, 'enabled' | 'decidedBy'> {
  for (const file of settings) {
    const directory = expandDirectory(file.values.autoMemoryDirectory, launch.user?.home);
    if (directory === undefined) continue;
    const isTrusted = file.scope !== 'project' && (file.scope !== 'local' || !launch.isTracked(file.path));
    const mayRead = isTrusted || isInside(launch.root, resolveLinks(launch.source, directory));
    return { directory, locatedBy: file, mayRead };
  }
  return { directory: defaultMemoryDirectory(launch), locatedBy: undefined, mayRead: true };
}

/** The folder that an `autoMemoryDirectory` value names. Claude Code ignores a relative one. */
export function expandDirectory(value: unknown, home: string | undefined): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (value.startsWith('~/')) return home && resolve(home, value.slice(2));
  return isAbsolute(value) ? resolve(value) : undefined;
}

export function defaultMemoryDirectory({ cwd, repository, user, version }: Launch): string | undefined {
  if (!user) return undefined;
  const root = supports(version, 'worktreesShareMemory') ? repository?.mainRoot : repository?.root;
  const name = user.env.CLAUDE_CONFIG_DIR ? user.env.CLAUDE_CODE_PROJECT_DIR_NAME : undefined;
  return join(
    user.configDirectory,
    'projects',
    name === undefined || name === '' ? slugOf(root ?? cwd) : name,
    'memory',
  );
}

/** The name of a project's folder under `projects`. */
export function slugOf(path: string): string {
  const slug = path.replace(/[^a-z0-9]/gi, '-');
  if (slug.length <= SLUG_MAX_LENGTH) return slug;
  let hash = 0;
  for (let index = 0; index < path.length; index++) hash = (Math.imul(hash, 31) + path.charCodeAt(index)) | 0;
  return `${slug.slice(0, SLUG_MAX_LENGTH)}-${Math.abs(hash).toString(36)}`;
}
