import type { Nodes, Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import type { Range } from './range.js';

/** CommonMark with GitHub's extensions. Frontmatter is the caller's business. */
export const parseMarkdown = (text: string): Root =>
  markdownToMdast(text, { features: { gfm: true, frontmatter: false } });

/** Without them, as Claude Code parses. */
export const parseCommonMark = (text: string): Root =>
  markdownToMdast(text, { features: { gfm: false, frontmatter: false } });

export const rangeOf = (node: Nodes): Range => [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];

/** A node and everything under it, in the order of the text. */
export function* descendants(node: Nodes): Generator<Nodes> {
  const pending: Nodes[] = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    if ('children' in next) for (const child of next.children.toReversed()) pending.push(child);
  }
}

/** The words of a node on one line, without markup. Inline code keeps its backticks. */
export function plainText(node: Nodes): string {
  let text = '';
  for (const part of descendants(node)) {
    if (part.type === 'text') text += part.value;
    else if (part.type === 'inlineCode') text += `\`${part.value}\``;
    else if (part.type === 'html' && !part.value.startsWith('<!--')) text += part.value;
    else if (part.type === 'break' || part.type === 'paragraph') text += ' ';
    else if (part.type === 'tableCell' && text) text += ' | ';
  }
  return text.replace(/\s+/g, ' ').trim();
}
