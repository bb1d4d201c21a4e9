import type { Code, SourceFile } from './code.js';
import { readLiteral, type Literal } from './literals.js';
import { Snippet } from './snippet.js';

/** A place where code or a settings file gives a name a value. */
export interface Assignment {
  readonly name: string;
  readonly file: SourceFile;
  /** Where the name starts. */
  readonly offset: number;
  /** From the name up to the value: `LIMIT: usize = `. */
  readonly head: string;
  /** Undefined when the value is computed. */
  readonly literal: Literal | undefined;
  /**
   * - `constant`: declared, by a keyword or by opening a line of a program.
   * - `fallback`: what an environment variable is taken to be when it is not set.
   * - `setting`: any other, such as a key, a field or an argument.
   */
  readonly kind: 'constant' | 'fallback' | 'setting';
}

const REACH = 200;
/** `= `, `: `, `:= ` or `=> `, perhaps after a closing quotation mark or a type. */
const GIVES = /^["']?(?:[ \t]*:[ \t]*&?[a-z][\w .<>[\]|']{0,40}=| [a-z]\w* =|[ \t]*(?::=|\?=|=>|=|:(?![:-])))(?!=)\s*/i;
/** A property of C#'s gets its value after its accessors. */
const ACCESSORS = /^\s*\{[\w; ]*\}\s*=\s*/;
/** What may stand around a value and leaves it as it is: brackets, or a field's declaration as in `Field(default=5)`. */
const WRAPS = /^(?:\(|Field\((?:default ?= ?)?)/;
/** `getenv("X", 5)`, `env.X ?? 5`, `${X:-5}`. */
const FALLS_BACK = /^(?:["'],[ \t]*(?:default ?= ?)?|["'\])]{0,3}[ \t]*(?:\?\?|\|\||\?:|or )\s*|:-)/;
const READS_ENVIRONMENT = /env[\w.:]{0,20}[.([]["']?$|\$\{$/i;
const DECLARES = /\b(?:const|constexpr|final|static|readonly|val|let|var|define)\b[^=(]*$|\bdefine\(["']$/;
/** What may follow a value that is whole: not an operator or a call. */
const ENDS = /^(?:[ \t]*(?:$|[\r\n,;)}\]])| as )/;
const SHELL = /\.(?:(?:ba|z)?sh|ps1|bat|ya?ml|toml|ini|cfg|conf|properties|mk)$|(?:^|\/)(?:\.env|Makefile|Dockerfile)/;

/** Every assignment to a name in a file, going by the tokens around it. */
export function* assignmentsIn(file: SourceFile, name: string): Generator<Assignment> {
  const { code, path } = file;
  for (const offset of new Snippet(name).offsetsIn(code)) {
    const before = code.slice(Math.max(0, offset - REACH), offset).replace(/^[\s\S]*\n/, '');
    const after = code.slice(offset + name.length, offset + name.length + REACH);
    const fallback = READS_ENVIRONMENT.test(before) ? FALLS_BACK.exec(after) : null;
    const gives = /#\s*define\s+$/.test(before) ? /^[ \t]+/ : /\bdefine\(["']$/.test(before) ? /^["'],\s*/ : GIVES;
    const [operator] = fallback ?? gives.exec(after) ?? ACCESSORS.exec(after) ?? [];
    // In `ready ? LIMIT : 0` and `case LIMIT:` the colon gives nothing.
    if (operator === undefined || /(?:\?|\bcase)\s+(?:\w+\.)*$/.test(before)) continue;
    const [wrap = ''] = WRAPS.exec(after.slice(operator.length)) ?? [];
    const rest = after.slice(operator.length + wrap.length);
    const literal = readLiteral(rest);
    const tail = rest.slice(literal?.written.length);
    const isWhole = wrap === '(' ? tail.startsWith(')') && ENDS.test(tail.slice(1)) : ENDS.test(tail);
    // With a type and no keyword, a member of a class is a field that settings may fill in.
    const standsAlone =
      before === '' || (before.trim() === '' && operator.trim() === '=' && name === name.toUpperCase());
    const isConstant = (standsAlone || DECLARES.test(before)) && !SHELL.test(path);
    const kind = fallback ? 'fallback' : isConstant ? 'constant' : 'setting';
    yield { name, file, offset, head: name + operator + wrap, literal: isWhole ? literal : undefined, kind };
  }
}

export const assignmentsOf = (code: Code, name: string): Assignment[] =>
  [...code.filesWith(name)].flatMap((file) => [...assignmentsIn(file, name)]);

export const hasLiteral = (assignment: Assignment | undefined): assignment is Assignment & { literal: Literal } =>
  assignment?.literal !== undefined;

/** The first of some assignments, if they all give one value. */
export const onlyOf = ([first, ...others]: readonly Assignment[]): Assignment | undefined =>
  others.every(({ literal }) => literal?.value === first?.literal?.value) ? first : undefined;

const BEFORE_NUMBER = /\b([a-z_]\w{2,60})(?:["'\])]{0,3} ?(?::[ \w]{1,12}=|:=|[:=]|\|\||\?\?|:-)|["'],) ?["']?\d/gi;

/** The names that a text may give a number, found at a glance. `assignmentsIn` tells for sure. */
export const namesOfNumbersIn = (text: string): Set<string> =>
  new Set(Array.from(text.matchAll(BEFORE_NUMBER), ([, name = '']) => name));
