import { dirname, join, posix } from 'node:path';
import { moveOf } from '../../../src/code/moves.js';
import { isSource } from '../../../src/code/source-kinds.js';
import { baseOf } from '../../../src/project/folders.js';
import { isManifest } from '../../../src/project/places.js';
import type { Project } from '../../../src/project/project.js';
import { isDirectory } from '../../../src/files/source.js';
import type { Document } from '../../../src/markdown/document.js';
import type { PathMention } from './path-mentions.js';
import { CLAUDE_PLACE, MADE_LOCALLY, STAND_IN_PART, USUAL_ROOTS } from './path-names.js';
import { pathIndexOf, type PathIndex } from './path-index.js';

/** An ending that more folders share than this says nothing about which one is meant. */
const MAX_PLACES = 50;

const extensionsOf = (project: Project): ReadonlySet<string> =>
  project.once(extensionsOf, '', () => new Set(Array.from(project.paths(), (path) => posix.extname(path))));

const leadingParts = (path: string): string[] =>
  path.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));

/** Whether no file or folder of the project's ends in a path, and git would know if one did. */
export function isAbsent(project: Project, document: Document, mention: PathMention): boolean {
  const { path } = mention;
  const index = pathIndexOf(project);
  const isThere = (spelling: string): boolean => index.endingIn(spelling).some((found) => isPresent(project, found));
  if (spellingsOf(project, path).some(isThere) || !belongsInGit(project, mention)) return false;
  return (project.source.stat(join(dirname(document.path), path))?.kind ?? 'outside') === 'outside';
}

/** Whether a path is meant as it stands, and git would list it if it were there. */
export function belongsInGit(project: Project, { path, form }: PathMention): boolean {
  if ([MADE_LOCALLY, CLAUDE_PLACE, STAND_IN_PART].some((pattern) => pattern.test(path))) return false;
  // git knows nothing below a submodule or a linked folder, and lists either as a file.
  const folders = leadingParts(path).slice(0, -1);
  if (folders.some((folder) => isOpaque(project, pathIndexOf(project), folder))) return false;
  return !isIgnored(project, join(project.root, path), form);
}

export const isIgnored = ({ ignoreRules }: Project, absolute: string, form: PathMention['form']): boolean =>
  ignoreRules.ignoresFile(absolute) || (form !== 'file' && ignoreRules.ignoresFile(join(absolute, 'file')));

/** A module is imported without its extension, and a name in a module is written after it, as in `app/conf.load`. */
function isModule(project: Project, place: string, form: PathMention['form']): boolean {
  const { name, ext } = posix.parse(place);
  if (form === 'folder' || (form === 'file' && extensionsOf(project).has(ext))) return false;
  const siblings = project.source.list(dirname(join(project.root, place)));
  return siblings.some((sibling) => sibling === name || sibling.startsWith(`${name}.`));
}

/** A module's file is named without its source folder and, on the JVM, its package: `app/ui/Home.kt`. */
function isShorthand(project: Project, path: string): boolean {
  const parts = path.split('/');
  const hasPartsInOrder = (whole: string): boolean =>
    whole.split('/').reduce((found, part) => found + Number(part === parts[found]), 0) === parts.length;
  const namesakes = parts.includes('src') ? [] : pathIndexOf(project).endingIn(posix.basename(path));
  return namesakes.some((whole) => whole.includes('/src/') && hasPartsInOrder(whole));
}

/**
 * The outermost part of an absent path that is missing: the path itself, or a folder that went with all its files.
 * Undefined when it may be there, or the tree does not show it to be one of this project's.
 */
export function missingPartOf(project: Project, document: Document, mention: PathMention): string | undefined {
  const { path, form, setting } = mention;
  if (setting === 'listed' || setting === 'part') return undefined;
  const places = path.includes('/') ? placesOf(project, document, mention) : [];
  const mayBeThere = (place: string): boolean =>
    isIgnored(project, join(project.root, place), form) || isModule(project, place, form);
  const [place] = places;
  if (place === undefined || places.some(mayBeThere)) return undefined;
  if (isShorthand(project, path)) return undefined;

  const base = place.slice(0, -path.length);
  const missing = leadingParts(path).find((each) => !pathIndexOf(project).isFolder(base + each)) ?? path;
  // A tool keeps its state in a hidden folder, which it makes when it first runs.
  return missing !== path && posix.basename(missing).startsWith('.') ? undefined : missing;
}

function spellingsOf(project: Project, path: string): string[] {
  // TypeScript is imported by the name that it compiles to, but a note may be from before it was converted.
  const source = path.replace(/(\.[cm]?)js(x?)$/, '$1ts$2');
  const isCompiled = source !== path && pathIndexOf(project).endingIn(source).length > 0;
  const sources = isCompiled && !moveOf(project.history, path) ? [source] : [];
  // Seen from above, a clone's folder is often named like the package in it.
  const inside = path.replace(/^([^/]+)\/(?=\1(?:\/|$))/, '');
  // A build or each person makes the file from its template.
  const templates = ['.in', '.example', '.sample', '.template', '.dist'].flatMap((mark) => [
    path + mark,
    path.replace(/(?=\.\w+$)/, mark),
  ]);
  return [path, path.normalize(), inside, ...sources, ...templates];
}

/** git still lists a file that was just deleted. In a sparse checkout it also lists whole folders that are not on disk. */
const isPresent = ({ source, root }: Project, path: string): boolean =>
  source.stat(join(root, path)) !== undefined || !isDirectory(source, dirname(join(root, path)));

const isOpaque = (project: Project, index: PathIndex, folder: string): boolean =>
  project.paths().has(folder) ||
  (!index.isFolder(folder) &&
    index
      .endingIn(folder)
      .slice(0, MAX_PLACES)
      .some((path) => !index.isFolder(path)));

/** Data and media go by one name in many places, such as an installed program's folder. */
export const isCodeOrDocument = (name: string): boolean => name.endsWith('.md') || isSource(name) || isManifest(name);

/** Whether a path without an extension is no module that the project has. Amid other text, it has to start with a folder. */
export function mayBeGoneModule(project: Project, { path, setting }: PathMention): boolean {
  const index = pathIndexOf(project);
  const [first = ''] = path.split('/');
  if (setting === 'part' && !USUAL_ROOTS.has(first) && index.endingIn(first).length === 0) return false;
  return ![...extensionsOf(project)].some((extension) => index.endingIn(path + extension).length > 0);
}

/** Where the path would lie, from the root, going by the folders that are there. None for a path of another project. */
function placesOf(project: Project, document: Document, { path, form, setting }: PathMention): string[] {
  const index = pathIndexOf(project);
  const [first = '', ...rest] = path.split('/');
  // "tools/list" and "feature/login" read like paths too.
  if (form === 'folder' && setting === 'prose') return [];
  if (form === 'name' && rest.length < 2 && !['src', 'apps', 'packages'].includes(first)) return [];

  const anchored = [baseOf(project, document), '']
    .filter((base) => index.isFolder(posix.join(base, first)))
    .map((base) => posix.join(base, path));
  const parents = index.endingIn(posix.dirname(path)).slice(0, MAX_PLACES);
  const nested = parents.map((parent) => `${parent}/${posix.basename(path)}`);
  if (anchored.length > 0) return [...anchored, ...nested];

  if (form !== 'file' || setting === 'prose' || !extensionsOf(project).has(posix.extname(path))) return [];
  if (nested.length > 0 && rest.length > 1) return nested;
  return USUAL_ROOTS.has(first) ? [...nested, path] : [];
}
