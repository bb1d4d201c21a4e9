import { basename, join } from 'node:path';
import { slugOf } from '../claude/auto-memory.js';
import { readJsonObject } from '../claude/settings.js';
import { isFile, type FileSource } from '../files/source.js';
import { decode } from '../files/text.js';
import { COMMON_FILE_NAMES, COMMON_PROJECT_NAMES } from '../text/words/common-names.js';

/** The files that a memory speaks of, leaving out those that any project might have. */
export interface NamedFiles {
  /** Paths from the project's root. */
  readonly paths: readonly string[];
  /** The project's root, where the memory spells it out. */
  readonly root: string | undefined;
}

const WORD = /[\p{L}\p{N}_@~./\\:-]+/gu;
const FILE_NAME = /^[^.].*\.[a-z][a-z\d]{0,9}$/i;

/** `slug` is the memory's own, by which an absolute path into its project is known. `topics` are its files' names. */
export function namedFiles(text: string, slug: string, topics: readonly string[], home: string): NamedFiles {
  const paths = new Set<string>();
  const own = new Set(topics);
  let root: string | undefined;
  for (const [word] of text.matchAll(WORD)) {
    if (word.length > 1000 || word.includes('://')) continue;
    let path = word
      .replaceAll('\\', '/')
      .replace(/(?::\d{1,7}){0,2}[.:]{0,3}$/, '')
      .replace(/^\.\//, '')
      .replace(/^~(?=\/)/, () => home);
    if (/^(?:[a-z]:)?\//i.test(path)) {
      // A slug has one character for each of the path's.
      if (slugOf(path.slice(0, slug.length)) !== slug || (path[slug.length] ?? '/') !== '/') continue;
      root = path.slice(0, slug.length);
      path = path.slice(slug.length + 1);
    }
    const name = basename(path);
    const isCommon = COMMON_FILE_NAMES.has(name.split('.')[0]?.toLowerCase() ?? '') && path.split('/').length < 4;
    if (FILE_NAME.test(name) && !isCommon && !own.has(path)) paths.add(path);
  }
  return { paths: [...paths], root };
}

/** What a project is called: by its folder, its package and its remotes. The last two outlive a rename. */
export function namesOf(disk: FileSource, root: string): string[] {
  const { name } = readJsonObject(disk, join(root, 'package.json'));
  const remotes = Array.from(gitConfigOf(disk, root).matchAll(/^\turl = (.+)/gm), ([, url = '']) => url);
  return [root, typeof name === 'string' ? name : '', ...remotes]
    .map((each) => basename(each.trim().replaceAll(':', '/'), '.git'))
    .filter((each) => /[a-z]{3}/i.test(each) && !COMMON_PROJECT_NAMES.has(each.toLowerCase()));
}

function gitConfigOf(disk: FileSource, root: string): string {
  const path = join(root, '.git', 'config');
  try {
    // A submodule's section has a `url` too, which names another project.
    const sections = isFile(disk, path) ? decode(disk.read(path)).text.split(/^\[/m) : [];
    return sections.filter((section) => section.startsWith('remote ')).join('');
  } catch {
    return '';
  }
}
