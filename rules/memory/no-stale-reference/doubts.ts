import { orderOf } from '../../../src/code/note-age.js';
import { isData, isSource } from '../../../src/code/source-kinds.js';
import { isExcused } from '../../../src/language/excuses/index.js';
import { isInDoubt, mayKnow } from '../../../src/project/doubts.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { isTopicPointer, type StalePath } from './stale-paths.js';

const codeFoldersOf = (project: Project): ReadonlySet<string> =>
  project.once(codeFoldersOf, '', () => {
    const code = [...project.paths()].filter((path) => isSource(path) && !isData(path));
    return new Set(code.flatMap((path) => path.split('/').slice(0, -1)));
  });

/** A tool's file in a hidden folder, or a folder for documents. Notes name those as where something would go. */
const isOnlyAPlace = (project: Project, { path, form }: StalePath): boolean =>
  path.startsWith('.') || (form !== 'file' && !codeFoldersOf(project).has(path.split('/')[0] ?? ''));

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
  if (isBare && fate?.isAmbiguous && fate.to === undefined) return true;
  return isInDoubt(context, range, {
    isExcused: isExcused(document, range),
    strong: [!fate || mayKnow(order)],
    weak: [order === 'unknown', !fate && isOnlyAPlace(project, stale), setting === 'prose' && isBare],
  });
}
