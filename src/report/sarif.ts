import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { RULE_PREFIX, type Rule } from '../engine/rule.js';
import { isInside, relativePath } from '../files/paths.js';
import { checkOf, ENGINE_CHECKS } from './engine-checks.js';
import { inertJson } from './inert.js';
import type { LintMessage, LintResult } from './results.js';

const ROOT_ID = '%SRCROOT%';

/** SARIF 2.1.0. Suppressed findings are left out, because GitHub's code scanning would show them as open. */
export function sarif(results: readonly LintResult[], root: string, rules: readonly Rule[]): string {
  const descriptors = [
    ...rules.map(describeRule),
    ...Object.entries(ENGINE_CHECKS).map(([id, text]) => ({ id: RULE_PREFIX + id, shortDescription: { text } })),
  ];
  const indexes = new Map(descriptors.map(({ id }, index) => [id, index]));
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules: descriptors } },
    originalUriBaseIds: { [ROOT_ID]: { uri: pathToFileURL(root + sep).href } },
    columnKind: 'utf16CodeUnits',
    results: results.flatMap(({ filePath, messages }) =>
      messages.map((message) => toSarifResult(message, locate(filePath, root), indexes)),
    ),
  };
  return inertJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}

const describeRule = ({ id, summary, explanation, severity }: Rule): { id: string } & Record<string, unknown> => ({
  id: RULE_PREFIX + id,
  shortDescription: { text: summary },
  fullDescription: { text: explanation.trim().split('\n\n')[0]?.replaceAll('\n', ' ') },
  help: { text: explanation.trim(), markdown: explanation.trim() },
  defaultConfiguration: severity === 'off' ? { enabled: false } : { level: severity === 'error' ? 'error' : 'warning' },
});

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

const locate = (path: string, root: string): object =>
  isInside(root, path)
    ? { uri: encodePath(relativePath(root, path)), uriBaseId: ROOT_ID }
    : { uri: pathToFileURL(path).href.replace(/[[\]^|]/g, encodeURIComponent) };

/** A viewer makes a link of `[text](target)` even in a plain message, and a message may quote one. */
const plain = (text: string): { text: string } => ({
  text: text.includes('](') ? text.replace(/[[\]\\]/g, '\\$&') : text,
});

function toSarifResult(message: LintMessage, artifactLocation: object, indexes: ReadonlyMap<string, number>): object {
  const { severity, line, column, endLine, endColumn, fix } = message;
  const ruleId = RULE_PREFIX + checkOf(message);
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  const replacement = fix && {
    deletedRegion: { charOffset: fix.range[0], charLength: fix.range[1] - fix.range[0] },
    insertedContent: { text: fix.text },
  };
  return {
    ruleId,
    ruleIndex: indexes.get(ruleId),
    level: severity === 2 ? 'error' : 'warning',
    message: plain(message.message),
    locations: [{ physicalLocation: { artifactLocation, region } }],
    fixes: replacement && [{ artifactChanges: [{ artifactLocation, replacements: [replacement] }] }],
  };
}
