import { posix } from 'node:path';
import { keepingLast, remember } from '../../../src/base/memo.js';
import { replace, type Fix } from '../../../src/engine/edit.js';
import { endingsOf } from '../../../src/files/paths.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import { entryAt } from '../../../src/markdown/items.js';
import type { Range } from '../../../src/markdown/range.js';
import type { Project } from '../../../src/project/project.js';
import type { StalePath } from './fate.js';
import { relink } from './links.js';
import { pathIndexOf } from './path-index.js';

/** A path that can be written into a note as it is. */
const PLAIN_PATH = /^[\p{L}\p{M}\d_./+()[\]-]+$/u;
/** A path may have any letters, and in Chinese or Japanese no space parts a plain one from the words around it. */
const PATH_WORDS = [/\.?[\w-]+(?:[./]+[\w-]+)*\/?/g, /\.?[\p{L}\p{M}\d_-]+(?:[./]+[\p{L}\p{M}\d_-]+)*\/?/gu];
/** A path at another revision did not move. */
const OTHER_REVISION = /\b(?:tag|branch|checkout)\b/i;

const wordsOfRanges = keepingLast<Document, Map<string, Set<string>>>(() => new Map());

/** With each path as one word. */
function pathWordsIn(document: Document, range: Range): ReadonlySet<string> {
  return remember(wordsOfRanges(document), range.join(), () => {
    const text = document.slice(range).replaceAll('\\', '/');
    return new Set(PATH_WORDS.flatMap((pattern) => text.match(pattern) ?? []));
  });
}

const namesOf = (path: string): string[] => endingsOf(path).flatMap((ending) => [ending, `${ending}/`]);

const namesWithFolder = (path: string): string[] => [
  ...namesOf(path),
  ...namesOf(posix.dirname(path)).filter((folder) => folder.includes('/')),
];

function hasNewName(words: ReadonlySet<string>, { fate }: StalePath, names: (path: string) => string[]): boolean {
  if (fate?.to === undefined) return false;
  const old = names(fate.from);
  return names(fate.to).some((name) => words.has(name) && !old.includes(name));
}

/** Whether a note also names where a file went, as "Rename `a.ts` to `b.ts`" does. It means each name as it is. */
export function namesNewPlace(document: Document, stale: StalePath): boolean {
  const [offset] = stale.range;
  const note = entryAt(document, offset)?.range ?? document.lineAt(offset);
  return hasNewName(pathWordsIn(document, note), stale, namesWithFolder);
}

/** The line at an offset, with two more on each side. */
function linesAround(document: Document, offset: number): Range {
  const widen = ([start, end]: Range): Range => [
    document.lineAt(Math.max(0, start - 1))[0],
    document.lineAt(Math.min(document.text.length, end + '\r\n'.length))[1],
  ];
  return widen(widen(document.lineAt(offset)));
}

/**
 * Whether the new path says what the old one did. The old one may be meant in a quotation, beside the new one, or in a
 * sentence about another project, revision or time.
 */
export function isSafeToFollow(document: Document, stale: StalePath): boolean {
  if (!stale.fate?.isProven || namesNewPlace(document, stale)) return false;
  if (hasNewName(pathWordsIn(document, linesAround(document, stale.range[0])), stale, namesOf)) return false;
  const { entry, before, after } = surroundingsOf(document, stale.range);
  const isQuoted = entry !== undefined && (before.match(/["“”]/g)?.length ?? 0) % 2 === 1;
  const sentence = `${before} § ${after}`;
  return !isQuoted && !OTHER_REVISION.test(sentence) && !excuses('unsure', 'gone').isIn(sentence);
}

/** The new path as the note would write it: without the folders that it left out, if that still finds the one file. */
function rewritten(project: Project, { path, fate, setting, branch }: StalePath, written: string): string | undefined {
  if (fate?.to === undefined || !PLAIN_PATH.test(fate.to)) return undefined;
  const isListed = setting === 'listed';
  const leftOut = fate.from.slice(0, -(isListed ? written.replace(/^\.[/\\]|[/\\]$/g, '') : path).length);
  const staysInFolder = fate.to.startsWith(leftOut);
  if (isListed && !staysInFolder) return undefined;
  const short = staysInFolder ? fate.to.slice(leftOut.length) : fate.to;
  const to = branch || pathIndexOf(project).endingIn(short).length === 1 ? short : fate.to;
  const whole = (/^\.[/\\]/.test(written) ? './' : '') + to + (/[/\\]$/.test(written) ? '/' : '');
  return written.includes('\\') ? whole.replaceAll('/', '\\') : whole;
}

/** `[[name]]` follows a topic that has a new name in the same folder. */
function renamedTopic({ path, fate }: StalePath): string | undefined {
  const { dir, name, ext } = posix.parse(fate?.to ?? '');
  const fits = ext === '.md' && dir === posix.dirname(fate?.from ?? '') && /^[\p{L}\p{M}\d_. -]+$/u.test(name);
  return fits ? posix.join(posix.dirname(path), name) : undefined;
}

/**
 * In a drawn tree a name's place tells its folder, so only a new name in the same folder can be written there. A part of
 * something longer is left alone, since the rest may have to change with it.
 */
export function follow(document: Document, project: Project, mentions: readonly StalePath[]): Fix {
  return mentions.flatMap((mention) => {
    const { setting, range, fate } = mention;
    if (namesNewPlace(document, mention)) return [];
    if (setting === 'link') return fate?.to === undefined ? [] : relink(document, project, range, fate.to);
    const text = setting === 'topic' ? renamedTopic(mention) : rewritten(project, mention, document.slice(range));
    const fits = text !== undefined && (setting !== 'listed' || !/\/./.test(text)) && setting !== 'part';
    // At the start of a YAML value, a bracket opens a list.
    const breaksYaml = range[0] < (document.frontmatter?.range[1] ?? 0) && /^\[|\\|---/.test(text ?? '');
    return fits && !breaksYaml ? replace(document, range, text) : [];
  });
}
