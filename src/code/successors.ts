import { wordsOfName } from './names.js';
import { codeTokens, Snippet } from './snippet.js';

/** A run of lines that a commit replaced, without their comments. */
export interface Hunk {
  /** The last line above that is not indented, as git gives it. */
  readonly opener: string;
  readonly removed: string;
  readonly added: string;
}

const SHORT_LINE_NAMES = 5;

/** The other name, if some code differs from the old only in having that for a name. */
function replacementIn(old: readonly string[], present: readonly string[], name: string): string | undefined {
  const other = present[old.indexOf(name)];
  if (other === undefined || old.length !== present.length || !/^[a-z_]\w/i.test(other)) return undefined;
  return old.every((token, at) => present[at] === (token === name ? other : token)) ? other : undefined;
}

/** Short lines, such as the fields of a type, are alike by chance. Then the names have to be alike too. */
function isAlike(name: string, other: string, line: readonly string[]): boolean {
  const [words, others] = [new Set(wordsOfName(name)), wordsOfName(other)];
  const shared = others.filter((word) => words.has(word)).length;
  return line.filter((token) => /^\w/.test(token)).length > SHORT_LINE_NAMES
    ? shared > 0 || line.length > 2 * SHORT_LINE_NAMES
    : 2 * shared >= Math.max(words.size, others.length);
}

/**
 * The new name for one that a removed `line` declared. Either nothing else changed in that place, or one added line of
 * the file is otherwise the same and declares a like name.
 */
export function successorOf(name: string, line: string, hunks: readonly Hunk[]): string | undefined {
  const isNew = (other: string): boolean => !hunks.some(({ removed }) => new Snippet(other).isIn(removed));
  const replaced = hunks
    .filter(({ removed }) => removed.includes(name))
    .map(({ removed, added }) => ({ removed, by: replacementIn(codeTokens(removed), codeTokens(added), name) }));
  const inPlace = replaced.find(({ removed }) => removed.includes(line))?.by;
  // One field may take the place of another by chance. A body that stays, or a use that changes too, shows a rename.
  const isShown = /[{:]\s*$|^\s*def /.test(line) || replaced.filter(({ by }) => by === inPlace).length > 1;
  if (inPlace !== undefined && isShown && isNew(inPlace)) return inPlace;

  const tokens = codeTokens(line);
  const lines = hunks.flatMap((hunk) => hunk.added.split('\n'));
  const candidates = new Set(lines.flatMap((other) => replacementIn(tokens, codeTokens(other), name) ?? []));
  const [only, second] = [...candidates].filter((other) => isAlike(name, other, tokens) && isNew(other));
  return second === undefined ? only : undefined;
}
