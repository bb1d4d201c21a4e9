import { join } from 'node:path';
import { findVoidingValue, readJsonObject } from '../claude/settings.js';
import { MemlintError } from '../base/errors.js';
import { isInside, relativePath } from '../files/paths.js';
import { decode, encode } from '../files/text.js';
import { currentBytes, sameBytes, type FileChange } from '../files/writer.js';
import { differences, whyUneditable, withHooks, withoutHooks, type ClaudeHooks } from './claude-hooks.js';
import type { Plan, PlannedChange } from './plan.js';
import type { Site } from './site.js';

const PROJECT = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const EXCLUDE_COMMENT = '# Added by `memlint init`';

export const localSettingsPath = ({ mainRoot }: Site): string => join(mainRoot, LOCAL);

/** Plans an edit of a settings file, keeping its encoding. A file that ends up as `{}` goes. */
function edit(site: Site, path: string, change: (text: string) => string): FileChange {
  const realPath = site.realPath(path);
  const before = currentBytes(realPath);
  const decoded = decode(before ?? new Uint8Array());
  const text = decoded.text.trim() ? decoded.text : '{}\n';
  const fault = before && !sameBytes(encode(decoded), before) ? 'it is not valid UTF-8' : whyUneditable(text);
  if (fault) throw new MemlintError(`${site.display(path)} is left alone: ${fault}. Mend it, and run this again.`);
  const changed = change(text);
  if (changed === text) return { path: realPath, before, after: before };
  const isSpent = changed.trim() === '{}' && realPath === path;
  return { path: realPath, before, after: isSpent ? undefined : encode({ ...decoded, text: changed }) };
}

function editHooks(site: Site, path: string, hooks: ClaudeHooks): PlannedChange {
  const change = edit(site, path, (text) => withHooks(text, hooks));
  return { ...change, behind: differences(readJsonObject(site.disk, path), hooks) };
}

export function planProjectSettings(site: Site, plan: Plan, hooks: ClaudeHooks): void {
  const path = join(site.root, PROJECT);
  plan.change(editHooks(site, path, hooks));
  noteVoided(site, plan, path);
  if ((hooks.lintsWrites || hooks.agents.size > 0) && site.ask(['check-ignore', '--', PROJECT]) !== undefined) {
    plan.notes.push(`git ignores ${PROJECT}, so nobody else gets these hooks until you commit it.`);
  }
}

/** Only the local settings fire when Claude Code starts in a subfolder. An identical command in both files runs once. */
export function planLocalSettings(site: Site, plan: Plan, hooks: ClaudeHooks): void {
  const { mainRoot, git } = site;
  if (!git) return;
  const path = localSettingsPath(site);
  const change = editHooks(site, path, hooks);
  const name = isInside(mainRoot, change.path) ? relativePath(mainRoot, change.path) : LOCAL;
  if (site.ask(['ls-files', '--', `:(literal)${name}`], mainRoot)) {
    plan.notes.push(
      `git tracks ${name}, so it is left alone, and the hooks fire only when Claude Code starts at the root. Run \`git rm --cached ${name}\`, then this again.`,
    );
    return;
  }
  const isAlreadyPlanned = plan.changes.some((planned) => planned.path === change.path);
  if (isAlreadyPlanned || !(change.before ?? change.after)) return;
  plan.change({ ...change, summary: `the same hooks, for when Claude Code starts in a subfolder` });
  noteVoided(site, plan, path);
  keepUntracked(site, plan, name);
}

function noteVoided(site: Site, plan: Plan, path: string): void {
  const key = findVoidingValue(readJsonObject(site.disk, path))?.path.join('.');
  if (key !== undefined) {
    plan.obstacles.push(`Claude Code ignores all of ${site.display(path)}, hooks included, until "${key}" is mended.`);
  }
}

function keepUntracked(site: Site, plan: Plan, name: string): void {
  if (site.ask(['check-ignore', '--', name], site.mainRoot) !== undefined) return;
  // With --verbose, git names a pattern that takes the file back in too, and that would beat `info/exclude`.
  const negation = site.ask(['check-ignore', '--verbose', '--', name], site.mainRoot)?.split('\t')[0];
  const isInGitignore = negation !== undefined && !negation.includes('info/exclude');
  const [file, pattern] = isInGitignore
    ? [join(site.mainRoot, name, '../.gitignore'), name.slice(name.lastIndexOf('/'))]
    : [excludePath(site), `/${name}`];
  const path = site.realPath(file);
  const before = currentBytes(path);
  const separator = before?.length && before.at(-1) !== 0x0a ? '\n' : '';
  const added = Buffer.from(`${separator}${EXCLUDE_COMMENT}\n${pattern}\n`);
  plan.change({ path, before, after: Buffer.concat([before ?? Buffer.alloc(0), added]) });
}

const excludePath = ({ gitFolder = '' }: Site): string => join(gitFolder, 'info', 'exclude');

export function planSettingsRemoval(site: Site, plan: Plan): void {
  const local = localSettingsPath(site);
  for (const path of new Set([join(site.root, PROJECT), join(site.root, LOCAL), local])) {
    plan.attempt(() => {
      if (!site.disk.stat(path) || !decode(site.disk.read(path)).text.includes('memlint')) return;
      const change = edit(site, path, withoutHooks);
      if (plan.changes.some((planned) => planned.path === change.path)) return;
      plan.change(change);
      if (path === local && !change.after && site.git) stopExcluding(site, plan);
    });
  }
}

function stopExcluding(site: Site, plan: Plan): void {
  const path = site.realPath(excludePath(site));
  const before = currentBytes(path);
  const text = before?.toString('latin1').replace(`${EXCLUDE_COMMENT}\n/${LOCAL}\n`, '');
  if (text !== undefined) plan.change({ path, before, after: Buffer.from(text, 'latin1') });
}
