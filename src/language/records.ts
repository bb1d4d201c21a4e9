import { basename } from 'node:path';
import type { Document } from '../markdown/document.js';
import type { Entry } from '../markdown/entries.js';
import { cues } from './cues/index.js';
import { datingOf, hasDate } from './dates.js';
import { callsFinished } from './done.js';
import { lengthInLetters } from './length.js';
import { withoutAsides } from './main-claim.js';
import type { PhraseList } from './phrase-list.js';

/** Fewer entries that start with a date are remarks, and not a diary. */
const LOG_LINES = 3;
/** A longer parent is a note of its own, and not the name of the list below it. */
const LONGEST_LABEL = 80;

/** Where a title first numbers a unit of work, as in "Story #12" or "sprint 4". */
export function workItemIn(title: string): number | undefined {
  return cues('workItem')
    .offsetsIn(title)
    .find((offset) => /^[^\s#\d]+ ?#?\d/.test(title.slice(offset)));
}

/** In "Archive jobs run at night" or "Files changed by the generator" the phrase is not what the title names. */
function isNamedBy(phrases: PhraseList, title: string): boolean {
  const name = withoutAsides(title).replaceAll('/', ' / ');
  return phrases.rangesIn(name).some(([, end]) => !/^ ?(?!(?:in|for|last)\b)[a-z]/i.test(name.slice(end)));
}

export const namesLog = (title: string): boolean => isNamedBy(cues('log'), title);

export const namesWorkDone = (title: string): boolean => isNamedBy(cues('workDone'), title);

/** Whether a title names one review or one finished piece of work, by its date or number. */
export function namesWriteUp(title: string): boolean {
  if (!/\d/.test(title)) return false;
  const isStamped = hasDate(title) || workItemIn(title) !== undefined || /#\d/.test(title);
  return isStamped && (cues('occasion').isIn(withoutAsides(title)) || callsFinished(title));
}

export const namesRecord = (title: string): boolean =>
  namesLog(title) || namesWorkDone(title) || datingOf(title) !== undefined || namesWriteUp(title);

/** A file's name as words, without the type that Claude Code puts in front. Dates keep their hyphens. */
export const nameInWords = ({ path }: Document): string =>
  basename(path, '.md')
    .replace(/^project[_-]/, '')
    .replace(/(?<!\d)[_-]|[_-](?!\d)|(?<=[a-z]{2})(?=\d)/gi, ' ');

/** A file's frontmatter as it is written, or nothing. */
export const headOf = (document: Document): string =>
  document.frontmatter ? document.slice(document.frontmatter.range) : '';

/** Whether Claude filed a topic as a lesson from its user, which outlasts the code that prompted it. */
export const isFeedback = (document: Document): boolean => /^[ \t]*type: *["']?feedback\b/m.test(headOf(document));

/** Whether a whole file is a record. One that Claude filed as feedback, a reference or about the user is meant to last. */
export function isRecordFile(document: Document): boolean {
  const head = headOf(document);
  if (/^[ \t]*type: *["']?(?:feedback|user|reference)\b/m.test(head)) return false;
  const name = nameInWords(document);
  if (
    namesRecord(name) ||
    (/\d/.test(name) &&
      cues('occasion')
        .rangesIn(name)
        .some(([, end]) => end === name.length))
  )
    return true;
  if (workItemIn(name) !== 0) return false;
  // A file that is named for a ticket may be its lasting design, so it takes a second sign.
  const title = `${head} ${document.entries[0]?.headings[0]?.text ?? ''}`;
  const isOneStep = cues('workItem').rangesIn(name).length > 1;
  return isOneStep || hasDate(title) || callsFinished(title) || cues('occasion').isIn(title);
}

function recordsIn(document: Document): ReadonlySet<Entry> {
  const { entries } = document;
  if (isRecordFile(document)) return new Set(entries);
  const headings = new Set(
    [...new Set(entries.flatMap((entry) => entry.headings))].filter(({ text }) => namesRecord(text)),
  );
  const dated = entries.filter(({ text }) => /^\W*\d/.test(text) && datingOf(text.slice(0, LONGEST_LABEL)));
  const records = new Set(dated.length >= LOG_LINES ? dated : []);
  for (const entry of entries) {
    const { parent, introduces, text } = entry;
    const isLabel = introduces && lengthInLetters(text) <= LONGEST_LABEL && namesRecord(text);
    if (isLabel || (parent && records.has(parent)) || entry.headings.some((heading) => headings.has(heading))) {
      records.add(entry);
    }
  }
  return records;
}

const known = new WeakMap<Document, ReadonlySet<Entry>>();

/**
 * Whether an entry stands in a record: a dated log, a review, a list of finished work or an archive. It tells what was
 * so at one time. A lasting note that only carries a date, such as "Caching (checked 2026-03-02)", is not one.
 */
export function isRecord(document: Document, entry: Entry): boolean {
  const records = known.get(document) ?? recordsIn(document);
  known.set(document, records);
  return records.has(entry);
}
