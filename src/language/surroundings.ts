import type { Nodes } from 'mdast';
import { keepingLast } from '../base/memo.js';
import type { Document } from '../markdown/document.js';
import type { Entry } from '../markdown/entries.js';
import { lastAt, type Range } from '../markdown/range.js';
import { plainText, rangeOf } from '../markdown/tree.js';

/** The words around something that a note names. Other inline code reads as `§`, and emphasis is left out. */
export interface Surroundings {
  /** Undefined in a heading or a code block. */
  readonly entry: Entry | undefined;
  /** Its sentence, up to it and after it. */
  readonly before: string;
  readonly after: string;
  /** The sentence after. */
  readonly next: string;
  /** The bullets or paragraph that it stands under, nearest first. */
  readonly labels: readonly string[];
  /** In a table, the heading of its column. Otherwise empty. */
  readonly column: string;
  /** Outermost first. */
  readonly headings: readonly string[];
}

/** How far a sentence is read on each side of a name. */
const REACH = 300;
/** The same as it is written, with its inline code. */
const WRITTEN_REACH = 3 * REACH;
/** A full stop after one or two letters ends an abbreviation. */
const SENTENCE_END = /(?<!(?:^|[\s(.])[a-z]{1,2}|напр)[.!?]\s|[。！？]/i;

const withoutNames = (text: string): string =>
  text
    .replace(/`[^`]*`/g, '§')
    .replace(/<!-- memlint-[^<>]*>/g, '')
    .replaceAll('*', '')
    .replace(/\s+/g, ' ');

const isPortuguese = keepingLast(
  ({ text }: Document) => (text.match(/ç[ãõ]|[a-z]c(?:ao|oes)\b|\bn[ãa]o\b/gi)?.length ?? 0) > 2,
);

/** The end of a long text, cut outside inline code. */
function endOf(text: string): string {
  const cut = Math.max(0, text.length - WRITTEN_REACH);
  let opening = -1;
  for (let at = text.indexOf('`'); at >= 0 && at < cut; at = text.indexOf('`', at + 1)) opening = opening < 0 ? at : -1;
  return text.slice(opening < 0 ? cut : opening);
}

interface Titled {
  readonly range: Range;
  /** The heading and those above it. */
  readonly path: readonly { depth: number; text: string }[];
}

const known = new WeakMap<Document, readonly Titled[]>();

function headingsIn(document: Document): readonly Titled[] {
  let path: Titled['path'] = [];
  const headings =
    known.get(document) ??
    document.tree.children.flatMap((node) => {
      if (node.type !== 'heading') return [];
      const own = { depth: node.depth, text: withoutNames(plainText(node)) };
      path = [...path.filter(({ depth }) => depth < node.depth), own];
      return { range: rangeOf(node), path };
    });
  known.set(document, headings);
  return headings;
}

function columnAt({ node, columns }: Entry, offset: number): string {
  const cells: readonly Nodes[] = node.children;
  return columns?.[cells.findIndex((cell) => offset < rangeOf(cell)[1])] ?? '';
}

export function surroundingsOf(document: Document, [start, end]: Range): Surroundings {
  const heading = lastAt(headingsIn(document), start);
  const last = lastAt(document.entries, start);
  const entry = last && start < last.range[1] ? last : undefined;
  const labels: string[] = [];
  const introduction = last?.introduces && last.range[0] > (heading?.range[0] ?? -1) ? last : undefined;
  for (let label = entry ? entry.parent : introduction; label; label = label.parent) {
    labels.push(withoutNames(label.text.slice(0, REACH)));
  }

  const [from, to] = entry?.range ?? document.wholeLines([start, start]);
  const head = withoutNames(endOf(document.slice([from, start])));
  const rest = document.slice([end, Math.min(to, end + 2 * WRITTEN_REACH)]);
  const isInCode = head.includes('`');
  const tail = withoutNames(isInCode ? rest.slice(rest.indexOf('`') + 1) : rest).slice(0, 2 * REACH);
  const lead = (head.replace(/`.*/, '').slice(-REACH).split(SENTENCE_END).at(-1) ?? '').trimEnd();
  // There "no" means "in the", and denies nothing.
  const before = /\bno$/i.test(lead) && isPortuguese(document) ? lead.replace(/no$/i, 'em') : lead;
  const [after = '', next = ''] = tail.split(SENTENCE_END);
  return {
    entry,
    before,
    after: after.slice(0, REACH),
    next,
    labels,
    column: entry ? columnAt(entry, start) : '',
    headings: heading?.path.map(({ text }) => text) ?? [],
  };
}
