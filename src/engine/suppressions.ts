import { remember } from '../base/memo.js';
import type { Document } from '../markdown/document.js';
import { nearest } from '../base/nearest.js';
import { excerpt } from '../secrets/quote.js';
import type { Config } from './config.js';
import { findDirectives, lineCoveredBy, type Directive } from './directives.js';
import { interpolate, suppress, type FileReport, type Finding, type SuppressedFinding } from './finding.js';

const MESSAGES = {
  unknown: 'There is no rule "{{id}}", so this comment does not suppress it.{{hint}}',
  unused: 'Unused memlint-disable directive (no problems were reported{{from}}).',
};

/** Whether a rule, or with no id any rule, may have findings that this run could not see. */
type MayHaveMissed = (ruleId: string | undefined) => boolean;

/**
 * Parts findings, which are in the order of the text, into those that stand and those that a comment suppresses. A
 * comment on a `withheld` finding is in use too, so that one file passes under either preset.
 */
export function applySuppressions(
  document: Document,
  findings: readonly Finding[],
  config: Config,
  mayHaveMissed: MayHaveMissed = () => false,
  withheld: readonly Finding[] = [],
): Pick<FileReport, 'findings' | 'suppressed'> {
  const directives = config.allowInlineConfig ? findDirectives(document) : [];
  if (directives.length === 0) return { findings, suppressed: [] };

  const suppressorOf = createMatcher(document, directives);
  const used = new Map<Directive, Set<string>>();
  const standing: Finding[] = [];
  const suppressed: SuppressedFinding[] = [];
  for (const finding of findings) {
    const { ruleId, range } = finding;
    const directive = ruleId === undefined ? undefined : suppressorOf(ruleId, range[0]);
    if (ruleId === undefined || !directive) {
      standing.push(finding);
    } else {
      remember(used, directive, () => new Set<string>()).add(ruleId);
      suppressed.push(suppress(finding, { kind: 'directive', justification: directive.justification }));
    }
  }
  const wouldSuppress = createMatcher(document, directives);
  for (const { ruleId = '', range } of withheld) {
    const directive = wouldSuppress(ruleId, range[0]);
    if (directive) remember(used, directive, () => new Set<string>()).add(ruleId);
  }
  const faults = directives.flatMap((directive) =>
    checkDirective(directive, used.get(directive), config, mayHaveMissed),
  );
  return { findings: [...standing, ...faults].sort((a, b) => a.range[0] - b.range[0]), suppressed };
}

const covers = ({ ruleIds }: Directive, ruleId: string): boolean => ruleIds.length === 0 || ruleIds.includes(ruleId);

/** The matcher is asked about offsets in rising order, so it reads each `disable` and `enable` once. */
export function createMatcher(
  document: Document,
  directives: readonly Directive[],
): (ruleId: string, offset: number) => Directive | undefined {
  const byLine = new Map<number, Directive[]>();
  const wholeFile = new Map<string, Directive>();
  const switches: Directive[] = [];
  for (const directive of directives) {
    const { kind, ruleIds } = directive;
    const line = lineCoveredBy(directive, document);
    if (line !== undefined) {
      remember(byLine, line, () => []).push(directive);
    } else if (kind === 'disable-file') {
      for (const id of ruleIds.length > 0 ? ruleIds : ['*']) wholeFile.set(id, directive);
    } else {
      switches.push(directive);
    }
  }

  const latest = new Map<string, Directive>();
  switches.reverse();
  return (ruleId, offset) => {
    for (let next = switches.at(-1); next && next.range[0] <= offset; next = switches.at(-1)) {
      if (next.ruleIds.length === 0) latest.clear();
      for (const id of next.ruleIds.length > 0 ? next.ruleIds : ['*']) latest.set(id, next);
      switches.pop();
    }
    const region = latest.get(ruleId) ?? latest.get('*');
    return (
      byLine.get(document.position(offset).line)?.find((directive) => covers(directive, ruleId)) ??
      (region?.kind === 'disable' ? region : (wholeFile.get(ruleId) ?? wholeFile.get('*')))
    );
  };
}

function checkDirective(
  { kind, range, ruleIds }: Directive,
  used: ReadonlySet<string> | undefined,
  config: Config,
  mayHaveMissed: MayHaveMissed,
): Finding[] {
  const known = config.rules.map(({ id }) => id);
  const faults: Finding[] = [];
  for (const id of ruleIds.filter((each) => !known.includes(each))) {
    const match = nearest(id, known);
    const message = interpolate(MESSAGES.unknown, { id: excerpt(id), hint: match ? ` Did you mean "${match}"?` : '' });
    faults.push({ ruleId: undefined, severity: 'warn', range, message });
  }
  const unused = ruleIds.filter((id) => known.includes(id) && !used?.has(id) && !mayHaveMissed(id));
  const isUnused = ruleIds.length === 0 ? !used && !mayHaveMissed(undefined) : unused.length > 0;
  if (kind !== 'enable' && isUnused && config.unusedDirectives !== 'off') {
    const from = unused.length > 0 ? ` from ${unused.map((id) => `'${id}'`).join(' or ')}` : '';
    faults.push({
      ruleId: undefined,
      severity: config.unusedDirectives,
      range,
      message: interpolate(MESSAGES.unused, { from }),
    });
  }
  return faults;
}
