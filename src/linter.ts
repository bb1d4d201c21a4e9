import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { rules } from '../rules/index.js';
import { userOf } from './claude/launch.js';
import { Config, type ConfigOverrides } from './engine/config.js';
import { findConfig, loadConfig } from './engine/config-file.js';
import type { FileReport } from './engine/finding.js';
import { locateCheckout } from './engine/locate.js';
import type { ProjectFile } from './engine/project-file.js';
import { lintFiles } from './engine/run.js';
import { filesOf, findTarget, type Target } from './engine/select.js';
import { Workspace } from './engine/workspace.js';
import type { Checkout } from './files/checkout.js';
import { confine } from './files/confine.js';
import { Disk, resolveLinks } from './files/disk.js';
import { MemlintError } from './files/errors.js';
import type { Environment } from './files/git.js';
import { remember } from './files/memo.js';
import { withOverlay } from './files/overlay.js';
import { isInside } from './files/paths.js';

/** What every host can set. */
export interface LinterOptions extends ConfigOverrides {
  /** Any folder of the project. By default the process's own. */
  readonly cwd?: string | undefined;
  /** Where `HOME` and Claude Code's variables are read. By default the process's own. */
  readonly env?: Environment | undefined;
  /** False to read nothing but what every clone of the project has. */
  readonly personal?: boolean | undefined;
  /** A configuration file to use in place of the project's. */
  readonly configFile?: string | undefined;
}

/** A project, ready to lint. It sees each file as it was when first read, so open a new one for each run. */
export interface OpenProject {
  readonly workspace: Workspace;
  readonly config: Config;
}

/** Some of a project's files. `select` is asked again after each pass of fixes. */
export interface Selection extends OpenProject {
  readonly select: (workspace: Workspace) => ProjectFile[];
}

function settingsOf({ cwd = process.cwd(), env = process.env }: LinterOptions): {
  cwd: string;
  env: Environment;
  home: string;
} {
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) ?? homedir();
  return { cwd: resolve(cwd), env, home: resolve(home) };
}

function checkoutAround(folder: string, options: LinterOptions, disk?: Disk): Checkout {
  const { env, home } = settingsOf(options);
  return locateCheckout(folder, home, env, disk);
}

export function openCheckout(checkout: Checkout, options: LinterOptions): OpenProject {
  const { cwd, env, home } = settingsOf(options);
  const { root, source } = checkout;
  const { configFile, personal = true } = options;
  const data =
    configFile === undefined
      ? findConfig(confine(source, root), root)
      : loadConfig(new Disk(), resolve(cwd, configFile));
  const config = new Config(rules, root, data, options);
  const user = personal ? userOf(home, env) : undefined;
  return { workspace: new Workspace({ checkout, user, version: config.claudeCodeVersion }), config };
}

/** The project around the working directory. */
export const openProject = (options: LinterOptions = {}): OpenProject =>
  openCheckout(checkoutAround(settingsOf(options).cwd, options), options);

/**
 * Groups files, folders and globs by the project that they belong to. With none, it selects the
 * whole project around the working directory. `unmatched` are those that lead to nothing.
 */
export function selectPaths(
  patterns: readonly string[],
  options: LinterOptions = {},
  source?: { path: string; bytes: Uint8Array },
): { selections: Selection[]; targets: Target[]; unmatched: string[] } {
  const { cwd } = settingsOf(options);
  const disk = new Disk();
  const overlay = new Map(source && [[resolveLinks(disk, source.path), source.bytes]]);
  const projects = new Map<string, OpenProject & { targets: Target[] }>();
  const projectAround = (folder: string): OpenProject & { targets: Target[] } => {
    const checkout = checkoutAround(folder, options, disk);
    return remember(projects, checkout.root, () => ({
      ...openCheckout(withOverlay(checkout, overlay), options),
      targets: [],
    }));
  };
  /** The user's own Claude Code files are judged with the project that memlint runs in. */
  const projectOf = (folder: string): OpenProject & { targets: Target[] } => {
    const { env, home } = settingsOf(options);
    const real = resolveLinks(disk, folder);
    const isOwn = (own: string | undefined): boolean => own !== undefined && isInside(resolveLinks(disk, own), real);
    const { root, isRepository } = checkoutAround(folder, options, disk);
    if (isRepository && isInside(root, resolveLinks(disk, cwd))) return projectAround(cwd);
    const isUsers = isOwn(userOf(home, env).configDirectory) || isOwn(projectAround(cwd).workspace.autoMemory);
    return projectAround(isUsers ? cwd : folder);
  };

  const visible = withOverlay(checkoutAround(cwd, options, disk), overlay).source;
  const targets: Target[] = [];
  const unmatched: string[] = [];
  for (const pattern of patterns.length > 0 ? patterns : [projectAround(cwd).workspace.root]) {
    const target = findTarget(visible, cwd, pattern, (folder) => projectOf(folder).workspace.root);
    if (target) projectOf(target.folder).targets.push(target);
    if (target) targets.push(target);
    else unmatched.push(pattern);
  }
  const selections = [...projects.values()]
    .filter((project) => project.targets.length > 0)
    .map(({ workspace, config, targets: own }) => ({
      workspace,
      config,
      select: (current: Workspace) => current.distinct(own.flatMap((target) => filesOf(current, target))),
    }));
  return { selections, targets, unmatched };
}

/** One file with content that may not be saved, such as an editor's buffer or standard input. */
export function selectText(path: string, content: string | Uint8Array, options: LinterOptions = {}): Selection {
  const absolute = resolve(settingsOf(options).cwd, path);
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const [selection] = selectPaths([absolute], options, { path: absolute, bytes }).selections;
  if (!selection) throw new MemlintError(`${dirname(absolute)} is not a folder.`);
  return selection;
}

export const lintSelection = ({ workspace, config, select }: Selection, current = workspace): FileReport[] =>
  lintFiles(current, config, select(current));
