import { lazy } from '../files/memo.js';
import type { Clause, Reading } from './cues.js';
import { phrasesIn, wordsIn } from './word-list.js';
import { FINITE_VERB } from './words/progress.js';
import * as signs from './words/signs.js';

interface Sign {
  /** With a space on each side. */
  readonly phrase: string;
  readonly family: number;
  readonly weight: number;
}

const FAMILIES = [signs.TIME, signs.STAGE, signs.WORKBENCH];
/** A status line is short. A longer note has more room for signs by chance, so it needs one more. */
const LENGTH = { short: 90, longest: 180 };
const THRESHOLD = 3;

const signsByFirstWord = lazy(() => {
  const index = new Map<string, Sign[]>();
  for (const [family, { strong, weak }] of FAMILIES.entries()) {
    for (const [rank, list] of [weak, strong].entries()) {
      for (const phrase of phrasesIn(list).filter(Boolean)) {
        const [first = ''] = phrase.split(' ');
        index.set(first, [...(index.get(first) ?? []), { phrase: ` ${phrase} `, family, weight: rank + 1 }]);
      }
    }
  }
  return index;
});

/** Whether a clause has a verb of its own after the word in -ing that opens it: "Migrating the table locks the rows". */
export function hasMainVerb(clause: string): boolean {
  const [head = ''] = clause.split(/ (?:why|how|what|where|whether|that|before|because|since|to \w+ (?:the|an?)\b)/);
  // An article after a plain word begins the object of a verb.
  const hasObject =
    /^\S+ (?:\S+ )+?(?!(?:in|on|of|to|for|from|with|into|at|by|and|after|about|up|down|out|across|through|between|under) )\S+ (?:the|an?|every|all|your) /;
  return FINITE_VERB.test(head) || hasObject.test(head);
}

function voiceOf({ text, isBracketed, isLabel }: Clause): number {
  if (isBracketed) return 0;
  if (signs.OWN_WORK.test(text)) return 2;
  if (!isLabel && /^[a-z]+ing \S/.test(text) && !signs.NOT_ACTS.test(text) && !hasMainVerb(text)) {
    return /^\S+ (?:the|an?|it|this|through|on|up|out|from|for) /.test(text) ? 2 : 1;
  }
  return Number(signs.EVENT.test(text));
}

/** However many signs of one family a note has, they weigh no more than one strong sign. */
const weigh = (found: readonly Sign[]): number =>
  Math.min(
    2,
    found.reduce((sum, { weight }) => sum + weight, 0),
  );

/** Whether a note has enough small signs, of time, stage, workbench and voice, to be a report on work under way. */
export function readsLikeStatus({ own, words, clauses }: Reading): boolean {
  if (own.length > LENGTH.longest || own.endsWith('?')) return false;
  const index = signsByFirstWord();
  const candidates = words.filter((word) => index.has(word)).flatMap((word) => index.get(word) ?? []);
  const hasTally = /\d\/\d|(?:\d|one|two|three|four|five|six) of /.test(own) && signs.TALLY.test(own);
  if (candidates.length === 0 && !hasTally) return false;

  const line = ` ${words.join(' ')} `;
  const found = [...new Set(candidates)].filter(({ phrase }) => line.includes(phrase));
  const [times = [], stages = [], tools = []] = FAMILIES.map((_, family) =>
    found.filter((sign) => sign.family === family),
  );
  // Words of the workbench come in pairs by chance, so they do not add up.
  const [time, stage, workbench] = [weigh(times), weigh(stages), Math.max(0, ...tools.map((sign) => sign.weight))];
  const weight = time + Math.min(2, stage + (hasTally ? 2 : 0)) + workbench;
  if (weight === 0) return false;

  // Anybody's notes mention tests and commits. Only the writer's own dealings with them make a diary.
  if (
    time + stage === 0 &&
    !hasTally &&
    !found.some((sign) => sign.weight > 1) &&
    !words.includes('i') &&
    !words.includes('my')
  )
    return false;
  if (weight + 2 < THRESHOLD + Number(own.length > LENGTH.short) || signs.LASTING.test(own)) return false;

  const voice = Math.max(0, ...clauses().map(voiceOf));
  // With nobody in it, or with code for its subject, a note more often describes the product.
  const isImpersonal = own.startsWith('ξ') || (voice === 0 && (time < 2 || stage + workbench < 2));
  const needed = THRESHOLD + Number(own.length > LENGTH.short) + Number(isImpersonal);
  return weight + voice >= needed;
}

const titleWords = lazy(() => Object.values(signs.TITLE).map((list) => new Set(wordsIn(list))));

/** Whether a label or a heading, in lower case, is built like "Session goal", "Still to do" or "Plan for today". */
export function titlesCurrentWork(title: string): boolean {
  const words = title.split(/[ '-]/);
  const kinds = words.map((word) => titleWords().findIndex((set) => set.has(word)));
  return !kinds.includes(-1) && kinds.includes(0) && kinds.includes(1);
}
