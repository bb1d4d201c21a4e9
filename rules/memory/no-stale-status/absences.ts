import type { SourceFile } from '../../../src/code/code.js';
import { declaresName } from '../../../src/code/declarations.js';
import { makingOf } from '../../../src/code/moves.js';
import { filesNamedIn } from '../../../src/code/named-files.js';
import { orderOf } from '../../../src/code/note-age.js';
import { isCodeLike } from '../../../src/code/names.js';
import { type Quote } from '../../../src/code/quotes.js';
import { arrivalOf } from '../../../src/code/removals.js';
import { Snippet } from '../../../src/code/snippet.js';
import { isData, isTest } from '../../../src/code/source-kinds.js';
import { isStub } from '../../../src/code/stubs.js';
import { describeCommit, type Commit } from '../../../src/git/history/diffs.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import { sourcesNamedIn, subjectsOf } from '../../../src/project/subjects.js';
import { excerpt } from '../../../src/secrets/quote.js';
import { claimAt, type Claim } from './claims.js';
import type { Note, Refutation } from './refutation.js';

/** Without history, a file has to be named this near to the code that it is said to lack. */
const BESIDE = 60;
/** After the name in "no `a.json` corruption" or "no `Card` is shown here", neither of which denies the file. */
const DENIES_OTHER = /^ (?!(?:exists|file|class|component|or|in|found|present|anywhere)\b|.*\byet\b)[a-z]/;

function placeOf(file: SourceFile, text: string): string {
  const [offset = 0] = new Snippet(text).offsetsIn(file.code);
  return `${file.path}:${file.lineAt(offset)}`;
}

/**
 * A review is often committed with the change that answers it. Auto memory has no dates, and "needs `x`" or "no `x`" is
 * as often said of what is there, so such a note has to call its matter open.
 */
function cameSince(
  { project, document, standing }: Note,
  { range }: Quote,
  claim: Claim,
  commit: Commit | undefined,
): commit is Commit {
  const order = commit && orderOf(project.history, document, range[0], commit);
  if (order === 'unknown' && (claim === 'wanted' || claim === 'without')) return standing.isCalledOpen();
  return order === 'before' || (order !== undefined && order !== 'after' && standing.isOpen());
}

function presentFile(quote: Quote, note: Note, claim: Claim, path: string): Refutation | undefined {
  if (claim === 'unused') return undefined;
  if (claim === 'without' && DENIES_OTHER.test(surroundingsOf(note.document, quote.range).after)) return undefined;
  const isPlain = claim === 'unbuilt' || claim === 'missing';
  if (!isPlain && !cameSince(note, quote, claim, makingOf(note.project.history, path))) return undefined;
  return { messageId: 'exists', data: { name: quote.text, path } };
}

/** Code that the files which the note is about all have. */
function presentInFile(quote: Quote, note: Note, claim: Claim, text: string): Refutation | undefined {
  const { project, document, entry } = note;
  const snippet = new Snippet(text);
  const files = subjectsOf(project, document, entry).map((path) => project.code.file(path));
  const [first] = files;
  if (!first || !files.every((file) => file.has(snippet))) return undefined;
  const name = excerpt(text);
  for (const file of files) {
    const commit = arrivalOf(project.history, text, file.path);
    if (!cameSince(note, quote, claim, commit)) continue;
    return { messageId: 'arrived', data: { name, place: placeOf(file, text), commit: describeCommit(commit) } };
  }
  const [start, end] = quote.range;
  const near = document.slice([Math.max(entry.range[0], start - BESIDE), Math.min(entry.range[1], end + BESIDE)]);
  const isNamed = filesNamedIn(project.manifests, near).some(({ path }) => path === first.path);
  const isPlain =
    isNamed && quote.setting === 'inline' && files.length === 1 && claim !== 'without' && claim !== 'wanted';
  return isPlain && note.standing.isOpen()
    ? { messageId: 'declared', data: { name, place: placeOf(first, text) } }
    : undefined;
}

function presentAnywhere(quote: Quote, note: Note, claim: Claim, name: string): Refutation | undefined {
  const { code, history } = note.project;
  if (['lacking', 'unused', 'without'].includes(claim) || !/^(?:\w+|--[\w-]+)$/.test(name)) return undefined;
  const isStyleProperty = name.startsWith('--');
  if (!isStyleProperty && !isCodeLike(name) && name === quote.text) return undefined;
  const home = [...code.filesWith(name)].find(
    (file) =>
      !isTest(file.path) &&
      !isData(file.path) &&
      (isStyleProperty ? file.code.includes(` ${name}:`) : declaresName(file.code, name)),
  );
  if (!home) return undefined;
  const place = placeOf(home, name);
  if (claim === 'unbuilt') return { messageId: 'declared', data: { name, place } };
  const commit = arrivalOf(history, name, home.path) ?? makingOf(history, home.path);
  if (!cameSince(note, quote, claim, commit)) return undefined;
  return { messageId: 'arrived', data: { name, place, commit: describeCommit(commit) } };
}

/** "There is no `FareTable`" is about the file that is named for it. */
function presentClass(quote: Quote, note: Note, claim: Claim): Refutation | undefined {
  const [path, other] =
    claim === 'without' && /^[A-Z]\w+$/.test(quote.text) ? sourcesNamedIn(note.project, quote.text) : [];
  return path && !other ? presentFile(quote, note, claim, path) : undefined;
}

/** A file or a name that a note calls missing or still to be added, and that the project has. */
export function presentThing(quote: Quote, note: Note): Refutation | undefined {
  const claim = claimAt(note.document, quote.range);
  if (!claim || (claim === 'wanted' && !note.standing.isOpen())) return undefined;
  const [named] = filesNamedIn(note.project.manifests, quote.text);
  if (named?.path && named.end - named.start === quote.text.length) return presentFile(quote, note, claim, named.path);
  // A name that several files have is no piece of code either.
  if (named && note.project.manifests.pathsNamed(quote.text).length > 0) return undefined;
  const folder = claim === 'unbuilt' ? /^(?:\.\/)?((?:[\w.-]+\/){2,})$/.exec(quote.text)?.[1] : undefined;
  if (folder && [...note.project.paths()].some((path) => path.startsWith(folder))) {
    return { messageId: 'exists', data: { name: quote.text, path: folder } };
  }
  const text = quote.text.replace(/\(\)$/, '');
  if (!/\w\w/.test(text) || (claim === 'unbuilt' && isStub(note.project.code, text))) return undefined;
  return (
    presentInFile(quote, note, claim, text) ??
    presentAnywhere(quote, note, claim, text) ??
    presentClass(quote, note, claim)
  );
}
