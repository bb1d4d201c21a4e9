import type { Rule } from '../engine/rule.js';

/** A rule as ESLint describes one, for its formatters and its editors. */
export interface RuleMeta {
  type: 'problem' | 'suggestion';
  docs: { description: string; recommended: boolean };
  fixable?: 'code';
  hasSuggestions: boolean;
  schema: object[];
  messages: Record<string, string>;
}

export const ruleMeta = ({
  severity,
  summary,
  fixable,
  hasSuggestions = false,
  options,
  messages,
}: Rule): RuleMeta => ({
  type: severity === 'error' ? 'problem' : 'suggestion',
  docs: { description: summary, recommended: severity !== 'off' },
  ...(fixable && { fixable: 'code' }),
  hasSuggestions,
  schema: options ? [{ type: 'object', properties: options, additionalProperties: false }] : [],
  messages,
});
