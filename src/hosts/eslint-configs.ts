import type { ESLint, Linter } from 'eslint';
import manifest from '../../package.json' with { type: 'json' };
import { rules } from '../../rules/index.js';
import { RULE_PREFIX } from '../engine/rule.js';
import { MARKDOWN } from '../files/paths.js';
import type { LiveLinter } from './live-linter.js';
import type { HostOptions } from './options.js';

const SETTINGS = /[/\\]settings(?:\.local)?\.json$/;

/** ESLint's own rules that read a file's raw text, and would take it for JavaScript's. */
const RAW_TEXT_RULES = [
  'eol-last',
  'linebreak-style',
  'max-len',
  'max-lines',
  'no-irregular-whitespace',
  'no-mixed-spaces-and-tabs',
  'no-multiple-empty-lines',
  'no-tabs',
  'no-trailing-spaces',
  'unicode-bom',
];

/**
 * Reads any text as an empty program. ESLint uses a parser only for a file that no configuration gives a language,
 * so, unlike a language or a processor, this cannot displace the user's own, whichever comes first.
 */
const plainText = {
  meta: { name: 'memlint/plain-text', version: manifest.version },
  parse: () => ({
    type: 'Program',
    sourceType: 'module',
    body: [],
    tokens: [],
    comments: [],
    range: [0, 0],
    loc: { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } },
  }),
};

/**
 * A rule cannot choose its own severity, so there is one object for each rule and level, and memlint's
 * configuration says which of them match a file. That takes in its overrides, and each project of a workspace.
 */
export function eslintConfigs(plugin: ESLint.Plugin, linter: () => LiveLinter, options: HostOptions): Linter.Config[] {
  let last: { path: string; levels: ReadonlyMap<string, string> | undefined } | undefined;
  const ask = (path: string): ReadonlyMap<string, string> | undefined => {
    const config = MARKDOWN.test(path) || SETTINGS.test(path) ? linter().configOf(path) : undefined;
    const active = config?.rulesFor(path).map(({ rule, severity }) => [rule.id, severity] as const) ?? [];
    last = { path, levels: config && new Map([...active, ['unused-disable', config.unusedDirectives]]) };
    return last.levels;
  };
  // ESLint tries the objects in order, so the first asks afresh and the rest reuse its answer.
  const levelOf = (path: string, id: string): string | undefined =>
    (last?.path === path ? last.levels : ask(path))?.get(id);
  const matching = (matches: (path: string) => boolean): string[] => [matches] as unknown as string[];

  return [
    // For every file, so that a later object can set a rule for whichever files it likes.
    { name: 'memlint/plugin', plugins: { memlint: plugin } },
    {
      name: 'memlint/files',
      files: matching((path) => ask(path) !== undefined),
      languageOptions: { parser: plainText },
      settings: { memlint: options },
      rules: {
        ...Object.fromEntries(RAW_TEXT_RULES.map((id) => [id, 'off'])),
        'memlint/fatal': 'error',
        'memlint/unknown-disable': 'warn',
      },
    },
    ...[...rules.map(({ id }) => id), 'unused-disable'].flatMap((id) =>
      (['warn', 'error'] as const).map((level) => ({
        name: `${RULE_PREFIX}${id}/${level}`,
        files: matching((path) => levelOf(path, id) === level),
        rules: { [RULE_PREFIX + id]: level },
      })),
    ),
  ];
}
