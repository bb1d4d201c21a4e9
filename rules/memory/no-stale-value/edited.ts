import { posix } from 'node:path';
import type { Code } from '../../../src/code/code.js';
import { withoutComments } from '../../../src/code/comments.js';
import { moveOf } from '../../../src/code/moves.js';
import { orderOf } from '../../../src/code/note-age.js';
import { removalOf } from '../../../src/code/removals.js';
import { Snippet } from '../../../src/code/snippet.js';
import { isMigration, isTest } from '../../../src/code/source-kinds.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import { before } from '../../../src/git/history/past.js';
import { mayKnow } from '../../../src/project/doubts.js';
import type { Project } from '../../../src/project/project.js';
import { excerpt } from '../../../src/secrets/quote.js';
import { maskSecrets } from '../../../src/secrets/secrets.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, type Statement } from './statements.js';

/** A value in a note, and the code that would have it. */
interface Quoted {
  readonly value: string;
  readonly offset: number;
  /** What stands before the value in code. Empty for one that is distinctive by itself. */
  readonly key: string;
}

type Replacement = readonly [line: number, value: string];

/** A model's id, an address, a route, a colour or a quoted text. */
const DISTINCTIVE =
  /(?<![\w./:@#-])(?:#[\da-fA-F]{6}|[a-z][\w.]*(?:[-:/][\w.]+)+(?<!\.)|(?:https?:\/)?(?:\/[\w.:-]+)+(?<![.:]))(?![\w/{<*-]|\.\w)|(?<=["“])[^"“”`\s][^"“”`]{5,80}(?<! )(?=["”])/g;
const KEYED =
  /(?<![\w/-])(-{0,2}[a-z][\w-]{2,60})(?:["'`]{0,2} ?[=:] ?[`"']{0,2}(\w(?:[\w.-]*\w)?)|`? {1,20}(?:[|(] {0,20})?`?(\d[\d_]*(?:\.\d+)?))(?![\w/(-]|\.\w)/dgi;
/** `no-stale-reference` sees to files. */
const FILE = /^[^:]*\.[a-z]{1,5}(?::\d+)?$/;
/** What code has between a name and its value. Spacing and the kind of quotation mark do not count. */
const GAPS = ['=', ': ', '": ', '="', ': "', '": "'];

function isInUse(code: Code, text: string): boolean {
  for (const { path } of code.filesWith(text)) if (!isTest(path) && !isMigration(path)) return true;
  return false;
}

function* quotedIn({ text, isCode }: Statement): Generator<Quoted> {
  for (const { 0: value, index: offset } of text.matchAll(DISTINCTIVE)) {
    const isMarked = isCode || /[`"'“]/.test(text[offset - 1] ?? '') || /\d|^\//.test(value);
    if (isMarked && value.length > 5 && /[a-z#]/i.test(value) && !FILE.test(value)) yield { value, offset, key: '' };
  }
  for (const { 1: name = '', 2: assigned, 3: beside, index, indices } of text.matchAll(KEYED)) {
    const isQuoted = text.slice(0, index).split('`').length % 2 === 0;
    if (!/[a-z][A-Z]|[_-]/.test(name) && !(isQuoted && assigned)) continue;
    const [value, offset] = [assigned ?? beside ?? '', (indices?.[2] ?? indices?.[3])?.[0] ?? 0];
    const gaps = assigned === undefined || name.startsWith('-') ? [' ', ...GAPS] : GAPS;
    for (const gap of gaps) yield { value, offset, key: name + gap };
  }
}

/** What stands on either side of some code in each line that has it. */
function framesOf(code: string, { key, value }: Quoted): [string, string][] {
  return code.split('\n').flatMap((whole): [string, string][] => {
    const line = whole.trim();
    const [start] = line.length < 300 && line.includes(value) ? new Snippet(key + value).offsetsIn(line) : [];
    const at = start === undefined ? -1 : line.indexOf(value, start + key.search(/[ "':=]|$/));
    return at < 0 ? [] : [[line.slice(0, at), line.slice(at + value.length)]];
  });
}

/** The line that a value stood in, and what stands in its place, if the line is otherwise the same. */
function replacementOf(quoted: Quoted, old: string, present: string): Replacement | null {
  const lines = present.split('\n').map((line) => line.trim());
  for (const [head, tail] of framesOf(old, quoted)) {
    const [only, other] = lines.flatMap((line, at) =>
      line.startsWith(head) && line.endsWith(tail) && !old.includes(line) ? at : [],
    );
    if (only === undefined || other !== undefined || !/[a-z]{3}/i.test(head)) continue;
    const value = lines[only]?.slice(head.length, tail ? -tail.length : undefined) ?? '';
    // The answer is cached and shown, so it must not be a credential.
    if (maskSecrets(head + value + tail) !== head + value + tail) continue;
    // A word that became several was part of a sentence.
    if (value.includes(' ') && !quoted.value.includes(' ')) continue;
    if ((quoted.key ? /^[\w.#-]+$/ : /^[^"'`]+$/).test(value)) return [only + 1, value];
  }
  return null;
}

/** Values that a commit replaced in a line that is otherwise the same, and that the source has nowhere now. */
export function* editedValues(statement: Statement, { history, code }: Project): Generator<StaleValue> {
  for (const quoted of quotedIn(statement)) {
    const { key, value, offset } = quoted;
    const removal = removalOf(history, { text: key + value });
    if (!removal || isTest(removal.fact.path) || isInUse(code, key + value)) continue;
    // A router puts a route together from its parts.
    if (value.startsWith('/') && isInUse(code, `'${posix.basename(value)}'`)) continue;
    // `no-stale-reference` sees to folders too.
    if (value.includes('/') && moveOf(history, value)) continue;
    const { commit } = removal;
    // A note that was written after the change may be telling of it.
    if (mayKnow(orderOf(history, statement.document, statement.start + offset, commit))) continue;

    const file = code.file(removal.fact.path);
    const read = (old: string): Replacement | null => replacementOf(quoted, withoutComments(file.path, old), file.code);
    const [line, present] = history.past.file(before(commit), file.path, [key, value, file.text], read) ?? [];
    if (!present || new Snippet(present).isIn(statement.text)) continue;
    const range = rangeIn(statement, offset, value);
    const shown = { value: excerpt(key.replaceAll('"', '') + present), was: excerpt(value) };
    yield {
      range,
      messageId: 'edited',
      data: { ...shown, place: `${file.path}:${line}`, commit: describeCommit(commit) },
      cause: `${value} in ${file.path}`,
      needsHistory: true,
      update: { range, text: present },
    };
  }
}
