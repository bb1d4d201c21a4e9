import { remember } from '../../../src/base/memo.js';
import { cues } from '../../../src/language/cues/index.js';
import { datingOf, hasDate } from '../../../src/language/dates.js';
import { callsFinished } from '../../../src/language/done.js';
import { isShown, mainClaimOf } from '../../../src/language/main-claim.js';
import {
  isFeedback,
  isRecord,
  isRecordFile,
  nameInWords,
  namesRecord,
  workItemIn,
} from '../../../src/language/records.js';
import type { Document } from '../../../src/markdown/document.js';
import { isLinkLine, type Entry } from '../../../src/markdown/entries.js';
import { groupsOf, type EntryGroup } from '../../../src/markdown/entry-groups.js';
import type { Range } from '../../../src/markdown/range.js';
import { rangeOf } from '../../../src/markdown/tree.js';
import {
  holdsNotes,
  isChangeList,
  isNextSteps,
  isStatusReport,
  isTestReport,
  isWorkRecord,
  underWayOf,
} from './groups.js';
import { signOf, type Sign, type SignReader } from './signs.js';
import { BRIEF, testFigureIn } from './test-results.js';

export interface Passage {
  readonly kind:
    | 'section'
    | 'record'
    | 'changes'
    | 'testReport'
    | 'title'
    | 'statusFile'
    | 'tasks'
    | 'entry'
    | 'session'
    | 'branch'
    | 'testRun'
    | 'figure';
  readonly range: Range;
  /** Of its title or its first entry. */
  readonly text: string;
}

/** What is reported in one kind of file. */
interface Standard {
  judgeGroup(group: EntryGroup): Passage['kind'] | undefined;
  judgeEntry(entry: Entry): Passage['kind'] | undefined;
  isHistory(entry: Entry): boolean;
}

function kindOf(entry: Entry, sign: Sign | undefined): Passage['kind'] | undefined {
  if (sign === 'testRun') return entry.text.length > BRIEF || entry.introduces || isLinkLine(entry) ? 'figure' : sign;
  if (sign === 'task') return 'entry';
  return sign === 'session' || sign === 'branch' ? sign : undefined;
}

/** An index loads at every start, so a record of finished work counts too. */
const forIndex = (read: SignReader): Standard => ({
  judgeGroup(group) {
    const underWay = underWayOf(group);
    if (underWay) return underWay.isRemark || group.kind === 'document' ? 'title' : 'section';
    if (group.kind === 'document') return undefined;
    if (isNextSteps(group) || isStatusReport(group, read, 'either')) return 'section';
    if (isWorkRecord(group, read)) return 'record';
    return isTestReport(group, read) ? 'testReport' : undefined;
  },
  judgeEntry: (entry) => kindOf(entry, read(entry)),
  isHistory: () => false,
});

/** In a topic only what claims to hold now counts, and a claim that the file makes again and again counts once. */
function forTopic(document: Document, read: SignReader): Standard {
  const made = new Set<string>();
  const isNew = (claim: string): boolean => !made.has(claim) && Boolean(made.add(claim));
  // Figures and changes are history in the write-up of one ticket, and in feedback they tell how the lesson was learned.
  const name = nameInWords(document);
  const isStory = isFeedback(document) || workItemIn(name) === 0;
  // In a plan, or a file named for a numbered or finished step, a figure only says how that step ended.
  const isOfOneStep =
    isStory ||
    workItemIn(name) !== undefined ||
    /\b(?:[a-z]\d|plan\b)/i.test(name) ||
    callsFinished(name) ||
    cues('touched').closes(name);
  const isLasting = (entry: Entry): boolean =>
    !isOfOneStep && !isDated(entry) && !callsFinished(mainClaimOf(entry.text));
  const isDated = ({ text, headings }: Entry): boolean =>
    hasDate(mainClaimOf(text)) || headings.some((heading) => /\d/.test(heading.text) && namesRecord(heading.text));
  return {
    judgeGroup(group) {
      const underWay = underWayOf(group);
      if (underWay && !isNew(underWay.phrase)) return undefined;
      if (underWay) return underWay.isRemark || group.kind === 'document' ? 'title' : 'section';
      const isOpen = group.kind === 'section' && !callsFinished(group.title);
      if (isOpen && isStatusReport(group, read, 'both')) return 'section';
      if (group.kind === 'document' || isStory || hasDate(group.title)) return undefined;
      const kind = isChangeList(group) ? 'changes' : isTestReport(group, read) && 'testReport';
      return kind && !group.entries.some(isDated) && isNew(kind === 'changes' ? kind : 'testRun') ? kind : undefined;
    },
    judgeEntry(entry) {
      const sign = read(entry);
      if (sign === 'testRun') return isLasting(entry) && isNew(sign) ? kindOf(entry, sign) : undefined;
      if (isOfOneStep && /^branch:/i.test(entry.text)) return undefined;
      return sign === 'task' || (sign === 'branch' && isNew(sign)) ? kindOf(entry, sign) : undefined;
    },
    isHistory: (entry) => isRecord(document, entry),
  };
}

/** A list in which some boxes are ticked and some are not. One with none ticked is a checklist. */
function taskListAt(entries: readonly Entry[], start: number): Entry[] {
  const isTask = (entry?: Entry): boolean => entry?.node.type === 'listItem' && typeof entry.node.checked === 'boolean';
  const heading = entries[start]?.headings.at(-1);
  const continues = (at: number): boolean => isTask(entries[at]) && entries[at]?.headings.at(-1) === heading;
  if (continues(start - 1)) return [];
  let end = start;
  while (continues(end)) end++;
  const tasks = entries.slice(start, end);
  const states = new Set(tasks.map(({ node }) => 'checked' in node && node.checked));
  return states.size > 1 && !/support|compatib/i.test(heading?.text ?? '') ? tasks : [];
}

/** Sections that follow each other and are each named for a day are one log. */
const isNextDay = (document: Document, last: Passage | undefined, { title, range }: EntryGroup): boolean =>
  last?.kind === 'record' &&
  [last.text, title].every((each) => datingOf(each) !== undefined) &&
  document.slice([last.range[1], range[0]]).trim() === '';

/** One pass down the file. What a passage covers is not looked at again, and entries side by side make one passage. */
function findPassages(document: Document, standard: Standard): Passage[] {
  const { entries } = document;
  const groups = groupsOf(document);
  const passages: Passage[] = [];
  let [nextGroup, coveredUpTo] = [0, 0];
  let previous: Entry | undefined;
  const add = (kind: Passage['kind'], range: Range, text: string): void => {
    passages.push({ kind, range, text });
    coveredUpTo = range[1];
  };

  for (const [at, entry] of entries.entries()) {
    for (let group = groups[nextGroup]; group && group.range[0] <= entry.range[0]; group = groups[++nextGroup]) {
      const kind = group.range[0] >= coveredUpTo && holdsNotes(group) && standard.judgeGroup(group);
      const log = kind === 'record' && isNextDay(document, passages.at(-1), group) ? passages.pop() : undefined;
      if (log) add('record', [log.range[0], group.range[1]], log.text);
      else if (kind) add(kind, kind === 'title' ? group.titleRange : group.range, group.title);
    }
    if (entry.range[0] < coveredUpTo) continue;
    const isClaim = entry.node.type !== 'tableRow' && !standard.isHistory(entry);
    const lastTask = isClaim ? taskListAt(entries, at).at(-1) : undefined;
    const kind = lastTask ? 'tasks' : isClaim && standard.judgeEntry(entry);
    if (!kind || isShown(entry)) {
      previous = undefined;
      continue;
    }
    const follows = previous?.headings === entry.headings && passages.at(-1)?.kind === kind;
    const first = (follows ? passages.pop() : undefined) ?? entry;
    const text = (kind === 'figure' && testFigureIn(first.text)?.sentence) || first.text;
    add(kind, [first.range[0], rangeOf((lastTask ?? entry).node)[1]], text);
    previous = entry;
  }
  return passages;
}

/** The passing state in a memory file, in the order of the text. */
export function passagesIn(document: Document, isIndex: boolean): Passage[] {
  const signs = new Map<Entry, Sign | undefined>();
  const read: SignReader = (entry) => remember(signs, entry, () => signOf(entry));
  if (isIndex) return findPassages(document, forIndex(read));
  if (isRecordFile(document)) return [];

  const name = nameInWords(document);
  if (/^(?:current |project )?(?:status|state|progress)$/i.test(name) || cues('underWay').isAllOf(name)) {
    const [first, last] = [document.tree.children[0], document.tree.children.at(-1)];
    const range: Range | undefined = first && last && [rangeOf(first)[0], rangeOf(last)[1]];
    if (range && findPassages(document, forIndex(read)).length > 0) return [{ kind: 'statusFile', range, text: name }];
  }
  return findPassages(document, forTopic(document, read));
}
