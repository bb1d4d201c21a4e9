import { dirname, extname, resolve } from 'node:path';
import type { Document } from '../markdown/document.js';
import type { Range } from '../markdown/range.js';
import { descendants, rangeOf } from '../markdown/tree.js';
import { BINARY_EXTENSIONS } from './facts.js';

/** An `@word` in the text of an instruction file. Most are handles or package names, and load nothing. */
export interface Mention {
  /** From the `@` to the end of the word. */
  readonly range: Range;
  /** The word as written, after the `@`. */
  readonly word: string;
  /** The paths that Claude Code tries, in order. Empty when the word cannot be an import. */
  readonly paths: readonly string[];
}

const MENTION = /(?<!\S)@((?:[^\s\\]|\\ )+)/g;
const PATH_START = /^(?:[\w.-]|~\/|\/.)/;
const TRAILING_PUNCTUATION = '.,;:!?)]}\'"';

export function findMentions(document: Document): Mention[] {
  if (!document.text.includes('@')) return [];
  const mentions: Mention[] = [];
  for (const node of descendants(document.tree)) {
    if (node.type !== 'text') continue;
    const range = rangeOf(node);
    for (const { 0: match, 1: word = '', index } of document.slice(range).matchAll(MENTION)) {
      const start = range[0] + index;
      const isInAddress = index === 0 && /[\p{L}\p{N}]/u.test(document.text[start - 1] ?? '');
      if (!isInAddress) mentions.push({ range: [start, start + match.length], word, paths: pathsOf(word) });
    }
  }
  return mentions;
}

function pathsOf(word: string): string[] {
  const path = (word.split('#')[0] ?? '').replaceAll('\\ ', ' ');
  if (!PATH_START.test(path)) return [];
  return [...new Set([path, withoutTrailingPunctuation(path)])].filter(Boolean);
}

export function withoutTrailingPunctuation(word: string): string {
  let end = word.length;
  while (end > 0 && TRAILING_PUNCTUATION.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

/** Where an import's path leads. Undefined for `~/` when there is no home. */
export function resolveImport(path: string, importer: Document, home: string | undefined): string | undefined {
  if (path.startsWith('~/')) return home && resolve(home, path.slice(2));
  return resolve(dirname(importer.realPath), path);
}

export const isImportable = (path: string): boolean => !BINARY_EXTENSIONS.has(extname(path).toLowerCase());
