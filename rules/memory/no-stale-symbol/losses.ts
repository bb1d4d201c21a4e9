import { posix } from 'node:path';
import type { SourceFile } from '../../../src/code/code.js';
import { isKeyword } from '../../../src/code/declarations.js';
import { drops } from '../../../src/code/migrations.js';
import { makingOf, moveOfModule } from '../../../src/code/moves.js';
import { isCodeLike } from '../../../src/code/names.js';
import { removalOf } from '../../../src/code/removals.js';
import { isData, isMigration } from '../../../src/code/source-kinds.js';
import type { Commit } from '../../../src/git/history/diffs.js';
import type { Project } from '../../../src/project/project.js';

/** How the source came to be without a name or a piece of code. */
export interface Loss {
  readonly path: string;
  /** Only a migration can show a loss without one. */
  readonly commit?: Commit | undefined;
  readonly isDropped?: boolean;
  /** True when the project declared the name, and did not just use a library's. */
  readonly wasOwn: boolean;
  readonly successor?: string | undefined;
}

/** Files and folders give their names to components, modules and tables that no line declares. */
const fileNamesOf = (project: Project): ReadonlySet<string> =>
  project.once(fileNamesOf, '', () => {
    const names = new Set<string>();
    for (const path of project.paths()) for (const part of path.split('/')) names.add(posix.parse(part).name);
    return names;
  });

function findLoss(project: Project, text: string): Loss | undefined {
  const { code, history } = project;
  let migration: SourceFile | undefined;
  for (const file of code.filesWith(text)) {
    if (!isMigration(file.path)) return undefined;
    if (!/[._/]down\.sql$/.test(file.path)) migration = file;
  }
  // A note leaves out the underscore that marks a name as private.
  if (fileNamesOf(project).has(text) || code.has(`_${text}`) || isKeyword(text)) return undefined;
  if (migration) {
    const { path } = migration;
    return drops(migration, text)
      ? { path, commit: makingOf(history, path), isDropped: true, wasOwn: true }
      : undefined;
  }

  const isName = /^\w+$/.test(text);
  const own = isName ? removalOf(history, { text, declared: true }) : undefined;
  // No line declares a module, or a component that is a file of its own.
  const module = !own && (isCodeLike(text) || text.includes('-')) ? moveOfModule(history, text) : undefined;
  if (module) return { path: module.fact.from, commit: module.commit, wasOwn: true };
  const removal = own ?? removalOf(history, { text });
  if (!removal) return undefined;
  const { path, successor } = removal.fact;
  const isThere = successor !== undefined && code.has(successor);
  return {
    path,
    commit: removal.commit,
    wasOwn: own !== undefined && (!isData(path) || path.endsWith('.html')),
    successor: isThere ? successor : undefined,
  };
}

/** Undefined for what the source has, or never had. */
export const lossOf = (project: Project, text: string): Loss | undefined =>
  project.once(findLoss, text, () => findLoss(project, text));
