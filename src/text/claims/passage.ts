import type { Claim, Stance } from './claim.js';
import { isIdeograph } from './cjk.js';
import type { Token } from './lexicon.js';
import type { Setting } from './setting.js';

/** One or more clauses, as they are compared for repetition. */
export interface Passage {
  readonly claims: readonly Claim[];
  readonly setting: Setting;
  /** Its words by their terms, each with a sign for its clause's stance. */
  readonly terms: ReadonlyMap<string, Token>;
  /** The signed terms that are not light, sorted. */
  readonly keys: readonly string[];
  /** How much it says, in words. */
  readonly weight: number;
}

const SIGNS: Readonly<Record<Stance, string>> = { do: '+', dont: '-', may: '?', neednt: '~' };

export const unsigned = (key: string): string => key.slice(1);

export const weightOf = ({ light, term }: Token): number => (light || isIdeograph(term) ? 0.5 : 1);

export function passageOf(claims: readonly Claim[], setting: Setting): Passage {
  const terms = new Map<string, Token>();
  for (const { about, rejected, stance } of claims) {
    for (const token of about) terms.set(SIGNS[stance] + token.term, token);
    for (const token of rejected) terms.set(SIGNS[stance === 'dont' ? 'do' : 'dont'] + token.term, token);
  }
  const keys: string[] = [];
  let weight = 0;
  terms.forEach((token, key) => {
    if (!token.light) keys.push(key);
    weight += weightOf(token);
  });
  return { claims, setting, terms, keys: keys.sort(), weight };
}

export function sentencesOf(claims: readonly Claim[]): Claim[][] {
  const sentences: Claim[][] = [];
  for (const claim of claims) {
    const last = sentences.at(-1);
    if (last?.[0]?.sentence === claim.sentence) last.push(claim);
    else sentences.push([claim]);
  }
  return sentences;
}

/** Whether a passage or its headings have a term, in whatever stance. */
export const mentions = ({ terms, setting }: Passage, term: string): boolean =>
  terms.has(`+${term}`) ||
  terms.has(`-${term}`) ||
  terms.has(`?${term}`) ||
  terms.has(`~${term}`) ||
  setting.terms.has(term);
