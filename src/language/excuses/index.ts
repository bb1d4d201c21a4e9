import { basename } from 'node:path';
import type { Document } from '../../markdown/document.js';
import type { Range } from '../../markdown/range.js';
import { callsClosed } from '../done.js';
import { charactersFor } from '../length.js';
import type { PhraseList } from '../phrase-list.js';
import { isRecord } from '../records.js';
import { surroundingsOf, type Surroundings } from '../surroundings.js';
import { excuses } from './cues.js';

const ARROW = '(?:→|->|=>|⇒)';
const ARROW_AFTER = new RegExp(`^ ?${ARROW} ?§`);

export const endsIn = (text: string, phrases: PhraseList): boolean =>
  phrases.rangesIn(text).some(([, end]) => /^[\s:：(（"']{0,3}$/.test(text.slice(end)));

export const startsWith = (text: string, phrases: PhraseList): boolean =>
  phrases.rangesIn(text).some(([start]) => text.slice(0, start).trim().length <= 1);

const callsAbsent = (text: string): boolean => excuses('gone', 'missing', 'planned', 'unsure').isIn(text);

/** Whether the place where a note stands is about the past or what not to do. */
function isAboutThePast(document: Document, { entry, labels, column, headings }: Surroundings): boolean {
  if (/(?:^|[-_])history\.md$/i.test(basename(document.path)) || (entry && isRecord(document, entry))) return true;
  if ([column, headings.at(-1) ?? ''].some((title) => excuses('disowns').isAllOf(title))) return true;
  return (
    [...headings, ...labels, column].some((text) => excuses('bygone').isIn(text)) ||
    excuses('gone').isIn(labels[0] ?? '')
  );
}

/** Whether the place where a note stands is about the past, the future or what not to do. */
export function isAboutAnotherTime(document: Document, around: Surroundings): boolean {
  const { labels, column, headings } = around;
  if (/(?:^|[-_])(?:plan|proposal|roadmap)\.md$/i.test(basename(document.path))) return true;
  const isImagined = [...headings, ...labels, column].some((text) => excuses('imagined').isIn(text));
  return isImagined || callsAbsent(labels[0] ?? '') || isAboutThePast(document, around);
}

/** Whether the words before a name offer it as one of many. An example in brackets ends with them. */
export const offersExample = (before: string): boolean =>
  excuses('example').isIn(before.replace(/[(（][^()（）]*[)）]/g, ''));

const isDisowned = (before: string, after: string): boolean =>
  endsIn(before, excuses('disowns')) || startsWith(after, excuses('disownsAfter'));

/**
 * Whether a note allows for the absence of what it names at a range: it calls that removed, planned, forbidden, an
 * example or another project's, or it stands in a record.
 */
export function isExcused(document: Document, range: Range, around = surroundingsOf(document, range)): boolean {
  const { before, after, next } = around;
  if (isAboutAnotherTime(document, around) || offersExample(before)) return true;
  if (isDisowned(before, after)) return true;
  if (endsIn(before, excuses('succeeds'))) return excuses('planned', 'unsure').isIn(before);
  // An arrow from one name to another records a change, made or intended.
  if (callsAbsent(`${before} § ${after}`) || ARROW_AFTER.test(after)) return true;
  // The sentence after may go on about the same thing: "It was removed in 2.0."
  return !next.includes('§') && excuses('gone').isIn(next);
}

/** How many letters on each side of a name still speak of it, where git shows that the note came first. */
const NEAR = 30;

/**
 * The same for a note that is older than the change which took the thing away. Such a note cannot be telling of
 * that change, so only the words right beside the name count. Japanese and Korean end on the verb, so what follows
 * is not cut shorter for them.
 */
export function isExcusedAlthoughOlder(document: Document, range: Range): boolean {
  const around = surroundingsOf(document, range);
  const lead = around.before.split(/[;；—]/).at(-1) ?? '';
  const before = lead.slice(-charactersFor(NEAR, lead.slice(-NEAR)));
  const after = (around.after.split(/[;；—]/)[0] ?? '').slice(0, NEAR);
  if (isAboutThePast(document, around) || isDisowned(before, after)) return true;
  if (endsIn(before, excuses('succeeds'))) return false;
  const near = `${before} § ${after} ${/^It\b[^§]*$/.test(around.next) ? around.next : ''}`;
  // In a chain of calls the arrow's target is followed by more.
  const isChange = ARROW_AFTER.test(after) && /^ ?\S+ ?§ ?(?:$|[,;()（）。、—])/.test(around.after);
  return isChange || excuses('gone', 'planned').isIn(near) || offersExample(before);
}

/** Whether anything in a note tells of a removal or a former state, however far from a range. */
export function speaksOfChange(document: Document, range: Range): boolean {
  const { entry, labels, headings } = surroundingsOf(document, range);
  const texts = [entry?.text ?? document.slice(document.lineAt(range[0])), ...labels, headings.at(-1) ?? ''];
  return texts.some((text) => excuses('gone').isIn(text) || callsClosed(text));
}
