import { declaresName } from '../../../src/code/declarations.js';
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
  if (called && declaresName(project.code.file(path).code, called)) return true;
  return isInDoubt(context, range, {
    isExcused: isExcused(document, range),
    strong: [mayKnow(order), setting === 'block'],
    weak: [order === 'unknown', setting === 'prose', !home && !isDropped && project.code.has(text)],
  });
}
