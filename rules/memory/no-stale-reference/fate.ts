import { moveOf, moveOfModule } from '../../../src/code/moves.js';
import type { Commit } from '../../../src/git/history/diffs.js';
import type { Project } from '../../../src/project/project.js';
import { pathIndexOf } from './path-index.js';
import type { PathMention } from './path-mentions.js';

/** What git shows became of a file or a folder. */
export interface Fate {
  /** The whole path that it had. */
  readonly from: string;
  /** The commit in which it left that path. */
  readonly commit: Commit;
  /** Where it is now. Undefined if it was deleted, at once or after some moves. */
  readonly to: string | undefined;
  /** True when each move kept so much of one file that it can only be the same one. */
  readonly isProven: boolean;
  /** True when other paths with the same ending went too. */
  readonly isAmbiguous: boolean;
}

export interface StalePath extends PathMention {
  /** The outermost part of it that is missing, where the tree alone shows that. */
  readonly missing: string | undefined;
  readonly fate: Fate | undefined;
}

const MAX_MOVES = 8;
/** In per cent. git calls half alike a rename, which two files of one template are too. */
const SAME_FILE = 80;

/** `ending` is how the path ended. Renames are followed to the end. */
export function fateOf(project: Project, ending: string): Fate | undefined {
  const first = moveOf(project.history, ending);
  if (!first) return undefined;
  const { from, isAmbiguous = false } = first.fact;
  const isThere = (path: string): boolean => project.paths().has(path) || pathIndexOf(project).isFolder(path);
  let { to, likeness = 0 } = first.fact;
  for (let moves = 1; to !== undefined && !isThere(to); moves++) {
    const next = moves < MAX_MOVES ? moveOf(project.history, `/${to}`)?.fact : undefined;
    [to, likeness] = [next?.to, Math.min(likeness, next?.likeness ?? 0)];
  }
  return {
    from,
    commit: first.commit,
    to,
    isAmbiguous,
    isProven: to !== undefined && !isAmbiguous && likeness >= SAME_FILE,
  };
}

/** The same for a source file that a note names without its extension. */
export function fateOfModule(project: Project, ending: string): Fate | undefined {
  const from = moveOfModule(project.history, ending)?.fact.from;
  const fate = from === undefined ? undefined : fateOf(project, `/${from}`);
  const bare = (path: string): string => path.replace(/\.\w+$/, '');
  return fate && { ...fate, from: bare(fate.from), to: fate.to && bare(fate.to), isProven: false };
}
