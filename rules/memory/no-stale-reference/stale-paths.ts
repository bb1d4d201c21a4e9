import { basename, join, posix } from 'node:path';
import { INDEX_NAME } from '../../../src/claude/facts.js';
import { isToolFile } from '../../../src/code/named-files.js';
import { orderOf } from '../../../src/code/note-age.js';
import { endingsOf } from '../../../src/files/paths.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { isExcused, isExcusedAlthoughOlder, speaksOfChange } from '../../../src/language/excuses/index.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import { entryAt } from '../../../src/markdown/items.js';
import { isAccount } from '../../../src/project/accounts.js';
import { baseOf } from '../../../src/project/folders.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { fateOf, fateOfModule, type StalePath } from './fate.js';
import { namesNewPlace } from './following.js';
import { deadLinksIn } from './links.js';
import { isAbsent, isCodeOrDocument, isIgnored, mayBeGoneModule, missingPartOf } from './missing-paths.js';
import { pathIndexOf } from './path-index.js';
import { pathMentionsIn, type PathMention } from './path-mentions.js';
import { USUAL_ROOTS } from './path-names.js';
import { deadTopicLinksIn } from './topic-links.js';
import type { Branch } from './trees.js';

/** Just before a path: it is the tool or the source, whatever the sentence makes. */
const USES_FILE = /\b(?:with|by|using|via|from|run|see)$/i;
/** Just before a path: it belongs to some other program. */
const ANOTHERS = /\w['’]s own$/;
const ON_CONDITION = /\b(?:if|when|unless|whether)\b.{1,100}\bexists?\b/i;
/** Beside a command: the file that it runs stands for any one of its kind. */
const ANY_ONE = /\b(?:single|specific|one|individual|particular) (?:\w+ )?(?:test|file|spec|script)\b/i;
/** Just before a topic file's name, and over a list of them. */
const POINTS = /\b(?:see|details?(?: in)?|topic file|detailed \w+(?: in)?):?(?: ?(?:→|->))?$/i;
const TOPIC_LIST = /\b(?:topic|memory) files\b|\bdetailed notes\b/i;

/** Whether the words around a path that the project never had allow for that. */
export function needNotExist(document: Document, { range, setting }: PathMention): boolean {
  const { before, after } = surroundingsOf(document, range);
  if (ON_CONDITION.test(`${before} § ${after}`) || ANOTHERS.test(before)) return true;
  if (setting !== 'run') {
    return (excuses('makes').isIn(before) && !USES_FILE.test(before)) || excuses('makes').isIn(after.slice(0, 25));
  }
  const [lineAbove] = document.lineAt(Math.max(0, document.lineAt(range[0])[0] - 1));
  return ANY_ONE.test(document.slice([lineAbove, range[1]]) + after);
}

/** In an index, "See `caching.md`" sends Claude to a topic file beside it, whatever heading it stands under. */
export function isTopicPointer(document: Document, { path, range }: PathMention): boolean {
  if (basename(document.path) !== INDEX_NAME || !/^[a-z][\w-]*\.md$/.test(path)) return false;
  const around = surroundingsOf(document, range);
  const isListed = /^\W*$/.test(around.before) && TOPIC_LIST.test(around.headings.at(-1) ?? '');
  if (!isListed && !POINTS.test(around.before)) return false;
  return !isExcused(document, range, { ...around, entry: undefined, headings: [] });
}

/** A file's name alone does not show that something in one of these is the project's. */
const SYSTEM_FOLDER = /^(?:usr|etc|tmp|var|opt|srv)\//;

/** Of an absolute path, the part that was a whole path in the project. */
function insideProject(project: Project, mention: PathMention): PathMention | undefined {
  const tails = endingsOf(mention.path).slice(0, SYSTEM_FOLDER.test(mention.path) ? -1 : undefined);
  if (tails.some((tail) => project.paths().has(tail) || pathIndexOf(project).isFolder(tail))) return undefined;
  const path = tails.find((tail) => fateOf(project, `/${tail}`));
  const [start, end] = mention.range;
  return path ? { ...mention, path, range: [start + mention.path.length - path.length, end] } : undefined;
}

/**
 * A name in a tree, with the folder that it is drawn in. The top line may be the project's own name, and so tells nothing.
 * A tree may leave out folders, so the name may lie anywhere below.
 */
function inItsFolder(project: Project, mention: PathMention): PathMention | undefined {
  const { path, branch } = mention;
  if (!branch?.above) return mention;
  const index = pathIndexOf(project);
  const folder = posix.basename(branch.word);
  if (!branch.word.endsWith('/') && !index.endingIn(folder).some((each) => index.isFolder(each))) return mention;
  const placeIn = (whole: string): number => `/${whole}`.lastIndexOf(`/${folder}/`);
  if (index.endingIn(path).some((whole) => placeIn(whole) >= 0)) return undefined;
  const { from = '' } = fateOf(project, `${folder}/${path}`) ?? fateOf(project, path) ?? {};
  return placeIn(from) < 0 ? undefined : { ...mention, path: from.slice(placeIn(from)) };
}

/** A path that was whole when the note was written, and that is now only the end of one, as in `apps/web/src/a.ts`. */
function buried(document: Document, project: Project, mention: PathMention): StalePath | undefined {
  const { path, range } = mention;
  const [first = '', second] = path.split('/');
  const index = pathIndexOf(project);
  if (!second || !(USUAL_ROOTS.has(first) || index.isFolder(first)) || index.endingIn(path).includes(path))
    return undefined;
  const fate = fateOf(project, `/${path}`);
  if (!fate?.to?.endsWith(`/${path}`) || fate.to.startsWith(`${baseOf(project, document)}/`)) return undefined;
  const isOlder = orderOf(project.history, document, range[0], fate.commit) === 'before';
  return isOlder && !isExcusedAlthoughOlder(document, range) ? { ...mention, missing: undefined, fate } : undefined;
}

/** Code in a block may be made up, with its paths. */
const isIllustration = (document: Document, { setting, range }: PathMention): boolean =>
  setting === 'part' && !entryAt(document, range[0]);

function judge(document: Document, project: Project, mention: PathMention): StalePath | undefined {
  const { path, form, setting } = mention;
  if (!isAbsent(project, document, mention)) return buried(document, project, mention);
  if (isTopicPointer(document, mention)) return { ...mention, missing: path, fate: fateOf(project, path) };
  const missing = missingPartOf(project, document, mention);
  const isShort = !path.includes('/');
  if (!missing && isShort && form === 'folder' && setting === 'prose') return undefined;
  // `Dockerfile` also stands for `Dockerfile.dev`.
  if (!missing && (form === 'name' || isToolFile(path)) && !mayBeGoneModule(project, mention)) return undefined;
  if (!missing && isShort && form === 'file' && !isCodeOrDocument(path)) return undefined;
  const fate = fateOf(project, path) ?? (form === 'name' && !missing ? fateOfModule(project, path) : undefined);
  const absent = { ...mention, missing, fate };
  return (missing ?? fate) && isTakenAsThere(document, project, absent) ? absent : undefined;
}

/** Whether a note gives a path that the project does not have as if it had. */
function isTakenAsThere(document: Document, project: Project, absent: StalePath): boolean {
  const { path, range, form, setting, missing, fate } = absent;
  const order = fate && orderOf(project.history, document, range[0], fate.commit);
  if ((order === 'before' ? isExcusedAlthoughOlder : isExcused)(document, range)) return false;
  // A file that was taken out of git may live on as one that each person has.
  if (fate && isIgnored(project, join(project.root, fate.from), form)) return false;
  if (missing && !needNotExist(document, absent)) return true;
  if (!fate) return false;

  if (order === 'before') return true;
  // A newer note may know of the change, or mean another file of that name.
  const isKnown = namesNewPlace(document, absent) || speaksOfChange(document, range) || needNotExist(document, absent);
  const isVague =
    (!path.includes('/') && (form === 'folder' || setting === 'part')) ||
    (!missing && form === 'name' && (order !== 'unknown' || fate.from !== path)) ||
    isIllustration(document, absent);
  return !isKnown && !isVague;
}

/** Each mention of a file or a folder that the project does not have, in the order of the text. */
export function stalePaths(context: FileInProject): StalePath[] {
  const { document, project } = context;
  const isCurrent = ({ range }: PathMention): boolean => !isAccount(context, range[0]);
  const named = pathMentionsIn(document)
    .filter(isCurrent)
    .flatMap((mention) => (mention.isAbsolute ? (insideProject(project, mention) ?? []) : mention))
    .flatMap((mention) => inItsFolder(project, mention) ?? [])
    .flatMap((mention) => judge(document, project, mention) ?? []);
  // What is drawn inside a folder that has gone needs no finding of its own.
  const starts = new Set(named.map(({ range }) => range[0]));
  const isGone = (branch: Branch | undefined): boolean =>
    branch !== undefined && (starts.has(branch.start) || isGone(branch.above));
  const linked = [...deadLinksIn(context), ...deadTopicLinksIn(context)].filter(
    (link) => isCurrent(link) && isTakenAsThere(document, project, link),
  );
  return [...named.filter(({ branch }) => !isGone(branch)), ...linked].sort((a, b) => a.range[0] - b.range[0]);
}
