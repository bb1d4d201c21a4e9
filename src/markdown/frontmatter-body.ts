import type { Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import type { Document } from './document.js';

/** The text below the frontmatter. The offsets in `tree` count from `start`. */
export interface Body {
  readonly start: number;
  readonly text: string;
  readonly tree: Root;
}

const parseCommonMark = (text: string): Root => markdownToMdast(text, { features: { gfm: false, frontmatter: false } });

const bodies = new WeakMap<Document, Body>();

/**
 * A document's body as Claude Code parses it. That differs from `document.tree`: there are no tables or other GitHub
 * extensions, and the first line loses its indent.
 */
export function bodyOf(document: Document): Body {
  const known = bodies.get(document);
  if (known) return known;
  // A byte order mark stays unless frontmatter follows it, and then line 1 opens no comment or fence. The parser would
  // skip the mark, so a no-break space stands in for it.
  const mark = document.encoding === 'utf-8-bom' && !document.frontmatter ? '\u00A0' : '';
  const start = document.frontmatter?.range[1] ?? -mark.length;
  const text = document.fault?.isParsable === false ? '' : mark + document.text.slice(Math.max(start, 0));
  const body = { start, text, tree: parseCommonMark(text) };
  bodies.set(document, body);
  return body;
}
