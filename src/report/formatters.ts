import type { Rule } from '../engine/rule.js';
import { MemlintError } from '../files/errors.js';
import type { LintResult } from './results.js';
import { stylish } from './stylish.js';

export interface FormatterContext {
  readonly cwd: string;
  readonly root: string;
  readonly color: boolean;
  readonly rules: readonly Rule[];
}

export type Formatter = (results: readonly LintResult[], context: FormatterContext) => string | Promise<string>;

const BUILT_IN = new Map<string, Formatter>([
  ['stylish', (results, { color }) => stylish(results, color)],
  ['json', (results) => JSON.stringify(results)],
]);

export function loadFormatter(name: string): Formatter {
  const formatter = BUILT_IN.get(name);
  if (!formatter)
    throw new MemlintError(`There is no format "${name}". The formats are ${[...BUILT_IN.keys()].join(', ')}.`);
  return formatter;
}
