import { wordSet } from '../language/word-list.js';
import { Snippet } from './snippet.js';

/** Words that stand just before the name that they declare, in one language or another. */
const declaring = wordSet(`
  function func fun fn def defp defmodule defmacro defn sub proc procedure macro macro_rules define factory
  class struct enum interface trait protocol type typealias record object actor module mod namespace model message
  const let var val static mut readonly export local table view index trigger column exists policy`);
/** After one of these, a word that a name follows is that name's type, or another keyword. */
const modifying = wordSet('static readonly export');
const NAME_FOLLOWS = /^(?:<[^()]*>|\[\]|\?)? +[*&]?\w/;
/** Words that stand before a name that is only used. */
const using = wordSet(`
  return new await throw raise yield try catch except rescue if elif else unless while until when switch match guard case
  assert with defer go delete del echo print puts in of is as not and or import from use using extends`);

/** In Ruby and Elixir these declare the name that follows as a symbol. */
const declaringSymbol = wordSet('has_many has_one belongs_to scope attr_reader attr_accessor attribute field enum');

/** Opens a block whose lines each start with a new name: an enumeration, or in Go a type or a group of constants. */
const OPENS_MEMBERS = /\benum\b(?=[^=;}]*$)|\btype \S+ (?:struct|interface) \{|^(?:const|var) \(/;

const LINE_REACH = 200;
const BLOCK_REACH = 5000;

/** A line with no name in it that opens the same kind of block as another, for a piece of code that has lost its own. */
export const standInFor = (opener: string): string => (OPENS_MEMBERS.test(opener) ? 'const (' : '}');

/** Whether the nearest line above that is indented less opens a block of members. */
function isAmongMembers(code: string, lineStart: number, indent: number): boolean {
  for (let end = lineStart - 1; end > Math.max(0, lineStart - BLOCK_REACH);) {
    const start = code.lastIndexOf('\n', end - 1) + 1;
    const line = code.slice(start, Math.min(end, start + LINE_REACH));
    if (/[^\s{]/.test(line) && line.search(/\S/) < indent) return OPENS_MEMBERS.test(line);
    end = start - 1;
  }
  return false;
}

/** Whether the name at an offset is declared there, going by the tokens around it. */
export function isDeclaredAt(code: string, offset: number): boolean {
  const before =
    code
      .slice(Math.max(0, offset - LINE_REACH), offset)
      .split('\n')
      .at(-1)
      ?.replace(/\$$/, '') ?? '';
  const after = (code.slice(offset, offset + LINE_REACH).split('\n')[0] ?? '').replace(/^\w+/, '');
  if (/^\s*(?:import|from|use|using)\b|\brequire\(/.test(before + after)) return false;

  const word = /\b(\w+)!?[ *&"`]+(?:\w+\.)?$/.exec(before)?.[1] ?? '';
  const previous = word.toLowerCase();
  if (modifying().has(previous) && NAME_FOLLOWS.test(after)) return false;
  if (declaring().has(previous) && !/^\s*,/.test(after)) return true;
  if (declaringSymbol().has(/^\s*(\w+) (?::\w+, )*:$/.exec(before)?.[1] ?? '')) return true;
  const [, indent, isCase] = /^(\s+)(case )?$/.exec(before) ?? [];
  // An enumeration may have methods, whose lines start with calls.
  const isUse = after.startsWith('.') || (!isCase && after.startsWith('(') && /[a-z]/.test(code.charAt(offset)));
  if (indent && !isUse && isAmongMembers(code, offset - before.length, indent.length)) return true;
  // With only its first letter a capital, such a word is a type.
  if (using().has(previous) && !/^[A-Z][a-z]/.test(word)) return false;
  // The end of a type definition of C's.
  if (before === '} ' && after.startsWith(';')) return true;
  // A variable of the shell's. In lower case it would be an attribute of a tag.
  if (before === '' && /^[A-Z\d_]+="/.test(code.slice(offset, offset + LINE_REACH))) return true;
  // A class of a style sheet.
  if (before === '.' && /[{,]\s*$/.test(after)) return true;
  // A method of Go's.
  if (/^func \(.*\) $/.test(before)) return true;
  const standsFirst = /^\s*(?:(?:self|this)\.)?$/.test(before);
  const followsType = /^\s*[\w@][\w@ <>,?.[\]:*&]*[ *&]$/.test(before) && !/[,:] $/.test(before);
  if (!standsFirst && !followsType) return false;
  // A call with a symbol, as in Ruby and Elixir.
  if (/^ :\w+(?:,| do\b|\s*$)/.test(after)) return false;
  const opensBody = /^\s*[<(]/.test(after) && /\)[^()]*\{\s*$/.test(after) && !/=>|\bfunc/.test(after);
  return opensBody || /^\??\s*(?::(?!:)|=(?![=>{"]))/.test(after) || (followsType && /^\s*(?:[(;{]|=>)/.test(after));
}

/** Whether a word is one by which languages declare things, even if some project gives a field that name. */
export const isKeyword = (word: string): boolean => declaring().has(word);

export const declaresName = (code: string, name: string): boolean =>
  [...new Snippet(name).offsetsIn(code)].some((offset) => isDeclaredAt(code, offset));
