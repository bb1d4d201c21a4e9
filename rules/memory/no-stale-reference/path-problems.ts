import { count, shortListOf } from '../../../src/base/phrases.js';
import type { Fix } from '../../../src/engine/edit.js';
import type { Problem } from '../../../src/engine/rule.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import type { Range } from '../../../src/markdown/range.js';
import type { FileInProject } from '../../../src/project/project.js';
import { isDoubtful } from './doubts.js';
import { follow, isSafeToFollow } from './following.js';
import { groupsIn, type Group } from './groups.js';

export const PATH_MESSAGES = {
  path: 'There is no "{{path}}" in the project, so Claude will look for it in vain.{{others}} Update or remove the note.',
  folder: 'There is no "{{folder}}/" in the project, and these notes name {{paths}} in it. Update or remove the notes.',
  deleted:
    '"{{path}}" was deleted in {{commit}}, so Claude will look for it in vain.{{others}} Update or remove the note.',
  moved: '"{{path}}" became "{{to}}" in {{commit}}. Update the note.',
  follow: 'Change it to "{{to}}".',
};

/** Names the other files of a list that are gone. */
function othersOf([first, ...rest]: Group['mentions']): string {
  const others = rest.filter(({ fate }) => fate?.to === undefined && (!fate || fate.from !== first.fate?.from));
  const paths = [...new Set(others.map(({ path }) => path))].filter((path) => path !== first.path);
  const names = paths.map((path) => `"${path}"`);
  return paths.length > 0 ? ` ${shortListOf(names, 'path')} ${paths.length > 1 ? 'are' : 'is'} missing too.` : '';
}

export function* pathProblems(context: FileInProject): Generator<Problem<keyof typeof PATH_MESSAGES>> {
  const { document, project } = context;
  for (const { cause, mentions } of groupsIn(context)) {
    const [first] = mentions;
    const { path, fate } = first;
    const [, end] = mentions.at(-1)?.range ?? first.range;
    const range: Range = end > document.lineAt(first.range[0])[1] ? [first.range[0], end] : first.range;
    const paths = new Set(mentions.flatMap((each) => (each.missing ? each.path : [])));
    const proven = follow(
      document,
      project,
      mentions.filter((each) => isSafeToFollow(document, each)),
    );
    const fix = (): Fix | undefined => (proven.length > 0 ? proven : undefined);
    const shared = { range, fix, isDoubtful: mentions.every((each) => isDoubtful(context, each)) };
    if (paths.size > 1) {
      yield { ...shared, messageId: 'folder', data: { folder: cause, paths: count(paths.size, 'path') } };
      continue;
    }
    const data = {
      path,
      to: fate?.to ?? '',
      commit: fate ? describeCommit(fate.commit) : '',
      others: othersOf(mentions),
    };
    const likely = proven.length > 0 ? [] : follow(document, project, mentions);
    const suggestions = likely.length > 0 ? [{ messageId: 'follow', data, fix: likely } as const] : [];
    yield { ...shared, messageId: !fate ? 'path' : fate.to === undefined ? 'deleted' : 'moved', data, suggestions };
  }
}
