import type { Nodes } from 'mdast';
import { encode } from '../files/text.js';
import type { Document } from '../markdown/document.js';
import type { Range } from '../markdown/range.js';
import { rangeOf } from '../markdown/tree.js';

/** Part of a document, and the way back to where each character came from. */
export interface Excerpt {
  readonly text: string;
  readonly sourceOffset: (offset: number) => number;
}

/** The comments in a stretch of HTML that starts at `offset`. One that is never closed is not a comment. */
export function commentsIn(html: string, offset: number): Range[] {
  const comments: Range[] = [];
  for (let start = html.indexOf('<!--'); start !== -1;) {
    const close = html.indexOf('-->', start + '<!--'.length);
    if (close === -1) break;
    comments.push([offset + start, offset + close + '-->'.length]);
    start = html.indexOf('<!--', close);
  }
  return comments;
}

export const isComment = (node: Nodes): boolean =>
  node.type === 'html' && node.value.trimStart().startsWith('<!--') && node.value.includes('-->');

/** Claude Code reads every Markdown file as UTF-8, so it finds no frontmatter, comment or import in such a one. */
export const isMisread = ({ encoding }: Document): boolean => encoding.startsWith('utf-16');

/** A whole document as Claude Code decodes it. UTF-16 comes out with a NUL beside each ASCII character. */
export function decodedText(document: Document): Excerpt {
  if (!isMisread(document)) return { text: document.text, sourceOffset: (offset) => offset };
  return {
    text: encode(document).toString(),
    // Nearly every byte becomes one character, and the first two are the byte order mark.
    sourceOffset: (offset) => Math.min(Math.max(Math.ceil(offset / 2) - 1, 0), document.text.length),
  };
}

/** A document as Claude reads it: without its frontmatter and its top-level block comments. */
export function visibleText(document: Document): Excerpt {
  if (isMisread(document)) return decodedText(document);
  const frontmatter: Range = [0, document.frontmatter?.range[1] ?? 0];
  const blocks = commentBlocks(document);
  if (blocks.length === 0) return without(document.text, [frontmatter]);

  const stripped = without(document.text, [frontmatter, ...blocks.flatMap((block) => removedOf(document, block))]);
  // Measured: a file that loses a comment also has its line ends turned into LF, and so counts as shorter.
  const returns = Array.from(stripped.text.matchAll(/\r\n/g), ({ index }): Range => [index, index + 1]);
  const unified = without(stripped.text, [[0, 0], ...returns]);
  return {
    text: unified.text.replaceAll('\r', '\n'),
    sourceOffset: (offset) => stripped.sourceOffset(unified.sourceOffset(offset)),
  };
}

/** The top-level blocks that open with a comment, each from the start of its line. */
function commentBlocks(document: Document): Range[] {
  if (!/^ {0,3}<!--/m.test(document.text.slice(document.frontmatter?.range[1]))) return [];
  const { start: base, text, tree } = document.body;
  return tree.children.flatMap((node, index): Range[] => {
    if (!isComment(node)) return [];
    const [opening, end] = rangeOf(node);
    let start = opening;
    while (text[start - 1] === ' ') start--;
    // Measured: unlike in CommonMark, an indented comment does not interrupt a paragraph.
    const before = tree.children[index - 1];
    const continuesText =
      text[start] === ' ' &&
      before?.type === 'paragraph' &&
      before.position?.end.line === (node.position?.start.line ?? 0) - 1;
    return continuesText ? [] : [[base + start, base + end]];
  });
}

function removedOf(document: Document, [start, end]: Range): Range[] {
  const html = document.slice([start, end]);
  const comments = commentsIn(html, start);
  const commentLength = comments.reduce((sum, range) => sum + document.slice(range).replace(/\s/g, '').length, 0);
  if (commentLength < html.replace(/\s/g, '').length) return comments;
  // A block of nothing but comments takes the line ends after it along.
  const lineEnds = /[\r\n]*/y;
  lineEnds.lastIndex = end;
  return [[start, end + (lineEnds.exec(document.text)?.[0].length ?? 0)]];
}

function without(text: string, removed: readonly Range[]): Excerpt {
  const kept = removed.map(([, end], index): Range => [end, Math.max(end, removed[index + 1]?.[0] ?? text.length)]);
  return {
    text: kept.map(([start, end]) => text.slice(start, end)).join(''),
    sourceOffset(offset) {
      let left = offset;
      for (const [start, end] of kept) {
        if (left < end - start) return start + left;
        left -= end - start;
      }
      return text.length;
    },
  };
}
