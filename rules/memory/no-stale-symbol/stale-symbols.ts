import type { SourceFile } from '../../../src/code/code.js';
import { declaresName } from '../../../src/code/declarations.js';
import { orderOf, type Order } from '../../../src/code/note-age.js';
import { isCodeLike } from '../../../src/code/names.js';
import { isPieceOfCode, namesIn, spansIn, type Quote } from '../../../src/code/quotes.js';
import { removalOf } from '../../../src/code/removals.js';
import { Snippet } from '../../../src/code/snippet.js';
import { isData, isTest } from '../../../src/code/source-kinds.js';
import { filesNamedIn } from '../../../src/code/named-files.js';
import { isExcused, isExcusedAlthoughOlder, speaksOfChange } from '../../../src/language/excuses/index.js';
import type { Document } from '../../../src/markdown/document.js';
import { entryAt } from '../../../src/markdown/items.js';
import { isAccount } from '../../../src/project/accounts.js';
import { departureOf } from '../../../src/project/departures.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { subjectsOf } from '../../../src/project/subjects.js';
import { lossOf, type Loss } from './losses.js';

export interface StaleSymbol extends Quote, Loss {
  /** Where the inline code or the block around it starts. */
  readonly spanStart: number;
  readonly order: Order | undefined;
  /** Set when it only left the file that the note names: the file that has it now. */
  readonly home?: string;
}

/** How many characters may stand between a name and the file that a note puts it in. */
const BESIDE = 14;

/** A plain word is the project's in `Role.ADMIN` if `Role` is, and so is not in `Cargo.lock` or `Promise.all`. */
function isOthersMember({ code }: Project, { text }: Quote, span: Quote): boolean {
  if (isCodeLike(text)) return false;
  const owner = new RegExp(String.raw`\b([A-Z]\w*)\W{1,2}${text}[?!]?$`).exec(span.text)?.[1];
  return owner !== undefined && ![...code.filesWith(owner)].some((file) => declaresName(file.code, owner));
}

/** A name that the source has lost altogether. */
function lostName(document: Document, project: Project, name: Quote, span: Quote): Loss | undefined {
  const { text, range, setting } = name;
  const loss = lossOf(project, text);
  if (!loss || isOthersMember(project, name, span)) return undefined;
  const entry = entryAt(document, range[0]);
  if (loss.successor && entry && new Snippet(loss.successor).isIn(entry.text)) return undefined;
  const order = loss.commit ? orderOf(project.history, document, range[0], loss.commit) : 'unknown';
  if (!loss.wasOwn) {
    // Advice on a library holds whether or not the project uses it just now, unless it says which file does.
    const isOlderQuote = entry && setting === 'inline' && order === 'before';
    return isOlderQuote && departureOf(project, document, entry, text) ? loss : undefined;
  }
  // An example makes up its own variables, and the words of a signature only say what to pass.
  const isMadeUp = setting === 'block' && declaresName(span.text, text);
  const isPassing =
    setting === 'block'
      ? isMadeUp || isTest(loss.path)
      : /[({][^()]{0,80}$/.test(document.slice([span.range[0], range[0]]));
  if (isMadeUp && isTest(loss.path)) return undefined;
  if (order === 'before') return loss;
  // A note that may be newer than the change may know of it, and say so in any words.
  // A word that is called, or has a capital or an owner, is as good as several, unless git shows the note to be newer.
  const isName = isCodeLike(text) || (order === 'unknown' && !/^[a-z]+$/.test(span.text));
  const isPlain = isName && !(isPassing && setting !== 'prose');
  return isPlain && !speaksOfChange(document, range) ? loss : undefined;
}

/** Whether a file declares a name, or may pass it on from another. */
function offers({ path, code }: SourceFile, name: string): boolean {
  if (!new Snippet(name).isIn(code)) return /\bexport \* from\b/.test(code);
  const passesOn = /\bexport (?:type )?[{*]|\bpub use\b|\b__all__\b/.test(code) || path.endsWith('__init__.py');
  return passesOn || declaresName(code, name);
}

/** A name that a note puts in one file, and that another declares now. */
function movedName(
  document: Document,
  project: Project,
  { text, range }: Quote,
): Omit<StaleSymbol, keyof Quote | 'spanStart' | 'order'> | undefined {
  const { code, history, manifests } = project;
  const [lineStart, lineEnd] = document.lineAt(range[0]);
  const line = document.slice([lineStart, lineEnd]);
  if (!isCodeLike(text) || !/\w\.[a-z]/.test(line)) return undefined;
  const files = project.once(movedName, line, () => filesNamedIn(manifests, line));
  const [start, end] = [range[0] - lineStart, range[1] - lineStart];
  const beside = files.find((file) => Math.max(file.start - end, start - file.end) <= BESIDE);
  const snippet = new Snippet(text);
  const having = files.filter(({ path }) => path && snippet.isIn(code.file(path).text));
  // The file that it has left may go on using it.
  if (!beside?.path || having.some(({ path }) => path !== beside.path) || offers(code.file(beside.path), text))
    return undefined;
  const removal = removalOf(history, { text, declared: true, path: beside.path });
  if (!removal) return undefined;
  const [home, other] = [...code.filesWith(text)].filter((file) => !isTest(file.path) && declaresName(file.code, text));
  const isOlder = orderOf(history, document, range[0], removal.commit) === 'before';
  const isKnown = (!isOlder || having.length > 0) && speaksOfChange(document, range);
  return home && !other && !isKnown
    ? { path: beside.path, commit: removal.commit, wasOwn: true, home: home.path }
    : undefined;
}

/** A name that the file which a note is about has stopped declaring since, although the source has it elsewhere. */
function departedName(document: Document, project: Project, { text, range }: Quote): Loss | undefined {
  const { code, history } = project;
  const entry = isCodeLike(text) ? entryAt(document, range[0]) : undefined;
  const subjects = entry ? subjectsOf(project, document, entry) : [];
  const snippet = new Snippet(text);
  if (subjects.some((path) => snippet.isIn(code.file(path).text) || offers(code.file(path), text))) return undefined;
  for (const path of subjects.filter((each) => !isData(each))) {
    const { commit } = removalOf(history, { text, declared: true, path }) ?? {};
    if (commit && orderOf(history, document, range[0], commit) === 'before') return { path, commit, wasOwn: true };
  }
  return undefined;
}

/** Code that a note quotes from a file, and that no file has now. Without a file it may be any pattern or advice. */
function lostPiece(document: Document, project: Project, { text, range }: Quote): Loss | undefined {
  const entry = entryAt(document, range[0]);
  const departure = entry && departureOf(project, document, entry, text);
  if (!departure || project.code.has(text)) return undefined;
  const isOlder = orderOf(project.history, document, range[0], departure.commit) === 'before';
  return isOlder ? { ...departure, wasOwn: true } : undefined;
}

/** Each mention of a name or a piece of code that the source has lost, in the order of the text. */
export function* staleSymbols(context: FileInProject): Generator<StaleSymbol> {
  const { document, project } = context;
  for (const span of spansIn(document)) {
    if (isAccount(context, span.range[0])) continue;
    const found = [...namesIn(span)].flatMap((name) => {
      const loss =
        lostName(document, project, name, span) ??
        movedName(document, project, name) ??
        departedName(document, project, name);
      return loss ? { ...name, ...loss } : [];
    });
    const piece = found.length === 0 && isPieceOfCode(span) ? lostPiece(document, project, span) : undefined;
    for (const stale of piece ? [{ ...span, ...piece }] : found) {
      const order = stale.commit && orderOf(project.history, document, stale.range[0], stale.commit);
      const allows = order === 'before' ? isExcusedAlthoughOlder : isExcused;
      if (!allows(document, stale.range)) yield { ...stale, order, spanStart: span.range[0] };
    }
  }
}
