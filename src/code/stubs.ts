import type { Code } from './code.js';
import { isDeclaredAt } from './declarations.js';
import { Snippet } from './snippet.js';

/** How a body, or a comment in it, says that it is still to be written. */
const UNWRITTEN = /not[ _]?(?:yet )?implemented|unimplemented|\bTODO\b|\bstub\b|^[ \t]+(?:pass|\.\.\.|\?\?\?)$/im;
/** A stub says so within this many lines of its name. */
const OPENING = 4;

/** Whether the source declares a name only to hold its place. */
export function isStub(code: Code, name: string): boolean {
  return [...code.filesWith(name)].some((file) =>
    [...new Snippet(name).offsetsIn(file.code)].some(
      (offset) =>
        isDeclaredAt(file.code, offset) && UNWRITTEN.test(file.text.slice(offset).split('\n', OPENING).join('\n')),
    ),
  );
}
