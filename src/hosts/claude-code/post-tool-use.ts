import { rules } from '../../../rules/index.js';
import type { FileReport, Finding } from '../../engine/finding.js';
import { RULE_PREFIX } from '../../engine/rule.js';
import { displayPath } from '../../files/paths.js';
import { findAll, lintSelection, selectPaths, selectText, type LinterOptions } from '../linter.js';
import { count } from '../../base/phrases.js';
import { excerpt } from '../../secrets/quote.js';
import { printable } from '../../base/printable.js';
import type { HookCall } from './input.js';
import { textBefore, writtenLines } from './written.js';

const MAX_FINDINGS = 8;
const MAX_MESSAGE_LENGTH = 600;

/** Claude writes a topic first and its index line next. And where memory is kept is no fault of a note. */
const NOT_ABOUT_THE_WRITING = new Set<string | undefined>(['no-orphan-topic', 'no-stranded-memory']);

/** Claude acts on what it is told, and these rules are wrong too often for that. */
const ONLY_STRICT = rules.filter(({ severity, strict }) => severity === 'off' && strict !== undefined);

/** A few lines on what Claude has just written to a file. Undefined when there is nothing to fix. */
export function feedbackOn(call: HookCall, path: string): string | undefined {
  const options: LinterOptions = {
    cwd: call.launch.cwd,
    env: call.env,
    rules: Object.fromEntries(ONLY_STRICT.map(({ id }) => [id, 'off' as const])),
    // A comment that disables one of those rules would seem unused.
    reportUnusedDisableDirectives: 'off',
  };
  const [report] = selectPaths([path], options).selections.flatMap((selection) => lintSelection(selection));
  const candidates =
    report?.findings.filter(({ ruleId, isDoubtful }) => !isDoubtful && !NOT_ABOUT_THE_WRITING.has(ruleId)) ?? [];
  if (!report || candidates.length === 0) return undefined;

  const { document } = report;
  const before = textBefore(call, document.text);
  const isWritten = writtenLines(before, document.text);
  const [old] = before === undefined ? [] : findAll(selectText(path, before, options));
  const known = new Set(old?.findings.map((finding) => identity(old, finding)));
  // An edit can cause a finding on another line, as when it deletes an agent's description.
  const findings = candidates.filter(
    (finding) =>
      finding.ruleId === 'index-max-size' ||
      isWritten(document.position(finding.range[0]).line) ||
      !known.has(identity(report, finding)),
  );
  if (findings.length === 0) return undefined;

  const lines = findings
    .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .slice(0, MAX_FINDINGS)
    .map(({ range, message, ruleId }) => {
      const rule = ruleId === undefined ? '' : ` (${RULE_PREFIX}${ruleId})`;
      return `- line ${document.position(range[0]).line}: ${excerpt(message, MAX_MESSAGE_LENGTH)}${rule}`;
    });
  const name = printable(displayPath(path, call.launch.root));
  const rest = findings.length - lines.length;
  return [
    `memlint found ${count(findings.length, 'problem')} in what you just wrote to ${name}. Fix ${findings.length === 1 ? 'it' : 'them'} now:`,
    ...lines,
    ...(rest > 0 ? [`And ${rest} more: run memlint on the file to see them.`] : []),
  ].join('\n');
}

const identity = ({ document }: FileReport, { ruleId, messageId, range }: Finding): string =>
  JSON.stringify([ruleId, messageId, document.slice(range).replaceAll('\r', '')]);
