import { declaresName } from '../../../src/code/declarations.js';
import { Snippet } from '../../../src/code/snippet.js';
import { isExcused } from '../../../src/language/excuses/index.js';
import { isInDoubt, mayKnow } from '../../../src/project/doubts.js';
import type { FileInProject } from '../../../src/project/project.js';
import type { StaleSymbol } from './stale-symbols.js';

export function isDoubtful(
  context: FileInProject,
  { range, order, setting, text, path, home, isDropped }: StaleSymbol,
): boolean {
  const { document, project } = context;
  // A function that only takes other arguments now still does what the note says.
  const called = /^(\w+)\(/.exec(text)?.[1];
  const file = project.code.file(path);
  if (called && declaresName(file.code, called)) return true;
  // So does code that was only put another way, with the same names and values.
  if (/[^\w-]/.test(text) && text.match(/\w+/g)?.every((word) => new Snippet(word).isIn(file.code))) return true;
  return isInDoubt(context, range, {
    isExcused: isExcused(document, range),
    strong: [mayKnow(order), setting === 'block'],
    weak: [order === 'unknown', setting === 'prose', !home && !isDropped && project.code.has(text)],
  });
}
