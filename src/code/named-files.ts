import type { Manifests } from './ecosystems/index.js';
import { isData } from './source-kinds.js';

/** A tool's file that has no extension, such as `Dockerfile`. */
const TOOL_FILE = '[A-Z][a-z]{2,20}file';
/** A file's name or the end of its path. Folders may be `[id]` or `(group)`, as in a router's. */
const FILE = new RegExp(
  String.raw`(?<![\w./@-])(?:(?:[\w.@-]+\+?|\[[\w.]+\]|\(\w+\))/){0,12}(?:[\w.-]{1,100}\.[a-z][a-z\d]{0,9}|${TOOL_FILE}(?!\.\w))(?![\w/])`,
  'g',
);
const ONLY_TOOL_FILE = new RegExp(`^${TOOL_FILE}$`);

export const isToolFile = (name: string): boolean => ONLY_TOOL_FILE.test(name);

export interface NamedFile {
  /** From the root. Empty if no file of the project ends that way, or several do. */
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

function pathOf(manifests: Manifests, written: string): string {
  const ending = written.replace(/^\.\//, '');
  const namesakes = manifests.pathsNamed(ending.slice(ending.lastIndexOf('/') + 1));
  if (ending.includes('/') && namesakes.includes(ending)) return ending;
  const [only = '', second] = namesakes.filter((path) => `/${path}`.endsWith(`/${ending}`));
  return second === undefined ? only : '';
}

/** Whatever in a text reads like a file's name. */
export const filesNamedIn = (manifests: Manifests, text: string): NamedFile[] =>
  Array.from(text.matchAll(FILE), ({ 0: written, index }) => ({
    path: pathOf(manifests, written),
    start: index,
    end: index + written.length,
  }));

/** In such a file a key has one meaning, where in a program it may be any argument. */
export const isSettingsFile = (path: string): boolean =>
  isData(path) || /(?:config|settings|constants|defaults|\.gradle|\.properties|\.env)[^/]*$/i.test(path);
