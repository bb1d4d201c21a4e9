import { isOrder } from '../text/claims/claim.js';
import { passageOf, sentencesOf, type Passage } from '../text/claims/passage.js';
import { repeats } from '../text/claims/repetition.js';
import { TermIndex } from '../text/claims/term-index.js';
import type { Note } from './notes.js';

/** Less than this is a label or a name, not a statement. */
const MIN_WEIGHT = 1;
const MAX_CLAUSES = 40;

interface Part {
  readonly passage: Passage;
  readonly note: Note;
}

/** A few words out of a longer note are a phrase, unless they are an order. */
const standsAlone = ({ weight, claims }: Passage): boolean =>
  weight >= 2.5 || claims.some((claim) => isOrder(claim) || claim.stance !== 'do');

/** Notes that others may repeat: whole, by the sentence, or by the clause. */
export class Originals {
  readonly #byTerms = new TermIndex<Part>();
  readonly #byTerm = new TermIndex<Part>();

  add(note: Note): void {
    const { claims, setting } = note;
    const sentences = claims.length > 1 ? sentencesOf(claims) : [];
    const groups = [
      ...(sentences.length > 1 ? sentences : []),
      ...sentences.filter(({ length }) => length > 1).flatMap((clauses) => clauses.map((claim) => [claim])),
    ];
    for (const passage of [note, ...groups.map((group) => passageOf(group, setting)).filter(standsAlone)]) {
      const part = { passage, note };
      this.#byTerms.add([passage.keys.join(' ')], part);
      this.#byTerm.add(passage.keys, part);
    }
  }

  /** The note that says all that `copy` says. When it takes several, the one with its first sentence. */
  find(copy: Note, accepts: (original: Note) => boolean): Note | undefined {
    if (copy.weight < MIN_WEIGHT) return undefined;
    const whole = this.#match(copy, accepts);
    if (whole || copy.claims.length === 1 || copy.claims.length > MAX_CLAUSES) return whole;
    const sentences = sentencesOf(copy.claims);
    let first: Note | undefined;
    for (const claims of sentences.length > 1 ? sentences : copy.claims.map((claim) => [claim])) {
      const original = this.#match(passageOf(claims, copy.setting), accepts);
      if (!original) return undefined;
      first ??= original;
    }
    return first;
  }

  #match(copy: Passage, accepts: (original: Note) => boolean): Note | undefined {
    const matches = ({ passage, note }: Part): boolean => repeats(copy, passage) && accepts(note);
    // Notes with the very same terms are found even where every list of the index is full.
    const same = this.#byTerms.get(copy.keys.join(' ')).find(matches);
    return (same ?? [...this.#byTerm.withMostOf(copy.keys, 1)].find(matches))?.note;
  }
}
