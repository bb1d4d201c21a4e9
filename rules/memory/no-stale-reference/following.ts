import { posix } from 'node:path';
import { keepingLast, remember } from '../../../src/base/memo.js';
import { replace, type Fix } from '../../../src/engine/edit.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import { entryAt } from '../../../src/markdown/items.js';
import type { Project } from '../../../src/project/project.js';
import type { StalePath } from './fate.js';
import { relink } from './links.js';
import { pathIndexOf } from './path-index.js';

/** A path that can be written into a note as it is. */
const PLAIN_PATH = /^[\p{L}\p{M}\d_./+()[\]-]+$/u;
const PATH_WORD = /(?:\.(?!\/))?[\w-]+(?:[./]+[\w-]+)*\/?/g;

const wordsOfNotes = keepingLast<Document, Map<number, Set<string>>>(() => new Map());

/** The words of the note at an offset, with each path as one word. */
function wordsAround(document: Document, offset: number): ReadonlySet<string> {
  const range = entryAt(document, offset)?.range ?? document.lineAt(offset);
  const read = (): Set<string> => new Set(document.slice(range).replaceAll('\\', '/').match(PATH_WORD));
  return remember(wordsOfNotes(document), range[0], read);
}

const endingsOf = (path: string): string[] => path.split('/').map((_, at, parts) => parts.slice(at).join('/'));

/** The ways to write a path, or the folder that it is in. */
const namesOf = (path: string): string[] => [
  ...endingsOf(path).flatMap((ending) => [ending, `${ending}/`]),
  ...endingsOf(posix.dirname(path)).flatMap((folder) => [`${folder}/`, ...(folder.includes('/') ? [folder] : [])]),
];

/** Whether a note also names where a file went, as "Rename `a.ts` to `b.ts`" does. It means each name as it is. */
export function namesNewPlace(document: Document, { range, fate }: StalePath): boolean {
  if (fate?.to === undefined) return false;
  const words = wordsAround(document, range[0]);
  const old = namesOf(fate.from);
  return namesOf(fate.to).some((name) => words.has(name) && !old.includes(name));
}

/** Whether the new path says what the old one did. A sentence about another project or a change may mean the old one. */
export function isSafeToFollow(document: Document, stale: StalePath): boolean {
  if (!stale.fate?.isProven || namesNewPlace(document, stale)) return false;
  const { before, after } = surroundingsOf(document, stale.range);
  return !excuses('unsure', 'gone').isIn(`${before} § ${after}`);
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
