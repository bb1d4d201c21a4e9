import { expect, test } from 'vitest';
import { checkRule } from '../support/rule.js';
import { checkIndex } from '../support/wording.js';

const RULE = 'organize-by-topic';

test('reports headings that file by date', () => {
  const notes = [
    '## 2025-03-14\n- Redis evicts at 2 GB',
    '## Session 2025-03-14\n- Redis evicts at 2 GB',
    '## Notes from March 14th, 2025\n- Redis evicts at 2 GB',
    '## Friday 14 Mar\n- Redis evicts at 2 GB',
    '## Week of 2025/03/10\n- Redis evicts at 2 GB',
    '## 2025年3月14日\n- Redis evicts at 2 GB',
    '## 2025-03-14 Redis\n- Evicts at 2 GB\n## 2025-03-15 Mail\n- Goes through SES',
  ];
  expect(notes.filter((note) => checkIndex(RULE, note).findings.length === 1)).toEqual(notes);
});

test('accepts a date beside a subject, and what belongs in order of time', () => {
  const notes = [
    '## Redis (2025-03-14)\n- Redis evicts at 2 GB',
    '## 2025-03-14 Redis\n- Redis evicts at 2 GB',
    '## Last updated: 2025-03-14\n- Redis evicts at 2 GB',
    '## May fail on 32-bit\n- Redis evicts at 2 GB',
    '## Version 1.2.3\n- Redis evicts at 2 GB',
    '## Changelog\n### 2025-03-14\n- Redis evicts at 2 GB',
  ];
  expect(notes.flatMap((note) => checkIndex(RULE, note).findings)).toEqual([]);
});

test('reports a file once, at its first dated heading', () => {
  const { findings } = checkIndex(RULE, '# Memory\n## 2025-03-14\n- Uses Redis\n## 2025-03-15\n- Uses SES\n');
  expect(findings).toMatchObject([{ line: 2, message: expect.stringContaining('2 sections') }]);
});

test('reports a topic whose name has a date and no subject', () => {
  const names = [
    '2025-03-14',
    'session_20250314',
    '2025-03-14-redis-eviction',
    'billing/2025-03-14',
    'incident-2025-03-14',
  ];
  const topics = Object.fromEntries(names.map((name) => [`<memory>/${name}.md`, '- Redis evicts at 2 GB\n']));
  const { findings } = checkRule(RULE, { '<memory>/MEMORY.md': '', ...topics });
  expect(findings.map(({ path }) => path).sort()).toEqual(['<memory>/2025-03-14.md', '<memory>/session_20250314.md']);
});

test('reports dated bullets only under no subject', () => {
  const diary = [11, 12, 13, 14].map((day) => `- 2025-03-${day}: shard ${day} moved to eu-west-1\n`).join('');
  expect(checkIndex(RULE, `## Notes\n${diary}`).findings).toMatchObject([{ line: 2, messageId: 'entry' }]);
  expect(checkIndex(RULE, `## Shards\n${diary}`).findings).toEqual([]);
});

test.each([
  ['- [Redis eviction](2025-03-14.md)', []],
  ['- [2025-03-14.md](./2025-03-14.md) — why Redis evicts early', []],
  ['- [Session of March 14](2025-03-14.md) — notes and findings', ['name']],
])('a date for a name, with %j in the index', (line, expected) => {
  const { findings } = checkRule(RULE, { '<memory>/MEMORY.md': line, '<memory>/2025-03-14.md': '- Evicts at 2 GB\n' });
  expect(findings.map(({ messageId }) => messageId)).toEqual(expected);
});

test('one dated heading in a file that is named for its subject is a remark', () => {
  const text = '## 2025-03-14\n- Evicts at 2 GB\n';
  const { findings } = checkRule(RULE, {
    '<memory>/MEMORY.md': '',
    '<memory>/redis.md': text,
    '<memory>/notes.md': text,
  });
  expect(findings).toMatchObject([{ path: '<memory>/notes.md' }]);
});
