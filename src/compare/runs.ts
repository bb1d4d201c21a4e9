import { isSingledOut } from '../engine/directives.js';
import { countUpTo, type Range } from '../markdown/range.js';
import type { Project } from '../project/project.js';
import type { Likeness } from './likeness.js';
import type { Note } from './notes.js';
import { isLeadIn } from './standing.js';

/** Repeats that stand together, and so have one cause. */
export type Run<Match extends Likeness = Likeness> = readonly [Match, ...Match[]];

const MAX_PLACES = 3;
/** Originals this close together are cited as one place. */
const NEARBY_LINES = 12;

/**
 * Groups the notes that repeat something. One other note may stand between two of a section, and a run goes on into the
 * next section if none does.
 */
export function runsIn<Match extends Likeness>(
  notes: readonly Note[],
  matchOf: (note: Note) => Match | undefined,
): Run<Match>[] {
  const runs: [Match, ...Match[]][] = [];
  let between = 0;
  for (const note of notes) {
    if (isLeadIn(note)) continue;
    const match = matchOf(note);
    if (!match) {
      between++;
      continue;
    }
    const run = runs.at(-1);
    const last = run?.at(-1)?.note;
    if (run && last && between <= (last.section === note.section ? 1 : 0) && mayJoin(last, note)) run.push(match);
    else runs.push([match]);
    between = 0;
  }
  return runs;
}

/** A comment may turn the rule off for one entry, which then needs a finding of its own. A record may lie between. */
function mayJoin(last: Note, note: Note): boolean {
  const { document } = note;
  const [from] = document.lineAt(last.range[0]);
  const placeOf = ({ range }: Note): number => countUpTo(document.entries, range[0], (entry) => entry.range[0]);
  const skipped = placeOf(note) - placeOf(last) - 1;
  return (
    skipped <= 2 &&
    !isSingledOut(document, [from, note.range[1]]) &&
    !document.slice([from, note.range[0]]).includes('<!--')
  );
}

export const rangeOfRun = (run: Run): Range => [run[0].note.range[0], (run.at(-1) ?? run[0]).note.range[1]];

export const weightOfRun = (run: Run): number => run.reduce((sum, { note, nearby }) => sum + note.weight * nearby, 0);

/** Where the originals are, as in "CLAUDE.md:14-16 and AGENTS.md:3". */
export function citeOriginals(copies: readonly Pick<Likeness, 'original'>[], project: Project): string {
  const spans: { path: string; from: number; to: number }[] = [];
  for (const { document, range } of copies.map(({ original }) => original)) {
    const { line } = document.position(range[0]);
    const span = spans.find(
      ({ path, from, to }) => path === document.path && line >= from - NEARBY_LINES && line <= to + NEARBY_LINES,
    );
    if (span) [span.from, span.to] = [Math.min(span.from, line), Math.max(span.to, line)];
    else spans.push({ path: document.path, from: line, to: line });
  }
  const places = spans.map(({ path, from, to }) => `${project.display(path)}:${from}${to > from ? `-${to}` : ''}`);
  const shown = places.length > MAX_PLACES ? [...places.slice(0, MAX_PLACES), 'more'] : places;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1) ?? ''}` : shown.join('');
}

/** How a message starts: "Repeats", "Mostly repeats" or "3 entries here repeat". */
export function describeRun(run: Run): string {
  const addsWords = run.some(({ added }) => added.length > 1);
  if (run.length === 1) return addsWords ? 'Mostly repeats' : 'Repeats';
  return `${run.length} entries here ${addsWords ? 'mostly ' : ''}repeat`;
}
