import { causeOf, MemlintError } from '../base/errors.js';
import { lazy } from '../base/memo.js';
import type { Document } from '../markdown/document.js';
import type { ActiveRule, Config } from './config.js';
import { maskOf } from '../project/mask.js';
import { createArbiter, type Arbiter } from './disputed-fixes.js';
import type { Fix } from './edit.js';
import { interpolate, type FileReport, type Finding } from './finding.js';
import { copiesSecret, isPermitted } from './fix-policy.js';
import type { FileKind, ProjectFile } from '../project/project-file.js';
import type { MessageData, Problem } from './rule.js';
import { withoutSuperseded } from './supersede.js';
import { applySuppressions } from './suppressions.js';
import type { Workspace } from '../project/workspace.js';

/** Ends the message of a finding whose fix an editor cannot apply, since it changes other files too. */
export const NEEDS_COMMAND_LINE = ' `memlint --fix` fixes this.';

interface Run {
  readonly workspace: Workspace;
  readonly config: Config;
  readonly isUndisputed: Arbiter;
}

/** Lints those of the files that the configuration does not ignore. */
export function lintFiles(workspace: Workspace, config: Config, files: readonly ProjectFile[]): FileReport[] {
  const isUndisputed = createArbiter(
    workspace,
    (other, file) => lintFile({ workspace: other, config, isUndisputed: () => true }, file)?.findings ?? [],
  );
  const reports = files.flatMap((file) => lintFile({ workspace, config, isUndisputed }, file) ?? []);
  workspace.options.history.save();
  return reports;
}

function lintFile(run: Run, file: ProjectFile): FileReport | undefined {
  const { workspace, config } = run;
  const document = config.ignores(file.path) ? undefined : workspace.projectOf(file).open(file.path);
  return document && { file, document, mask: maskOf(workspace), ...lintDocument(run, file, document) };
}

const fatal = (message: string, offset: number): Finding => ({
  ruleId: undefined,
  severity: 'error',
  fatal: true,
  range: [offset, offset],
  message: interpolate('{{message}}', { message }),
});

function lintDocument(run: Run, file: ProjectFile, document: Document): Pick<FileReport, 'findings' | 'suppressed'> {
  if (document.fault) return { findings: [fatal(document.fault.message, document.fault.offset)], suppressed: [] };

  const { workspace, config } = run;
  const project = workspace.projectOf(file);
  const findings: Finding[] = [];
  const withheld: Finding[] = [];
  const isOfKind = (kind: FileKind): boolean => file.kinds.has(kind);
  const activeRules = config.rulesFor(file.path).filter(({ rule }) => rule.appliesTo.some(isOfKind));
  for (const active of activeRules) {
    const { rule, options } = active;
    try {
      for (const problem of rule.check({ document, file, project, options })) {
        const list = problem.isDoubtful && !options.doubtful ? withheld : findings;
        list.push(toFinding(run, file, document, active, problem));
      }
    } catch (error) {
      if (error instanceof MemlintError) throw error;
      findings.push(fatal(`The rule ${rule.id} failed on this file, which is a bug in memlint: ${causeOf(error)}.`, 0));
    }
  }
  for (const list of [findings, withheld]) list.sort((a, b) => a.range[0] - b.range[0]);

  const mayHaveMissed = (ruleId: string | undefined): boolean =>
    // Only one rule looks at a stranded index, so its comments for the others would all seem unused.
    file.kinds.has('stranded') ||
    (activeRules.some(({ rule }) => rule.usesHistory && (ruleId ?? rule.id) === rule.id) &&
      workspace.options.history.gap !== undefined);
  return applySuppressions(document, withoutSuperseded(findings, activeRules), config, mayHaveMissed, withheld);
}

/** The message, the fix and the suggestions are each made when first read, since many findings are never shown. */
function toFinding(
  { workspace, config, isUndisputed }: Run,
  file: ProjectFile,
  document: Document,
  { rule, severity }: ActiveRule,
  problem: Problem,
): Finding {
  const { range, messageId, data, isDoubtful = false } = problem;
  const write = (template: string | undefined, values: MessageData | undefined): string =>
    interpolate(template ?? '', values, maskOf(workspace).apply);

  const built = lazy((): { fix?: Fix; remark: string } => {
    try {
      const fix = problem.fix?.();
      if (!fix || !isPermitted(fix, file, workspace, config) || !isUndisputed(fix, file)) return { remark: '' };
      return { fix, remark: fix.some(({ path }) => path !== document.realPath) ? NEEDS_COMMAND_LINE : '' };
    } catch (error) {
      if (error instanceof MemlintError) throw error;
      return { remark: write(' Its fix failed, which is a bug in memlint: {{cause}}.', { cause: causeOf(error) }) };
    }
  });
  const message = lazy(() => write(rule.messages[messageId], data) + built().remark);
  const suggestions = lazy(() =>
    (problem.suggestions ?? [])
      .filter(({ fix }) => !copiesSecret(fix, workspace) && isUndisputed(fix, file))
      .map((each) => ({
        messageId: each.messageId,
        message: write(rule.messages[each.messageId], each.data),
        fix: each.fix,
      })),
  );
  return {
    ruleId: rule.id,
    severity,
    range,
    messageId,
    isDoubtful,
    get message() {
      return message();
    },
    get fix() {
      return built().fix;
    },
    get suggestions() {
      return suggestions();
    },
  };
}
