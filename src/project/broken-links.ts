import { basename, dirname, join, resolve } from 'node:path';
import type { MemoryFolder } from './project-file.js';
import type { Project } from './project.js';
import { remember } from '../base/memo.js';
import { isInside, MARKDOWN, relativePath, toPosix } from '../files/paths.js';
import { isDirectory } from '../files/source.js';
import { anchorKey, anchorsIn, type Anchor } from '../markdown/anchors.js';
import type { Document } from '../markdown/document.js';
import { encodeTarget, localLinksIn, type LocalLink } from '../markdown/links.js';
import { rangeOf } from '../markdown/tree.js';
import { nearest } from '../base/nearest.js';

export interface BrokenLink {
  readonly link: LocalLink;
  /** The file that is there and lacks the heading. Undefined when the file is what is missing. */
  readonly target: Document | undefined;
  /** The target that may have been meant, ready to be written in a link. */
  readonly meant: string | undefined;
  /** True when the link is right but for the folder that it starts from, so that `meant` is no guess. */
  readonly isFromWrongFolder?: true;
}

const PLACEHOLDER = /[<>{}*$…]|\.\.\.|^~/;
/** A line number, a query or a fragment. */
const AFTER_PATH = /(?::L?\d[\dL:,-]*)?(?:[?#].*|$)/s;
/** Places that a viewer provides in any file. */
const VIEWER_FRAGMENT = /^(?:top$|L?\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?$|:~:)/i;
/** Looking for a near miss costs one comparison a heading, for each broken link. */
const MAX_HEADINGS_COMPARED = 200;

export const anchorsOf = (document: Document, project: Project): ReadonlyMap<string, Anchor> =>
  project.once(anchorsIn, document.path, () => anchorsIn(document));

export const linksOf = (document: Document, project: Project): readonly LocalLink[] =>
  project.once(localLinksIn, document.path, () => localLinksIn(document));

/** The file or folder that a link leads to, from its own file or from the project's root, as Claude would try it. */
export function followLink(link: LocalLink, document: Document, project: Project): string | undefined {
  if (link.path === '') return document.path;
  const exists = (path: string): boolean =>
    !['broken-link', 'outside', undefined].includes(project.source.stat(path)?.kind);
  const readings = readingsOf(link, document, project);
  return (
    readings.find(exists) ?? readings.flatMap((path) => [path.normalize('NFC'), path.normalize('NFD')]).find(exists)
  );
}

export function findBrokenLinks(document: Document, folder: MemoryFolder, project: Project): BrokenLink[] {
  return linksOf(document, project).flatMap((link): BrokenLink[] => {
    const path = followLink(link, document, project);
    if (path !== undefined) return checkFragment(link, path, project);
    if (mayBeThere(link, document, folder.directory, project)) return [];
    const linkTo = (file: string): string =>
      encodeTarget(relativePath(dirname(document.path), file)) + (AFTER_PATH.exec(link.node.url)?.[0] ?? '');
    const found = fromOtherFolder(link, document, folder, project);
    const topic = topicsByName(folder, project).get(foldName(link.path));
    const isAtTop = dirname(document.path) === folder.directory;
    const sure = found ?? (isAtTop && topic && isWayTo(topic, link, document, project) ? topic.path : undefined);
    if (sure !== undefined) return [{ link, target: undefined, meant: linkTo(sure), isFromWrongFolder: true }];
    // Prose such as `handlers[kind](event)` or `[note]: later` parses as a link too.
    if (!topic && !/\.[a-z]\w{0,11}$|\//i.test(link.path)) return [];
    return [{ link, target: undefined, meant: topic && linkTo(topic.path) }];
  });
}

/** Whether a link gives the end of a topic's path, as `memory/cache.md` and `../cache.md` do, and of no file of the project's. */
function isWayTo(topic: Document, { path }: LocalLink, document: Document, { source, root }: Project): boolean {
  const end = path.replace(/^(?:\.{1,2}\/)+/, '');
  return topic.path !== document.path && toPosix(topic.path).endsWith(`/${end}`) && !source.stat(join(root, end));
}

/**
 * The one file that a link leads to from a folder higher up, as it does once its line has moved from the index to a
 * subfolder. A path from the project's root with too few or too many `../` before it counts too.
 */
function fromOtherFolder(
  { path }: LocalLink,
  document: Document,
  { directory }: MemoryFolder,
  { source, root }: Project,
): string | undefined {
  if (path.startsWith('/')) return undefined;
  const readings = new Set<string>();
  for (let folder = dirname(document.path); folder !== directory && isInside(directory, folder);) {
    folder = dirname(folder);
    readings.add(resolve(folder, path));
  }
  const rest = path.replace(/^(?:\.\.\/)+/, '');
  // A bare name, such as README.md, is too likely to be there by chance.
  if (rest.includes('/') && isInside(root, directory)) readings.add(join(root, rest));
  const files = [...readings].filter((each) => source.stat(each)?.kind === 'file');
  return files.length === 1 ? files[0] : undefined;
}

function readingsOf({ node, path }: LocalLink, document: Document, { root }: Project): string[] {
  // In `notes\_old.md` Markdown takes the Windows separator for an escape. A name may also hold a real `%20` or `#`.
  const written = /\]\(<?([^\s()<>#]+)/.exec(document.slice(rangeOf(node)))?.[1]?.replaceAll('\\', '/');
  const names = new Set(path.startsWith('/') ? [path] : [path, node.url, written ?? path]);
  const folders = new Set([dirname(document.path), dirname(document.realPath)]);
  return [...names].flatMap((name) => [
    ...Array.from(folders, (folder) => resolve(folder, name)),
    ...(name.startsWith('../') ? [] : [join(root, name)]),
  ]);
}

/**
 * What lies outside the project, is ignored by git or has a part to fill in may well be there for the person who wrote the
 * link. `directory` is the folder that the document is handed on with.
 */
export function mayBeThere({ path }: LocalLink, document: Document, directory: string, project: Project): boolean {
  if (PLACEHOLDER.test(path)) return true;
  const { source, root, ignoreRules } = project;
  const isHidden = (target: string): boolean =>
    source.stat(target)?.kind === 'outside' || ignoreRules.ignoresFile(target) || ignoreRules.ignoresFolder(target);
  const fromRoot = join(root, path);
  if (path.startsWith('/') && !isInside(directory, resolve(path))) {
    return !isDirectory(source, join(root, path.split('/')[1] ?? '')) || isHidden(fromRoot);
  }
  const beside = resolve(dirname(document.path), path);
  // Where the memory itself is ignored, whoever has this file has the rest of its folder too.
  const travelsAlong = isInside(directory, beside) && ignoreRules.ignoresFile(document.path);
  if (!travelsAlong && isHidden(beside)) return true;
  const mayBeFromRoot = !path.startsWith('../') && (path.includes('/') || !MARKDOWN.test(path));
  return mayBeFromRoot && isHidden(fromRoot);
}

function checkFragment(link: LocalLink, path: string, project: Project): BrokenLink[] {
  const key = anchorKey(link.fragment);
  if (key === '' || VIEWER_FRAGMENT.test(link.fragment) || PLACEHOLDER.test(link.fragment)) return [];
  const target = MARKDOWN.test(path) ? project.open(path) : undefined;
  if (!target || target.fault) return [];
  const anchors = anchorsOf(target, project);
  if (anchors.has(key)) return [];
  const near = anchors.size <= MAX_HEADINGS_COMPARED ? nearest(key, anchors.keys()) : undefined;
  const anchor = near === undefined ? undefined : anchors.get(near);
  return [{ link, target, meant: anchor && `${encodeTarget(link.path)}#${anchor.id}` }];
}

const foldName = (path: string): string =>
  basename(path).normalize().toLowerCase().replace(/\.md$/, '').replace(/[-_ ]/g, '');

/** Topics by their file's name, whatever its folder, case and separators. A name that two of them share has none. */
function topicsByName(folder: MemoryFolder, project: Project): ReadonlyMap<string, Document | undefined> {
  return project.once(topicsByName, folder.directory, () => {
    const topics = new Map<string, Document | undefined>();
    for (const topic of project.topicsOf(folder)) {
      const name = foldName(topic.path);
      if (remember(topics, name, () => topic) !== topic) topics.set(name, undefined);
    }
    return topics;
  });
}
