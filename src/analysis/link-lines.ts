import type { Entry } from '../markdown/entries.js';
import { descendants } from '../markdown/tree.js';

/** Whether an entry's own text, without the bullets nested in it, points to another file. */
export function isLinkLine({ node, text }: Entry): boolean {
  if (/^`[^`]+\.md`/.test(text)) return true;
  const own = node.type === 'listItem' ? (node.children[0] ?? node) : node;
  return [...descendants(own)].some(({ type }) => type === 'link' || type === 'linkReference');
}
