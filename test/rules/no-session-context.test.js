import { expect, test } from 'vitest';
import { checkRule } from '../support/rule.js';
import { checkIndex, reportedNotes } from '../support/wording.js';

const RULE = 'no-session-context';

test('reports the task at hand and work half done', () => {
  const notes = [
    'Currently rewriting the CSV parser to stream rows',
    'Currently working on the login page',
    'Still to do: Spanish strings',
    'Today I cleaned up the fixtures',
    'Current step: generating the client',
    'Next step: wire the parser into `cli.rs`',
    'Session goal: get uploads working on iOS',
    'The retry fix is on `fix/upload-retry`, not merged yet',
  ];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('reports the commonest phrases of other languages', () => {
  const notes = [
    '我正在排查导出超时',
    '今、検索画面を実装中です',
    '결제 화면 수정 중입니다',
    'Estoy trabajando en el carrito',
  ];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('accepts lasting notes that use the same words', () => {
  const notes = [
    'Working with Xcode requires a signing profile',
    'Migrating the schema locks the users table',
    'We are using Postgres 16',
    'I prefer tabs',
    'I will never approve a force-push',
    'Next: the router is file-based',
    'The daemon runs in the background',
    'Remove debug prints before committing',
    'Cron fires at 02:00 today and every day',
    'The dashboard shows orders placed this morning',
    'This session cookie is HttpOnly',
    'There is no staging environment right now',
    'Blocked users cannot comment',
    'In progress: the state a job has once claimed',
    'The current task is stored in a context variable',
    'Just use the default profile',
    'Resume from a checkpoint with `--resume`',
    'The user asked me to always use pnpm',
    'Trying to parse HTML with regexes broke twice',
    'Refactoring the parser broke the plugin API',
    'Now using Vite instead of webpack',
    '## Common mistakes\n- Waiting for a fixed delay',
    '## Session state\n- Stored in Redis for a day',
    '## Release checklist\n- [ ] Tag\n- [ ] Publish',
    '## Context\n- The shop sells tea',
    '2 of 3 replicas must acknowledge a write',
    'Stopping at the first error is the default',
    'Will retry three times before giving up',
    'Progress: stored per lesson in `progress.json`',
    'Tokens issued 5 minutes ago are still valid',
    'Pushing to main triggers a deploy',
    'Failing tests block the merge',
    'The user wants a plan before edits',
    'The user wants me to ask before pushing',
    'Draft invoices are not numbered yet',
    'The importer now skips blank rows',
    'We decided to keep the monolith',
    'We have adopted trunk-based development',
    'I work on the mobile team',
    'I had RSI, so keep typing to a minimum',
    'I wrote the original parser, no need to explain it',
    'Tried Bun and reverted: native modules broke',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('accepts quotations, conditions and the story behind a lesson', () => {
  const notes = [
    'The spinner says "currently working on it"',
    'If I am editing the same file, ask first',
    '**Why:** in this session a force-push lost two commits',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('gives a section one finding, at its heading', () => {
  const text =
    '## 🚧 Current task (2025-01-31)\n- Still need to add tests\n### Details\n- I am editing the router\n## Ports\n- The API is on 8080\n';
  expect(checkIndex(RULE, text).findings).toMatchObject([{ line: 1, messageId: 'section' }]);
});

test('judges a heading of two meanings by what is below it', () => {
  expect(checkIndex(RULE, '## Status\n- Added the parser\n- Printer still missing').findings).toHaveLength(1);
  expect(checkIndex(RULE, '## Status\n- 409 means a duplicate').findings).toEqual([]);
});

test('accepts an empty section and a section of links', () => {
  expect(reportedNotes(RULE, ['## Session notes\n', '## Next steps\n- [Roadmap](case-0.md)'])).toEqual([]);
});

test('reports a partly ticked list once, and accepts a checklist', () => {
  expect(checkIndex(RULE, '## Export\n- [x] Schema\n- [ ] Handler\n- [ ] Docs\n').findings).toMatchObject([
    { line: 2, messageId: 'tasks' },
  ]);
  expect(reportedNotes(RULE, ['## Release\n- [ ] Tag\n- [ ] Publish', '## Supported\n- [x] PNG\n- [ ] AVIF'])).toEqual(
    [],
  );
});

test('does not report the bullets nested in a reported one', () => {
  expect(checkIndex(RULE, '- I am working on the parser\n  - Still need to do the lexer\n').findings).toMatchObject([
    { line: 1 },
  ]);
});

test('reports test figures and build results in a topic', () => {
  const notes = [
    'All 58 tests green',
    'Tests: 73/73 passing',
    'Line coverage: 91.4%',
    'Total: 240 unit tests',
    'Build: SUCCESS',
    'Branch: `feat/212-bulk-export`',
    'Status: phase 2 done',
    '96 testes passando',
    '共计 120 个测试',
    'テスト 48 件が通過',
    'Все 64 теста прошли',
  ];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('reports a figure inside a longer note in an index, and in a topic only on request', () => {
  const note =
    '- The importer streams its rows, so a large sheet needs no more memory than a small one. Suite is now 412 passed.\n';
  const pathsWith = (options) =>
    checkRule(RULE, { '<memory>/MEMORY.md': note, '<memory>/import.md': note }, { options }).findings.map(
      ({ path }) => path,
    );
  expect(pathsWith({})).toEqual(['<memory>/MEMORY.md']);
  expect(pathsWith({ doubtful: true }).sort()).toEqual(['<memory>/MEMORY.md', '<memory>/import.md']);
});

test('accepts goals, stories and other numbers beside the words of a test run', () => {
  const notes = [
    'Coverage: 80%',
    'Keep coverage ≥ 87%',
    'The coverage threshold is 92%',
    'All 58 tests must pass',
    'Dropping the guard left all 31 tests green',
    '**Why:** 140 tests passed with the bug in place',
    'Up to 64 pass through the proxy',
    'PR #161 green means deployable',
    'Task 12 tests pass the clock as an argument',
    'The footer reads "40 tests passed"',
    'Build: `make all`',
    'Build: clean the cache first',
    'Branch: `feat/<ticket>-<slug>`',
    '## Review of 2031-05-06\n- 58 tests pass',
    '---\ntype: feedback\n---\nRun the app too. 58 tests passed that day.',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('quotes the figure in a pointer, and does not offer to remove the pointer', () => {
  const { findings, messages } = checkIndex(RULE, '- [Export](export.md) — runs on a queue. Baseline now 318 PASS.\n');
  expect(messages).toEqual([expect.stringMatching(/^"Baseline now 318 PASS"/)]);
  expect(findings[0].suggestions ?? []).toEqual([]);
});

test('reports an undated list of changes or of test counts in a topic', () => {
  const list = '\n- `export.ts`\n- `queue.ts`';
  const reported = ['Files created/updated', 'Tests added', 'Arquivos alterados', '変更ファイル'].map(
    (title) => `## ${title}${list}`,
  );
  reported.push('## Test coverage\n- Parser: 14 tests\n- Printer: 9 tests');
  const accepted = ['Key files', 'Files changed by the generator', 'Files modified (2031-05-06)'].map(
    (title) => `## ${title}${list}`,
  );
  expect(reportedNotes(RULE, [...reported, ...accepted])).toEqual(reported);
});

test('gives a topic one finding for all its test figures', () => {
  const files = {
    '<memory>/MEMORY.md': '',
    '<memory>/export.md': '- 58 tests pass\n- Uses a queue\n- 61 tests pass\n',
  };
  expect(checkRule(RULE, files).findings).toMatchObject([{ line: 1, messageId: 'testRun' }]);
});

test('accepts the figures with which a step of work ended', () => {
  const files = {
    '<memory>/MEMORY.md': '',
    '<memory>/export-plan.md': '- 58 tests pass\n',
    '<memory>/m4-export.md': '- 58 tests pass\n- Branch: `feat/212-bulk-export`\n',
    '<memory>/timeouts_fixed.md': '- 58 tests pass\n',
    '<memory>/export.md': '- **Queue DONE:** large sheets are streamed. 58 tests pass.\n',
  };
  expect(checkRule(RULE, files).findings).toEqual([]);
});

const linesIn = (text) => checkRule(RULE, { '<memory>/MEMORY.md': text }).findings.map(({ line }) => line);

test.each([
  ['## Progress\n\n- Berths done\n- Tolls in progress\n', [1]],
  ['## Implementation Status\n\n- Berths: complete\n- Tolls: in progress\n- Tides: not started\n', [1]],
  ['## Project Status\n\n- ✅ Berths\n- 🚧 Tolls\n', [1]],
  ['## Fortschritt\n\n- Liegeplätze fertig\n- Zölle in Arbeit\n', [1]],
  ['## Status\n\n- Done\n- In progress\n', []],
  ['## Order status\n\n- 3 is for an order that has shipped\n- 4 is for one that is closed\n', []],
])('in an index, %j is reported at %j', (text, expected) => {
  expect(linesIn(text)).toEqual(expected);
});

test('the days of a log are one finding, up to a section that lasts', () => {
  const day = (number) => `## Session 2026-03-0${number}\n\n- Added a berth\n- Fixed the tolls\n\n`;
  expect(linesIn(`${day(1)}${day(2)}## Tides\n\n- Tables are in UTC\n\n${day(3)}`)).toEqual([1, 15]);
});
