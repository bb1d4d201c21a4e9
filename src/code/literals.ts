/** A number, a truth value or a string, as code or a note writes it. */
export interface Literal {
  readonly value: number | boolean | string;
  readonly written: string;
  /** Set for a length of time, whose value is in seconds. */
  readonly isDuration?: true | undefined;
}

const NUMBER = String.raw`(?:0x[\da-f_]+|\d[\d_]*(?:\.\d+)?(?:e-?\d+)?)(?:[dflu]{1,3}|_?[fiu](?:8|16|32|64|size))?`;
/** Durations and sizes are often products: `5 * 60 * 1000`. */
const LITERAL = new RegExp(
  String.raw`^(?:(-?${NUMBER}(?: ?\* ?${NUMBER})*)(?!\.?\d)|(true|false)\b|"([^"\\\n]*)"|'([^'\\\n]*)')`,
  'i',
);

/** `30 * time.Second`, `30.seconds`, `Duration::from_secs(30)` or `timedelta(seconds=30)`. */
const DURATION =
  /^(?:(\d+) ?\* ?time\.\w+|(\d+)\.[a-z]+\b|(?:Duration|TimeSpan|timedelta)[\w.:]*\((?:\w+ ?[=:] ?)?([\d_]+)\))/;
const SECONDS_IN = Object.entries({ milli: 0.001, second: 1, secs: 1, min: 60, hour: 3600, day: 86_400 });

/** Without the error that multiplying by a fraction leaves. */
export const rounded = (number: number): number => Number(number.toPrecision(12));

function readDuration(text: string): Literal | undefined {
  const [written = '', ...amounts] = DURATION.exec(text) ?? [];
  if (!written) return undefined;
  const [, seconds] = SECONDS_IN.find(([unit]) => new RegExp(`(?<!micro|nano)${unit}`, 'i').test(written)) ?? [];
  return seconds === undefined
    ? undefined
    : { written, isDuration: true, value: rounded(numberOf(amounts.join('')) * seconds) };
}

function numberOf(written: string): number {
  const digits = written.trim().replaceAll('_', '');
  return /^-?0x/i.test(digits) ? Number.parseInt(digits, 16) : Number.parseFloat(digits);
}

/** The literal that a text starts with. A quoted number or truth value counts as one, as it does in a setting. */
export function readLiteral(text: string): Literal | undefined {
  const duration = readDuration(text);
  if (duration) return duration;
  const [written, product, truth, double, single] = LITERAL.exec(text) ?? [];
  if (written === undefined) return undefined;
  if (product) return { written, value: product.split('*').reduce((value, factor) => value * numberOf(factor), 1) };
  if (truth) return { written, value: truth.toLowerCase() === 'true' };
  const content = double ?? single ?? '';
  const inner = /^(?:-?\d+(?:\.\d+)?|true|false)$/i.test(content) ? readLiteral(content) : undefined;
  return { written, value: inner?.value ?? content };
}
