import { posix } from 'node:path';
import { hunksOf, pathOfPatch, sideOf, stagedDiff, type GitReader } from '../git/history/diffs.js';
import type { StagedChange } from '../git/staged-changes.js';
import { namesOfNumbersIn } from './assignments.js';
import { withoutComments } from './comments.js';
import { isDeclaredAt } from './declarations.js';
import { drops } from './migrations.js';
import { hashesOf, NameFilter } from './name-filter.js';
import { isCodeLike } from './names.js';
import { isMigration, isSource, SOURCE_PATHSPECS } from './source-kinds.js';

/** Files that define commands or settings, each by the first word of a line. */
const KEYED = /(?:package|composer)\.json$|\.toml$|justfile$/i;
const KEY = /(?<=^[ \t@"]{0,20})[a-z][\w:-]*\w/gim;
const DROPS = /^.{0,300}(?:drop|rename|remove|delete|old_name).{0,300}/gim;
const PATCH = ['-p', '-U0', '--no-renames', '--no-prefix'];
/** So many paths fit on any system's command line. */
const MAX_OTHERS = 100;

const droppedNames = (code: string): string[] =>
  (code.match(DROPS) ?? []).flatMap((line) =>
    (line.match(/\w{3,80}/g) ?? []).filter((name) => drops({ text: line, code: line }, name)),
  );

function lostKeys(removed: string, added: string): string[] {
  const kept = new Set(added.match(KEY));
  return (removed.match(KEY) ?? []).filter((key) => !kept.has(key));
}

/** The names that left one file's lines or that its migration may drop, and those whose number may have changed. */
function lostNames(patch: string): string[] {
  const path = pathOfPatch(patch);
  const hunks = hunksOf(patch);
  const [removed, added] = [sideOf(hunks, 'removed'), withoutComments(path, sideOf(hunks, 'added'))];
  const kept = new Set(added.match(/\w+/g));
  const lost = [...removed.matchAll(/\b[a-z_]\w{2,80}\b/gi)]
    .filter(({ 0: name, index }) => !kept.has(name) && (isCodeLike(name) || isDeclaredAt(removed, index)))
    .map(([name]) => name);
  const dropped = isMigration(path) ? droppedNames(added) : [];
  const keys = KEYED.test(path) ? lostKeys(removed, added) : [];
  return [...lost, ...dropped, ...keys, ...[...namesOfNumbersIn(removed)].filter(isCodeLike)];
}

/** What a note would have to name for the staged changes to put it out of date. It errs towards too much. */
export function changedWords(git: GitReader, changes: readonly StagedChange[]): string[] {
  const files = changes.filter(({ status }) => status !== 'M').map(({ path }) => posix.basename(path));
  const patchesOf = (filter: string, pathspecs: readonly string[]): string[] =>
    stagedDiff(git, [...PATCH, `--diff-filter=${filter}`, '--', ...pathspecs]).text.split('\ndiff --git ');
  const losesLines = changes.some(({ status, path }) => status !== 'A' && isSource(path));
  // The search of the source leaves out JSON and new files.
  const others = changes
    .filter(({ status, path }) =>
      status === 'A' ? isMigration(path) && isSource(path) : path.endsWith('.json') && KEYED.test(path),
    )
    .slice(0, MAX_OTHERS)
    .map(({ path }) => `:(literal)${path}`);
  const patches = [
    ...(losesLines ? patchesOf('DM', SOURCE_PATHSPECS) : []),
    ...(others.length > 0 ? patchesOf('ADM', others) : []),
  ];
  // A `[[link]]` may spell its topic's name in many ways.
  const topicLink = changes.some(({ status, path }) => status === 'D' && path.endsWith('.md')) ? ['[['] : [];
  return [...new Set([...files, ...topicLink, ...patches.flatMap(lostNames)])];
}

export function mentionsAny(text: string, words: readonly string[]): boolean {
  if (words.length < 8) return words.some((word) => text.includes(word));
  const names = new NameFilter(text);
  return words.some((word) => names.mayHaveAll(hashesOf(word)) && text.includes(word));
}
