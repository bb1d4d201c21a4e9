import { basename, relative } from 'node:path';
import type { ProjectFile } from '../engine/project-file.js';
import type { Document } from '../markdown/document.js';
import type { Entry } from '../markdown/entries.js';
import type { Range } from '../markdown/range.js';
import { datingOf, namesNoSubject } from '../text/dates.js';
import { CHRONICLES } from '../text/words/calendar.js';
import type { FilledSection } from './sections.js';

export interface DateFiling {
  readonly by: 'name' | 'heading' | 'entry';
  /** The first place that shows it. */
  readonly range: Range;
  readonly amount: number;
  /** The entry that `range` covers, if it does. */
  readonly entry?: Entry;
}

/** One date before a subject is a remark. It takes this many to make a diary. */
const DIARY = { headings: 2, entries: 4 };

/** How a memory file is filed by date, if it is. `sections` and `entries` are those that no other rule has taken. */
export function findDateFiling(
  document: Document,
  { kinds, memoryFolder }: ProjectFile,
  sections: readonly FilledSection[],
  entries: readonly Entry[],
): DateFiling | undefined {
  if (entries.length === 0) return undefined;
  const name = relative(memoryFolder?.directory ?? '', document.path).replace(/\.md$/, '');
  if (kinds.has('topic')) {
    if (CHRONICLES.test(name)) return undefined;
    // In `billing/2025-01-31.md` the folder names the subject.
    if (datingOf(name) === 'only' && datingOf(basename(name)))
      return { by: 'name', range: document.lineAt(0), amount: 1 };
  }

  const dated = sections.filter(
    ({ text, above }) =>
      datingOf(text) && !/^[^:\d]*date:/i.test(text) && !above.some((each) => CHRONICLES.test(each.text)),
  );
  const [first] = dated;
  if (first && (dated.length >= DIARY.headings || datingOf(first.text) === 'only')) {
    return { by: 'heading', range: first.range, amount: dated.length };
  }

  // Dated bullets under a subject, or in a topic file, are already filed by that subject.
  if (kinds.has('topic') && !namesNoSubject(name)) return undefined;
  const unfiled = entries.filter(
    ({ node, parent, headings }) =>
      node.type !== 'tableRow' &&
      !parent &&
      headings.every((each) => each.node.depth === 1 || namesNoSubject(each.text)),
  );
  if (unfiled.length < DIARY.entries) return undefined;
  const diary = unfiled.filter(({ text }) => datingOf(text));
  const [entry] = diary;
  if (!entry || diary.length < DIARY.entries || diary.length * 2 <= unfiled.length) return undefined;
  return { by: 'entry', range: entry.range, amount: diary.length, entry };
}
