import { lazy, remember } from '../base/memo.js';
import { countUpTo } from '../markdown/range.js';
import { CJK } from './length.js';
import { tokenize, type Token } from './tokenize.js';
import { phrasesIn } from './word-list.js';

/** Chinese and Japanese have no spaces, and Korean joins endings to a word, so their phrases are found anywhere. */
const FOUND_ANYWHERE = CJK;
const PLAIN = /^[a-z]+(?: [a-z]+)*$|^[A-Z][a-zA-Z]*$/;

const isWording = ({ kind }: Token): boolean => kind === 'word' || kind === 'code';
const endOf = ({ offset, text }: Token): number => offset + text.length;

const isWord = (token: Token | undefined, word: string): boolean => token?.folded === word || token?.text === word;

/** The last token of the first phrase whose words stand at a place. */
function lastOfLongest(phrases: readonly string[][], tokens: readonly Token[], at: number): Token | undefined {
  const found = phrases.find((words) => words.every((word, step) => isWord(tokens[at + step], word)));
  return found && tokens[at + found.length - 1];
}

/**
 * Plain phrases with commas between them, in any language. They match whole words in any case, outside inline code.
 * A `*` at the end of a one-word phrase stands for any ending, as in `удал*`. A word with a capital matches
 * only as it is written, since "todo" is Spanish too.
 */
export class PhraseList {
  readonly #index: () => { byFirstWord: Map<string, string[][]>; stems: RegExp | undefined; anywhere: string[] };

  constructor(...lists: readonly string[]) {
    this.#index = lazy(() => {
      const index = { byFirstWord: new Map<string, string[][]>(), stems: [] as string[], anywhere: [] as string[] };
      for (const phrase of lists.flatMap(phrasesIn).filter(Boolean)) {
        if (FOUND_ANYWHERE.test(phrase)) index.anywhere.push(phrase);
        else if (phrase.endsWith('*')) index.stems.push(phrase.slice(0, -1));
        else {
          const words = PLAIN.test(phrase) ? phrase.split(' ') : tokenize(phrase).map(({ folded }) => folded);
          remember(index.byFirstWord, words[0]?.toLowerCase() ?? '', () => []).push(words);
        }
      }
      for (const phrases of index.byFirstWord.values()) phrases.sort((a, b) => b.length - a.length);
      return { ...index, stems: index.stems.length > 0 ? new RegExp(`^(?:${index.stems.join('|')})`) : undefined };
    });
  }

  /** The start and end of each phrase that is found, in rising order. Pass `tokens` if the text's are at hand. */
  rangesIn(text: string, tokens: readonly Token[] = tokenize(text)): [start: number, end: number][] {
    const { byFirstWord, stems, anywhere } = this.#index();
    const ranges: [number, number][] = [];
    tokens.forEach((token, at) => {
      if (token.kind === 'code') return;
      const phrases = byFirstWord.get(token.folded);
      const last = phrases && lastOfLongest(phrases, tokens, at);
      if (last ?? stems?.test(token.folded)) ranges.push([token.offset, endOf(last ?? token)]);
    });
    if (anywhere.length === 0 || !FOUND_ANYWHERE.test(text)) return ranges;
    for (const phrase of anywhere) {
      for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
        const owner = tokens[countUpTo(tokens, at, ({ offset }) => offset) - 1];
        if (owner?.kind !== 'code') ranges.push([at, at + phrase.length]);
      }
    }
    return ranges.sort((a, b) => a[0] - b[0]);
  }

  /** Where each phrase that is found starts, in rising order. */
  offsetsIn(text: string, tokens?: readonly Token[]): number[] {
    return this.rangesIn(text, tokens).map(([start]) => start);
  }

  isIn(text: string, tokens?: readonly Token[]): boolean {
    return this.rangesIn(text, tokens).length > 0;
  }

  /** Whether a phrase comes before any other word. Marks and numbers may stand in front of it. */
  opens(text: string, tokens: readonly Token[] = tokenize(text)): boolean {
    const first = tokens.find(isWording);
    return this.rangesIn(text, tokens).some(([start]) => start === first?.offset);
  }

  /** Whether a phrase comes after every other word. */
  closes(text: string, tokens: readonly Token[] = tokenize(text)): boolean {
    const last = tokens.findLast(isWording);
    return last !== undefined && this.rangesIn(text, tokens).some(([, end]) => end >= endOf(last));
  }

  /** Whether one phrase is all the words of a text. */
  isAllOf(text: string, tokens: readonly Token[] = tokenize(text)): boolean {
    const [first, last] = [tokens.find(isWording), tokens.findLast(isWording)];
    if (!first || !last) return false;
    return this.rangesIn(text, tokens).some(([start, end]) => start === first.offset && end >= endOf(last));
  }
}

/** Gives the phrases of one kind, or of several together, in every language, since one note often mixes two. */
export function phrasesByKind<Kind extends string>(
  languages: readonly Readonly<Record<Kind, string>>[],
): (...kinds: Kind[]) => PhraseList {
  const lists = new Map<string, PhraseList>();
  const read = (kinds: Kind[]): PhraseList =>
    new PhraseList(...languages.flatMap((language) => kinds.map((kind) => language[kind])));
  return (...kinds) => remember(lists, kinds.join(), () => read(kinds));
}

/** Spanish and Portuguese notes are often typed without their accents. */
export function withOrWithoutAccents<Kind extends string>(language: Record<Kind, string>): Record<Kind, string> {
  const lists = Object.entries<string>(language).map(([kind, list]) => {
    const plain = list.normalize('NFD').replace(/\p{M}/gu, '');
    return [kind, plain === list ? list : `${list}, ${plain}`];
  });
  return Object.fromEntries(lists) as Record<Kind, string>;
}
