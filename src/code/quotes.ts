import type { Nodes } from 'mdast';
import { keepingLast } from '../base/memo.js';
import type { Document } from '../markdown/document.js';
import type { Range } from '../markdown/range.js';
import { rangeOf } from '../markdown/tree.js';
import { isCodeLike } from './names.js';
import { USUAL_ENDINGS } from './source-kinds.js';

/** A name or a piece of code, as a note writes it. */
export interface Quote {
  readonly text: string;
  readonly range: Range;
  /** `inline` is between backticks, `block` in a code block, and `prose` has nothing to mark it. */
  readonly setting: 'inline' | 'block' | 'prose';
}

const SETTINGS: Partial<Record<Nodes['type'], Quote['setting']>> = {
  inlineCode: 'inline',
  code: 'block',
  text: 'prose',
};

/** Not a part of a hyphenated word, or of a pattern such as `fetch_*`. */
const NAME = /(?<![\w\\*}-])(?<!\w>|\/\{)[a-z_]\w{2,80}(?![\w\\*{-]|(?<=_))/gi;
/** A class of PHP's, with its namespace. */
const NAMESPACED = /^(\\?(?:[A-Z]\w*\\)+)([A-Z]\w*)(?=$|::)/;
/** All of some inline code up to a member of a type, as in `Role.ADMIN`, `Fault::Timeout` or `Fare#due?`. */
const OWNER = /^(?:[A-Z]\w*(?:\.|::|#))+$/;
/** The rest of a path, an address or a file's name. `load/save` is none: it offers two names. */
const FILE_FOLLOWS = new RegExp(
  String.raw`^(?:\+[\w*]+)?[\w./-]*(?:\.(?:${USUAL_ENDINGS.join('|')})\b(?!\()|/(?![\w.]))`,
);
const PATH_PRECEDES = /(?:^|\W)\/(?:[\w.-]+\/)*$/;
const REACH = 120;

/** A document's inline code, code blocks and runs of prose, in order. Struck-out text is known to be out of date. */
export const spansIn: (document: Document) => readonly Quote[] = keepingLast(readSpans);

/** Claude picks the topics to read by their descriptions. */
function spansInDescription(document: Document): Quote[] {
  const { data, locate } = document.frontmatter ?? {};
  const [start, end] = (typeof data?.description === 'string' ? locate?.(['description']) : undefined) ?? [0, 0];
  // No comment can stand beside a later line of it.
  if (document.slice([start, end]).includes('\n')) return [];
  return Array.from(document.slice([start, end]).matchAll(/`([^`]+)`|[^`]+/g), ({ 0: prose, 1: code, index }) => {
    const [text, at] = code ? [code, start + index + 1] : [prose, start + index];
    return { text, range: [at, at + text.length], setting: code ? 'inline' : 'prose' };
  });
}

function readSpans(document: Document): Quote[] {
  const spans = spansInDescription(document);
  const visit = (node: Nodes): void => {
    if (node.type === 'delete') return;
    if ('children' in node) node.children.forEach(visit);
    const setting = SETTINGS[node.type];
    if (!setting) return;
    const [start, end] = rangeOf(node);
    const marks = setting === 'inline' ? (/^`+/.exec(document.slice([start, end]))?.[0].length ?? 0) : 0;
    const range: Range = [start + marks, end - marks];
    spans.push({ text: document.slice(range), range, setting });
  };
  visit(document.tree);
  return spans;
}

/** The names in a span that can only be code: those of several words, those that are called, and one quoted alone. */
export function* namesIn({ text, range: [start], setting }: Quote): Generator<Quote> {
  // Words with hyphens, quoted alone, may name a module.
  if (setting === 'inline' && /^[a-z]+(?:-[a-z\d]+)+$/.test(text))
    yield { text, range: [start, start + text.length], setting };
  const [, namespace, last] = NAMESPACED.exec(text) ?? [];
  if (namespace && last)
    yield { text: last, range: [start + namespace.length, start + namespace.length + last.length], setting };
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const end = index + name.length;
    const isWhole = (): boolean => /^[?!]?$/.test(text.slice(end)) && (index === 0 || OWNER.test(text.slice(0, index)));
    const isMarked = setting === 'inline' ? text[end] === '(' || isWhole() : text.startsWith('()', end);
    if (!isMarked && !isCodeLike(name)) continue;
    const isInPath =
      FILE_FOLLOWS.test(text.slice(end, end + REACH)) ||
      (text[index - 1] === '/' && PATH_PRECEDES.test(text.slice(Math.max(0, index - REACH), index)));
    if (!isInPath) yield { text: name, range: [start + index, start + end], setting };
  }
}

/** Whether inline code is an expression or a statement, and not a lone name, a path or a command. */
export const isPieceOfCode = ({ text, setting }: Quote): boolean =>
  setting === 'inline' &&
  text.length <= 200 &&
  /[(=<[{]|: ["'\d]| [+*%?] | (?:&&|\|\|) |\w\.\w+\.\w+\.\w/.test(text) &&
  /[a-z]\W+\w/i.test(text);
