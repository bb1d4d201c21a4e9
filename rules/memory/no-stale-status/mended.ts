import { orderOf } from '../../../src/code/note-age.js';
import { isCodeLike } from '../../../src/code/names.js';
import { isPieceOfCode, type Quote } from '../../../src/code/quotes.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import { excuses } from '../../../src/language/excuses/cues.js';
import { endsIn, offersExample } from '../../../src/language/excuses/index.js';
import { isFeedback } from '../../../src/language/records.js';
import { status } from '../../../src/language/status/index.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import { departureOf } from '../../../src/project/departures.js';
import { excerpt } from '../../../src/secrets/quote.js';
import type { Note, Refutation } from './refutation.js';

/** Code that is quoted later in a note is as often the remedy, or a case that is right. */
const OPENING = 200;

/** A fault in quoted code that has since left the file. */
export function mendedCode(quote: Quote, { project, document, entry, standing }: Note): Refutation | undefined {
  const { text, range, setting } = quote;
  if (setting !== 'inline' || !(isPieceOfCode(quote) || /^[<\w][\w.-]{3,}>?$/.test(text))) return undefined;
  if (!standing.isOpen()) return undefined;
  const isSpecific = isPieceOfCode(quote) || isCodeLike(text);
  const departure = departureOf(project, document, entry, text.replace(/^(<\w+)>$/, '$1'));
  if (!departure) return undefined;
  const { before } = surroundingsOf(document, range);
  if (offersExample(before) || endsIn(before, excuses('disowns')) || endsIn(before, status('toAdd'))) return undefined;
  const order = orderOf(project.history, document, range[0], departure.commit);
  // A later note may be the lesson that was drawn from the fix.
  if (order === 'after' && (!isSpecific || isFeedback(document))) return undefined;
  const data = { name: excerpt(text), path: departure.path, commit: describeCommit(departure.commit) };
  // A lone name that the source still has may only have moved, with its fault.
  const mayHaveMoved = isCodeLike(text) && !isPieceOfCode(quote) && project.code.has(text);
  return {
    messageId: 'mended',
    data,
    isDoubtful: mayHaveMoved || order === 'after' || range[0] - entry.range[0] > OPENING,
  };
}
