import type { Likeness } from '../../../src/compare/likeness.js';
import { notesOf } from '../../../src/compare/notes.js';
import type { Run } from '../../../src/compare/runs.js';
import { isOrder, LONG_SENTENCE, SENTENCE } from '../../../src/compare/standing.js';
import type { FileInProject } from '../../../src/project/project.js';
import { isWordForWord } from './redundancy.js';

/** Repeats that make up this share of a file or a section are much of what it has to say. */
const MUCH = { ofFile: 0.2, ofSection: 0.25 };

const addsSomething = ({ own }: Likeness): boolean => own < 0.85;

/** A long note, a whole order, or a sentence with just the words of an instruction. */
function isCutAlone(match: Likeness): boolean {
  const { note, own, mutual } = match;
  if (addsSomething(match)) return false;
  if (note.weight >= 2 * LONG_SENTENCE) return true;
  return mutual >= 0.9 && (isOrder(note.text) || (own > 0.99 && note.weight >= LONG_SENTENCE));
}

/** A list of the note's own that only overlaps the instructions: in a few terms, or in entries that mostly add something. */
function isLoose(run: Run): boolean {
  const shared = run.reduce((sum, { note, own, mutual }) => sum + note.weight * own * mutual, 0);
  const adding = run.filter(addsSomething).length;
  return shared < 1.5 * SENTENCE || (run.length > 2 && 2 * adding > run.length);
}

/**
 * Whether a run is a few short facts that their neighbours lean on. Owners leave most of those. They do cut a copied
 * passage, and from an index also an order or a long note. `repeats` counts all of the file's.
 */
export function isSlight({ document, file, project }: FileInProject, run: Run, repeats: number): boolean {
  const much = MUCH.ofFile * notesOf(document, project).length;
  if (run.length >= much) return false;
  const isCopy = run.every(({ note, original }) => isWordForWord(note, original));
  if (!isCopy && run.length > 1 && isLoose(run)) return true;
  if ((isCopy || run.length > 1) && repeats >= much) return false;
  const share = run.length / run[0].note.section.length;
  if (run.length > 2) return share < MUCH.ofSection;
  if (!file.kinds.has('index')) return share < 1;
  return !run.some(isCutAlone) && (run.length === 1 || share < 2 * MUCH.ofSection);
}
