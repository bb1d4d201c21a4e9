import { posix } from 'node:path';
import { lazy } from '../../../src/base/memo.js';
import { countsOf, membersOf } from '../../../src/code/folders.js';
import { isTest } from '../../../src/code/source-kinds.js';
import { wordsIn } from '../../../src/language/word-list.js';
import type { Range } from '../../../src/markdown/range.js';
import { foldersOf } from '../../../src/project/folders.js';
import type { Project } from '../../../src/project/project.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, type Statement } from './statements.js';
import { DATABASE, FILE_WORDS, NUMBER_WORDS, TABLE_WORDS } from './words.js';

/** Things that the project has a known number of. */
interface Collection {
  readonly path: string;
  readonly members: readonly string[];
  /** The other numbers that a person might fairly come to. */
  readonly otherCounts: readonly number[];
}

/** A count in a note, and its words on either side. */
interface Count {
  readonly number: number;
  readonly noun: string;
  readonly before: string;
  readonly after: string;
}

const counted = lazy(() => {
  const [numbers, nouns] = [NUMBER_WORDS, `${TABLE_WORDS} ${FILE_WORDS}`].map((list) => wordsIn(list).join('|'));
  return new RegExp(
    String.raw`(?<![\w.~+/#≈>-])(\d{1,3}|(?:${numbers})(?= )) ?(${nouns}|[a-z]{3,20}s)(?![\w/-])`,
    'gi',
  );
});
const FOLDER_BEFORE = /(?<![\w./-])((?:[\w.-]+\/){1,8})[`)]{0,2}[\s(（:|#—–←-]{1,60}$/;
const FOLDER_AFTER = /^ (?:in|under|at) `((?:[\w.-]+\/){1,8})`/;
const TABLE = /\bcreate table (?:if not exists )?(?:\S+\.)?["`[]?(\w+)|^model (\w+) \{/gim;

const opensList = (after: string): boolean => /^\s*[:：(（—–]/.test(after);

/** A new number would belie a list that follows it, so such a count gets no update. */
export const updateOfCount = (range: Range, number: number, after: string): StaleValue['update'] =>
  opensList(after) ? undefined : { range, text: String(number) };

/** The end of the path of a folder that stands just before a count, or after it. */
export const folderBeside = (before: string, after: string): string | undefined =>
  (FOLDER_BEFORE.exec(before.slice(-200)) ?? FOLDER_AFTER.exec(after))?.[1]?.replace(/^\.\/|\/$/g, '');

function foldersEndingIn(project: Project, ending: string): Collection[] {
  const folders = foldersOf(project);
  return folders.endingIn(ending).map((folder) => {
    const [names, files] = [folders.namesIn(folder), folders.filesUnder(folder)];
    return { path: `${folder}/`, members: membersOf(names), otherCounts: [...countsOf(names), ...countsOf(files)] };
  });
}

/** One collection for each file that defines tables. */
function readTables(project: Project): Collection[] {
  const files = ['CREATE TABLE', 'create table', 'datasource'].flatMap((text) => [...project.code.filesWith(text)]);
  return [...new Set(files)].flatMap(({ path, code }) => {
    const members = [...new Set(Array.from(code.matchAll(TABLE), ([, table, model]) => table ?? model ?? ''))];
    const virtual = code.match(/\bcreate virtual table\b/gi)?.length ?? 0;
    // A table is altered by copying it to one with a longer name.
    const lasting = members.filter((name) => !/_(?:new|old|tmp|temp|backup)$|migration|^schema_/.test(name));
    const otherCounts = [members.length, members.length + virtual, lasting.length + virtual];
    return lasting.length > 0 && !isTest(path) ? { path, members: lasting, otherCounts } : [];
  });
}

/** Whether the note goes on to name its things, and they are most of a collection. */
function lists({ number, after }: Count, { members }: Collection): boolean {
  if (!opensList(after)) return false;
  const words = new Set(after.match(/[\w-]+/g));
  const listed = members.filter((member) => words.has(member)).length;
  return number > 2 && listed === number && 2 * listed >= members.length;
}

/** The collections that a count may be of. A count of "3 agents" is seldom of all, so it takes a second sign. */
function collectionsFor(project: Project, count: Count): Collection[] {
  const { noun, before, after } = count;
  const folder = folderBeside(before, after);
  if (folder) {
    const isOfFolder = noun === posix.basename(folder) || wordsIn(FILE_WORDS).includes(noun);
    return isOfFolder ? foldersEndingIn(project, folder) : [];
  }
  // The members of a workspace are all that its folder of that name holds.
  if (/\b(?:workspace|monorepo)(?: with| of)?[\s(:]{1,3}$/i.test(before.slice(-30))) {
    return foldersEndingIn(project, noun).filter(({ path }) => path === `${noun}/`);
  }
  const opensNote = /^\s*(?:(?:[^\s:：]+(?: [^\s:：]+)? ?[:：]|(?:\S+ ){1,2}with)\s*)?$/.test(before);
  if (!wordsIn(TABLE_WORDS).includes(noun)) {
    return opensNote && opensList(after) ? foldersEndingIn(project, noun).filter((each) => lists(count, each)) : [];
  }
  const isOfDatabase = before.length < 40 && DATABASE.isIn(before) && /[(（:：]\s*$/.test(before);
  if (!isOfDatabase && !opensNote) return [];
  const schemas = project.once(readTables, '', () => readTables(project));
  // Where several files define tables, only running them would tell how many are left.
  return isOfDatabase && schemas.length === 1 ? schemas : schemas.filter((each) => lists(count, each));
}

/** Counts of what a folder holds, or of a schema's tables. */
export function* staleCounts(statement: Statement, project: Project): Generator<StaleValue> {
  const { text } = statement;
  for (const { 0: whole, 1: written = '', 2: noun = '', index } of text.matchAll(counted())) {
    const number = Number(written) || wordsIn(NUMBER_WORDS).indexOf(written.toLowerCase()) + 2;
    const count = {
      number,
      noun: noun.toLowerCase(),
      before: text.slice(0, index),
      after: text.slice(index + whole.length),
    };
    const [collection, other] = collectionsFor(project, count);
    if (!collection || other) continue;
    const { path, members, otherCounts } = collection;
    if (members.length === 0 || [members.length, ...otherCounts].includes(number)) continue;
    yield {
      range: rangeIn(statement, index, whole),
      messageId: 'count',
      data: { path, count: members.length, things: noun, was: written },
      cause: `members of ${path}`,
      update: updateOfCount(rangeIn(statement, index, written), members.length, count.after),
    };
  }
}
