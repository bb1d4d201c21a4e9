import { Snippet } from '../../../src/code/snippet.js';
import { endsIn, isAboutAnotherTime, offersExample, startsWith } from '../../../src/language/excuses/index.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { hasDate } from '../../../src/language/dates.js';
import { callsFinished } from '../../../src/language/done.js';
import { isRecord, isRecordFile, namesRecord } from '../../../src/language/records.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Entry } from '../../../src/markdown/entries.js';
import type { Range } from '../../../src/markdown/range.js';
import { descendants, rangeOf } from '../../../src/markdown/tree.js';
import { AT_THE_TIME } from './words.js';

/** An entry, a heading or one line of a code block, as it is written. */
export interface Statement {
  readonly document: Document;
  /** With spaces in place of its list marker, bold marks and struck-out text, so that offsets are kept. */
  readonly text: string;
  readonly start: number;
  readonly entry?: Entry | undefined;
  readonly isCode: boolean;
}

const unmarked = (text: string): string =>
  text.replace(/^(?:[-*+]|\d+[.)]|#+) |~~[^~]+~~|\*\*/g, (mark) => ' '.repeat(mark.length));

/** Those that are not in a record, in the order of the text. */
export function statementsIn(document: Document): Statement[] {
  if (isRecordFile(document)) return [];
  const statements: Statement[] = [];
  for (const node of descendants(document.tree)) {
    const range = rangeOf(node);
    if (node.type === 'heading') {
      statements.push({ document, text: unmarked(document.slice(range)), start: range[0], isCode: false });
    } else if (node.type === 'code') {
      for (const { 0: text, index } of document.slice(range).matchAll(/.+/g)) {
        statements.push({ document, text, start: range[0] + index, isCode: true });
      }
    }
  }
  for (const entry of document.entries) {
    if (isRecord(document, entry)) continue;
    const [start] = entry.range;
    statements.push({ document, text: unmarked(document.slice(entry.range)), start, entry, isCode: false });
  }
  return statements.sort((a, b) => a.start - b.start);
}

/** The bullet that a statement stands under and its headings, nearest first. */
export const textsAbove = ({ entry }: Statement): string[] =>
  [entry?.parent, ...(entry?.headings.toReversed() ?? [])].flatMap((each) => each?.text ?? []);

/** Such a note tells how things were on that day, so it is no news that they have changed since. */
export const opensWithDate = ({ text }: Statement): boolean => hasDate(text.slice(0, 40));

export const isNamedIn = (document: Document, name: string): boolean =>
  new Snippet(name.toLowerCase()).isIn(document.text.toLowerCase());

export const rangeIn = ({ start }: Statement, offset: number, text: string): Range => [
  start + offset,
  start + offset + text.length,
];

/**
 * Whether a note gives a value as the project's present one. Unlike a name, a value is not excused by talk of something
 * that is missing: "`a.ts:40` is missing a check" still says where.
 */
export function isAboutNow(document: Document, range: Range): boolean {
  const around = surroundingsOf(document, range);
  const { entry, before, after, headings } = around;
  if (isAboutAnotherTime(document, around) || (!entry && headings.some(namesRecord))) return false;
  // A line that opens with "**Step 3 done.**" is a diary's.
  const label = /^\W*\*\*(.+?)\*\*/.exec(document.slice(document.lineAt(range[0])))?.[1] ?? '';
  if (namesRecord(label) || callsFinished(label) || AT_THE_TIME.isIn(label)) return false;
  if (offersExample(before) || endsIn(before, excuses('disowns'))) return false;
  const sentence = `${before} § ${after}`;
  // In a list, what brackets say of plans and options is about their own item.
  const own = `${before.replace(/\([^()]*\)(?=,)/g, '')} § ${after.replace(/(,[^(),]*)\([^()]*\)/g, '$1')}`;
  const isOtherTime =
    excuses('planned', 'unsure').isIn(own) || [excuses('gone'), AT_THE_TIME].some((phrases) => phrases.isIn(sentence));
  return !isOtherTime && !startsWith(after, excuses('disownsAfter'));
}
