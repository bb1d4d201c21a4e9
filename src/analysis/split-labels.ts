import type { Nodes, Paragraph, TableCell } from 'mdast';
import { lazy } from '../files/memo.js';
import { blocksIn, isDivision, type Part } from '../markdown/outline.js';
import { descendants, plainText } from '../markdown/tree.js';
import { excerpt } from '../text/phrases.js';
import { maskSecrets } from '../text/secrets.js';
import { wordsIn } from '../text/word-list.js';
import { AUXILIARIES, EMPTY_VERBS, FILLERS } from '../text/words/generic.js';
import { EMPTY_IN_A_HOOK, ORDER_WORDS } from '../text/words/index-notes.js';

const HOOK_LENGTH = 140;
const TITLE_LENGTH = 60;
const PHRASE_LENGTH = 44;
/** A hook has room for a handful of phrases, so a sample of the notes, and the start of each, is enough. */
const SAMPLE = { notes: 80, characters: 400 };

const emptyWords = lazy(
  () => new Set([FILLERS, AUXILIARIES, EMPTY_VERBS, EMPTY_IN_A_HOOK, ORDER_WORDS].flatMap(wordsIn)),
);

const IDENTIFIER = /^`[a-z_@-][\w:.-]{2,40}(?:\(\))?`$/i;
const FILE_NAME = /\.[a-z]{1,4}`$/;
const DATE = /\b\d{4}-\d\d(?:-\d\d[a-z]?)?\b/g;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** What a pointer must not repeat, since it would be a second place to go stale or to leak from. */
const isUnfit = (word: string): boolean =>
  /[\\=@$<>{}*…]|^[~.]?\/.|\/.*[/.]/.test(word) || (word.length > 16 && /\d/.test(word) && !UNSPACED.test(word));

const isEmptyWord = (word: string): boolean => !/\p{L}{2}/u.test(word) || emptyWords().has(word.toLowerCase());

const isTelling = (phrase: string): boolean =>
  phrase.length <= PHRASE_LENGTH && !phrase.split(/[ `-]/).every(isEmptyWord);

const textOf = (node: Nodes): string =>
  maskSecrets((node.type === 'code' ? node.value : plainText(node)).slice(0, SAMPLE.characters));

/** A heading or label as the text of a link: without markup, paths, dates, asides or a closing colon. */
export function titleOf(label: Nodes | string): string {
  const words = (typeof label === 'string' ? label : textOf(label))
    .replace(/\([^()]{0,200}\)|（[^（）]{0,200}）/g, (aside, at: number, text: string) =>
      /\w/.test(text[at - 1] ?? '') ? aside : ' ',
    )
    .replace(DATE, ' ')
    .replace(/[`[\]\p{Extended_Pictographic}\uFE0F\u200D]/gu, '')
    .split(/\s+/)
    .filter((word) => word && !isUnfit(word));
  const isWord = (word: string): boolean => /[\p{L}\p{N}]/u.test(word);
  const title = words.slice(words.findIndex(isWord), words.findLastIndex(isWord) + 1).join(' ');
  return excerpt(title.replace(/^\d+[.)] |[:：]$/g, ''), TITLE_LENGTH);
}

/** What parts of an index are about, in their own words: subheadings first, then labels and names, then phrases. */
export function subjectsOf(parts: readonly Part[], title: string): string[] {
  const [only] = parts;
  const inside = parts.length === 1 && only && isDivision(only) ? only.children : parts;
  const headings = inside.flatMap((part) => (isDivision(part) && part.label?.type === 'heading' ? part.label : []));
  const notes = sample(sample(inside.flatMap(blocksIn)).flatMap(({ nodes }) => nodes.flatMap(notesIn)));
  const texts = notes.map(textOf);
  const leads = notes.flatMap((note, index) => (note.type === 'code' ? [] : (leadOf(note, texts[index] ?? '') ?? [])));
  const prose = texts.filter((_, index) => notes[index]?.type !== 'code');

  const keyOf = (phrase: string): string => phrase.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const seen = new Set(['', keyOf(title), ...title.split(' ').map(keyOf)]);
  const distinct = (phrases: readonly string[]): string[] =>
    phrases.filter((phrase) => isTelling(phrase) && seen.size < seen.add(keyOf(phrase)).size);
  const isEnough = (): boolean => subjects.join(', ').length > HOOK_LENGTH / 3;
  const subjects = distinct(sample(headings).map(titleOf));
  if (isEnough()) return subjects;
  subjects.push(...distinct(leads));
  if (isEnough()) return subjects;
  for (const word of subjects.flatMap((subject) => subject.split(' '))) seen.add(keyOf(word));
  return [...subjects, ...distinct(keyPhrases(prose.length > 0 ? prose : texts)).slice(0, 6)];
}

/** As many subjects as fit on a line. Of a numbered series, such as `shard-1` to `shard-70`, it names both ends. */
export function hookOf(subjects: readonly string[]): string {
  const series = new Map<string, string[]>();
  for (const subject of subjects) {
    const key = subject.replace(/\d+/g, '0');
    series.set(key, [...(series.get(key) ?? []), subject]);
  }
  const phrases = [...series.values()].flatMap((all) => (all.length > 2 ? [[all[0], all.at(-1)].join(' … ')] : all));
  let hook = '';
  for (const phrase of phrases) {
    if (hook.length + phrase.length > HOOK_LENGTH) return `${hook}, …`;
    hook += hook ? `, ${phrase}` : phrase;
  }
  return hook;
}

/** Evenly spread, with both ends. */
function sample<Item>(items: readonly Item[]): readonly Item[] {
  if (items.length <= SAMPLE.notes) return items;
  const step = (items.length - 1) / (SAMPLE.notes - 1);
  return Array.from({ length: SAMPLE.notes }, (_, index) => items[Math.round(index * step)]).flatMap(
    (item) => item ?? [],
  );
}

type Note = Paragraph | TableCell | Extract<Nodes, { type: 'code' }>;

function notesIn(node: Nodes): Note[] {
  if (node.type === 'paragraph' || node.type === 'code') return [node];
  if (node.type === 'table') return node.children.slice(1).flatMap((row) => row.children.slice(0, 1));
  if (node.type === 'listItem') return node.children.slice(0, 1).flatMap(notesIn);
  return node.type === 'list' || node.type === 'blockquote' ? node.children.flatMap(notesIn) : [];
}

/** What a note calls its subject: the link or bold words that open it, the words before a colon, or a name in code. */
function leadOf(note: Paragraph | TableCell, text: string): string | undefined {
  const [first] = note.children;
  const isMarked = first && ['link', 'linkReference', 'strong'].includes(first.type);
  const label = isMarked ? textOf(first) : /^([^:：—`]{2,44})(?::\s|:$|：|—)/.exec(text)?.[1];
  const title = label === undefined ? '' : titleOf(label);
  if (isTelling(title)) return title;
  // A note that opens with a path is about that file.
  const stem = /^`[^`\s]*?([^`\s/.]{1,80})\.[a-z]{1,4}`/.exec(text.slice(0, 160))?.[1]?.replace(/-?\d{4}-\d\d.*/, '');
  if (stem && isTelling(stem) && !isUnfit(stem)) return stem;
  for (const node of descendants(note)) {
    const code = node.type === 'inlineCode' ? `\`${node.value}\`` : '';
    if (IDENTIFIER.test(code) && isTelling(code) && !FILE_NAME.test(code) && !isUnfit(code) && text.includes(code))
      return code;
  }
  return undefined;
}

/** Runs of up to three words between punctuation and empty words, those whose words recur first. */
export function keyPhrases(texts: readonly string[]): string[] {
  const phrases: string[][] = [];
  for (const clause of texts.flatMap((text) => text.split(/`[^`]*`|[.:](?:\s|$)|[,;!?()[\]"|、。，；：！？（）]/))) {
    let run: string[] = [];
    for (const word of [...clause.split(/\s+/), '']) {
      const isBreak =
        isEmptyWord(word) || isUnfit(word) || /[/`]|\.\w/.test(word) || (word.length > 30 && !UNSPACED.test(word));
      if (!isBreak) run.push(UNSPACED.test(word) ? excerpt(word, 16) : word);
      if (run.length > 0 && (isBreak || run.length === 3)) {
        phrases.push(run);
        run = [];
      }
    }
  }
  const counts = new Map<string, number>();
  for (const word of phrases.flat()) counts.set(word.toLowerCase(), (counts.get(word.toLowerCase()) ?? 0) + 1);
  const score = (words: readonly string[]): number =>
    words.reduce((sum, word) => sum + 1 + Math.log(counts.get(word.toLowerCase()) ?? 1), 0);
  const used = new Set<string>();
  return phrases
    .map((words) => ({ words, score: score(words) }))
    .sort((a, b) => b.score - a.score)
    .filter(
      ({ words }) => words.filter((word) => used.size < used.add(word.toLowerCase()).size).length > words.length / 2,
    )
    .map(({ words }) => words.join(' '));
}
