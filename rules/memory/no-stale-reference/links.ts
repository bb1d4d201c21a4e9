import { dirname, join, posix, resolve } from 'node:path';
import { replace, type Edit } from '../../../src/engine/edit.js';
import { isInside, relativePath } from '../../../src/files/paths.js';
import type { Document } from '../../../src/markdown/document.js';
import { encodeTarget, targetRange, type LocalLink } from '../../../src/markdown/links.js';
import type { Range } from '../../../src/markdown/range.js';
import { descendants, rangeOf } from '../../../src/markdown/tree.js';
import { followLink, linksOf, mayBeThere } from '../../../src/project/broken-links.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { fateOf, type StalePath } from './fate.js';
import { belongsInGit } from './missing-paths.js';

/** A site's page may have no extension. Prose such as `handlers[kind](event)` or `[runtime]: Node.js` parses as a link too. */
const namesPath = ({ node, path }: LocalLink): boolean =>
  /\.[a-z]\w{0,9}$|\/$/.test(path) && (node.type !== 'definition' || path.includes('/'));

/**
 * The links that lead to nothing in the project, each with its whole path from the root. In memory, `no-broken-link` sees
 * to those.
 */
export function deadLinksIn({ document, file, project }: FileInProject): StalePath[] {
  const { root } = project;
  const folder = dirname(document.path);
  const links = file.memoryFolder ? [] : linksOf(document, project).filter(namesPath);
  if (links.length === 0) return [];
  const struck = [...descendants(document.tree)].filter(({ type }) => type === 'delete').map(rangeOf);
  return links.flatMap((link): StalePath[] => {
    if (followLink(link, document, project) || mayBeThere(link, document, folder, project)) return [];
    const range = rangeOf(link.node);
    if (struck.some(([start, end]) => start <= range[0] && range[0] < end)) return [];
    const readings = [resolve(folder, link.path), join(root, link.path)]
      .filter((each) => isInside(root, each))
      .map((each) => relativePath(root, each).replace(/\/$/, ''));
    const path = readings.find((each) => fateOf(project, `/${each}`)) ?? readings[0];
    if (!path) return [];
    const mention = { path, range, form: link.path.endsWith('/') ? 'folder' : 'file', setting: 'link' } as const;
    return belongsInGit(project, mention) ? [{ ...mention, missing: path, fate: fateOf(project, `/${path}`) }] : [];
  });
}

/** Points the link at a range to another path from the root. A label that gives the path or the name changes with it. */
export function relink(document: Document, project: Project, [start]: Range, path: string): Edit[] {
  const link = linksOf(document, project).find(({ node }) => rangeOf(node)[0] === start);
  const [from] = (link && targetRange(link, document)) ?? [];
  if (!link || from === undefined) return [];
  const old = link.path.replace(/^(?:\.{1,2}\/)+/, '');
  const target = relativePath(dirname(document.path), join(project.root, path)) + (old.endsWith('/') ? '/' : '');
  const names = new Map([
    [posix.basename(old), posix.basename(target)],
    [old, target.replace(/^(?:\.\.\/)+/, '')],
    [link.path, target],
  ]);
  // A definition's label is what other links know it by.
  const head = document
    .slice([start, from])
    .replace(/[\p{L}\d./][\p{L}\d_./-]*/gu, (word) =>
      link.node.type === 'definition' ? word : (names.get(word) ?? word),
    );
  return [replace(document, [start, from + link.node.url.search(/[:?#]|$/)], head + encodeTarget(target))];
}
