import { keepingLast, remember } from '../base/memo.js';
import { relativePath } from '../files/paths.js';
import type { Commit } from '../git/history/diffs.js';
import type { History } from '../git/history/history.js';
import type { Inquiry } from '../git/history/search.js';
import type { Document } from '../markdown/document.js';

const NOTES = ['*CLAUDE.md', '*AGENTS.md', '*MEMORY.md', '*memory/*.md', '*.claude/rules/*.md'];
const IS_NOTE = /(?:CLAUDE|AGENTS|MEMORY)\.md$|(?:memory|\.claude\/rules)\/.*\.md$/;

/** Only a number is cached, so that no note's text is copied. Spacing, markup and suppression comments do not count. */
function fingerprint(written: string): string {
  const line = written.replace(/<!-- ?memlint-[^<>]*>/g, '');
  let hash = 0;
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    if (code > 47) hash = (hash * 31 + code) % 281_474_976_710_597;
  }
  return hash.toString(36);
}

/** By where each line starts, since a long one may name thousands of things. */
const fingerprintsOf = keepingLast<Document, Map<number, string>>(() => new Map());

/** A line that a commit only moves, even to another file, keeps its age. */
const linesWrittenIn = (name: string, pathspecs: readonly string[]): Inquiry<true> => ({
  name,
  options: ['--root', '-p', '-U0', '-M100%', '--', ...pathspecs],
  read(patch) {
    const side = (lines: RegExp): string[] => (patch.match(lines) ?? []).map(fingerprint);
    const written = new Set(side(/^\+.*/gm));
    for (const line of side(/^-.*/gm)) written.delete(line);
    return (line) => written.has(line) || undefined;
  },
});

const LINES_OF_NOTES = linesWrittenIn('notes', NOTES);
/** Any document can be imported. They are many, so their history is read only when one is asked about. */
const LINES_OF_DOCUMENTS = linesWrittenIn('documents', ['*.md']);

/**
 * The commit that last wrote the line at an offset. A note that is older than a change to the code cannot have known of
 * it. Undefined for a note that git does not have, such as one in auto memory.
 */
export function writingOf(history: History, document: Document, offset: number): Commit | undefined {
  const inquiry = IS_NOTE.test(relativePath(history.root, document.path)) ? LINES_OF_NOTES : LINES_OF_DOCUMENTS;
  const line = document.lineAt(offset);
  const query = remember(fingerprintsOf(document), line[0], () => fingerprint(document.slice(line)));
  return history.latest(inquiry, query)?.commit;
}

export type Order = 'before' | 'with' | 'after' | 'unknown';

/** When a note was written, as against a change. Whatever is not staged was written before the commit being made. */
export function orderOf(history: History, document: Document, offset: number, change: Commit): Order {
  const writing = writingOf(history, document, offset);
  if (!writing) return change.id === '' ? 'before' : 'unknown';
  if (writing.id === change.id) return 'with';
  return writing.time <= change.time ? 'before' : 'after';
}
