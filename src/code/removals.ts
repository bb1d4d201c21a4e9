import { lazy } from '../base/memo.js';
import { hunksOf, pathOfPatch, sideOf, type Commit } from '../git/history/diffs.js';
import type { History } from '../git/history/history.js';
import type { Answer, Inquiry } from '../git/history/search.js';
import { maskSecrets } from '../secrets/secrets.js';
import { withoutComments } from './comments.js';
import { declaresName, isDeclaredAt, standInFor } from './declarations.js';
import { NameFilter } from './name-filter.js';
import { Snippet } from './snippet.js';
import { isSource, isTest, SOURCE_PATHSPECS } from './source-kinds.js';
import { successorOf, type Hunk } from './successors.js';

/** A commit took a name or a piece of code out of a file. */
export interface Removal {
  readonly path: string;
  /** The name that stands in its place in the same line. */
  readonly successor?: string | undefined;
}

export interface RemovalQuery {
  /** A name, or a piece of code as `Snippet` reads it. */
  readonly text: string;
  /** True to count only a line that declared the name, and so made it the project's own. */
  readonly declared?: boolean;
  /** Only from this file. */
  readonly path?: string | undefined;
}

type Key = readonly [text: string, sought: 'use' | 'declaration' | 'arrival', path: string];

interface FileChange {
  readonly path: string;
  readonly hunks: () => readonly Hunk[];
  /** The lines that went and the lines that came, without comments. */
  readonly removed: () => string;
  readonly added: () => string;
  readonly names: NameFilter;
}

const REMOVALS: Inquiry<Removal> = {
  name: 'removals',
  options: ['-p', '-U0', '-M', '-l200', '--diff-filter=DMR', '--no-prefix', '--', ...SOURCE_PATHSPECS],
  read(patch) {
    const changes = `\n${patch}`.split('\ndiff --git ').flatMap(readChange);
    // What left both the program and its tests is said to have left the program.
    changes.sort((a, b) => Number(isTest(a.path)) - Number(isTest(b.path)));
    return (key) => findRemoval(changes, parse(key));
  },
};

/** Queries are cached, so one that holds a credential is not asked. */
const ask = (history: History, key: Key): Answer<Removal> | undefined =>
  key[0].length > 15 && maskSecrets(key[0]) !== key[0] ? undefined : history.latest(REMOVALS, JSON.stringify(key));

/** The newest commit that removed something. It may have come back since, or live on in another file. */
export const removalOf = (history: History, { text, declared, path = '' }: RemovalQuery): Answer<Removal> | undefined =>
  ask(history, [text, declared ? 'declaration' : 'use', path]);

/** The newest commit that put something into a file that was already there. */
export const arrivalOf = (history: History, text: string, path: string): Commit | undefined =>
  ask(history, [text, 'arrival', path])?.commit;

function readChange(patch: string): FileChange[] {
  const path = pathOfPatch(patch);
  if (!path || !isSource(path)) return [];
  const hunks = lazy(() =>
    patch
      .split('\n@@ ')
      .slice(1)
      .map((hunk) => readHunk(path, hunk)),
  );
  const removed = lazy(() =>
    hunks()
      .map(({ opener, removed }) => `\n${standInFor(opener)}${removed}`)
      .join(''),
  );
  const added = lazy(() =>
    hunks()
      .map(({ added }) => added)
      .join(''),
  );
  return [
    {
      path,
      hunks,
      removed,
      added,
      names: new NameFilter(sideOf(hunksOf(patch), 'removed')),
    },
  ];
}

/** Each run of lines is read by itself, so that a comment which one leaves open does not hide the next. */
function readHunk(path: string, hunk: string): Hunk {
  return {
    opener: /^[^@]*@@ (.*)/.exec(hunk)?.[1] ?? '',
    removed: withoutComments(path, sideOf(hunk, 'removed')),
    added: withoutComments(path, sideOf(hunk, 'added')),
  };
}

/** Every commit is asked the same query in turn, so the last one is kept. */
let parsed: { key: string; snippet: Snippet; sought: Key[1]; path: string } | undefined;

function parse(key: string): NonNullable<typeof parsed> {
  if (parsed?.key === key) return parsed;
  const [text, sought, path] = JSON.parse(key) as Key;
  return (parsed = { key, snippet: new Snippet(text), sought, path });
}

function findRemoval(changes: readonly FileChange[], query: ReturnType<typeof parse>): Removal | undefined {
  const { snippet, sought } = query;
  const declared = sought === 'declaration';
  for (const { path, hunks, removed, added, names } of changes) {
    if (query.path && path !== query.path) continue;
    if (sought === 'arrival') return snippet.isIn(added()) && !snippet.isIn(removed()) ? { path } : undefined;
    if (!names.mayHaveAll(snippet.hashes)) continue;
    const offset = [...snippet.offsetsIn(removed())].find((at) => !declared || isCoinedAt(removed(), at));
    if (offset === undefined) continue;
    // A file that hands a declaration over to another often imports it in the same commit.
    if (declared && query.path ? declaresName(added(), snippet.text) : snippet.isIn(added())) continue;
    const line =
      removed()
        .slice(removed().lastIndexOf('\n', offset) + 1)
        .split('\n', 1)[0] ?? '';
    return { path, successor: declared ? successorOf(snippet.text, line, hunks()) : undefined };
  }
  return undefined;
}

/** Just before a name that the project makes up, though no declaration starts with it. */
const COINS = [
  // A variable of the environment.
  /(?:\benv\.|\b(?:env|environ|getenv|get_env|env::var|GetEnvironmentVariable)(?:\.get|\.fetch)?[[(]["'])$/i,
  // A member of an enumeration on one line.
  /\benum [\w ]+\{[\w ,]*$|^ *case (?:\w+, )+$/,
  // A table that a model is kept in.
  /table_{0,2}(?:name_{0,2})? ?[=(]? ?(?:name ?= ?)?["']$/i,
  // One of several variables that are set at once.
  /\b(?:const|let|val) [[(][\w ,]*$/,
];

/** A method that overrides another has its name from there, and that may be a framework. */
const OVERRIDES = /(?:@override\r?\n|\boverride )[^\n(=]*$/i;

function isCoinedAt(code: string, offset: number): boolean {
  const lead = code.slice(Math.max(0, offset - 200), offset);
  if (OVERRIDES.test(lead)) return false;
  const before = lead.slice(lead.lastIndexOf('\n') + 1);
  return isDeclaredAt(code, offset) || COINS.some((pattern) => pattern.test(before));
}
