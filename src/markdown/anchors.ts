import Slugger from 'github-slugger';
import type { Heading } from 'mdast';
import type { Document } from './document.js';
import { descendants, plainText, rangeOf } from './tree.js';

/** A place that a `#fragment` can name: a heading, or an HTML element with an id. */
export interface Anchor {
  readonly id: string;
  readonly offset: number;
  readonly title: string;
}

const HTML_ID = /\s(?:id|name)=["']?([^\s"'>]+)/gi;
const CUSTOM_ID = /\{#([\w-]+)\}$/;

/** Renderers disagree on case, accents and the hyphens that punctuation leaves, and a reader finds the heading anyway. */
export const anchorKey = (id: string): string =>
  id
    .normalize()
    .toLowerCase()
    .replace(/^user-content-/, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('-');

/** By `anchorKey`. Repeated headings are numbered as GitHub numbers them. */
export function anchorsIn(document: Document): Map<string, Anchor> {
  const anchors = new Map<string, Anchor>();
  const slugger = new Slugger();
  for (const node of descendants(document.tree)) {
    const add = (id: string, title: string): void => {
      if (!anchors.has(anchorKey(id))) anchors.set(anchorKey(id), { id, offset: rangeOf(node)[0], title });
    };
    if (node.type === 'heading') {
      const title = plainText(node);
      add(slugger.slug(renderedText(node)), title);
      const custom = CUSTOM_ID.exec(title)?.[1];
      if (custom !== undefined) add(custom, title);
    } else if (node.type === 'html') {
      for (const [, id = ''] of node.value.matchAll(HTML_ID)) add(id, id);
    }
  }
  return anchors;
}

const renderedText = (heading: Heading): string =>
  Array.from(descendants(heading), (node) =>
    node.type === 'text' || node.type === 'inlineCode' ? node.value : '',
  ).join('');
