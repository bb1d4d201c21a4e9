import type { Definition, FootnoteDefinition, Nodes } from 'mdast';
import type { Document } from './document.js';
import { descendants } from './tree.js';

export type AnyDefinition = Definition | FootnoteDefinition;

/** A `[text][label]` or `[^note]`, which works only in a file that holds its definition. */
export interface Reference {
  readonly node: Nodes;
  readonly definition: AnyDefinition;
}

export const isDefinition = (node: Nodes): node is AnyDefinition =>
  node.type === 'definition' || node.type === 'footnoteDefinition';

/** Every reference that resolves, in the order of the text. The first definition of a label wins. */
export function referencesIn(document: Document): Reference[] {
  if (!document.text.includes(']:')) return [];
  const definitions = new Map<string, AnyDefinition>();
  const uses: { node: Nodes; key: string }[] = [];
  for (const node of descendants(document.tree)) {
    if (!('identifier' in node)) continue;
    const key = `${node.type.startsWith('footnote') ? '^' : ' '}${node.identifier.toLowerCase()}`;
    if (!isDefinition(node)) uses.push({ node, key });
    else if (!definitions.has(key)) definitions.set(key, node);
  }
  return uses.flatMap(({ node, key }) => {
    const definition = definitions.get(key);
    return definition ? [{ node, definition }] : [];
  });
}
