import { remember } from '../../../src/base/memo.js';
import { namesIn, spansIn, type Quote } from '../../../src/code/quotes.js';
import { defineRule, withDoubtful } from '../../../src/engine/rule.js';
import { nameInWords, namesLog } from '../../../src/language/records.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Entry } from '../../../src/markdown/entries.js';
import { entryAt, itemOf } from '../../../src/markdown/items.js';
import { isDiary } from '../../../src/project/accounts.js';
import type { FileInProject } from '../../../src/project/project.js';
import { mayBeTemplate } from '../../../src/project/templates.js';
import { presentThing } from './absences.js';
import { mendedCode } from './mended.js';
import { MESSAGES, type Note, type Refutation } from './refutation.js';
import { standingOf } from './standing.js';
import { closedTicket } from './tickets.js';
import { gainedEquipment } from './unequipped.js';
import { installedPackage } from './uninstalled.js';
import { testedFile } from './untested.js';

const PATH_IN_PROSE = /(?<![\w./-])[\w./-]{2,100}(?:\.[a-z]{1,5}|\/)(?![\w/])/g;

/** Each entry's inline code, and the names and files in its prose. */
function quotesByEntry(document: Document): Map<Entry, Quote[]> {
  const quotes = new Map<Entry, Quote[]>();
  for (const span of spansIn(document)) {
    const [start] = span.range;
    const entry = entryAt(document, start);
    if (!entry) continue;
    const own = remember(quotes, entry, () => []);
    if (span.setting === 'inline') own.push(span);
    else own.push(...namesIn(span));
    for (const { 0: text, index } of span.setting === 'prose' ? span.text.matchAll(PATH_IN_PROSE) : []) {
      own.push({ ...span, text, range: [start + index, start + index + text.length] });
    }
  }
  return quotes;
}

function* refutationsOf(note: Note, quotes: readonly Quote[]): Generator<Refutation | undefined> {
  for (const quote of quotes) yield presentThing(quote, note) ?? mendedCode(quote, note);
  for (const refutes of [installedPackage, testedFile, gainedEquipment, closedTicket]) yield refutes(note);
}

/** The first sure one, or else the first doubtful one. */
function surestOf<T extends Refutation>(refutations: Iterable<T | undefined>): T | undefined {
  let doubtful: T | undefined;
  for (const refutation of refutations) {
    if (refutation && !refutation.isDoubtful) return refutation;
    doubtful ??= refutation;
  }
  return doubtful;
}

interface StaleEntry extends Refutation {
  readonly entry: Entry;
}

function* staleEntries({ document, file, project }: FileInProject): Generator<StaleEntry> {
  for (const [entry, quotes] of quotesByEntry(document)) {
    const standing = standingOf(document, entry);
    const refutation = surestOf(refutationsOf({ project, document, entry, standing }, quotes));
    if (!refutation || standing.isPast()) continue;
    // A diary keeps each fault that it met, as a case of what to look for.
    const isCase = file.kinds.has('topic') && isDiary(document) && !standing.isCalledOpen();
    const isDoubtful = refutation.isDoubtful === true || (isCase && refutation.messageId !== 'closed');
    yield { ...refutation, entry, isDoubtful };
  }
}

function oneForEach(all: Iterable<StaleEntry>, scopeOf: (stale: StaleEntry) => unknown): StaleEntry[] {
  const scopes = new Map<unknown, StaleEntry[]>();
  for (const stale of all) remember(scopes, scopeOf(stale), () => []).push(stale);
  return [...scopes.values()].flatMap((together) => surestOf(together) ?? []);
}

/** One for each thing that is brought up to date at one go: an item, a section's tickets, or a log with its open items. */
function toReport(context: FileInProject): StaleEntry[] {
  const { document } = context;
  if (namesLog(nameInWords(document))) return [surestOf(staleEntries(context)) ?? []].flat();
  const items = oneForEach(staleEntries(context), ({ entry }) => itemOf(document, entry));
  return oneForEach(items, ({ messageId, entry }) => (messageId === 'closed' ? entry.headings.at(-1) : entry));
}

export default defineRule({
  id: 'no-stale-status',
  summary: 'Remove notes of gaps and bugs that the code no longer has.',
  explanation: `
A note of a bug or a gap outlives its fix. Claude then reports it again, works around it, or builds what is already there.
This rule reports a note when the project shows otherwise:

- It calls a file, a folder or a name missing, and the project has it. A function that is only a stub is still not implemented.
- It says that a file lacks some code, or lists that as work to do, and git shows that the file has gained it.
- It reports a problem with quoted code, and git shows that the code has left the file that the note is about.
- It calls a package not installed, and a manifest has since gained it.
- It calls a file untested, and that file has since got a test file of its name.
- It says that the project has no tests, no tests of some kind, no CI or no linter, and all such files have come since.
- It calls an issue or a pull request open, and a later commit's message closes or merges it, as "Fixes #12" does.

An item that a dated review still calls open is reported too. One that is marked as fixed is accepted, and so is a rule or a
condition, such as "if \`.env\` is missing, copy the example". Each item gets one finding, and so does a
list of tickets or a whole log.

These are [doubtful](../history.md#doubtful-findings): code that a note quotes far from its start, or after that code had
gone, a name that has only left for another file, and a fault in a diary that does not say that it is still open.

There is no fix, since only a reader can tell whether the change settled the matter.`,
  severity: 'warn',
  appliesTo: ['index', 'topic', 'instructions', 'context'],
  supersedes: ['no-stale-symbol'],
  usesHistory: true,
  ...withDoubtful('a bug or a gap that a note may tell of as a lesson'),
  messages: MESSAGES,
  examples: {
    reported: {
      '<memory>/MEMORY.md': '- `src/limiter.ts` does not exist yet, so requests are not limited.\n',
      'src/limiter.ts': 'export const limit = 100;\n',
    },
    accepted: {
      '<memory>/MEMORY.md': '- Requests are limited in `src/limiter.ts`.\n',
      'src/limiter.ts': 'export const limit = 100;\n',
    },
  },
  *check(context) {
    if (mayBeTemplate(context)) return;
    for (const { entry, ...problem } of toReport(context)) yield { ...problem, range: entry.range };
  },
});
