import { dirname, join, resolve } from 'node:path';
import { replace, type Edit } from '../../../src/engine/edit.js';
import { isInside, relativePath } from '../../../src/files/paths.js';
import type { Document } from '../../../src/markdown/document.js';
import { encodeTarget, targetRange } from '../../../src/markdown/links.js';
import type { Range } from '../../../src/markdown/range.js';
import { followLink, linksOf } from '../../../src/project/broken-links.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { readPath, type PathMention } from './path-mentions.js';

/** The paths in the project that links lead to in vain. In memory, `no-broken-link` sees to those. */
export function deadLinksIn({ document, file, project }: FileInProject): PathMention[] {
  return (file.memoryFolder ? [] : linksOf(document, project)).flatMap((link) => {
    const [start] = targetRange(link, document) ?? [];
    const beside = resolve(dirname(document.path), link.path);
    if (start === undefined || !isInside(project.root, beside) || followLink(link, document, project)) return [];
    const mention = readPath(link.path.startsWith('../') ? relativePath(project.root, beside) : link.path, 0, 'link');
    const range: Range = [start, start + link.node.url.search(/[:?#]|$/)];
    return mention && mention.form !== 'name' ? { ...mention, range } : [];
  });
}

/** Points a link at another path from the root. A label that only repeats the target changes with it. */
export function relink(document: Document, { root }: Project, range: Range, path: string): Edit[] {
  const written = document.slice(range);
  const target = relativePath(dirname(document.path), join(root, path)) + (written.endsWith('/') ? '/' : '');
  const label = [`[${written}](`, `[\`${written}\`](`].find((each) => document.text.endsWith(each, range[0]));
  const start = range[0] - (label?.length ?? 0);
  const text = (label?.replace(written, () => target) ?? '') + encodeTarget(target);
  return [replace(document, [start, range[1]], text)];
}
