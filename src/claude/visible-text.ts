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

/** A document as Claude reads it: without its frontmatter and its top-level block comments. */
export function visibleText(document: Document): Excerpt {
  const removed: Range[] = [[0, document.frontmatter?.range[1] ?? 0]];
  for (const node of document.text.includes('<!--') ? document.tree.children : []) {
    if (node.type !== 'html' || !node.value.trimStart().startsWith('<!--')) continue;
    const [start, end] = rangeOf(node);
    const html = document.slice([start, end]);
    const comments = commentsIn(html, start);
    const commentLength = comments.reduce((sum, range) => sum + document.slice(range).replace(/\s/g, '').length, 0);
    if (commentLength < html.replace(/\s/g, '').length) {
      for (const comment of comments) removed.push(comment);
    } else {
      // A block of nothing but comments takes the line ends after it along.
      const lineEnds = /[\r\n]*/y;
      lineEnds.lastIndex = end;
      removed.push([start, end + (lineEnds.exec(document.text)?.[0].length ?? 0)]);
    }
  }
  return without(document.text, removed);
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
