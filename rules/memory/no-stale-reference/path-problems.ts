import { count } from '../../../src/base/phrases.js';
import { replace, type Fix } from '../../../src/engine/edit.js';
import type { Problem } from '../../../src/engine/rule.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { isDoubtful } from './doubts.js';
import { pathIndexOf } from './path-index.js';
import { stalePaths, type StalePath } from './stale-paths.js';

export const PATH_MESSAGES = {
  path: 'There is no "{{path}}" in the project, so Claude will look for it in vain. Update or remove the note.',
  folder: 'There is no "{{folder}}/" in the project, and these notes name {{paths}} in it. Update or remove the notes.',
  deleted: '"{{path}}" was deleted in {{commit}}, so Claude will look for it in vain. Update or remove the note.',
  moved: '"{{path}}" became "{{to}}" in {{commit}}. Update the note.',
  follow: 'Change it to "{{to}}".',
};

/** The new path as the note would write it: without the folders that it left out, if that still finds the one file. */
function rewritten(project: Project, { path, fate }: StalePath, written: string): string | undefined {
  if (fate?.to === undefined || !/^[\p{L}\p{M}\d_./+()[\]-]+$/u.test(fate.to)) return undefined;
  const leftOut = fate.from.slice(0, -path.length);
  const short = fate.to.startsWith(leftOut) ? fate.to.slice(leftOut.length) : fate.to;
  const to = pathIndexOf(project).endingIn(short).length === 1 ? short : fate.to;
  const whole = (/^\.[/\\]/.test(written) ? './' : '') + to + (/[/\\]$/.test(written) ? '/' : '');
  return written.includes('\\') ? whole.replaceAll('/', '\\') : whole;
}

/** In a drawn tree a name's place tells its folder, so only a new name in the same folder can be written there. A part of something longer is left alone, since the rest may have to change with it. */
function follow(document: Document, project: Project, mentions: readonly StalePath[]): Fix {
  return mentions.flatMap((mention) => {
    const text = rewritten(project, mention, document.slice(mention.range));
    const fits =
      text !== undefined && (mention.setting !== 'listed' || !/\/./.test(text)) && mention.setting !== 'part';
    return fits ? replace(document, mention.range, text) : [];
  });
}

/** One file under two spellings, files of one line that one commit deleted, or parts of some code that one outdated. */
function isSameCause(document: Document, { fate, range, setting }: StalePath, other: StalePath): boolean {
  if (!fate || !other.fate) return false;
  if (fate.from === other.fate.from) return true;
  const areDeletedInLine = (fate.to ?? other.fate.to) === undefined && other.range[0] < document.lineAt(range[0])[1];
  return (
    fate.commit.id === other.fate.commit.id && (areDeletedInLine || (setting === 'part' && other.setting === 'part'))
  );
}

/** How many lines after one mention the next still belongs to the same passage. */
const SAME_PASSAGE = 2;

interface Group {
  readonly cause: string;
  readonly mentions: StalePath[];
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

/** The mentions that one passage has of one path, or of those that went with one folder. */
function groupsIn(context: FileInProject): Group[] {
  const { document } = context;
  const groups: Group[] = [];
  for (const stale of stalePaths(context)) {
    const cause = stale.missing ?? stale.path;
    // What the tree proves is grouped by the tree alone, so that a clone without history has no more findings.
    const isOf = ({ cause: other, mentions: [first] }: Group): boolean =>
      other === cause || (!stale.missing && first !== undefined && isSameCause(document, first, stale));
    let group = groups.find((each) => stale.range[0] < each.reach && isOf(each));
    if (!group) groups.push((group = { cause, mentions: [], reach: 0 }));
    group.mentions.push(stale);
    group.reach = reachOf(document, stale.range[1]);
  }
  return groups;
}

export function* pathProblems(context: FileInProject): Generator<Problem<keyof typeof PATH_MESSAGES>> {
  const { document, project } = context;
  for (const { cause, mentions } of groupsIn(context)) {
    const [first] = mentions;
    if (!first) continue;
    const { path, fate } = first;
    const [, end] = mentions.at(-1)?.range ?? first.range;
    const range: Range = end > document.lineAt(first.range[0])[1] ? [first.range[0], end] : first.range;
    const paths = new Set(mentions.flatMap((each) => (each.missing ? each.path : [])));
    const proven = follow(
      document,
      project,
      mentions.filter((each) => each.fate?.isProven),
    );
    const fix = (): Fix | undefined => (proven.length > 0 ? proven : undefined);
    const shared = { range, fix, isDoubtful: mentions.every((each) => isDoubtful(context, each)) };
    if (paths.size > 1) {
      yield { ...shared, messageId: 'folder', data: { folder: cause, paths: count(paths.size, 'path') } };
      continue;
    }
    const data = { path, to: fate?.to ?? '', commit: fate ? describeCommit(fate.commit) : '' };
    const likely = proven.length > 0 ? [] : follow(document, project, mentions);
    const suggestions = likely.length > 0 ? [{ messageId: 'follow', data, fix: likely } as const] : [];
    yield { ...shared, messageId: !fate ? 'path' : fate.to === undefined ? 'deleted' : 'moved', data, suggestions };
  }
}
