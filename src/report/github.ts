import { isInside, relativePath } from '../files/paths.js';
import { inert } from './inert.js';
import type { LintMessage, LintResult } from './results.js';

const escapeData = (text: string): string => inert(text).replaceAll('%', '%25');
const escapeProperty = (text: string): string => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** Workflow commands, which GitHub Actions shows as annotations. It looks for each file from the repository's root. */
export const github = (results: readonly LintResult[], root: string): string =>
  results
    .flatMap(({ filePath, messages }) =>
      messages.map((message) =>
        annotation(isInside(root, filePath) ? relativePath(root, filePath) : filePath, message),
      ),
    )
    .join('\n');

function annotation(
  file: string,
  { ruleId, severity, message, line, column, endLine = line, endColumn }: LintMessage,
): string {
  // GitHub refuses columns on an annotation of several lines.
  const columns = endLine === line ? { col: column, endColumn: endColumn ?? column } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: ruleId ?? 'memlint' });
  const written = properties.map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  // The plain log shows only the message, so that names the place too.
  return `::${severity === 2 ? 'error' : 'warning'} ${written.join(',')}::${escapeData(`${file}:${line}:${column}: ${message}`)}`;
}
