import { assignmentsOf, hasLiteral, onlyOf, type Assignment } from '../../../src/code/assignments.js';
import type { Literal } from '../../../src/code/literals.js';
import { isMigration, isTest } from '../../../src/code/source-kinds.js';
import { endsIn } from '../../../src/language/excuses/index.js';
import type { Project } from '../../../src/project/project.js';
import { amountAt, changeFrom, isAlsoGiven, refutedBy, valuesOf, type Amount } from './amounts.js';
import { filesNamedIn, isSettingsFile } from '../../../src/code/named-files.js';
import type { StaleValue } from './stale-value.js';
import type { Statement } from './statements.js';
import { AT_PRESENT, DEFAULT, IS, SUPPOSES } from './words.js';

/** A note's word that a name has a value. */
interface Claim {
  readonly name: string;
  readonly amount: Amount;
  /**
   * - `assigned`: `LIMIT = 5`, `limit: 5`.
   * - `beside`: `LIMIT (5)`, `LIMIT 5`, or the next cell of a table. The number may be something else about the name.
   * - `stated`: `LIMIT is 5`.
   * - `default`: `LIMIT (default 5)`, or the cell under "Default".
   */
  readonly form: 'assigned' | 'beside' | 'stated' | 'default';
}

const NAME = /(?<![\w$/-])[a-z_]\w{2,80}/gi;
const SEVERAL_WORDS = /[a-z\d]_[a-z\d]|[A-Z\d]_[A-Z\d]|[a-z][A-Z]/;
/** `MAX_SIZE`, or `MaxSize` as Go and C# have it. */
const CONSTANT_NAME = /^_?[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^(?:[A-Z][a-z\d]+){2,}$/;
const ASSIGNED = /^["'`]?\s{0,4}(?:: ?[a-z]\w* ?)?[=:：]\s{0,4}`?/i;
const BESIDE = /^`?\s{0,60}(?:[(（]=?|\||\s)\s{0,60}`?/;
/** After a number that is the name's value, and not a count of something else. */
const ENDS_VALUE = /^`?\s*(?:$|[)）|,，;.。=—–]|and\b|です|이다|입니다)/;
/** Up to three words, one of which has to mean "default" or "currently". */
const WORDS_BETWEEN =
  /^`?[\s(（,—-]{1,4}((?:\p{L}{1,20}[\s:：=]{1,3}){0,2}?\p{L}{1,20}[\s:：=]{0,3})`?(?=v?\d|["']|true|false)/iu;
const VERB_BETWEEN = /^`?\s*(\p{L}{1,8}(?: \p{L}{1,8}){0,2}?)\s*`?(?=[v-]?\d|["']|true|false)/iu;
const IN_A_SUM = /[\w)`] ?[+*×] ?`?$/;
/** Milliseconds to seconds, minutes, hours and days, bytes to their multiples, and shares to per cent. */
const UNIT_STEPS = [24, 60, 100, 1e3, 1024, 1440, 3600, 6e4, 86_400, 1e6, 2 ** 20, 36e5, 864e5, 1e9, 2 ** 30];
/** How far from a name a note may name its file. */
const FILE_REACH = 120;

function readClaim({ text, entry }: Statement, name: string, offset: number): Claim | undefined {
  const end = offset + name.length;
  const rest = text.slice(end, end + 200);
  const after = (gap: string | undefined, form: Claim['form']): Claim | undefined => {
    const amount = gap === undefined ? undefined : amountAt(text, end + gap.length);
    return amount && { name, amount, form };
  };

  const assigned = ASSIGNED.exec(rest);
  if (assigned)
    return IN_A_SUM.test(text.slice(Math.max(0, offset - 5), offset)) ? undefined : after(assigned[0], 'assigned');
  if (!SEVERAL_WORDS.test(name) && name !== name.toUpperCase()) return undefined;

  const columns = entry?.columns;
  const isFirstCell = columns && /^\|?[\s`]*$/.test(text.slice(0, offset)) && /^[\s`]*\|/.test(rest);
  const column = isFirstCell ? columns.findIndex((title) => DEFAULT.isIn(title)) : -1;
  if (column > 0)
    return after(new RegExp(String.raw`^(?:[^|]*\|){${column}}[\s\x60]*`).exec(text.slice(end))?.[0], 'default');
  const words = WORDS_BETWEEN.exec(rest);
  if (words && DEFAULT.isIn(words[1] ?? '')) return after(words[0], 'default');
  if (words && AT_PRESENT.isIn(words[1] ?? '')) return after(words[0], 'assigned');
  const verb = VERB_BETWEEN.exec(rest);
  const claim = verb && IS.isAllOf(verb[1] ?? '') ? after(verb[0], 'stated') : after(BESIDE.exec(rest)?.[0], 'beside');
  const isWhole = ({ offset, written, unit }: Amount): boolean =>
    unit !== '' || ENDS_VALUE.test(text.slice(offset + written.length, offset + 100));
  return claim && isWhole(claim.amount) ? claim : undefined;
}

/** Whether an amount is a whole time in a known unit, as "2 weeks" and "1m30s" are not. */
const isOneTime = (text: string, { isDuration, offset, written, unit }: Amount): boolean =>
  isDuration ?? (unit !== '' && !/^ ?\d/.test(text.slice(offset + written.length + unit.length)));

/** Whether two numbers may be one amount in two units that the note leaves out, or one of them rounded. */
function mayBeSameAmount({ value: noted }: Literal, { value: actual }: Literal): boolean {
  if (typeof noted !== 'number' || typeof actual !== 'number') return false;
  const ratio = Math.max(noted / actual, actual / noted);
  const decimals = String(noted).split('.')[1]?.length ?? 0;
  const isRounded = decimals > 0 && Math.abs(noted - actual) < 10 ** -decimals / 2;
  return isRounded || UNIT_STEPS.some((step) => Math.abs(ratio / step - 1) < 0.001);
}

/** The assignment that gives the name its value, if those that count all give the same one and it is not the note's. */
function definitionOf(project: Project, { name, amount }: Claim, files: readonly string[]): Assignment | undefined {
  const all = project.once(assignmentsOf, name, () => assignmentsOf(project.code, name));
  const named = all.filter(({ file }) => files.includes(file.path));
  const values = valuesOf(amount);
  if ((named.length > 0 ? named : all).some(({ literal }) => literal && values.includes(literal.value)))
    return undefined;

  const own = named.length > 0 ? named : all.filter(({ file }) => !isTest(file.path) && !isMigration(file.path));
  // A constant is also passed on under its own name, and a variable's default set in each deployment.
  const kinds = CONSTANT_NAME.test(name) ? ['fallback', 'constant'] : ['fallback'];
  return onlyOf(kinds.map((kind) => own.filter((each) => each.kind === kind)).find((some) => some.length > 0) ?? own);
}

/** Constants and settings whose one definition gives another value than the note. */
export function* staleConstants(statement: Statement, project: Project): Generator<StaleValue> {
  const { text, isCode } = statement;
  if (!/[\d"']|true|false/i.test(text)) return;
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const claim = readClaim(statement, name, index);
    if (!claim) continue;
    const { amount, form } = claim;
    const isQuotedAlone = /`[\w."]*$/.test(text.slice(Math.max(0, index - 40), index));
    if (!SEVERAL_WORDS.test(name) && !isQuotedAlone && form !== 'default') continue;
    const near = text.slice(Math.max(0, index - FILE_REACH), index + FILE_REACH);
    const files = filesNamedIn(project.manifests, near).map(({ path }) => path);
    const definition = definitionOf(project, claim, files);
    if (!hasLiteral(definition) || typeof definition.literal.value !== typeof amount.value) continue;
    const { file, kind, literal } = definition;
    if (literal.isDuration && !isOneTime(text, amount)) continue;
    // Setting a variable to something other than its default is what variables are for.
    if (isAlsoGiven(text, amount, literal) || (kind === 'fallback' && form === 'assigned')) continue;

    const isConstant = CONSTANT_NAME.test(name) && kind === 'constant';
    const isInNamedFile = files.includes(file.path) && isSettingsFile(file.path) && form !== 'beside';
    const isAboutDefinition = isConstant || isInNamedFile || (kind === 'fallback' && form === 'default');
    const isSupposed =
      form !== 'default' && endsIn(text.slice(Math.max(0, index - 30), index).replace(/`[\w.:]*$/, ''), SUPPOSES);
    const isProven = isAboutDefinition && !isCode && !isSupposed && !mayBeSameAmount(amount, literal);
    // A flag that is passed as an argument has been both true and false in most projects.
    const mayHaveChanged = !isProven && (typeof amount.value !== 'boolean' || isAboutDefinition || form === 'default');
    const commit = mayHaveChanged ? changeFrom(project, amount, definition) : undefined;
    if (!isProven && !commit) continue;
    const stale = refutedBy(statement, amount, definition, commit);
    yield { ...stale, range: [statement.start + index, stale.range[1]] };
  }
}
