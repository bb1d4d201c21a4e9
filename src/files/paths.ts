import { dirname, relative, sep } from 'node:path';

export const MARKDOWN = /\.(?:md|mdc|mdx|markdown)$/i;

/** True for the folder itself too. Both paths are absolute and normalised. */
export const isInside = (directory: string, path: string): boolean =>
  path.startsWith(directory) && ((path[directory.length] ?? sep) === sep || directory.endsWith(sep));

export const toPosix = (path: string): string => (sep === '/' ? path : path.replaceAll(sep, '/'));

/** A relative path with forward slashes, as git and Markdown write it. */
export const relativePath = (from: string, path: string): string =>
  toPosix(path.startsWith(from + sep) ? path.slice(from.length + 1) : relative(from, path));

/** A path with forward slashes, then the same without each of its first folders in turn. */
export const endingsOf = (path: string): string[] => path.split('/').map((_, at, parts) => parts.slice(at).join('/'));

/** The path itself, then each folder above it. */
export function ancestorsOf(path: string): string[] {
  const ancestors = [path];
  for (let parent = dirname(path); parent !== ancestors.at(-1); parent = dirname(parent)) ancestors.push(parent);
  return ancestors;
}

/** A path as a person would write it: from the project root, else from `~`, else in full. */
export function displayPath(path: string, root: string, home?: string): string {
  if (isInside(root, path)) return relativePath(root, path) || '.';
  return home !== undefined && isInside(home, path) ? `~/${relativePath(home, path)}` : path;
}

/** Whether a path as someone wrote it starts at a root, a drive or a home, on any system. */
export const isRooted = (written: string): boolean => /^(?:[/\\]|~[/\\]|[a-z]:)/i.test(written);
