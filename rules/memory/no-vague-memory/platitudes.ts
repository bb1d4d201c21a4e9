import { stemmer } from 'stemmer';
import { lazy } from '../../../src/base/memo.js';
import { tokenize, wordsOf, type Token } from '../../../src/language/tokenize.js';
import { wordSet, wordsIn } from '../../../src/language/word-list.js';
import { EVASIONS, GRAMMAR, JUDGEMENTS, NOUNS, PURE_PRAISE, SORTING, VERBS } from './words.js';

/** No platitude runs longer, so most entries are passed over unread. */
const LONGEST = 100;
/** More plain words than this, put together, describe something. */
const MOST_PLAIN_WORDS = 4;
const PUNCTUATION = /^[.,!&]$/;
const LABEL = /^([a-z]+(?: [a-z]+)?): /i;
const STRESS = /^(?:important|note|remember|rule|tip)$/i;
const WISH = /^(?:the )?user (?:prefers|wants|likes|values|cares about) /i;
const LEAD = new Set(['always', 'please', "don't", 'do', 'not', 'never', 'you', 'should', 'must']);
const DEMANDS = new Set(['should', 'must', 'matters', 'important', 'essential', 'crucial']);

const [verbs, grammar, purePraise] = [wordSet(VERBS), wordSet(GRAMMAR), wordSet(PURE_PRAISE)];
const sorting = wordSet(SORTING);
const judgements = wordSet(`${JUDGEMENTS} ${EVASIONS}`);
const plainStems = lazy(() => new Set(wordsIn(`${VERBS} ${NOUNS}`).map(stemmer)));

function kindOf(word: string): 'judgement' | 'grammar' | 'plain' | 'specific' {
  if (judgements().has(word) || judgements().has(word.replace(/ly$/, ''))) return 'judgement';
  if (/^(?:well|high)-[a-z]+$/.test(word)) return 'judgement';
  return grammar().has(word) ? 'grammar' : plainStems().has(stemmer(word)) ? 'plain' : 'specific';
}

const isSubject = (word: string): boolean => kindOf(word) === 'specific' && !sorting().has(word);

/** A capital inside a sentence makes a name of a plain word: "Follow SOLID", "Use Clean Architecture". */
const isName = ({ text, folded }: Token): boolean => text !== folded && !/^(?:apis?|ui|always|must|not)$/.test(folded);

/** Whether a text orders or demands something, in words that could be said of any project and cannot be checked. */
export function isPlatitude(text: string): boolean {
  if (text.length > LONGEST) return false;
  const [written = '', label = ''] = LABEL.exec(text) ?? [];
  // A label such as "Style:" sorts a note, and one such as "Refunds:" gives it a subject.
  if (!STRESS.test(label) && wordsOf(label).some(isSubject)) return false;
  const tokens = tokenize(text.slice(written.length).replace(WISH, 'Prefer ')).filter(
    ({ text }) => !PUNCTUATION.test(text),
  );
  if (tokens.length < 2 || tokens.some(({ kind }) => kind !== 'word') || tokens.slice(1).some(isName)) return false;
  const words = tokens.map(({ folded }) => folded);
  const start = words.findIndex((word) => !LEAD.has(word));
  const isOrder =
    verbs().has(words[start] ?? '') && !/^(?:is|are)$/.test(words[start + 1] ?? '') && !words.includes('is');
  if (!isOrder && !words.some((word) => DEMANDS.has(word))) return false;

  const kinds = words.slice(start).map(kindOf);
  const amount = (wanted: string): number => kinds.filter((kind) => kind === wanted).length;
  if (amount('judgement') === 0 || amount('plain') > MOST_PLAIN_WORDS) return false;
  // "Handle pagination properly" names a subject, and says nothing of it.
  const onlyPraises = isOrder && words.length === start + 3 && words.some((word) => purePraise().has(word));
  return amount('specific') === 0 || (onlyPraises && amount('specific') === 1 && /^[a-z]+$/.test(words.join('')));
}

/** Whether a heading names one thing, such as a file, a ticket or "Tax rounding", which the notes below it are about. */
export const namesOneThing = (heading: string): boolean =>
  /[`#\d]|\w[./_]\w|[a-z][A-Z]/.test(heading) || wordsOf(heading).filter(isSubject).length > 1;
