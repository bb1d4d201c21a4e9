import { expect, test } from 'vitest';
import { checkRule } from '../support/rule.js';

const check = (text) => checkRule('topic-schema', { '<memory>/queue.md': text });
const fenced = (yaml) => `---\n${yaml}\n---\nJobs are retried.\n`;

test.each([
  ['no frontmatter', '# Queue\n'],
  ['a flat type', fenced('name: queue\ndescription: Retries\ntype: feedback')],
  ['a nested type and other keys', fenced('name: queue\nmetadata:\n  type: project\n  origin: 12')],
  ['CRLF and a byte order mark', `\uFEFF${fenced('name: queue').replaceAll('\n', '\r\n')}`],
  ["somebody's own format", fenced('agent: architect\ntype: decision')],
  ['a horizontal rule', '---\nJobs are retried.\n'],
  ['a value that only needs quotes', fenced('name: queue\ndescription: Tracks ticket #12 rollout')],
  ['a value that Claude Code repairs', fenced('name: queue\ndescription: Use when: jobs fail')],
  ['three dashes in a value', fenced('name: queue\ndescription: "a --- b"')],
])('accepts %s', (_, text) => {
  expect(check(text).findings).toEqual([]);
});

test.each([
  [fenced('name: ""\ndescription: Retries'), 'empty', 2],
  [fenced('name: queue\ndescription:'), 'empty', 3],
  [fenced('name: queue\ndescription:\n  - Retries'), 'invalid', 4],
  [fenced('name: queue\nmetadata: project'), 'invalid', 3],
  [fenced('name: queue\nmetadata:\n  type: banana'), 'invalid', 4],
  [fenced('name: queue\ntags: "a" b'), 'unreadable', 3],
  ['---\nname: queue\n\nJobs are retried.\n', 'unclosed', 1],
  [`---\nname: ""\n---\n\n${fenced('name: queue')}`, 'second', 5],
])('reports %j, and invents no text', (text, messageId, line) => {
  expect(check(text).findings).toMatchObject([{ messageId, line, fixable: false }]);
});

test.each([
  [`\n${fenced('name: queue')}`, fenced('name: queue')],
  [fenced('description: "Fast" builds skip lint'), fenced(`description: '"Fast" builds skip lint'`)],
  [fenced('name: 1.10'), fenced('name: "1.10"')],
  [fenced('name: queue\ntype: Feedback'), fenced('name: queue\ntype: feedback')],
])('fixes %j', (text, output) => {
  expect(check(text).fix()).toEqual({ '<memory>/queue.md': output });
});

test('suggests the nearest type', () => {
  const [finding] = check(fenced('name: queue\ntype: projct')).findings;
  expect(finding.suggestions).toMatchObject([{ output: fenced('name: queue\ntype: project') }]);
});
