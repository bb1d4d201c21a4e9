import { lazy } from '../../../src/base/memo.js';
import type { Assignment } from '../../../src/code/assignments.js';
import { readLiteral, rounded, type Literal } from '../../../src/code/literals.js';
import { removalOf } from '../../../src/code/removals.js';
import { describeCommit, type Commit } from '../../../src/git/history/diffs.js';
import { wordsIn } from '../../../src/language/word-list.js';
import type { Project } from '../../../src/project/project.js';
import { excerpt } from '../../../src/secrets/quote.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, type Statement } from './statements.js';
import { UNITS } from './words.js';

/** A value as a note gives it. */
export interface Amount extends Literal {
  /** Where it starts in its statement. */
  readonly offset: number;
  /** As written, with the space before it. Empty if there is none. */
  readonly unit: string;
  /** What the code may have multiplied it by: 30 seconds are 30 or 30000. */
  readonly scales: readonly number[];
}

/** The value is one of several, or part of a sum, a range, a date or a time. */
const GOES_ON = /^(?:`? ?(?:[-–/+*×~:→]|\.\.|->) ?`?\d|\.\d|,\d|\w*\()/;
const UNIT = /^`?[ -]?(?:%|[a-z\p{sc=Cyrillic}]+|\p{Lo}{1,3})/iu;
const scalesByUnit = lazy(
  () => new Map(UNITS.flatMap(([names, scales]) => wordsIn(names).map((name) => [name, scales] as const))),
);

function unitAt(text: string): Pick<Amount, 'unit' | 'scales'> {
  const [word = ''] = UNIT.exec(text) ?? [];
  // Chinese, Japanese and Korean go on without a space.
  for (const unit of /\p{Lo}/u.test(word) ? [word, word.slice(0, -1), word.slice(0, -2)] : [word]) {
    const scales = scalesByUnit().get(unit.replace(/^[` -]+/, '').toLowerCase());
    if (scales) return { unit, scales };
  }
  return { unit: '', scales: [1] };
}

/** A text that shows the form of a value, with parts for the reader to fill in. */
const FORMAT = /X\.Y|[xX]{3}|YYYY|<[\w -]+>|\.\.\.|…/;

/** A note leaves out the quotation marks that code has around a version. */
const VERSION = /^v?\d+\.\d+\.\d+(?![\w-]|\.\w)/;

export function amountAt(text: string, offset: number): Amount | undefined {
  const rest = text.slice(offset, offset + 200);
  const [version] = VERSION.exec(rest) ?? [];
  if (version) return { value: version, written: version, offset, unit: '', scales: [1] };
  const literal = readLiteral(rest.replace(/^\d{1,3}(?:,\d{3})+\b/, (grouped) => grouped.replaceAll(',', '_')));
  if (!literal || FORMAT.test(literal.written)) return undefined;
  // "7d" is days, and no floating-point number.
  const written = rest.slice(0, literal.written.replace(/^(\d+)d$/, '$1').length);
  const { unit, scales } = unitAt(rest.slice(written.length));
  const isPart = [written, written + unit].some((head) => GOES_ON.test(rest.slice(head.length)));
  return isPart ? undefined : { ...literal, written, offset, unit, scales };
}

/** The values that code which agrees with a note may have. */
export const valuesOf = ({ value, scales }: Amount): Literal['value'][] =>
  typeof value === 'number' ? scales.map((scale) => rounded(value * scale)) : [value];

/** The ways in which code may write a whole number: `30000`, `30_000`. */
export const spellingsOf = (value: Literal['value']): string[] => [
  ...new Set([String(value), String(value).replace(/\B(?=(?:\d{3}){1,6}$)/g, typeof value === 'number' ? '_' : '')]),
];

/** A note that gives the present value too is telling of a change, or of a choice. */
export function isAlsoGiven(text: string, { offset }: Amount, { value }: Literal): boolean {
  const near = text.slice(Math.max(0, offset - 100), offset + 150);
  if (typeof value === 'string') return near.includes(value);
  return [...near.matchAll(/(?<![\w.])(?:-?\d|true|false)/gi)].some(({ index }) => {
    const amount = amountAt(near, index);
    return amount ? valuesOf(amount).includes(value) : readLiteral(near.slice(index))?.value === value;
  });
}

/** The commit that took the note's value from an assignment. It was most likely written as the present one is. */
export function changeFrom(project: Project, amount: Amount, { file, head, literal }: Assignment): Commit | undefined {
  const [, quote = '', factors = ''] = /^(["']?)[^*]*?( ?\*.*)?$/.exec(literal?.written ?? '') ?? [];
  const factor = Number(readLiteral(`1${factors}`)?.value);
  const texts = valuesOf(amount).flatMap((value) => [
    ...spellingsOf(value).map((spelling) => quote + spelling + quote),
    ...(factors && typeof value === 'number' ? [`${rounded(value / factor)}${factors}`] : []),
  ]);
  for (const text of new Set([amount.written, ...texts])) {
    const removal = removalOf(project.history, { text: head + text, path: file.path });
    if (removal) return removal.commit;
  }
  return undefined;
}

/** In a millisecond, a day, an hour, a minute and a second. A unit has the first of these that is among its scales. */
const SECONDS = [0.001, 86_400, 3600, 60, 1];

/** The present value in the note's own unit and quotation marks, where it can be written so. */
function rewritten({ value, written, unit, scales }: Amount, present: Literal): string | undefined {
  const [quote = ''] = /^["']/.exec(written) ?? [];
  if (!unit) return quote + present.written.replace(/^["']|["']$/g, '') + quote;
  const distance = (number: number): number => Math.abs(Math.log(number / Number(value)));
  const fitting = present.isDuration ? SECONDS.filter((each) => scales.includes(each)).slice(0, 1) : scales;
  const [nearest] = fitting.map((scale) => Number(present.value) / scale).sort((a, b) => distance(a) - distance(b));
  return /^\d+(?:\.\d\d?)?$/.exec(String(rounded(nearest ?? 0)))?.[0];
}

/** The finding for an amount that an assignment refutes. Give the `commit` if only history ties the two. */
export function refutedBy(
  statement: Statement,
  amount: Amount,
  { name, file, offset, literal }: Assignment & { literal: Literal },
  commit?: Commit,
): StaleValue {
  const show = ({ value, written }: Literal): string =>
    typeof value === 'string' ? `"${excerpt(value)}"` : written.replace(/["']/g, '');
  const was = show(amount) + amount.unit.replace('`', '');
  const data = { name, was, value: show(literal), place: `${file.path}:${file.lineAt(offset)}` };
  const range = rangeIn(statement, amount.offset, amount.written);
  const text = rewritten(amount, literal);
  return {
    range,
    messageId: commit ? 'changed' : 'value',
    data: commit ? { ...data, commit: describeCommit(commit) } : data,
    cause: `${name} in ${file.path}`,
    needsHistory: commit !== undefined,
    update: text === undefined ? undefined : { range, text },
  };
}
