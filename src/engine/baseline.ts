import { relativePath } from '../files/paths.js';
import type { Allowance, Allowances, Baseline } from './baseline-file.js';
import type { Config } from './config.js';
import type { FileReport, Finding } from './finding.js';

/** An allowance for more findings than its file still has. */
export interface Surplus {
  readonly name: string;
  readonly ruleId: string;
  readonly found: number;
}

const BY_FILE = { kind: 'file', justification: '' } as const;

/** Composed, because macOS may spell an accent in two code points where everyone else has one. */
const nameOf = ({ root }: Baseline, { file }: FileReport): string => relativePath(root, file.path).normalize();

/** The baseline is committed, so it neither names a personal file nor speaks for one. */
const allowancesOf = (baseline: Baseline, report: FileReport): ReadonlyMap<string, Allowance> | undefined =>
  report.file.personal ? undefined : baseline.allowances.get(nameOf(baseline, report));

function countByRule({ findings }: FileReport): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { ruleId } of findings) if (ruleId !== undefined) counts.set(ruleId, (counts.get(ruleId) ?? 0) + 1);
  return counts;
}

/**
 * Suppresses a rule's findings in a file while there are no more than the baseline allows. Past that they all
 * stand, since a count cannot say which one is new. `whole` is the full report, where `report` is only part of it.
 */
export function applyBaseline(baseline: Baseline, report: FileReport, whole = report): FileReport {
  const allowances = allowancesOf(baseline, report);
  if (!allowances) return report;
  const counts = countByRule(whole);
  const isAllowed = ({ ruleId }: Finding): boolean =>
    ruleId !== undefined && (counts.get(ruleId) ?? 1) <= (allowances.get(ruleId)?.count ?? 0);
  const allowed = report.findings.filter(isAllowed).map((finding) => ({ ...finding, suppression: BY_FILE }));
  return {
    ...report,
    findings: report.findings.filter((finding) => !isAllowed(finding)),
    suppressed: [...report.suppressed, ...allowed],
  };
}

/** Only a rule that ran to its end on a file can show that an allowance is too large. */
export function findSurplus(baseline: Baseline, reports: readonly FileReport[], config: Config): Surplus[] {
  return reports.flatMap((report) => {
    const allowances = allowancesOf(baseline, report);
    if (!allowances || report.findings.some(({ fatal }) => fatal)) return [];
    const counts = countByRule(report);
    return config.rulesFor(report.file.path).flatMap(({ rule }) => {
      const found = counts.get(rule.id) ?? 0;
      const isTooLarge = found < (allowances.get(rule.id)?.count ?? 0);
      return isTooLarge ? [{ name: nameOf(baseline, report), ruleId: rule.id, found }] : [];
    });
  });
}

/** The baseline with an allowance for each finding of the chosen rules. */
export function withFindings(
  baseline: Baseline,
  reports: readonly FileReport[],
  isChosen: (ruleId: string) => boolean,
): Baseline {
  const counts = reports
    .filter(({ file }) => !file.personal)
    .flatMap((report) =>
      Array.from(countByRule(report), ([ruleId, found]) => ({ name: nameOf(baseline, report), ruleId, found })),
    );
  return withCounts(
    baseline,
    counts.filter(({ ruleId }) => isChosen(ruleId)),
  );
}

/** The baseline with each allowance set to what was found. */
export function withCounts(baseline: Baseline, counts: readonly Surplus[]): Baseline {
  const allowances = new Map(baseline.allowances);
  for (const { name, ruleId, found } of counts) {
    const rules = new Map(allowances.get(name));
    if (found === 0) rules.delete(ruleId);
    else rules.set(ruleId, { ...rules.get(ruleId), count: found });
    allowances.set(name, rules);
  }
  return { ...baseline, allowances };
}

/** The files for which two baselines allow different things. */
export function changedNames(before: Allowances, after: Allowances): string[] {
  const counts = (allowances: Allowances, name: string): string =>
    Array.from(allowances.get(name) ?? [], ([id, { count }]) => `${id} ${count}`)
      .sort()
      .join();
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    (name) => counts(before, name) !== counts(after, name),
  );
}
