import { basename } from 'node:path';
import { DISABLING_VARIABLE, findMistakenKeys, MEMORY_KEYS } from './memory-keys.js';
import { findJsonFaults, jsonLocator } from './settings-json.js';
import { defaultMemoryDirectory, expandDirectory, slugOf } from '../../../src/claude/auto-memory.js';
import { INDEX_NAME } from '../../../src/claude/facts.js';
import { findVoidingValue } from '../../../src/claude/settings.js';
import { isRecord, parseStrictly, readSwitch, type ValuePath } from '../../../src/claude/values.js';
import { remove, replace } from '../../../src/engine/edit.js';
import { defineRule, type Problem, type RuleContext, type Suggestion } from '../../../src/engine/rule.js';
import { describePath, validate } from '../../../src/engine/schema.js';
import { resolveLinks } from '../../../src/files/disk.js';
import { isInside } from '../../../src/files/paths.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';
import type { Project } from '../../../src/project/project.js';
import { listOf } from '../../../src/base/phrases.js';
import { describeValue, quote } from '../../../src/secrets/quote.js';

const VOID = 'Claude Code ignores this whole file{{lost}}';

const messages = {
  comment: `${VOID}, because JSON has no comments. Remove each one.`,
  'trailing-comma': `${VOID}, because JSON allows no comma before a closing bracket. Remove it.`,
  syntax: `${VOID}, because it is not valid JSON from here on.`,
  notObject: `${VOID}, because it is {{actual}}. Settings go between "{" and "}".`,
  wrongType: `${VOID}, because "{{key}}" must be {{expected}}, not {{actual}}.`,
  voided: `${VOID}, because "{{key}}" {{reason}}. Fix or remove it.`,
  directory:
    'Claude Code ignores {{actual}} and keeps auto memory in {{used}}. Give a folder by its absolute path, or one under "~/".',
  outside:
    "This shared setting sends everyone's auto memory to {{actual}}, outside the project, and memlint does not follow it. Move it to an untracked .claude/settings.local.json.",
  exclude: '{{actual}} excludes nothing, because these globs are matched against absolute paths. Start it with "**/".',
  wrongKey: 'Claude Code ignores "{{key}}". The setting is "{{right}}", at the top level of the file.',
  variablePlace: `Claude Code reads ${DISABLING_VARIABLE} only under "env". Move it there, or use "autoMemoryEnabled".`,
  variableValue: `Claude Code ignores {{actual}} for ${DISABLING_VARIABLE}. Use "1" to switch auto memory off, or "0".`,
  replace: 'Change it to {{text}}.',
};

type MessageId = keyof typeof messages;
type Values = Readonly<Record<string, unknown>>;
type Locate = (path: ValuePath, part?: 'key') => Range;

export default defineRule({
  id: 'memory-settings',
  summary: 'Write memory settings that Claude Code obeys.',
  explanation: `
Claude Code passes over these in silence:

- The whole file, when it is not strict JSON, when a value has the wrong type (\`"autoMemoryEnabled": "false"\`), or
  when a hook that guards tool calls is malformed. The memory keys are checked against
  \`schema/memory-settings.schema.json\`.
- An \`autoMemoryDirectory\` that is not absolute and does not start with \`~/\`. The finding names the folder in use.
- A \`claudeMdExcludes\` glob that is relative or starts with \`~\`.
- A memory key that is misspelt or nested.

It also reports a committed \`autoMemoryDirectory\` that leads outside the project. That would let a clone decide which
folder of yours is read and written, so memlint reads nothing there. A path that ends in one of the project's own memory
folders, such as \`~/code/shop/.claude/memory\`, is accepted in every clone, and is followed only in the one that it names.

The fix takes the quotes off \`"true"\` and \`"false"\`, and removes trailing commas.`,
  severity: 'error',
  appliesTo: ['settings'],
  fixable: true,
  hasSuggestions: true,
  messages,
  examples: {
    reported: { '.claude/settings.json': '{ "autoMemoryEnabled": "false" }\n' },
    accepted: { '.claude/settings.json': '{ "autoMemoryEnabled": false }\n' },
  },
  *check(context) {
    const { document } = context;
    if (!document.text.trim()) return;
    const values = parseStrictly(document.text);
    const locate = jsonLocator(document.text);
    const voiding = values === undefined ? checkSyntax(document) : checkTypes(document, values, locate);
    for (const problem of voiding) {
      const keys = MEMORY_KEYS.filter((key) => key !== problem.data?.key && document.text.includes(`"${key}"`));
      yield { ...problem, data: { ...problem.data, lost: keys.length > 0 ? `, ${listOf(keys.map(quote))} too` : '' } };
    }
    if (!isRecord(values)) return;
    yield* checkDirectory(context, values, locate);
    yield* checkExcludes(document, values, locate);
    yield* checkNames(values, locate);
  },
});

function* checkSyntax(document: Document): Generator<Problem<MessageId>> {
  const faults = findJsonFaults(document.text);
  const hasOnlyCommas = faults.every(({ cause }) => cause === 'trailing-comma');
  const fault = faults.find(({ cause }) => cause !== 'trailing-comma') ?? faults[0];
  if (!fault) return;
  const fix = hasOnlyCommas ? faults.map(({ range }) => remove(document, range)) : undefined;
  yield { range: fault.range, messageId: fault.cause, fix: () => fix };
}

function* checkTypes(document: Document, values: unknown, locate: Locate): Generator<Problem<MessageId>> {
  if (!isRecord(values)) {
    yield { range: document.lineAt(0), messageId: 'notObject', data: { actual: describeValue(values) } };
    return;
  }
  for (const { path, value, expected } of validate('memory-settings', values)) {
    const range = locate(path);
    const isQuoted = path[0] === 'autoMemoryEnabled' && (value === 'true' || value === 'false');
    yield {
      range,
      messageId: 'wrongType',
      data: { key: describePath(path), expected, actual: describeValue(value) },
      fix: () => (isQuoted ? [replace(document, range, value)] : undefined),
    };
  }
  const rejection = findVoidingValue(
    Object.fromEntries(Object.entries(values).filter(([key]) => !MEMORY_KEYS.includes(key))),
  );
  if (!rejection) return;
  const { path, reason } = rejection;
  yield { range: locate(path), messageId: 'voided', data: { key: describePath(path), reason } };
}

function suggest(document: Document, range: Range, value: string): Suggestion<MessageId>[] {
  const text = JSON.stringify(value);
  return [{ messageId: 'replace', data: { text }, fix: [replace(document, range, text)] }];
}

/**
 * Claude Code takes no relative path, so a project that commits its auto memory names the folder as it lies in one clone.
 * Nobody clones into the home itself, or into a hidden folder such as `~/.claude`.
 */
function isOwnFolder(project: Project, value: string): boolean {
  const [, ...parts] = value.split(/[/\\]/).filter((part, at) => part || at === 0);
  const hidden = parts.findIndex((part) => part.startsWith('.'));
  return parts.some(
    (_, at) =>
      at > 0 && (hidden < 0 || at <= hidden) && project.paths().has([...parts.slice(at), INDEX_NAME].join('/')),
  );
}

function* checkDirectory(context: RuleContext, values: Values, locate: Locate): Generator<Problem<MessageId>> {
  const { document, file, project } = context;
  const { autoMemoryDirectory: value } = values;
  if (typeof value !== 'string') return;
  const { launch } = project.session;
  const range = locate(['autoMemoryDirectory']);
  // What every clone has includes no home, and any home outside the project gives the same answer.
  const directory = expandDirectory(value, launch.user?.home ?? `${project.root}-home`);
  if (directory === undefined) {
    const used = defaultMemoryDirectory(launch);
    const slug = slugOf(launch.repository?.mainRoot ?? project.root);
    const fromHome = value.replace(/^(?:\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[/\\].)./, '~/');
    yield {
      range,
      messageId: 'directory',
      data: { actual: quote(value), used: used ? project.display(used) : `~/.claude/projects/${slug}/memory` },
      suggestions: fromHome === value ? [] : suggest(document, range, fromHome),
    };
    return;
  }
  const isShared = !file.personal || (basename(file.path) === 'settings.json' && isInside(project.root, file.path));
  if (isShared && !isInside(project.root, resolveLinks(project.source, directory)) && !isOwnFolder(project, value)) {
    yield { range, messageId: 'outside', data: { actual: quote(value) } };
  }
}

function* checkExcludes(document: Document, values: Values, locate: Locate): Generator<Problem<MessageId>> {
  const globs: unknown[] = Array.isArray(values.claudeMdExcludes) ? values.claudeMdExcludes : [];
  for (const [index, glob] of globs.entries()) {
    if (typeof glob !== 'string' || !/^(?![a-z]:)(?:[\p{L}\p{N}_.~]|\*\.)/iu.test(glob)) continue;
    const range = locate(['claudeMdExcludes', index]);
    const suggestions = suggest(document, range, `**/${glob.replace(/^(?:~|\.{1,2})\//, '')}`);
    yield { range, messageId: 'exclude', data: { actual: quote(glob) }, suggestions };
  }
}

function* checkNames(values: Values, locate: Locate): Generator<Problem<MessageId>> {
  for (const { path, right } of findMistakenKeys(values)) {
    yield { range: locate(path, 'key'), messageId: 'wrongKey', data: { key: describePath(path), right } };
  }
  if (DISABLING_VARIABLE in values) yield { range: locate([DISABLING_VARIABLE], 'key'), messageId: 'variablePlace' };
  const variable = isRecord(values.env) ? values.env[DISABLING_VARIABLE] : undefined;
  if (typeof variable === 'string' && variable.trim() && readSwitch(variable) === undefined) {
    yield { range: locate(['env', DISABLING_VARIABLE]), messageId: 'variableValue', data: { actual: quote(variable) } };
  }
}
