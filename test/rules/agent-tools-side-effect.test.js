import { expect, test } from 'vitest';
import { agent } from '../support/project.js';
import { checkRule } from '../support/rule.js';

const check = (fields, more = {}) =>
  checkRule('agent-tools-side-effect', { '.claude/agents/reviewer.md': agent(fields), ...more }).findings;

test('memory gives a read-only agent Write and Edit', () => {
  expect(check('tools: Read, Grep\nmemory: local')).toMatchObject([
    { line: 5, text: 'memory: local', message: expect.stringContaining('Write and Edit') },
  ]);
});

test('with auto memory off, memory adds nothing', () => {
  const settings = { '.claude/settings.json': '{"autoMemoryEnabled": false}' };
  expect(check('tools: Read\nmemory: project', settings)).toEqual([]);
});

test("a person's own settings do not change the finding on a committed agent", () => {
  const settings = { '~/.claude/settings.json': '{"autoMemoryEnabled": false}' };
  expect(check('tools: Read\nmemory: project', settings)).toHaveLength(1);
});

test('a denied pattern removes the whole tool, and is reported once for each tool', () => {
  expect(check('disallowedTools: Bash(rm *), Bash(git push *), Write(src/**)')).toMatchObject([
    { text: 'Bash(rm *)', messageId: 'removesAll' },
    { text: 'Write(src/**)', messageId: 'removesAll' },
  ]);
});

test('an allowed pattern grants the whole tool', () => {
  expect(check('tools:\n  - Read\n  - Bash(git diff *)')).toMatchObject([
    { line: 6, text: 'Bash(git diff *)', messageId: 'grantsAll' },
  ]);
});

test.each([
  'memory: project',
  'tools: Read, Write\nmemory: project',
  'tools: Read, Bash\nmemory: project',
  'tools: Read\ndisallowedTools: Write, Edit\nmemory: project',
  'tools: Read\ndisallowedTools: Bash(rm *)',
  'disallowedTools: Bash, Bash(rm *)',
  'disallowedTools: Bash(*)',
  'tools: Bash, Bash(git *)',
  'tools: Read, Agent(finder)',
])('%j is accepted', (fields) => expect(check(fields)).toEqual([]));

test.each([
  ['has another job', 'planner', 'Plans a release.', 'List the steps.'],
  ['is told to keep notes', 'reviewer', 'Reviews diffs.', 'Keep what you learn in your memory.'],
  ['is told to write', 'auditor', 'Audits licences.', 'Check each package.\n\n1. Write the result to `audit.md`.'],
])('an agent that %s is meant to write', (_, name, description, body) => {
  const text = `---\nname: ${name}\ndescription: ${description}\ntools: Read\nmemory: project\n---\n${body}\n`;
  expect(check('', { '.claude/agents/reviewer.md': text })).toEqual([]);
});

test.each(['Read the diff, then fix what you find.', 'Audit it and save the report.', '审查代码，并把报告写入文件。'])(
  'accepts a reviewer that is told to write: %s',
  (order) => {
    const text = agent('tools: Read\nmemory: project').replace('Review the diff.', order);
    expect(checkRule('agent-tools-side-effect', { '.claude/agents/reviewer.md': text }).findings).toEqual([]);
  },
);
