import { writingOf } from '../../../src/code/note-age.js';
import { describeCommit, type Commit } from '../../../src/git/history/diffs.js';
import { endsIn } from '../../../src/language/excuses/index.js';
import { isFeedback } from '../../../src/language/records.js';
import { status } from '../../../src/language/status/index.js';
import type { Project } from '../../../src/project/project.js';
import type { Note, Refutation } from './refutation.js';

interface Closing {
  readonly commit: Commit;
  readonly verb: 'closed' | 'merged';
}

/** The keywords by which GitHub and GitLab close an issue. */
const CLOSES = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)\b/gi;
/** The subjects that GitHub gives to a merge and to a squash. */
const MERGES = /^Merge pull request #(\d+)|^.*\(#(\d+)\)\n/;
const NUMBER = /(?:\b(issue|bug|PR|pull request) |(?<![\w/&#]))#(\d{1,6})\b/gi;
/** Without a word such as "issue", a small number is as often the place of an item in a list. */
const SMALLEST_BARE = 20;
/** How far after a number its state may stand. */
const REACH = 30;

const closingsOf = (project: Project): ReadonlyMap<string, Closing> =>
  project.once(closingsOf, '', () => {
    const closings = new Map<string, Closing>();
    for (const { commit, text } of project.history.messages()) {
      for (const [, number = ''] of text.matchAll(CLOSES)) closings.set(number, { commit, verb: 'closed' });
      const [, merged, squashed = merged] = MERGES.exec(text) ?? [];
      if (squashed !== undefined && !closings.has(squashed)) closings.set(squashed, { commit, verb: 'merged' });
    }
    return closings;
  });

function callsOpen({ entry }: Note, start: number, end: number): boolean {
  const { text, node } = entry;
  const cues = status('unclosed');
  if (node.type === 'tableRow')
    return text.indexOf('#') >= start && text.split(' | ').some((cell) => cues.isAllOf(cell));
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH).split(/[.;#。]/)[0] ?? '';
  const state = status('stays')
    .rangesIn(after)
    .reduce((at, [from, to]) => (/\p{L}/u.test(after.slice(at, from)) ? at : to), 0);
  return endsIn(before, cues) || cues.opens(after.slice(state));
}

/** An issue or a pull request that a note calls open, and that a commit has closed or merged. */
export function closedTicket(note: Note): Refutation | undefined {
  const { project, document, entry } = note;
  if (!entry.text.includes('#') || isFeedback(document)) return undefined;
  for (const { 0: written, 1: kind = '', 2: number = '', index } of entry.text.matchAll(NUMBER)) {
    if (!kind && Number(number) < SMALLEST_BARE) continue;
    if (!callsOpen(note, index, index + written.length)) continue;
    const writing = writingOf(project.history, document, entry.range[0]);
    const closing = closingsOf(project).get(number);
    // A squash may as well end with the number of the issue that it works on.
    if (!closing || (closing.verb === 'merged' && !/^p/i.test(kind))) continue;
    // A note that is newer than the commit may tell of a ticket that was opened again.
    if (writing && writing.time > closing.commit.time) continue;
    return { messageId: 'closed', data: { name: written, commit: describeCommit(closing.commit), verb: closing.verb } };
  }
  return undefined;
}
