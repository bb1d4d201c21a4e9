import { keepingLast } from '../../../src/base/memo.js';
import { isToolFile } from '../../../src/code/named-files.js';
import { spansIn, type Quote } from '../../../src/code/quotes.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';
import { descendants, rangeOf } from '../../../src/markdown/tree.js';
import { branchesIn, isTree, type Branch } from './trees.js';

export interface PathMention {
  /** With forward slashes, and without a leading `./`, a closing slash, a line number or a symbol. */
  readonly path: string;
  readonly range: Range;
  /** `name` has neither an extension nor a closing slash, so it may be a branch, a package or a pair of words. */
  readonly form: 'file' | 'folder' | 'name';
  /**
   * `run` is the file that a command runs, and `listed` a word of a drawn tree. `part` is cut from something longer: a
   * line of code, a glob, or a path that starts with an alias or at the top of a disk. A `link` has the whole path,
   * and a `topic` is written as `[[name]]`.
   */
  readonly setting: 'inline' | 'prose' | 'run' | 'listed' | 'part' | 'link' | 'topic';
  /** True when any number of its first folders may lie outside the project. */
  readonly isAbsolute?: boolean;
  /** In a tree, the line that it is drawn under. */
  readonly branch?: Branch | undefined;
}

const SEGMENT = /^(?:[\p{L}\p{M}\d_.][\p{L}\p{M}\d_.+-]*|\[[\w.]+\]|\([\w-]+\))$/u;
const EXTENSION = /[^./]\.[a-z][a-z\d]{0,9}$/;
/** Such as `.nvmrc`. */
const DOT_FILE = /^\.[a-z][\w-]{3,}$/;
/** A place in the file: `:12`, `:12-30`, `#L12`, `::test_name`, `:render()`. */
const PLACE = /[:#][^/]{0,100}$/;
const WORD = /[^\s"'“”,;|\u2500-\u257F\u3001-\u30FF\u4E00-\u9FFF\uAC00-\uD7AF\uFF00-\uFFEF]+/g;
const SHELLS = /^(?:`{3,}|~{3,})(?:sh|bash|zsh|shell|console|powershell)?\s|^(?![`~]{3})/;

/** Reads one word as a relative path or a file's name. Globs, templates, URLs and aliases are neither. */
function readPath(word: string, offset: number, setting: PathMention['setting']): PathMention | undefined {
  if (word.length > 300 || !/[./\\]|file$/.test(word)) return undefined;
  const written = word.replace(PLACE, '');
  const slashed = written.replaceAll('\\', '/');
  const path = slashed.replace(/^\.\//, '').replace(/\/$/, '');
  const segments = path.split('/');
  if (!segments.every((part) => SEGMENT.test(part) && !/^\.\.|[^[.]\.\./.test(part))) return undefined;
  const isFile = EXTENSION.test(path) || DOT_FILE.test(path) || isToolFile(path);
  const form = slashed.endsWith('/') ? 'folder' : isFile ? 'file' : 'name';
  if (segments.length === 1 && form === 'name') return undefined;
  return { path, form, setting, range: [offset, offset + written.length] };
}

/** In running text only an extension or a closing slash tells a path from "plan/build/ship". */
function* pathsInWords(
  document: Document,
  { text, range }: Quote,
  setting: 'prose' | 'listed',
): Generator<PathMention> {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const opening = /^\((?![\w-]+\)\/)/.test(word) ? 1 : 0;
    const mention = readPath(word.slice(opening).replace(/[.:!?)]{1,3}$/, ''), range[0] + index + opening, setting);
    if (!mention || mention.form === 'name' || (setting === 'prose' && !/[./\\]/.test(word))) continue;
    // Markup can cut a word in two, as in `src/**/a.ts` or `out/<id>/a.json`.
    const [start, end] = mention.range;
    const isCut =
      /[>}]$|\/[*_]{1,2}$/.test(document.slice([Math.max(0, start - 3), start])) || document.text[end] === '<';
    if (!isCut) yield mention;
  }
}

/** Programs whose first argument is a file that has to be there. Other arguments may be files that get written. */
const RUNS_FILE =
  /(?:^|&& |; )[ \t]{0,20}(?:\$ )?(?:(?:(?:npx|uv run|poetry run) )?(?:node|tsx|ts-node|bun|python3?|bash|sh|zsh|source|ruby|php|pwsh|pytest) |(?=\.\/))([^\s;]+)/dgm;
/** After a step out of the project, or into a new one, commands are about other files. */
const LEAVES_PROJECT = /\b(?:cd ["']?(?:\.\.|[/~$<])|git clone|ssh |mkdir )|$/;

function* pathsInCommands({ text, range }: Quote): Generator<PathMention> {
  const commands = text.replace(/(?<!\S)#.*/g, (comment) => ' '.repeat(comment.length));
  for (const { 1: word = '', indices } of commands.slice(0, commands.search(LEAVES_PROJECT)).matchAll(RUNS_FILE)) {
    const mention = readPath(word, range[0] + (indices?.[1]?.[0] ?? 0), 'run');
    if (mention?.form === 'file') yield mention;
  }
}

/** An address is matched too, and dropped, so that no path is read out of it. */
const PATH_LIKE = /\w:\/\/\S+|(?:\b[A-Z]:(?=[/\\])|[\w@~$.[/\\-])[\w@~$.+[\]/\\-]*/gi;
/** An alias, a variable, a step up, or folders that are left out. */
const LEAD = /^(?:.*\.\.|[@~]|\$\w+)[/\\]|^@(?=\w+\/)/;
const TOP = /^(?:[A-Z]:)?[/\\]/i;

/** The plain part of whatever else has a slash in it. Only git can tell whether that was a path. */
function* partsIn({ text, range, setting }: Quote): Generator<PathMention> {
  for (const { 0: word, index } of text.matchAll(PATH_LIKE)) {
    if (!/[/\\]/.test(word) || word.includes('://') || word.startsWith('~') || /[*>}:]/.test(text[index - 1] ?? ''))
      continue;
    const lead = (LEAD.exec(word) ?? TOP.exec(word))?.[0] ?? '';
    // In prose that is an import, which has a rule of its own.
    if (lead === '@' && setting === 'prose') continue;
    const isPattern = /[*{<]/.test(text[index + word.length] ?? '');
    const rest = isPattern
      ? word.slice(lead.length, word.lastIndexOf('/') + 1)
      : word.slice(lead.length).replace(/\.$/, '');
    const mention = readPath(rest, range[0] + index + lead.length, 'part');
    const isAbsolute = lead !== '' && !LEAD.test(word);
    const mayBeShort = isAbsolute ? mention?.form === 'file' : isPattern && !lead && setting === 'inline';
    if (!mention || (!mention.path.includes('/') && !mayBeShort)) continue;
    // Without an extension, that would be a route.
    if (!isAbsolute || mention.form !== 'name') yield { ...mention, isAbsolute };
  }
}

const CHOICES = /(?<![\w./-])([\w./-]{1,200})\{([\w./ -]{1,60}(?:,[\w./ -]{1,60}){1,20})\}([\w./-]{0,60}\w)?/g;

/** Each path that `routes/{api,web}.php` stands for, at the word that picks it. */
function* choicesIn({ text, range }: Quote): Generator<PathMention> {
  for (const { 1: head = '', 2: choices = '', 3: tail = '', index } of text.matchAll(CHOICES)) {
    for (const { 0: choice, index: at } of head.includes('/') ? choices.matchAll(/[^, ]+/g) : []) {
      const start = range[0] + index + head.length + 1 + at;
      const mention = readPath(head + choice + tail, start, 'part');
      if (mention) yield { ...mention, range: [start, start + choice.length] };
    }
  }
}

function wholePathsIn(document: Document, span: Quote): Iterable<PathMention> {
  const { text, range, setting } = span;
  if (setting === 'prose') return pathsInWords(document, span, 'prose');
  if (setting === 'inline') {
    const path = readPath(text.trim(), range[0] + text.indexOf(text.trim()), 'inline');
    return path ? [path] : pathsInCommands(span);
  }
  if (!isTree(text)) return SHELLS.test(text) ? pathsInCommands(span) : [];
  const branches = branchesIn(text, range[0]);
  return Array.from(pathsInWords(document, span, 'listed'), (each) => ({
    ...each,
    branch: branches.get(each.range[0]),
  }));
}

function pathsIn(document: Document, span: Quote): PathMention[] {
  const mayBeToolFile = span.setting === 'inline' && span.text.includes('file');
  if (!mayBeToolFile && !/[/\\]|\.[a-z]/.test(span.text)) return [];
  const whole = [...wholePathsIn(document, span)];
  const isNew = ({ range: [at] }: PathMention): boolean => !whole.some(({ range }) => range[0] <= at && at < range[1]);
  const parts = /[/\\]/.test(span.text) ? [...partsIn(span), ...choicesIn(span)].filter(isNew) : [];
  return [...whole, ...parts].sort((a, b) => a.range[0] - b.range[0]);
}

/** The plain parts of the globs by which a rule loads. */
function pathsInGlobs(document: Document): PathMention[] {
  const range = document.field('paths')?.valueRange;
  return range ? [...partsIn({ text: document.slice(range), range, setting: 'inline' })] : [];
}

/** The paths that a document names, in the order of the text. Links are left out. */
export const pathMentionsIn: (document: Document) => readonly PathMention[] = keepingLast(readMentions);

function readMentions(document: Document): PathMention[] {
  const links = [...descendants(document.tree)].filter(({ type }) => type.startsWith('link')).map(rangeOf);
  const inText = spansIn(document)
    .flatMap((span) => pathsIn(document, span))
    .filter(({ range: [at] }) => !links.some(([start, end]) => start <= at && at < end));
  return [...pathsInGlobs(document), ...inText];
}
