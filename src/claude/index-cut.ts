import type { Document } from '../markdown/document.js';
import { INDEX_MAX_CHARACTERS, INDEX_MAX_LINES } from './facts.js';
import { decodedText, visibleText } from './visible-text.js';

/** An agent's index keeps its frontmatter and comments, and they count against the limits. */
export type IndexKind = 'auto' | 'agent';

export interface LoadedIndex {
  /** What reaches Claude. */
  readonly text: string;
  /** The size that the limits are held against, before the cut. */
  readonly lines: number;
  readonly characters: number;
  readonly cut: IndexCut | undefined;
}

export interface IndexCut {
  readonly limit: 'lines' | 'characters';
  /** Where in the document the first character that does not load stands. */
  readonly offset: number;
}

/** Control and format characters are dropped after the cut, so they count and do not arrive. Joiners stay. */
const printed = (text: string): string =>
  text.replace(/\r(?!\n)/g, '\n').replace(/(?![\t\n\r\u200C\u200D])[\p{Cc}\p{Cf}]/gu, '');

export function loadIndex(document: Document, kind: IndexKind): LoadedIndex {
  const excerpt = kind === 'auto' ? visibleText(document) : decodedText(document);
  const whole = excerpt.text.trim();
  const lines = whole ? whole.split('\n') : [];
  const size = { lines: lines.length, characters: whole.length };

  let text = lines.slice(0, INDEX_MAX_LINES).join('\n');
  const limit = text.length > INDEX_MAX_CHARACTERS ? 'characters' : 'lines';
  if (limit === 'characters') {
    const lineEnd = text.lastIndexOf('\n', INDEX_MAX_CHARACTERS);
    text = text.slice(0, lineEnd > 0 ? lineEnd : INDEX_MAX_CHARACTERS);
  }
  if (text.length === whole.length) return { text: printed(text), ...size, cut: undefined };

  const leadingSpace = excerpt.text.length - excerpt.text.trimStart().length;
  const firstLost = whole[text.length] === '\n' ? text.length + 1 : text.length;
  return { text: printed(text), ...size, cut: { limit, offset: excerpt.sourceOffset(leadingSpace + firstLost) } };
}
