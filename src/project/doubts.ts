import type { Order } from '../code/note-age.js';
import { keepingLast } from '../base/memo.js';
import { cues } from '../language/cues/index.js';
import { hasDate } from '../language/dates.js';
import { callsClosed } from '../language/done.js';
import { excuses } from '../language/excuses/cues.js';
import { endsIn } from '../language/excuses/index.js';
import { headOf, nameInWords, workItemIn } from '../language/records.js';
import { surroundingsOf } from '../language/surroundings.js';
import type { Document } from '../markdown/document.js';
import type { Range } from '../markdown/range.js';
import { isOvertaken, openingOfTopic } from './accounts.js';
import type { FileInProject } from './project.js';

/** Past this many characters a name is a detail of a note that is about something else. */
const OPENING = 120;
/** Brackets that open with the name only say where or how many. */
const IN_ASIDE = /[(（][^()（）]{2,}$/;
/** A ticket's number or key, or a commit's id. */
const CITES_WORK = /#\d|\b[A-Z]{2,}-\d+\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,10}\b/;

/** The signs that a whole topic belongs to one moment: in its name, and in how it opens. */
const signsOfTopic = keepingLast((document: Document): Signs => {
  const description = /^description:.*/m.exec(headOf(document))?.[0] ?? '';
  const opening = openingOfTopic(document);
  const name = nameInWords(document);
  return {
    strong: [isOvertaken(document)],
    weak: [/\d/.test(name) || excuses('imagined').isIn(name), hasDate(`${description} ${opening}`)],
  };
});

const linesOfRemoval = keepingLast(({ text }: Document) =>
  [...text.matchAll(/.+/g)].filter(([line]) => excuses('gone').isIn(line)),
);

/** Whether another line of a document says that the thing at a range has gone. */
function isCalledGoneElsewhere(document: Document, range: Range): boolean {
  const name = document.slice(range).split('/').findLast(Boolean) ?? '';
  return linesOfRemoval(document).some(
    ({ 0: line, index }) => (index > range[0] || index + line.length <= range[0]) && line.includes(name),
  );
}

/** Signs that an owner leaves a note as it is. Each alone is common in notes that need mending, too. */
export interface Signs {
  /** One of these and any other sign make a doubt. */
  readonly strong?: readonly boolean[];
  /** A strong one: somewhere its sentence speaks of what is gone, planned or an example. */
  readonly isExcused?: boolean;
  /** It takes three of these. */
  readonly weak?: readonly boolean[];
}

/** Whether a note may have been written in the knowledge of a change. */
export const mayKnow = (order: Order | undefined): boolean => order === 'with' || order === 'after';

/**
 * Whether an owner may well leave a note as it is, although what it names at a range is out of date. `own` are the signs
 * that lie in a rule's evidence.
 */
export function isInDoubt({ document, file, project }: FileInProject, range: Range, own: Signs): boolean {
  const { entry, before, after } = surroundingsOf(document, range);
  const sentence = `${before} § ${after}`;
  const line = document.slice(document.lineAt(range[0]));
  const topic = file.kinds.has('topic') ? signsOfTopic(document) : {};
  // Whatever the sentence says of the past, it gives this name as the present one.
  const isSuccessor = endsIn(before, excuses('succeeds'));
  const strong = [own.strong, topic.strong, own.isExcused];
  const weak = [
    own.weak,
    topic.weak,
    entry !== undefined && range[0] - entry.range[0] > OPENING,
    IN_ASIDE.test(before),
    !own.isExcused && !isSuccessor && (cues('changed').isIn(sentence) || callsClosed(sentence)),
    project.once(CITES_WORK, line, () => CITES_WORK.test(line) || workItemIn(line) !== undefined),
    isCalledGoneElsewhere(document, range),
  ];
  return 2 * strong.flat().filter(Boolean).length + weak.flat().filter(Boolean).length >= 3;
}
