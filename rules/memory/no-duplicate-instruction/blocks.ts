import { loadedPassages, loadedWith } from '../../../src/compare/loaded-with.js';
import type { Passage } from '../../../src/compare/notes.js';
import { isRecordFile, namesRecord } from '../../../src/language/records.js';
import { surroundingsOf } from '../../../src/language/surroundings.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';
import { rangeOf } from '../../../src/markdown/tree.js';
import type { MemoryFolder } from '../../../src/project/project-file.js';
import type { Project } from '../../../src/project/project.js';

export interface CopiedBlock {
  readonly range: Range;
  /** The instructions' lines of code that it has, in its own order. */
  readonly copies: readonly { original: Passage }[];
  readonly isWhole: boolean;
}

/** A line or two is a reminder, and any two scripts share a few. */
const COPY = { lines: 3, share: 0.8 };

/** A line of code without its comment and its spacing. Empty for one that only closes a bracket. */
function codeOf(line: string): string {
  const code = line
    .replace(/(?<!\S)(?:#|\/\/) .*/, '')
    .replace(/\s+/g, ' ')
    .trim();
  return /\p{L}/u.test(code) ? code : '';
}

function linesOfInstructions(folder: MemoryFolder, project: Project): ReadonlyMap<string, Passage> {
  const { groups, inPart } = loadedWith(folder, project);
  const passages = groups.flat().flatMap((each) => loadedPassages(each, inPart.get(each), project));
  return new Map(passages.flatMap((line) => (line.entry ? [] : [[codeOf(line.text), line] as const])).reverse());
}

/** The code blocks of a memory file that its instructions have too, such as a list of commands. */
export function* copiedBlocksIn(document: Document, folder: MemoryFolder, project: Project): Generator<CopiedBlock> {
  for (const node of isRecordFile(document) ? [] : document.tree.children) {
    const lines = node.type === 'code' ? [...new Set(node.value.split('\n').map(codeOf))].filter(Boolean) : [];
    if (lines.length < COPY.lines) continue;
    const known = project.once(linesOfInstructions, folder.directory, () => linesOfInstructions(folder, project));
    const copies = lines.flatMap((line) => known.get(line) ?? []).map((original) => ({ original }));
    const range = rangeOf(node);
    if (copies.length < COPY.share * lines.length) continue;
    if (!surroundingsOf(document, range).headings.some(namesRecord))
      yield { range, copies, isWhole: copies.length === lines.length };
  }
}
