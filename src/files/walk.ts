import { join } from 'node:path';
import type { FileSource } from './source.js';

/**
 * Every path under a folder that is not itself a folder, in sorted order. Linked folders are
 * entered once each, so a loop of links ends.
 */
export function walk(
  source: FileSource,
  directory: string,
  enters: (directory: string) => boolean = () => true,
): string[] {
  const paths: string[] = [];
  const entered = new Set<string>();
  const visit = (path: string): void => {
    const status = source.stat(path);
    if (status?.kind !== 'directory') {
      if (status && path !== directory) paths.push(path);
    } else if (!entered.has(status.realPath) && (path === directory || enters(path))) {
      entered.add(status.realPath);
      for (const name of source.list(path)) visit(join(path, name));
    }
  };
  visit(directory);
  return paths;
}
