import { cues } from './cues/index.js';
import type { PhraseList } from './phrase-list.js';
import { status } from './status/index.js';
import type { Token } from './tokenize.js';

/** A negation stands at most this many characters before the word that it denies. */
const REACH = 20;
/** Alone, "antes" and "avant" mean "formerly". With these words they mean "before", which says nothing of the past. */
const BEFORE_SOMETHING = /^(?:antes|avant)[ *]{1,3}(?:d'|(?:de|del|d[oa]s?|que|l[ea]s?|chaque)\b)/i;

function affirms(phrases: PhraseList, text: string, tokens?: readonly Token[]): boolean {
  const isDenied = (start: number): boolean => {
    const before = text.slice(Math.max(0, start - REACH), start).trimEnd();
    return status('negation')
      .rangesIn(before)
      .some(([, end]) => end === before.length);
  };
  return phrases.offsetsIn(text, tokens).some((start) => !isDenied(start) && !BEFORE_SOMETHING.test(text.slice(start)));
}

/** Whether a text says that some work is over. "Not done" does not. Pass `tokens` if the text's are at hand. */
export const callsFinished = (text: string, tokens?: readonly Token[]): boolean =>
  affirms(cues('finished'), text, tokens);

/** Whether a text says that a fault was seen to. "Not fixed" does not. */
export const callsClosed = (text: string): boolean => affirms(status('closed'), text);
