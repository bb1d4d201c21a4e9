import type { Token } from './lexicon.js';
import { unsigned, weightOf, type Passage } from './passage.js';
import { areApart, scopeOf, type Setting } from './setting.js';
import { differInOrder } from './word-order.js';

/** The share of a passage that a shorter one must keep to count as the same. */
const MIN_KEPT = 0.6;
/** From this weight up, one more plain word is wording and not a new fact. */
const LONG = 6;
/** Below this weight, a passage takes its subject from its heading. */
const SELF_CONTAINED = 4;

/** Whether `copy` says what `original` says, and nothing more. */
export function repeats(copy: Passage, original: Passage): boolean {
  const added = missingFrom(original, copy, 1);
  const dropped = added && missingFrom(copy, original, original.weight * (1 - MIN_KEPT));
  if (!added || !dropped) return false;

  const [newWords, lostWords] = [added.filter(({ light }) => !light), dropped.filter(({ light }) => !light)];
  if (newWords.length > 0 && (copy.weight < LONG || lostWords.length > 0 || newWords.some(isFact))) return false;
  // "Write the tests" is not "run the tests".
  if (added.some(isVerb) && dropped.some(isVerb)) return false;
  if (lostWords.some((token) => scopeOf(token) !== undefined || token.term === 'not')) return false;
  if (lostWords.length > 0 && isConditional(original) !== isConditional(copy)) return false;
  if (hasException(copy) !== hasException(original)) return false;
  return shareSubject(copy, original) && !differInOrder(copy.claims, original.claims);
}

const VERBS = /^(?:run|write|creat|add|store|call|pass|defin|host)$/;
const isVerb = ({ term }: Token): boolean => VERBS.test(term);
const isFact = (token: Token): boolean =>
  token.role !== 'word' || scopeOf(token) !== undefined || token.term > '\u3000';
const isConditional = ({ claims }: Passage): boolean => claims.some(({ conditional }) => conditional);
const hasException = ({ claims }: Passage): boolean =>
  claims.some(({ tokens }) => tokens.some(({ word }) => word === 'unless' || word === 'except' || word === 'until'));

/** The words of `source` that `target` and its headings lack. Undefined if they weigh too much, or it says otherwise. */
function missingFrom(target: Passage, source: Passage, limit: number): Token[] | undefined {
  const missing: Token[] = [];
  let [weight, shared] = [0, 0];
  for (const [key, token] of source.terms) {
    const match = target.terms.get(key);
    if (match) {
      // `user` and `users` are two names.
      if (match.code && token.code && match.word !== token.word) return undefined;
      if (!token.light) shared++;
    } else if (!target.setting.terms.has(unsigned(key)) && !hasBothSigns(key, source, target)) {
      if (!token.light) weight += weightOf(token);
      if (weight > limit) return undefined;
      missing.push(token);
    }
  }
  return shared > 0 && shared * 2 >= source.keys.length ? missing : undefined;
}

/** "Named exports, not default exports" has "exports" on both sides; "named, not default, exports" on one. */
function hasBothSigns(key: string, source: Passage, target: Passage): boolean {
  const other = (key.startsWith('+') ? '-' : '+') + unsigned(key);
  return source.terms.has(other) && target.terms.has(other);
}

/** Whether the headings above two passages leave them talking about the same thing. */
function shareSubject(a: Passage, b: Passage): boolean {
  if (areApart(a.setting.scopes, b.setting.scopes)) return false;
  if (Math.min(a.weight, b.weight) >= SELF_CONTAINED) return true;
  const knows =
    ({ terms, setting }: Passage) =>
    (term: string) =>
      setting.terms.has(term) || terms.has(`+${term}`) || terms.has(`-${term}`);
  return !areUnrelated(a.setting, knows(a), b.setting, knows(b));
}

/** Whether each of two settings names something, and neither names anything that the other side mentions. */
export const areUnrelated = (
  a: Setting,
  aKnows: (term: string) => boolean,
  b: Setting,
  bKnows: (term: string) => boolean,
): boolean => a.specific.length > 0 && b.specific.length > 0 && !a.specific.some(bKnows) && !b.specific.some(aKnows);
