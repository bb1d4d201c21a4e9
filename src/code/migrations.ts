import { Snippet } from './snippet.js';

/** Where a migration turns to undoing itself: at a function, or in SQL at a comment such as `-- migrate:down`. */
const ROLLBACK =
  /\b(?:def|function|func|void|async) down(?:grade)?\b|\bdown ?[:=]|\breverse_sql\b|\n(?:--|#)[^a-z\n]*(?:[a-z]+[^a-z\n]+)?(?:downs?|undo)(?: migration)?[ \t\r]*\n|$/i;
/** Just before the name of what a migration takes away. */
const DROPS = [
  /\b(?:drop|remove|rename|delete)[_ ]?(?:table|model|view|function|type|index|trigger|policy)\b[^,;]{0,30}$/i,
  /\b(?:drop|rename) column\b[^,;]{0,30}$|\b(?:drop|rename)Column\(\s*(?:name: )?["']$/i,
  /\bSchema::(?:drop|dropIfExists|rename)\(["']$|\bold_name=["']$/,
  // These name the table first.
  /\b(?:(?:drop|remove|rename)_column|RemoveField)\b[^,;]{1,60},\s*(?:name=)?["':]$/,
];
const REACH = 120;

/** Whether the last word of a migration on a name takes it away. `code` is its text without comments. */
export function drops({ text, code }: { text: string; code: string }, name: string): boolean {
  const forward = code.slice(0, text.search(ROLLBACK));
  const last = [...new Snippet(name).offsetsIn(forward)].at(-1);
  if (last === undefined) return false;
  if (/^["`\]]?\s+rename to\b/i.test(forward.slice(last + name.length, last + REACH))) return true;
  const before = forward.slice(Math.max(0, last - REACH), last);
  return DROPS.some((pattern) => pattern.test(before)) && !/\b(?:to|on)\b/i.test(before.slice(-12));
}
