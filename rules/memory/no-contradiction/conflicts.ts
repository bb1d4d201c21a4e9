import { remember } from '../../../src/base/memo.js';
import { contrastsWith } from '../../../src/compare/difference.js';
import { loadedPassages, loadedWith, memoryFilesOf } from '../../../src/compare/loaded-with.js';
import { notesOf, vocabularyOf, type Passage } from '../../../src/compare/notes.js';
import { isNarrowerThan } from '../../../src/compare/standing.js';
import { isIn } from '../../../src/compare/terms.js';
import { nameInWords } from '../../../src/language/records.js';
import { wordsIn } from '../../../src/language/word-list.js';
import type { Document } from '../../../src/markdown/document.js';
import { foldersOf } from '../../../src/project/folders.js';
import type { MemoryFolder } from '../../../src/project/project-file.js';
import type { Project } from '../../../src/project/project.js';
import { agree, claimsOf, commandsOf, type Claim } from './claims.js';

export interface Conflict {
  readonly own: Claim;
  readonly other: Claim;
}

type BySubject = ReadonlyMap<string, readonly Claim[]>;

/** It bounds the cost of a subject that thousands of notes share. */
const MAX_PER_SUBJECT = 20;

/** For each note of a file, the instruction or else the earlier memory that it disagrees with. */
export function conflictsIn(document: Document, folder: MemoryFolder, project: Project): Conflict[] {
  const { groups, inPart } = loadedWith(folder, project);
  const instructions = groups.flat().map((each) => ({
    key: JSON.stringify([each.path, inPart.get(each)]),
    passages: () => loadedPassages(each, inPart.get(each), project),
  }));
  const instructedOn = ({ subject }: Claim): Claim[] =>
    instructions.flatMap(
      ({ key, passages }) =>
        project.once(bySubject, key, () => bySubject(claimsAmong(passages(), project))).get(subject) ?? [],
    );
  const memories = (): BySubject =>
    project.once(conflictsIn, folder.directory, () =>
      bySubject(memoryFilesOf(folder, project).flatMap((each) => claimsIn(each, project))),
    );
  // Instructions that speak well of a tool anywhere have a use for it.
  const isEndorsed = ({ kind, value }: Claim): boolean =>
    kind === 'choice' &&
    instructions.some(({ key, passages }) =>
      project.once(isIn, `${key}\0${value}`, () =>
        passages().some((passage) => isIn(passage, value) && !passage.denied.includes(value)),
      ),
    );

  const conflicts = new Map<Passage, Conflict>();
  const commands = notesOf(document, project).flatMap(commandsOf);
  for (const own of [...claimsIn(document, project), ...commands]) {
    const instructed = instructedOn(own);
    // A memory that follows one instruction is not to blame for another, or for a memory, that disagrees.
    if (conflicts.has(own.passage) || instructed.some((claim) => agree(own, claim))) continue;
    const instruction = instructed.find((claim) => disagree(own, claim) && !isEndorsed(own));
    const other = instruction ?? earlierRival(own, memories(), project);
    if (other) conflicts.set(own.passage, { own, other });
  }
  return [...conflicts.values()];
}

const claimsAmong = (passages: readonly Passage[], project: Project): Claim[] =>
  passages.flatMap((passage) => claimsOf(passage, vocabularyOf(project)));

const claimsIn = (document: Document, project: Project): readonly Claim[] =>
  project.once(claimsIn, document.path, () => claimsAmong(notesOf(document, project), project));

function bySubject(claims: readonly Claim[]): BySubject {
  const lists = new Map<string, Claim[]>();
  for (const claim of claims) {
    const list = remember(lists, claim.subject, () => []);
    if (list.length < MAX_PER_SUBJECT) list.push(claim);
  }
  return lists;
}

/** One disagreement is one finding, on the first memory that takes the second side. */
function earlierRival(own: Claim, memories: BySubject, project: Project): Claim | undefined {
  const all = memories.get(own.subject) ?? [];
  const earlier = all.slice(0, Math.max(0, all.indexOf(own)));
  if (earlier.some((claim) => agree(own, claim))) return undefined;
  // Three values or more are a list of cases.
  if (new Set(all.map(({ value }) => value)).size > 2) return undefined;
  return earlier.find(
    (claim) =>
      claim.passage !== own.passage && disagree(own, claim) && !areInOtherParts(own.passage, claim.passage, project),
  );
}

/** "Node 20" and "Node 22" in one list, or any two values below "CI runs on:", hold side by side. */
function areListedCases({ passage: a, kind }: Claim, { passage: b }: Claim): boolean {
  const areSiblings = a.section === b.section && a.entry?.parent === b.entry?.parent;
  return kind === 'value' && areSiblings && (a.entry?.parent !== undefined || /^\S+ [\d.]+$/.test(a.text));
}

/** Topics such as `web.md` and `api.md`, which are named for folders, are each about their own part of the project. */
function areInOtherParts(a: Passage, b: Passage, project: Project): boolean {
  const [own, other] = [a, b].map(({ document }) =>
    wordsIn(nameInWords(document)).find((word) => foldersOf(project).endingIn(word).length > 0),
  );
  return own !== undefined && other !== undefined && own !== other;
}

/** Under a heading of its own, a note may be about another part of the project, or be a known exception. */
function disagree(a: Claim, b: Claim): boolean {
  const [own, other] = [a.passage, b.passage];
  if (agree(a, b) || contrastsWith(own, other) || areListedCases(a, b)) return false;
  return !isNarrowerThan(own, other) && !isNarrowerThan(other, own);
}
