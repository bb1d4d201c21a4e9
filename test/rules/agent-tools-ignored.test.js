import { expect, test } from 'vitest';
import { agent, createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';

const PATH = '.claude/agents/reviewer.md';
const check = (text) => checkRule('agent-tools-ignored', { [PATH]: text });

test.each([
  ['allowed-tools', 'tools'],
  ['allowed_tools', 'tools'],
  ['allowedTools', 'tools'],
  ['disallowed-tools', 'disallowedTools'],
])('%s is renamed to %s', (key, right) => {
  const { findings, fix } = check(agent(`${key}: Read`));
  expect(findings).toMatchObject([{ line: 4, text: key, messageId: 'wrongKey' }]);
  expect(fix()).toEqual({ [PATH]: agent(`${right}: Read`) });
});

test('the message names the consequence, and the fix keeps a BOM and CRLF', () => {
  const saved = (fields) => `\uFEFF${agent(fields).replaceAll('\n', '\r\n')}`;
  const { messages, fix } = check(saved('allowed-tools: Read'));
  expect(messages).toEqual([
    'Claude Code ignores "allowed-tools", so this agent can use every tool. Rename it to "tools".',
  ]);
  expect(fix()).toEqual({ [PATH]: saved('tools: Read') });
});

test('the key is not renamed when the right one is there too', () => {
  const { findings } = check(agent('tools: Read, Bash\nallowed-tools: Read'));
  expect(findings).toMatchObject([{ messageId: 'bothKeys', fixable: false }]);
});

test('of two mistaken keys for one list, only the first is renamed', () => {
  const { fix } = check(agent('allowed-tools: Read\nallowedTools: Grep'));
  expect(fix()).toEqual({ [PATH]: agent('tools: Read\nallowedTools: Grep') });
});

test.each(['allowed-tools:', 'allowed-tools: all'])('"%s" is not renamed, which would disable the agent', (fields) => {
  expect(check(agent(fields)).findings).toMatchObject([{ messageId: 'wrongKey', fixable: false }]);
});

test('a "---" that cuts off the limit is one finding among all the rules', () => {
  const text = '---\nname: reviewer\ndescription: Reviews --- strictly\ntools: Read\n---\nReview.\n';
  const { findings, project } = check(text);
  expect(findings).toMatchObject([{ line: 3, text: '---', messageId: 'earlyEnd' }]);
  expect(findings[0].suggestions[0].output).toBe(text.replace(' --- ', ' — '));
  expect(project.findings()).toEqual([`${PATH}:3 agent-tools-ignored`]);
});

test('a mistaken key is one finding among all the rules', () => {
  expect(createProject({ [PATH]: agent('allowed-tools: Read') }).findings()).toEqual([`${PATH}:4 agent-tools-ignored`]);
});

test('a star voids disallowedTools', () => {
  expect(check(agent('disallowedTools: "*"')).findings).toMatchObject([{ messageId: 'star' }]);
});

test('an agent with no tool that exists cannot start', () => {
  expect(check(agent('tools: read, grep')).messages).toEqual([
    'This agent cannot start: a subagent can have no tool called "read" or "grep". Did you mean "Read" and "Grep"?',
  ]);
  expect(check(agent('tools: AskUserQuestion')).messages[0]).toContain('Name a tool such as "Read"');
});

test.each(['', 'tools:', 'tools: []', 'tools: "*"', 'tools: Read, Nope', 'tools: mcp__db__query'])(
  '"%s" is accepted',
  (fields) => expect(check(agent(fields)).findings).toEqual([]),
);

test('an agent that does not load is left to agent-loads', () => {
  expect(check('---\nname: reviewer\nallowed-tools: Read\n---\n').findings).toEqual([]);
});
