import { bareRuleId } from '../engine/rule.js';
import type { LintMessage } from './results.js';

/** Names for the findings that belong to no rule, where a host or a format cannot do without one. */
export const ENGINE_CHECKS = {
  fatal: 'Report a file that cannot be linted.',
  'unused-disable': 'Remove suppression comments that suppress nothing.',
  'unknown-disable': 'Name only rules that exist in suppression comments.',
} as const;

/** The rule of a message, or its name in `ENGINE_CHECKS`, without the prefix. */
export function checkOf({ ruleId, fatal, message }: LintMessage): string {
  if (ruleId !== null) return bareRuleId(ruleId);
  if (fatal) return 'fatal';
  return message.startsWith('Unused') ? 'unused-disable' : 'unknown-disable';
}
