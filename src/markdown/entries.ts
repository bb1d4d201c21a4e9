import type { Heading, ListItem, Nodes, Paragraph, Root, RootContent, TableRow } from 'mdast';
import type { Range } from './range.js';
import { descendants, plainText, rangeOf } from './tree.js';

/** One note: a bullet, a paragraph or a table row, however it is wrapped. */
export interface Entry {
  readonly node: ListItem | Paragraph | TableRow;
  /** From the bullet's marker to the end of its own text, without the bullets nested in it. */
  readonly range: Range;
  /** On one line and without markup. Inline code keeps its backticks. */
  readonly text: string;
  /** The headings above it, outermost first. */
  readonly headings: readonly Section[];
  /** The bullet that it is nested in, or the paragraph that introduces its list. */
  readonly parent: Entry | undefined;
  /** True when bullets, code or a table follow as part of it. */
  readonly introduces: boolean;
  /** True inside a block quote. */
  readonly quoted: boolean;
  /** For a table row, the text of each heading cell. */
  readonly columns?: readonly string[];
}

export interface Section {
  readonly node: Heading;
  readonly text: string;
}

const INTRODUCED = new Set<string | undefined>(['list', 'code', 'table', 'blockquote']);

const isLabel = (paragraph: Paragraph, text: string): boolean =>
  /[:：]$/.test(text) || (paragraph.children.length === 1 && paragraph.children[0]?.type === 'strong');

export function readEntries(tree: Root): Entry[] {
  const entries: Entry[] = [];
  let headings: readonly Section[] = [];

  const add = (entry: Omit<Entry, 'headings'>): Entry | undefined => {
    if (!entry.text) return entry.parent;
    entries.push({ ...entry, headings });
    return entries.at(-1);
  };

  const visitItem = (node: ListItem, parent: Entry | undefined, quoted: boolean): void => {
    const [first, ...rest] = node.children;
    if (first?.type !== 'paragraph') {
      visitBlocks(node.children, parent, quoted);
      return;
    }
    const range: Range = [rangeOf(node)[0], rangeOf(first)[1]];
    const introduces = rest.some(({ type }) => type !== 'html');
    visitBlocks(rest, add({ node, range, text: plainText(first), parent, introduces, quoted }), quoted);
  };

  const visitBlocks = (blocks: readonly RootContent[], parent: Entry | undefined, quoted: boolean): void => {
    let label: Entry | undefined;
    for (const [index, node] of blocks.entries()) {
      const owner = label ?? parent;
      if (node.type !== 'html') label = undefined;
      if (node.type === 'heading') {
        headings = [...headings.filter((above) => above.node.depth < node.depth), { node, text: plainText(node) }];
      } else if (node.type === 'paragraph') {
        const text = plainText(node);
        const introduces = isLabel(node, text) && INTRODUCED.has(blocks[index + 1]?.type);
        const entry = add({ node, range: rangeOf(node), text, parent, introduces, quoted });
        if (introduces) label = entry;
      } else if (node.type === 'list') {
        for (const item of node.children) visitItem(item, owner, quoted);
      } else if (node.type === 'table') {
        const [head, ...rows] = node.children;
        const shared = { parent: owner, introduces: false, quoted, columns: head?.children.map(plainText) ?? [] };
        for (const row of rows) add({ ...shared, node: row, range: rangeOf(row), text: plainText(row) });
      } else if (node.type === 'blockquote') {
        visitBlocks(node.children, owner, true);
      }
    }
  };

  visitBlocks(tree.children, undefined, false);
  return entries;
}

/** The nodes of an entry's own text, without those of the bullets nested in it. */
export const ownNodes = ({ node }: Entry): Nodes[] => [
  ...descendants(node.type === 'listItem' ? (node.children[0] ?? node) : node),
];

/** Whether an entry's own text points to another file. */
export const isLinkLine = (entry: Entry): boolean =>
  /^`[^`]+\.md`/.test(entry.text) || ownNodes(entry).some(({ type }) => type === 'link' || type === 'linkReference');

export const urlsIn = (entry: Entry): string[] =>
  ownNodes(entry).flatMap((node) => (node.type === 'link' ? node.url : []));
