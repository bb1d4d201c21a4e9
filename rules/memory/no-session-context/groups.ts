import { cues } from '../../../src/language/cues/index.js';
import { datingOf, hasDate, withoutDates } from '../../../src/language/dates.js';
import { callsFinished } from '../../../src/language/done.js';
import { mainClaimOf, openingOf, phrasesOfTitle, withoutAsides } from '../../../src/language/main-claim.js';
import { namesLog, namesWorkDone, namesWriteUp, workItemIn } from '../../../src/language/records.js';
import { tokenize } from '../../../src/language/tokenize.js';
import { isLinkLine, type Entry } from '../../../src/markdown/entries.js';
import type { EntryGroup } from '../../../src/markdown/entry-groups.js';
import { rangeOf } from '../../../src/markdown/tree.js';
import { isGeneral, type SignReader } from './signs.js';

/** A longer lead-in is a note of its own, and not the name of its list. */
const LONGEST_LABEL = 60;
/** It takes this many lines of progress, and this share of a group, to call it a record whatever its name. */
const MOSTLY = { entries: 3, share: 0.6 };
/** The share that is enough under a name that already hints at it. */
const SOME = 0.25;

const shareOf = (entries: readonly Entry[], holds: (entry: Entry) => unknown): number =>
  entries.filter(holds).length / entries.length;

/** A group of pointers sums up other files, which are judged for themselves. */
export const holdsNotes = ({ kind, title, entries }: EntryGroup): boolean =>
  (kind !== 'list' || title.length <= LONGEST_LABEL) && shareOf(entries, isLinkLine) <= 0.5;

/**
 * How a title calls its work unfinished, if it does. "Current task" is all that a group is about. In "Search (in
 * progress)" the phrase is a `remark` on a subject, and the notes below may well last.
 */
export function underWayOf({ title }: EntryGroup): { phrase: string; isRemark: boolean } | undefined {
  const phrases = phrasesOfTitle(withoutDates(title));
  const at = phrases.findIndex((phrase) => cues('underWay').isAllOf(phrase) || cues('unmerged').opens(phrase));
  const phrase = phrases[at];
  return phrase ? { phrase: phrase.trim(), isRemark: /\p{L}/u.test(phrases.slice(0, at).join('')) } : undefined;
}

export const isNextSteps = ({ title }: EntryGroup): boolean =>
  phrasesOfTitle(title).some((phrase) => cues('nextSteps').isAllOf(phrase));

/** "Login done", "Billing: in progress" or "✅ Search". */
function saysHowFar({ text }: Entry): boolean {
  const claim = withoutAsides(mainClaimOf(text));
  const states = [cues('finished'), cues('underWay')];
  return /^[✅🚧⏳]/u.test(text) || states.some((state) => state.closes(claim) && !state.isAllOf(claim));
}

/**
 * "Order status" may head a list of states, so it takes signs of progress or a title that fixes a moment. A topic needs
 * signs and a date.
 */
export function isStatusReport({ title, entries }: EntryGroup, read: SignReader, needs: 'either' | 'both'): boolean {
  const name = phrasesOfTitle(title).find(
    (phrase) => cues('status').closes(phrase) && !cues('underWay').closes(phrase),
  );
  if (name === undefined || isKeptOnPurpose(entries)) return false;
  const isOfWork = cues('status').isAllOf(
    name.replace(/^\W*(?:current|project|implementation) (?=status|progress)/i, ''),
  );
  const showsProgress = shareOf(entries, read) >= SOME || (isOfWork && shareOf(entries, saysHowFar) >= MOSTLY.share);
  if (needs === 'both') return showsProgress && hasDate(title);
  const isOfOneMoment = cues('status').isAllOf(name) || /\b(?:as of|current)\b/i.test(title) || entries.some(read);
  const hasVerdict = /^ ?[:—–-] [A-Z]{4}|^: ALL /.test(title.slice(title.indexOf(name) + name.trimEnd().length));
  if (hasVerdict || shareOf(entries, ({ text }) => hasDate(text)) >= 0.5) return true;
  return showsProgress || workItemIn(name) !== undefined || (hasDate(title) && isOfOneMoment);
}

/** A table is a tracker that is kept on purpose, and a digest that names its topic file is how an index should be. */
const isKeptOnPurpose = (entries: readonly Entry[]): boolean =>
  shareOf(entries, ({ node }) => node.type === 'tableRow') > 0.5 || /^see\b.{0,80}\.md\b/i.test(entries[0]?.text ?? '');

/** "Files created/updated", "Tests added" or "変更ファイル": a few words, which start and end with what was done to what. */
export function isChangeList({ title }: EntryGroup): boolean {
  const name = withoutAsides(title.slice(0, LONGEST_LABEL))
    .replaceAll('/', ' ')
    .replace(/^new | summary\W*$/i, '');
  const tokens = tokenize(name);
  const has = (place: 'opens' | 'closes', ...kinds: ('files' | 'tests' | 'touched')[]): boolean =>
    kinds.some((kind) => cues(kind)[place](name, tokens));
  if (tokens.filter(({ kind }) => kind === 'word').length > 4) return false;
  return (
    (has('closes', 'touched') && has('opens', 'files', 'tests')) || (has('opens', 'touched') && has('closes', 'files'))
  );
}

/** Whether a group is named for tests or checks, and is mostly their figures and results. */
export function isTestReport({ kind, title, entries }: EntryGroup, read: SignReader): boolean {
  if (!(['tests', 'coverage', 'check'] as const).some((cue) => cues(cue).isIn(title))) return false;
  const figures = entries.filter((entry) => read(entry) === 'testRun' || read(entry) === 'testCount').length;
  // A lead-in such as "Write 15 tests for:" names what is still to come.
  const isPlan = kind === 'list' && /\d/.test(title);
  return (
    figures >= 2 &&
    figures >= entries.length / 2 &&
    !isPlan &&
    !isKeptOnPurpose(entries) &&
    !cues('lasting').isIn(title)
  );
}

const tellsOfChange = ({ text }: Entry): boolean => cues('changed').isIn(mainClaimOf(text));

/** Whether a group tells what was done, and not what was learned from it. */
export function isWorkRecord(group: EntryGroup, read: SignReader): boolean {
  const { kind, title, titleRange, entries } = group;
  const headings = [...new Set(entries.flatMap((entry) => entry.headings))].filter(({ node }) => node.depth > 1);
  const lasting = headings.filter(({ text }) => cues('lasting').isIn(withoutAsides(text)));
  const holdsLessons = (): boolean =>
    cues('lasting').isIn(withoutAsides(title)) ||
    cues('general').isIn(title) ||
    lasting.some(({ node }) => rangeOf(node)[0] > titleRange[0]) ||
    cues('general').opens(openingOf(entries[0]?.text ?? '')) ||
    // What a dated review found is often put as what should be.
    shareOf(entries, isGeneral) > (hasDate(title) && workItemIn(title) !== undefined ? MOSTLY.share : SOME);

  const isLogLine = (entry: Entry): boolean =>
    read(entry) !== undefined || hasDate(entry.text) || datingOf(entry.headings.at(-1)?.text ?? '') !== undefined;
  const isHinted = (): boolean => {
    if (namesLog(title)) return shareOf(entries, (entry) => isLogLine(entry) || tellsOfChange(entry)) >= 0.5;
    if (cues('history').isIn(title)) return shareOf(entries, isLogLine) >= 0.5;
    if (kind !== 'section' || lasting.length > 0) return false;
    if (!namesWriteUp(title)) return datingOf(title) !== undefined && shareOf(entries, read) >= SOME;
    if (hasDate(title) && cues('occasion').isIn(withoutAsides(title))) return true;
    return shareOf(entries, (entry) => read(entry) ?? callsFinished(openingOf(entry.text))) >= SOME;
  };
  const signs = entries.filter(read).length;
  const isMostlyProgress = signs >= MOSTLY.entries && signs >= entries.length * MOSTLY.share;
  const isRecord =
    namesWorkDone(title) || isChangeList(group) || ((isMostlyProgress || isHinted()) && !isKeptOnPurpose(entries));
  return isRecord && !holdsLessons();
}
