import { lazy } from '../../../src/base/memo.js';
import { countsOf, membersOf } from '../../../src/code/folders.js';
import { filesNamedIn } from '../../../src/code/named-files.js';
import { writingOf } from '../../../src/code/note-age.js';
import { isTest } from '../../../src/code/source-kinds.js';
import type { Revision } from '../../../src/git/history/past.js';
import { wordSet, wordsIn } from '../../../src/language/word-list.js';
import { foldersOf } from '../../../src/project/folders.js';
import type { Project } from '../../../src/project/project.js';
import { folderBeside, updateOfCount } from './counts.js';
import type { StaleValue } from './stale-value.js';
import { isNamedIn, rangeIn, type Statement } from './statements.js';
import { FILE_WORDS, NUMBER_WORDS, PART, UNITS } from './words.js';

/** Something that a count may be of. There may be several fair ways to count it. */
interface Tally {
  readonly path: string;
  readonly now: readonly number[];
  readonly at: (revision: Revision) => readonly number[];
  /** The names of the things that have come since a revision. */
  readonly added?: (revision: Revision) => readonly string[];
}

/** "12 route modules", "12 个 skill", "Migrations (12)". */
const count = lazy(() => {
  const numbers = wordsIn(NUMBER_WORDS).join('|');
  return new RegExp(
    String.raw`(?<![\w.~+/#≈>:-]|\d,)(?<n>\d{1,3}|${numbers})(?: ?[个個개]| ?つの| )\s?(?<words>(?:[\p{L}-]{2,20} ){0,3}\p{L}{2,20})(?![\w/-])` +
      String.raw`|(?<![\w-])(?<label>[a-z]{3,20}s)/?\x60? ?[(（](?<m>\d{1,3})(?: total)?[)）]`,
    'dgiu',
  );
});
/** After a number, these make it a measure and no count of things. */
const measures = wordSet(`times ${UNITS.map(([names]) => names).join(' ')}`);
const QUOTED_FOLDER = /(?<=`)[\w.-]+(?:\/[\w.-]+){0,8}(?=\/`)/g;
const OPENING_FOLDER = /^[^\w.]*((?:[\w.][\w.-]*\/)+)[`\s]/;
const MAX_NAMESAKES = 4;
/** By this share a note may have been out from the start. */
const ROUNDING = 0.1;
/** By this share such a note has to be out now. */
const SLACK = 0.25;
const REACH = 70;

/** What a file has one of for each thing, by the words for those things. */
const MARKS: readonly (readonly [nouns: RegExp, mark: RegExp])[] = [
  [
    /^(?:endpoints?|routes|rotas|rutas|эндпоинт\p{L}*|エンドポイント|엔드포인트)$|端点|端點|接口/u,
    /@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http[A-Z]|\b(?:\w*[rR]outer|app|api|fastify|bp)\.(?:get|post|put|patch|delete|route)[(<]/g,
  ],
  [
    /^(?:tables|models|tablas|tabelas|tabellen|テーブル|테이블)$/,
    /^[ \t]*create table\b|^model \w+ \{|= \w+Table\(|__tablename__/gim,
  ],
];

function filesFor(project: Project, words: readonly string[], near: string): Tally[] {
  const [, mark] = MARKS.find(([nouns]) => words.some((word) => nouns.test(word))) ?? [];
  if (!mark) return [];
  const folders = foldersOf(project);
  // A class stands for its file.
  const classes = (near.match(/\b(?:[A-Z][a-z\d]+){2,8}\b(?!\.\w)/g) ?? []).flatMap((stem) =>
    folders
      .holding(stem)
      .flatMap((folder) =>
        folders.namesIn(folder).flatMap((name) => (name.startsWith(`${stem}.`) ? `${folder}/${name}` : [])),
      ),
  );
  const tally = (text: string): number[] => [text.match(mark)?.length ?? 0];
  return [...filesNamedIn(project.manifests, near).flatMap(({ path }) => path || []), ...classes].map((path) => ({
    path,
    now: tally(project.code.file(path).text),
    at: (revision) => project.history.past.file(revision, path, mark.source, tally),
  }));
}

/** The folder that stands beside a count or alone in its sentence, or else those that are named for its things. */
function foldersFor(project: Project, words: readonly string[], lead: string, rest: string): Tally[] {
  const folders = foldersOf(project);
  const noun = words.findLast((word) => !wordsIn(FILE_WORDS).includes(word)) ?? '';
  const isPlural = words.join('').endsWith('s') || /\p{Lo}/u.test(lead + rest);
  const [only, other] = `${lead} ${rest}`.match(QUOTED_FOLDER) ?? [];
  const beside = isPlural ? (folderBeside(lead, rest) ?? (other ? undefined : only)) : undefined;
  const namesakes = isPlural && !isTest(`${noun}/`) ? folders.endingIn(noun.replace(/(?<!s)$/, 's')) : [];
  // A line that opens with a folder, as in a tree, counts what is in that one.
  const outer = OPENING_FOLDER.exec(lead)?.[1] ?? '';
  const isMeant = (folder: string): boolean => !isTest(`${folder}/`) && `/${folder}/`.includes(`/${outer}`);
  const paths = beside ? folders.endingIn(beside) : namesakes.filter(isMeant);
  return paths.slice(0, MAX_NAMESAKES).map((folder) => ({
    path: `${folder}/`,
    now: countsOf(folders.namesIn(folder)),
    at: (revision) => countsOf(project.history.past.folder(revision, folder)),
    added: (revision) => {
      const old = membersOf(project.history.past.folder(revision, folder));
      return membersOf(folders.namesIn(folder)).filter((member) => !old.includes(member));
    },
  }));
}

/** Counts that were right for a folder or a file when the note was written, and are not now. */
export function* outgrownCounts(statement: Statement, project: Project): Generator<StaleValue> {
  const { text, document, start } = statement;
  for (const { 0: whole, groups = {}, index, indices } of text.matchAll(count())) {
    const written = groups.n ?? groups.m ?? '';
    const number = Number(written) || wordsIn(NUMBER_WORDS).indexOf(written.toLowerCase()) + 2;
    const all = (groups.words ?? groups.label ?? '').toLowerCase().split(' ');
    const words = all.slice(0, all.findIndex((word) => word.endsWith('s')) + 1 || all.length);
    const lead = text.slice(Math.max(0, index - REACH), index).replace(/^[\s\S]*[.;]\s/, '');
    if (number < 3 || measures().has(words[0] ?? '') || PART.isIn(`${lead.slice(-20)} ${words.join(' ')}`)) continue;
    const rest = text.slice(index, index + REACH).replace(/[.;]\s[\s\S]*/, '');
    const tallies = [
      ...filesFor(project, words, lead + rest),
      ...foldersFor(project, words, lead, rest.replace(/^\S+(?: [a-z-]+){1,3}?(?= (?:in|under|at) )/i, '')),
    ];
    if (tallies.length === 0 || tallies.some(({ now }) => now.includes(number))) continue;

    const revision = writingOf(project.history, document, start + index)?.id;
    if (!revision) continue;
    const isRight = (counted: number): boolean => Math.abs(counted - number) <= number * ROUNDING;
    const tally = tallies.find(({ at }) => at(revision).some(isRight));
    const then = tally?.at(revision) ?? [];
    const present = tally?.now[then.includes(number) ? then.indexOf(number) : then.findIndex(isRight)];
    if (!tally || !present) continue;
    if (!then.includes(number) && Math.abs(present / number - 1) < SLACK) continue;
    const added = present > number ? (tally.added?.(revision) ?? []) : [];
    // A file that tells of the new ones elsewhere may mean to leave them out here.
    if (added.length > 0 && added.every((name) => isNamedIn(document, name))) continue;
    const offset = (indices?.groups?.n ?? indices?.groups?.m)?.[0] ?? index;
    yield {
      range: rangeIn(statement, index, whole),
      messageId: 'count',
      data: { path: tally.path, count: present, things: words.at(-1) ?? '', was: written },
      cause: `members of ${tally.path}`,
      needsHistory: true,
      update: updateOfCount(rangeIn(statement, offset, written), present, text.slice(index + whole.length)),
    };
  }
}
