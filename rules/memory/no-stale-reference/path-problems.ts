import { posix } from 'node:path';
import { count, shortListOf } from '../../../src/base/phrases.js';
import { replace, type Fix } from '../../../src/engine/edit.js';
import type { Problem } from '../../../src/engine/rule.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { isDoubtful } from './doubts.js';
import type { StalePath } from './fate.js';
import { groupsIn, type Group } from './groups.js';
import { relink } from './links.js';
import { pathIndexOf } from './path-index.js';

export const PATH_MESSAGES = {
  path: 'There is no "{{path}}" in the project, so Claude will look for it in vain.{{others}} Update or remove the note.',
  folder: 'There is no "{{folder}}/" in the project, and these notes name {{paths}} in it. Update or remove the notes.',
  deleted:
    '"{{path}}" was deleted in {{commit}}, so Claude will look for it in vain.{{others}} Update or remove the note.',
  moved: '"{{path}}" became "{{to}}" in {{commit}}. Update the note.',
  follow: 'Change it to "{{to}}".',
};

/** The new path as the note would write it: without the folders that it left out, if that still finds the one file. */
function rewritten(project: Project, { path, fate, setting, branch }: StalePath, written: string): string | undefined {
  if (fate?.to === undefined || !/^[\p{L}\p{M}\d_./+()[\]-]+$/u.test(fate.to)) return undefined;
  const isListed = setting === 'listed';
  const leftOut = fate.from.slice(0, -(isListed ? written.replace(/^\.[/\\]|[/\\]$/g, '') : path).length);
  const staysInFolder = fate.to.startsWith(leftOut);
  if (isListed && !staysInFolder) return undefined;
  const short = staysInFolder ? fate.to.slice(leftOut.length) : fate.to;
  const to = branch || pathIndexOf(project).endingIn(short).length === 1 ? short : fate.to;
  const whole = (/^\.[/\\]/.test(written) ? './' : '') + to + (/[/\\]$/.test(written) ? '/' : '');
  return written.includes('\\') ? whole.replaceAll('/', '\\') : whole;
}

/** `[[name]]` reaches only the topics beside its own file. */
function renamedTopic({ fate }: StalePath): string | undefined {
  const { dir, name, ext } = posix.parse(fate?.to ?? '');
  return ext === '.md' && dir === posix.dirname(fate?.from ?? '') && !/[[\]|#]/.test(name) ? name : undefined;
}

/**
 * In a drawn tree a name's place tells its folder, so only a new name in the same folder can be written there. A part of
 * something longer is left alone, since the rest may have to change with it.
 */
function follow(document: Document, project: Project, mentions: readonly StalePath[]): Fix {
  return mentions.flatMap((mention) => {
    const { setting, range, fate } = mention;
    if (setting === 'link') return fate?.to === undefined ? [] : relink(document, project, range, fate.to);
    const text = setting === 'topic' ? renamedTopic(mention) : rewritten(project, mention, document.slice(range));
    const fits = text !== undefined && (setting !== 'listed' || !/\/./.test(text)) && setting !== 'part';
    // At the start of a YAML value, a bracket opens a list.
    const breaksYaml = range[0] < (document.frontmatter?.range[1] ?? 0) && /^\[|\\|---/.test(text ?? '');
    return fits && !breaksYaml ? replace(document, range, text) : [];
  });
}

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
      mentions.filter((each) => each.fate?.isProven),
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
