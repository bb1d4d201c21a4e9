import { lazy } from '../../../src/base/memo.js';
import { count } from '../../../src/base/phrases.js';
import type { SourceFile } from '../../../src/code/code.js';
import { declaresName, isDeclaredAt } from '../../../src/code/declarations.js';
import { isCodeLike } from '../../../src/code/names.js';
import { Snippet } from '../../../src/code/snippet.js';
import { isSource } from '../../../src/code/source-kinds.js';
import { wordsIn } from '../../../src/language/word-list.js';
import type { Project } from '../../../src/project/project.js';
import { excerpt } from '../../../src/secrets/quote.js';
import { filesNamedIn, type NamedFile } from '../../../src/code/named-files.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, textsAbove, type Statement } from './statements.js';
import { LINE_WORDS } from './words.js';

/** Within this many lines, Claude still sees the code when it opens the place. */
const NEAR = 15;
/** How many characters may stand between a place and the code that a note quotes from it. */
const BESIDE = 24;
/** Code that a file has more often than this may be meant anywhere. */
const MAX_PLACES = 3;

/** `:40`, `#L40`, `L40-52` or `lines 40-52`. */
const citation = lazy(() => {
  const word = wordsIn(LINE_WORDS).join('|');
  return new RegExp(String.raw`(:|#L|(?<![\p{L}\d-])(?:L|(?:${word}) ?~?))(\d+)(?:[-–]L?(\d+))?(?!\w|\.\d)`, 'giu');
});
/** Inline code, or a name that can only be code. */
const QUOTE =
  /`([^`]{3,200})`|(?<![\w./])([a-z_]\w{0,60}(?:[a-z][A-Z]|_)\w{1,60}(?:\(\))?|[A-Z][a-z]+[A-Z]\w+|\w+\(\))(?![\w/]|\.\w)/g;

interface Quote {
  readonly code: string;
  readonly start: number;
  readonly end: number;
}

interface Place {
  readonly line: number;
  readonly isDeclared: boolean;
}

const indentOf = (line: string): number => line.search(/\S/);

/** The last line of the block that a line opens, going by indentation. */
function endOfBlock(lines: readonly string[], first: number): number {
  const depth = indentOf(lines[first - 1] ?? '');
  const next = lines.findIndex(
    (line, at) => at >= first && indentOf(line) >= 0 && indentOf(line) <= depth && !/^\s*[)\]{]/.test(line),
  );
  return next < 0 ? lines.length : next + 1;
}

/** The same without the blank lines after it, or what comes next in a language that closes no block. */
function lastLineOf({ text }: SourceFile, first: number): number {
  const lines = text.split('\n');
  const depth = indentOf(lines[first - 1] ?? '');
  const isInside = (line: string): boolean => indentOf(line) > depth || /^\s*(?:[}\])]|end\b)/.test(line);
  return Math.max(first, lines.slice(0, endOfBlock(lines, first)).findLastIndex(isInside) + 1);
}

/** The lines where quoted code stands. A call is written without its arguments, and a member with its class. */
function placesOf(quoted: string, file: SourceFile): Place[] {
  const bare = quoted.replace(/\(.{0,200}\)$/, '');
  const forms = [quoted.replace(/\(\)$/, ''), bare, bare.replace(/^[A-Z]\w*(?:[.#]|::)/, '')];
  const offsets = forms.map((form) => (/\w/.test(form) ? [...new Snippet(form).offsetsIn(file.code)] : []));
  return (offsets.find((each) => each.length > 0) ?? [])
    .slice(0, 50)
    .map((offset) => ({ line: file.lineAt(offset), isDeclared: isDeclaredAt(file.code, offset) }));
}

/** Whether any of some quotes is at the cited lines, or is a block that holds them. */
function isStillThere(quotes: readonly Quote[], file: SourceFile, first: number, last: number): boolean {
  const lines = file.text.split('\n');
  const nearby = lines.slice(Math.max(0, first - 1 - NEAR), last + NEAR).join('\n');
  const reaches = ({ line }: Place): boolean =>
    line <= last + NEAR && Math.max(line + NEAR, endOfBlock(lines, line)) >= first;
  return quotes.some(({ code }) => new Snippet(code).isIn(nearby) || placesOf(code, file).some(reaches));
}

/** The quotes just before and just after a place. A place in brackets belongs to what comes before. */
function quotesBeside(text: string, quotes: readonly Quote[], start: number, end: number): Quote[] {
  const isTied = (gap: string): boolean => gap.length <= BESIDE && !/[.;。→]\s|\.\w|\d/.test(gap);
  const before = quotes.findLast((quote) => quote.end <= start);
  const after = quotes.find((quote) => quote.start >= end);
  const tied = [
    ...(after && isTied(text.slice(end, after.start)) ? [after] : []),
    ...(before && isTied(text.slice(before.end, start)) ? [before] : []),
  ].filter(({ code }) => /\w{4}/.test(code));
  return before && tied.includes(before) && /[(（]`?$/.test(text.slice(0, start)) ? [before] : tied;
}

/** The file that a line belongs to: the one named with it, or else the only one that the note or its heading names. */
function fileCited(
  statement: Statement,
  project: Project,
  files: readonly NamedFile[],
  start: number,
  end: number,
): { path: string; start: number; end: number; isNamedWithIt: boolean } | undefined {
  const { text } = statement;
  const before = files.find((file) => file.end <= start && /^`?,? ?\(?$/.test(text.slice(file.end, start)));
  if (before) return { ...before, end, isNamedWithIt: true };
  if (text[start] === ':') return undefined;
  const after = files.find((file) => file.start >= end && /^ (?:of|in) `?$/.test(text.slice(end, file.start)));
  if (after) return { ...after, start, isNamedWithIt: true };
  // After any other word, as in "migration 12 line 40", that word may be the file.
  if (/[\p{L}\d] $/u.test(text.slice(0, start).replace(/\b(?:at|on) $/, ''))) return undefined;
  for (const each of [text, ...textsAbove(statement)]) {
    const paths = new Set(filesNamedIn(project.manifests, each).flatMap(({ path }) => path || []));
    const [path] = paths;
    if (path) return paths.size === 1 ? { path, start, end, isNamedWithIt: false } : undefined;
  }
  // "`pack()` (line 40)" is in the one file that declares that name.
  const name = /\b(\w{6,80})(?:\(\))?`? (?:\(|at )$/.exec(text.slice(0, start).slice(-100))?.[1] ?? '';
  const [only, other] = isCodeLike(name)
    ? [...project.code.filesWith(name)].filter(({ code }) => declaresName(code, name))
    : [];
  return only && !other ? { path: only.path, start, end, isNamedWithIt: false } : undefined;
}

/** Places given by a line's number, where the code that the note quotes is now far away or the file has no such line. */
export function* staleLines(statement: Statement, project: Project): Generator<StaleValue> {
  const { text, isCode } = statement;
  const citations = isCode ? [] : [...text.matchAll(citation())];
  if (citations.length === 0) return;
  const files = filesNamedIn(project.manifests, text);
  const quotes = Array.from(text.matchAll(QUOTE), ({ 0: whole, 1: code, 2: name, index }) => ({
    code: code ?? name ?? '',
    start: index,
    end: index + whole.length,
  })).filter(({ start, end }) => !files.some((file) => file.path && file.start >= start && file.start < end));

  for (const { 0: written, 1: mark = '', 2: from = '', 3: to, index } of citations) {
    const cited = fileCited(statement, project, files, index, index + written.length);
    const file = cited?.path && isSource(cited.path) ? project.code.file(cited.path) : undefined;
    const [first, last] = [Number(from), Math.max(Number(to ?? from), Number(from))];
    if (!cited || !file?.text || isStillThere(quotes, file, first, last)) continue;

    const { path } = file;
    const range = rangeIn(statement, cited.start, text.slice(cited.start, cited.end));
    const found = quotesBeside(text, quotes, cited.start, cited.end)
      .map(({ code }) => {
        const places = placesOf(code, file);
        const declared = places.filter(({ isDeclared }) => isDeclared);
        const isDeclared = declared.length === 1;
        return { code, isDeclared, lines: (isDeclared ? declared : places).map(({ line }) => line) };
      })
      .find(({ lines }) => lines.length > 0 && lines.length <= MAX_PLACES);
    if (found) {
      const [line = 0] = found.lines.sort((a, b) => Math.abs(a - first) - Math.abs(b - first));
      // The lines may have been anywhere in a function, so all of it is offered.
      const end = found.isDeclared ? lastLineOf(file, line) : line + last - first;
      const update = {
        range: rangeIn(statement, index + mark.length, written.slice(mark.length)),
        text: to === undefined || end === line ? String(line) : `${line}-${end}`,
      };
      yield {
        range,
        messageId: 'line',
        data: { code: excerpt(found.code), path, line, was: first },
        cause: path,
        // Of several numbers, this one may belong to another name.
        update: /^, ?\d/.test(text.slice(index + written.length)) ? undefined : update,
      };
    } else if (cited.isNamedWithIt && first > lengthOf(file) + NEAR) {
      yield {
        range,
        messageId: 'pastEnd',
        data: { path, lines: count(lengthOf(file), 'line'), was: first },
        cause: path,
      };
    }
  }
}

const lengthOf = (file: SourceFile): number => file.lineAt(file.text.trimEnd().length);

const length = lazy(() => {
  const word = wordsIn(LINE_WORDS).join('|');
  return new RegExp(
    String.raw`^(\x60?(?: size| is| has)?[\s(（:|#,—–-]{1,60}(?:now )?[~≈约約]?)(\d{1,3}(?:,\d{3})+|\d+) ?(?:${word})(?! ?\p{L})`,
    'iu',
  );
});

/** Files that a note gives a length. Each edit changes that, so only one that gives a wrong idea of the file counts. */
export function* staleLengths(statement: Statement, project: Project): Generator<StaleValue> {
  const { text } = statement;
  for (const { path, start, end } of /\d ?\p{L}/u.test(text) ? filesNamedIn(project.manifests, text) : []) {
    const [, gap = '', written] = length().exec(text.slice(end, end + 100)) ?? [];
    if (!path || written === undefined || !project.code.file(path).text) continue;
    const [noted, actual] = [Number(written.replaceAll(',', '')), lengthOf(project.code.file(path))];
    if (Math.max(noted, actual) < Math.max(1.5 * Math.min(noted, actual), Math.min(noted, actual) + 50)) continue;
    const range = rangeIn(statement, end + gap.length, written);
    yield {
      range: [statement.start + start, range[1]],
      messageId: 'count',
      data: { path, count: actual, things: 'lines', was: written },
      cause: 'lengths',
      update: { range, text: String(actual) },
    };
  }
}
