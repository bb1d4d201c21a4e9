import type { Code } from './code.js';
import { isDeclaredAt } from './declarations.js';
import { Snippet } from './snippet.js';
import { isTest } from './source-kinds.js';

/** How a body, or a comment in it, says that it is still to be written. */
const UNWRITTEN = /[Nn]ot ?(?:yet )?[Ii]mplemented|unimplemented!|todo!|\bTODO\b|^[ \t]+(?:pass|\.\.\.)\r?$/;
/** A stub says so in this many lines after its name. */
const OPENING = 2;
const REACH = 600;

/** Whether the source declares a name, and only to hold its place. */
export function isStub(code: Code, name: string): boolean {
  let isDeclared = false;
  for (const file of code.filesWith(name)) {
    for (const offset of isTest(file.path) ? [] : new Snippet(name).offsetsIn(file.code)) {
      if (!isDeclaredAt(file.code, offset)) continue;
      const lines = file.text.slice(offset, offset + REACH).split('\n', 1 + OPENING);
      if (!lines.some((line) => UNWRITTEN.test(line))) return false;
      isDeclared = true;
    }
  }
  return isDeclared;
}
