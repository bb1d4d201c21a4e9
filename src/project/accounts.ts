import { keepingLast } from '../base/memo.js';
import { hasDate } from '../language/dates.js';
import { callsFinished } from '../language/done.js';
import { excuses } from '../language/excuses/cues.js';
import type { Document } from '../markdown/document.js';
import { entryAt } from '../markdown/items.js';
import type { FileInProject } from './project.js';

/** A longer note tells a story, and a name in it is only one of its details. */
const LONGEST_FACT = 800;
/** With this many dated lines, a topic is a diary that is added to and not kept current. */
const DIARY_LINES = 5;

export const isDiary = keepingLast(({ text }: Document) => text.split('\n').filter(hasDate).length >= DIARY_LINES);

export const openingOfTopic = ({ entries }: Document): string => entries[0]?.text.slice(0, 400) ?? '';

/** A quotation at the top is how a later writer says that the rest of a topic no longer holds. */
export function isOvertaken(document: Document): boolean {
  const opening = openingOfTopic(document);
  return document.entries[0]?.quoted === true && (hasDate(opening) || excuses('gone').isIn(opening));
}

/**
 * Whether the note at an offset of a topic gives an account of its day, by its date, its length or a heading that calls
 * the work done. Its owner does not update it when the code moves on. What loads at every start has no such excuse.
 */
export function isAccount({ document, file }: FileInProject, offset: number): boolean {
  if (!file.kinds.has('topic')) return false;
  if (isDiary(document)) return true;
  const entry = entryAt(document, offset);
  if (!entry) return false;
  const { text, headings } = entry;
  return text.length > LONGEST_FACT || hasDate(text) || headings.some((heading) => callsFinished(heading.text));
}
