import { keepingLast } from '../../../src/base/memo.js';
import { orderOf } from '../../../src/code/note-age.js';
import { isData, isProgram, isSource, isTest } from '../../../src/code/source-kinds.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { isExcused } from '../../../src/language/excuses/index.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import { isInDoubt, mayKnow } from '../../../src/project/doubts.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import type { StalePath } from './fate.js';
import { isSafeToFollow } from './following.js';
import { pathMentionsIn } from './path-mentions.js';
import { isTopicPointer, needNotExist } from './stale-paths.js';

const codeFoldersOf = (project: Project): ReadonlySet<string> =>
  project.once(codeFoldersOf, '', () => {
    const code = [...project.paths()].filter((path) => isSource(path) && !isData(path));
    return new Set(code.flatMap((path) => path.split('/').slice(0, -1)));
  });

/** A tool's file in a hidden folder, or a folder for documents. Notes name those as where something would go. */
const isOnlyAPlace = (project: Project, { path, form, setting }: StalePath): boolean =>
  setting !== 'link' &&
  (path.startsWith('.') || (form !== 'file' && !codeFoldersOf(project).has(path.split('/')[0] ?? '')));

/** What the program itself reads, writes or looks for need not be in git. */
function isStillUsed({ code }: Project, { path, form, fate }: StalePath): boolean {
  if (fate && (form !== 'file' || isProgram(path))) return false;
  for (const file of code.filesWith(path)) if (isProgram(file.path) && !isTest(file.path)) return true;
  return false;
}

/** The paths that some sentence of a document allows to be absent. */
const allowedPathsOf = keepingLast((document: Document) => {
  const allowed = pathMentionsIn(document).filter(
    (each) => isExcused(document, each.range) || needNotExist(document, each),
  );
  return new Set(allowed.map(({ path }) => path));
});

/** Whether what stands over a path, or another mention of it, says that it is made or is still to come. */
function isMadeElsewhere(document: Document, { path, range, setting }: StalePath): boolean {
  if (setting === 'run') return false;
  const { labels, headings } = surroundingsOf(document, range);
  return [...labels, ...headings].some((title) => excuses('makes').isIn(title)) || allowedPathsOf(document).has(path);
}

/**
 * A path that git never had is as often a plan's or another project's. That counts as much as a note which is newer than
 * the change, so a clone with less history is never in less doubt.
 */
export function isDoubtful(context: FileInProject, stale: StalePath): boolean {
  const { document, project } = context;
  const { path, range, setting, fate } = stale;
  if (isTopicPointer(document, stale)) return false;
  const order = fate && orderOf(project.history, document, range[0], fate.commit);
  const isBare = !path.includes('/');
  // A name that many files had, such as `index.ts`, stands for a kind of file.
  if (isBare && fate?.isAmbiguous) return true;
  if (isStillUsed(project, stale)) return true;
  // However slight the mention, the fix costs its owner nothing.
  if (order === 'before' && setting !== 'part' && isSafeToFollow(document, stale)) return false;
  return isInDoubt(context, range, {
    isExcused: isExcused(document, range),
    strong: [!fate || mayKnow(order)],
    weak: [
      order === 'unknown',
      !fate && (isOnlyAPlace(project, stale) || isMadeElsewhere(document, stale)),
      setting === 'prose' && isBare,
    ],
  });
}
