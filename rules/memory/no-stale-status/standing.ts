import { lazy } from '../../../src/base/memo.js';
import { cues } from '../../../src/language/cues/index.js';
import { callsClosed } from '../../../src/language/done.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { mainClaimOf, phrasesOfTitle, withoutAsides } from '../../../src/language/main-claim.js';
import { isRecord, nameInWords, namesLog } from '../../../src/language/records.js';
import { status } from '../../../src/language/status/index.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Entry } from '../../../src/markdown/entries.js';
import { itemOf } from '../../../src/markdown/items.js';

/** How a note presents its matter. Each is worked out when it is first asked. */
export interface Standing {
  /** It says in so many words that the matter is still to be dealt with. */
  readonly isCalledOpen: () => boolean;
  /** It, or the list that it stands in, is a fault or work to do. */
  readonly isOpen: () => boolean;
  /** It says that the matter was seen to, or it is a line of a log that does not call the matter open. */
  readonly isPast: () => boolean;
}

/** A label stands this near the start of its item. */
const LABEL_REACH = 12;
/** A longer heading is a title, in which "open" or "issue" may mean anything. */
const LONGEST_LIST_NAME = 40;

const hasSeverity = (text: string): boolean =>
  status('severity')
    .rangesIn(text)
    .some(([start, end]) => start <= LABEL_REACH || /^[A-Z\d-]+$/.test(text.slice(start, end)));

/** "TODO: …" and "Next steps (March):", but not "Open the page". */
const hasToDoLabel = (text: string): boolean =>
  status('toDo').isAllOf(withoutAsides(/^[^:：]{1,40}(?=[:：])/.exec(text)?.[0] ?? ''));

/** "High", "HIGH: …" or "… (high)" grades a finding, where "CRITICAL: …" and "Critical paths" only stress a point. */
const isGraded = (title: string): boolean =>
  !/^\W*(?:critical|warning): /i.test(title) &&
  phrasesOfTitle(title).some((phrase) => status('severity').isAllOf(phrase));

/** "Issue #12" only numbers a piece of work, and "no leaks" is good news. */
const namesFault = (text: string): boolean =>
  status('fault')
    .rangesIn(text)
    .some(
      ([start, end]) =>
        !/^issue #?\d/i.test(text.slice(start, end + 3)) &&
        !/\b(?:no|not a|avoids?|prevents?) (?:\S+ )?$/i.test(text.slice(Math.max(0, start - 30), start)),
    );

function namesOpenList(title: string): boolean {
  const name = title.replace(/\([^()]*\)/g, '');
  if (cues('lasting').isIn(name) || /\bfix(?:es)?\b/i.test(name)) return false;
  return (
    isGraded(title) || (name.length <= LONGEST_LIST_NAME && (namesFault(name) || status('open', 'toDo').isIn(name)))
  );
}

export function standingOf(document: Document, entry: Entry): Standing {
  const { text, node } = entry;
  const labels: string[] = [];
  for (let label = entry.parent; label; label = label.parent) labels.push(label.text);
  const headings = entry.headings.map((heading) => heading.text);
  const titles = headings.slice(-2);
  const box = node.type === 'listItem' ? node.checked : undefined;

  // A checklist is gone through again and again, so its boxes stay empty.
  const isTask =
    box === false && ![...headings, ...labels].some((each) => /check|DoD|definition of done|before /i.test(each));
  const isCalledOpen = lazy(
    () =>
      isTask ||
      [text, ...labels].some((each) => /\bTODO\b/.test(each) || status('open').isIn(each) || hasToDoLabel(each)),
  );
  const isClosed = (): boolean => {
    if (box === true || document.slice(entry.range).includes('~~')) return true;
    const texts = [text, ...titles, ...labels, ...itemOf(document, entry).entries.map((each) => each.text)];
    // "Still reads the dropped column" tells of a removal, and is open all the same.
    return texts.some(callsClosed) || (excuses('gone').isIn(text) && !status('open').isIn(mainClaimOf(text)));
  };
  const isLogged = (): boolean => isRecord(document, entry) && [nameInWords(document), ...headings].some(namesLog);
  return {
    isCalledOpen,
    isOpen: lazy(
      () =>
        isCalledOpen() ||
        [text, ...labels].map(mainClaimOf).some((claim) => hasSeverity(claim) || namesFault(claim)) ||
        namesOpenList(titles.at(-1) ?? '') ||
        titles.some((title) => status('open', 'toDo').opens(title)),
    ),
    isPast: lazy(() => isClosed() || (isLogged() && !isCalledOpen())),
  };
}
