import { isSingledOut } from '../../../src/engine/directives.js';
import type { Document } from '../../../src/markdown/document.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import type { StalePath } from './fate.js';
import { pathIndexOf } from './path-index.js';
import { stalePaths } from './stale-paths.js';

/** How many lines after one mention the next still belongs to the same passage. */
const SAME_PASSAGE = 2;

export interface Group {
  readonly cause: string;
  readonly mentions: [StalePath, ...StalePath[]];
  /** Where its passage ends. */
  reach: number;
}

function reachOf(document: Document, offset: number): number {
  let end = offset - 1;
  for (let lines = 0; lines <= SAME_PASSAGE; lines++) {
    end = document.text.indexOf('\n', end + 1);
    if (end < 0) return document.text.length;
  }
  return end;
}

function isInGoneFolder(project: Project, { path }: StalePath, other: StalePath): boolean {
  const [folder = ''] = path.split('/');
  return other.path.split('/')[0] === folder && pathIndexOf(project).endingIn(folder).length === 0;
}

/** One file under two spellings, files of one line or one folder that one commit deleted, or parts of some code that one outdated. */
function isSameCause({ document, project }: FileInProject, first: StalePath, next: StalePath): boolean {
  // What the tree proves is grouped by the tree alone, so that a clone without history has no more findings.
  if (next.missing || !first.fate || !next.fate) return false;
  if (first.fate.from === next.fate.from) return true;
  if (first.fate.commit.id !== next.fate.commit.id) return false;
  if (first.setting === 'part' && next.setting === 'part') return true;
  if ((first.fate.to ?? next.fate.to) !== undefined) return false;
  const isInLine = next.range[0] < document.lineAt(first.range[0])[1];
  return isInLine || (isInGoneFolder(project, first, next) && !isSingledOut(document, [first.range[0], next.range[1]]));
}

/** The mentions in one passage that have one cause. */
export function groupsIn(context: FileInProject): Group[] {
  const { document } = context;
  const groups: Group[] = [];
  for (const stale of stalePaths(context)) {
    const cause = stale.missing ?? stale.path;
    const reach = reachOf(document, stale.range[1]);
    const group = groups.find(
      (each) => stale.range[0] < each.reach && (each.cause === cause || isSameCause(context, each.mentions[0], stale)),
    );
    if (!group) {
      groups.push({ cause, mentions: [stale], reach });
      continue;
    }
    group.mentions.push(stale);
    group.reach = reach;
  }
  return groups;
}
