import { endsIn, offersExample } from '../../../src/language/excuses/index.js';
import type { PhraseList } from '../../../src/language/phrase-list.js';
import { status } from '../../../src/language/status/index.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';

/**
 * What a note says of something that it names, from the plainest claim to the loosest.
 *
 * - `unbuilt`: "`x` does not exist yet".
 * - `missing`: "`x` is missing".
 * - `lacking`: "… lacks `x`", "`x` is missing from …".
 * - `unused`: "… does not call `x`", "`x` is never imported".
 * - `without`: "with no `x`".
 * - `wanted`: "add `x`".
 */
export type Claim = 'unbuilt' | 'missing' | 'lacking' | 'unused' | 'without' | 'wanted';

/** The cue is said of something else, as in "`NotFound`: User does not exist". */
const OTHER_SUBJECT = /\b(?:or|and|but|ou|o|oder)\b|[:—-] *\p{Lu}\p{Ll}+ /u;

/** What follows a cue that stands within a few words of the name, as in "`x` is still missing". */
export function restAfter(text: string, phrases: PhraseList): string | undefined {
  const [start, end] = phrases.rangesIn(text)[0] ?? [];
  const between = text.slice(0, start);
  const isNear = start !== undefined && /^(?:\(\))?[\s:(—-]{0,4}(?:(?:\p{L}{1,7} ){1,2}|\p{Lo})?$/u.test(between);
  return isNear && !OTHER_SUBJECT.test(between) ? text.slice(end) : undefined;
}

function readClaim(before: string, after: string): Claim | undefined {
  const unbuilt = restAfter(after, status('isUnbuilt'));
  const rest = unbuilt ?? restAfter(after, status('isMissing'));
  if (rest !== undefined && /^ (?:from|in|on)\b/.test(rest)) return 'lacking';
  // In "`a.ts` is missing a check" it is the check that is missing, and an arrow leads to what happens in that case.
  if (rest !== undefined && !/^:? ?(?:(?!(?:yet|anywhere)\b)[a-z§\p{Script=Han}]|→|->)/iu.test(rest)) {
    return unbuilt === undefined ? 'missing' : 'unbuilt';
  }
  if (endsIn(before, status('lacks'))) return 'lacking';
  if (restAfter(after, status('isLeftOut')) !== undefined || endsIn(before, status('leavesOut'))) return 'unused';
  if (endsIn(before, status('without'))) return 'without';
  return endsIn(before.replace(/ (?:an?|the)$/, ''), status('toAdd')) ? 'wanted' : undefined;
}

export function claimAt(document: Document, range: Range): Claim | undefined {
  const { entry, before, after } = surroundingsOf(document, range);
  // A table's first column may list the cases that can arise.
  if (entry?.columns && !document.slice([entry.range[0] + 1, range[0]]).includes('|')) return undefined;
  const claim = readClaim(before.slice(-40), after.slice(0, 60));
  const isSupposed = claim && (status('condition').isIn(`${before} § ${after}`) || offersExample(before));
  return isSupposed ? undefined : claim;
}
