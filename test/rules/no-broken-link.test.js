import { describe, expect, test } from 'vitest';
import { checkRule } from '../support/rule.js';

const FOLDER = '.claude/agent-memory/builder';
const FILES = {
  '.gitignore': 'dist/\n*.local.md\n',
  'src/app.ts': '',
  'docs/guide.md': '# Guide\n',
  [`${FOLDER}/cache.md`]:
    '# Cache\n## Eviction & `TTL`\n## Setup\n## Setup\n## 部署\n<a id="keys"></a>\n## Sizes {#big}\n',
  [`${FOLDER}/my notes.md`]: 'Text.\n',
  [`${FOLDER}/caf\u00E9.md`]: 'Text.\n',
  [`${FOLDER}/re\u0301sume\u0301.md`]: 'Text.\n',
  [`${FOLDER}/old/_queue.md`]: 'Text.\n',
};
const check = (line) => checkRule('no-broken-link', { ...FILES, [`${FOLDER}/MEMORY.md`]: `# Index\n\n${line}\n` });

test('reports a missing file, and leaves the line', () => {
  const { findings } = checkRule('no-broken-link', { '<memory>/MEMORY.md': '- [Cache](cache.md) - eviction rules\n' });
  expect(findings).toMatchObject([{ line: 1, text: '[Cache](cache.md)', messageId: 'file', fixable: false }]);
});

test('accepts every way to write a link that works, or may work', () => {
  const targets = String.raw`cache.md ./cache.md cache.md:12 cache.md:12-20 cache.md#L3 cache.md?plain=1 my%20notes.md
    old\_queue.md .\cache.md old old/ src/app.ts src/app.ts#main /docs/guide.md ../../../docs/guide.md#guide
    cache.md#eviction--ttl cache.md#Setup-1 cache.md#%E9%83%A8%E7%BD%B2 cache.md#keys cache.md#big #index #top #
    https://example.org/a.md mailto:a@example.org example.org/a.md //example.org/a.md C:\notes\a.md ~/notes.md /etc/shop.conf
    ../../../../sibling/a.md dist/app.js mine.local.md {name}.md`.split(/\s+/);
  const links = [...targets, '<my notes.md>', 'cafe\u0301.md', 'r\u00E9sum\u00E9.md'].map((each) => `- [A](${each})`);
  const prose = ['[[not-yet]]', '`[A](gone.md)`', 'handlers[kind](event)', '<!-- [A](gone.md) -->'];
  expect(check([...links, ...prose].join('\n')).findings).toEqual([]);
});

test.each([
  ['![Map](map.png)', 'file'],
  ['[map]: map.md', 'file'],
  ['[A](src/gone.ts:12)', 'file'],
  ['[A](/docs/gone.md)', 'file'],
  ['[A](100%.md)', 'file'],
  ['[A](#gone)', 'heading'],
  ['[A](cache.md#setup-2)', 'heading'],
])('reports %s', (line, messageId) => {
  expect(check(line).findings).toMatchObject([{ line: 3, messageId }]);
});

test.each([
  ['[A](my_notes.md)', '[A](my%20notes.md)'],
  ['[A](queue.md)', '[A](old/_queue.md)'],
  ['[cache](cache)', '[cache](cache.md)'],
  ['[A](cache.md#evicton--ttl)', '[A](cache.md#eviction--ttl)'],
])('suggests what %s may have meant', (line, meant) => {
  expect(check(line).findings[0].suggestions).toMatchObject([{ output: `# Index\n\n${meant}\n` }]);
});

test('checks memory that git ignores, and topics', () => {
  const local = '.claude/agent-memory-local/builder';
  const files = { '.gitignore': '.claude/agent-memory-local/\n', [`${local}/a.md`]: '[B](b.md)\n' };
  expect(checkRule('no-broken-link', files).findings).toMatchObject([{ path: `${local}/a.md` }]);
});

test("follows a link in auto memory from the project's root", () => {
  const files = { 'src/app.ts': '', '<memory>/MEMORY.md': '[A](src/app.ts)\n[B](src/gone.ts)\n' };
  expect(checkRule('no-broken-link', files).findings).toMatchObject([{ line: 2 }]);
});

describe('links from the wrong folder', () => {
  const ROWS = `${FOLDER}/old/rows.md`;
  const checkRows = (text, others) => checkRule('no-broken-link', { ...FILES, ...others, [ROWS]: text });

  test('get one finding a file, and a fix that keeps the rest of each target', () => {
    const { findings, fix } = checkRows(
      '[A](old/_queue.md) and [B](cache.md#setup "Setup")\n\n[C](../docs/guide.md:1) [D][d]\n\n[d]: my%20notes.md\n',
    );
    expect(findings).toMatchObject([
      { line: 1, messageId: 'folder', message: expect.stringContaining('3 more links') },
    ]);
    expect(fix()[ROWS]).toBe(
      '[A](_queue.md) and [B](../cache.md#setup "Setup")\n\n[C](../../../../docs/guide.md:1) [D][d]\n\n[d]: ../my%20notes.md\n',
    );
  });

  test('do not hide a link that is really broken', () => {
    const { findings } = checkRows('[A](cache.md)\n[B](gone.md)\n');
    expect(findings).toMatchObject([{ messageId: 'folder' }, { line: 2, messageId: 'file', fixable: false }]);
  });

  test('get no fix when two files could be meant', () => {
    const files = { [`${FOLDER}/old/deep/rows.md`]: '[A](cache.md)\n', [`${FOLDER}/old/cache.md`]: 'Text.\n' };
    expect(checkRule('no-broken-link', { ...FILES, ...files }).findings).toMatchObject([{ fixable: false }]);
  });
});

test("accepts a missing file in a topic's dated review, but not in the index", () => {
  const text = '## Review of 2025-02-03\n\n- [The cart](src/cart.ts) rounds twice.\n';
  const { findings } = checkRule('no-broken-link', { '<memory>/cart.md': text, '<memory>/MEMORY.md': text });
  expect(findings).toMatchObject([{ path: '<memory>/MEMORY.md' }]);
});

test('accepts a missing file below a notice that a topic has been overtaken, but not in the notice', () => {
  const text = '> The cart was replaced by [the basket](src/basket.ts).\n\n- [The cart](src/cart.ts) rounds twice.\n';
  expect(checkRule('no-broken-link', { '<memory>/cart.md': text }).findings).toMatchObject([{ line: 1 }]);
});

test.each([
  ['../cache.md#setup', 'cache.md#setup'],
  ['agent-memory/builder/cache.md', 'cache.md'],
  ['_queue.md', 'old/_queue.md'],
])("fixes %s, which is the end of a topic's path", (written, meant) => {
  expect(check(`- [It](${written})`).fix()).toEqual({ [`${FOLDER}/MEMORY.md`]: `# Index\n\n- [It](${meant})\n` });
});

test('only suggests a topic for a link into some other folder', () => {
  expect(check('- [It](../tester/cache.md)').findings).toMatchObject([{ messageId: 'file', fixable: false }]);
});

test.each([
  ['quay/overview.md', './_queue.md', {}],
  ['MEMORY.md', '../../cache.md', { 'cache.md': 'Text.\n' }],
])('does not guess what %s means by %s', (name, target, more) => {
  const { findings } = checkRule('no-broken-link', {
    ...FILES,
    [`${FOLDER}/MEMORY.md`]: '',
    [`${FOLDER}/${name}`]: `- [It](${target})\n`,
    ...more,
  });
  expect(findings).toMatchObject([{ messageId: 'file', fixable: false }]);
});
