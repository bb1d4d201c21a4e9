import { describe, expect, test } from 'vitest';
import { agent } from '../support/project.js';
import { checkRule } from '../support/rule.js';
import { repeat } from '../support/split.js';

const FOLDER = '.claude/agent-memory/reviewer';
const topic = (name, type = 'project') =>
  `---\nname: ${name}\ndescription: All about ${name}\nmetadata:\n  type: ${type}\n---\nText.\n`;
const check = (files, { folder = '<memory>', others } = {}) =>
  checkRule('no-orphan-topic', {
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])),
    ...others,
  });
const fixed = (files) => check(files).fix()['<memory>/MEMORY.md'];
const notes = (amount) => repeat(amount, (n) => `- Shard ${n} is in use.`);

test.each([
  ['[Queue](job_queue.md#retries)', 'job_queue.md'],
  ['[Queue][q]\n\n[q]: ./job_queue.md', 'job_queue.md'],
  ['See `job_queue.md`.', 'job_queue.md'],
  ['See `job_queue`.', 'job_queue.md'],
  ['See job\\_queue.md.', 'job_queue.md'],
  ['详见job_queue.md。', 'job_queue.md'],
  ['See [[retries]].', 'job_queue.md'],
  ['See [[Job queue|the queue]].', 'job_queue.md'],
  ['See `/home/dev/.claude/projects/x/memory/job_queue.md`.', 'job_queue.md'],
  ['See `job_*.md`.', 'job_queue.md'],
  ['[Queue](job%20queue.md)', 'job queue.md'],
  ['[Queue](cafe\u0301.md)', 'caf\u00E9.md'],
  ['[Queue](jobs\\queue.md)', 'jobs/queue.md'],
  ['Decisions are in `jobs/`.', 'jobs/queue.md'],
  ['Plans: `s1-*`…`s9-*`.', 's4-coupons.md'],
  ['See adr-001.md to adr-014.md.', 'adr-007.md'],
])('%s leads to %s', (line, name) => {
  expect(check({ 'MEMORY.md': `${line}\n`, [name]: topic('retries') }).findings).toEqual([]);
});

test.each(['The queue is slow.', 'See `job-queue.md`.', 'See `docs/queue.md`.', 'See queue.mdx.', '<!-- queue.md -->'])(
  '%s does not lead to queue.md',
  (line) => {
    const { findings } = check({ 'MEMORY.md': `${line}\n`, 'queue.md': topic('queue') });
    expect(findings).toMatchObject([{ path: '<memory>/queue.md', line: 1, messageId: 'orphan' }]);
  },
);

test('follows topics that are reached, and no others', () => {
  const files = {
    'MEMORY.md': '`a.md`\n',
    'a.md': '`b.md`\n',
    'b.md': 'Text.\n',
    'c.md': '`d.md`\n',
    'd.md': '`c.md`\n',
  };
  expect(check(files).findings.map(({ path }) => path)).toEqual(['<memory>/c.md', '<memory>/d.md']);
});

test('leaves a line past the cut to index-max-size', () => {
  expect(check({ 'MEMORY.md': `${notes(200)}- [Queue](queue.md)\n`, 'queue.md': topic('queue') }).findings).toEqual([]);
});

test("accepts a topic that the agent's own file names, a README and an empty file", () => {
  const others = { '.claude/agents/reviewer.md': `${agent('memory: project')}Read ${FOLDER}/queue.md first.\n` };
  const files = { 'MEMORY.md': notes(1), 'queue.md': 'Text.\n', 'README.md': 'Text.\n', 'new.md': '' };
  expect(check(files, { folder: FOLDER, others }).findings).toEqual([]);
});

test('a range leads only to the files within it, and only a range of file names does', () => {
  const files = { 's4-coupons.md': topic('coupons'), 's12-tax.md': topic('tax') };
  const orphans = (line) => check({ ...files, 'MEMORY.md': line }).findings.map(({ path }) => path);
  expect(orphans('Plans: `s1-*`…`s9-*`.\n')).toEqual(['<memory>/s12-tax.md']);
  expect(orphans('Steps s1 to s20 are in `plan.md`.\n')).toHaveLength(2);
});

test.each([
  ['review-cart-2025-02-03.md', '# Cart review\n\nNo faults found.\n', 0],
  ['cart.md', '# Cart rewrite\n\n## Complete (2025-02-03)\n\nAll merged.\n', 0],
  ['cart-task3-coupons.md', '# Coupons\n\nAll merged.\n', 0],
  ['archive/cart.md', topic('cart'), 0],
  ['cart.md', '# Cart plan (OBSOLETE)\n\nText.\n', 0],
  ['cart.md', '# Cart\n\n> Superseded by the basket.\n', 0],
  ['cart.md', '# Cart\n\nThe v1 API is deprecated.\n', 1],
  ['review-cart-2025-02-03.md', topic('cart'), 1],
  ['sprint-4-lessons.md', '# Sprint 4 review (2025-02-03)\n\nMock the clock.\n', 1],
])('%s with %j gets %i findings', (name, text, amount) => {
  expect(check({ 'MEMORY.md': notes(1), [name]: text }).findings).toHaveLength(amount);
});

describe('a folder with no index', () => {
  test('gets one finding, and an index', () => {
    const { findings, fix } = check({ 'a.md': topic('a'), 'b.md': '# Billing\n' });
    expect(findings).toMatchObject([{ messageId: 'noIndex', message: expect.stringContaining('2 topics') }]);
    expect(fix()).toEqual({ '<memory>/MEMORY.md': '- [a](a.md) — All about a\n- [Billing](b.md)\n' });
  });

  test('is reported under agent-memory only if it is a memory', () => {
    const others = { '.claude/agents/reviewer.md': agent('memory: project') };
    expect(check({ 'a.md': 'Text.\n' }, { folder: FOLDER }).findings).toEqual([]);
    expect(check({ 'a.md': 'Text.\n' }, { folder: FOLDER, others }).findings).toHaveLength(1);
  });

  test('is not reported where git ignores the index alone', () => {
    expect(check({ 'a.md': topic('a') }, { folder: FOLDER, others: { '.gitignore': 'MEMORY.md\n' } }).findings).toEqual(
      [],
    );
  });
});

describe('the fix', () => {
  test('adds a topic after others of its type, with their bullet', () => {
    const index = (added) => `## Feedback\n* [A](a.md)\n${added}\n## Project\n* [B](b.md)\n`;
    const files = { 'a.md': topic('a', 'feedback'), 'b.md': topic('b'), 'c.md': topic('c', 'feedback') };
    expect(fixed({ ...files, 'MEMORY.md': index('') })).toBe(index('* [c](c.md) — All about c\n'));
  });

  test('keeps the words of a title and a description that YAML takes for a comment', () => {
    const topic = '---\nname: Berths (ticket #12)\ndescription: Who moors where (task #7)\n---\nText.\n';
    const files = { '<memory>/MEMORY.md': '# Memory\n', '<memory>/berths.md': topic };
    expect(Object.values(checkRule('no-orphan-topic', files).fix())).toEqual([
      expect.stringContaining('- [Berths (ticket #12)](berths.md) — Who moors where (task #7)\n'),
    ]);
  });

  test('describes a topic with no description by its subheadings', () => {
    const files = { 'MEMORY.md': '', 'queue.md': '# Queue\n\n## Retries\n\n## Dead letters\n' };
    expect(fixed(files)).toBe('- [Queue](queue.md) — covers Retries and Dead letters\n');
  });

  test('never files a topic under an unrelated heading', () => {
    expect(fixed({ 'MEMORY.md': '# Shop\n\n## Never\n- Force-push.\n', 'queue.md': 'Text.\n' })).toBe(
      '# Shop\n\n- [queue](queue.md)\n\n## Never\n- Force-push.\n',
    );
  });

  test.each([
    '## Standing rules\n- [A](a.md)\n',
    '## Rejected ideas\n- [A](a.md)\n',
    '## Archive\n### Topic files\n- [A](a.md)\n',
    '<details><summary>Old</summary>\n\n- [A](a.md)\n\n</details>\n\n## Ports\n',
    'Everything below is obsolete.\n\n- [A](a.md)\n',
  ])('stays out of the links in %j', (rest) => {
    const index = fixed({ 'MEMORY.md': `# Shop\n\n${rest}`, 'a.md': topic('a'), 'b.md': topic('b') });
    expect(index).toContain(rest.replace(/\n## Ports\n$/, ''));
    expect(index).toMatch(/(?:^# Shop|<\/details>)\n\n- \[b\]\(b\.md\)/);
  });

  test('joins a list whose heading says nothing of its links', () => {
    const index = '# Shop\n\n## Rules\n- Never force-push.\n\n## Topic files\n- [A](a.md)\n';
    const files = { 'MEMORY.md': index, 'a.md': topic('a'), 'b.md': topic('b') };
    expect(fixed(files)).toBe(`${index}- [b](b.md) — All about b\n`);
  });

  test('does not bring back what the index calls superseded', () => {
    const { findings, fix } = check({
      'MEMORY.md': '- The coupon plans are superseded by the pricing engine.\n',
      'project_coupon-plan.md': topic('coupons'),
      'tax.md': topic('tax'),
    });
    expect(findings.map(({ fixable }) => fixable)).toEqual([false, true]);
    expect(fix()['<memory>/MEMORY.md']).not.toContain('coupon-plan.md');
  });

  test('keeps CRLF, and ends a last line that had no end', () => {
    expect(fixed({ 'MEMORY.md': '- One.\r\n- Two.', 'a b.md': 'Text.\n' })).toBe(
      '- One.\r\n- Two.\r\n- [a b](a%20b.md)\r\n',
    );
  });

  test('adds more orphans than there are passes', () => {
    const topics = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`t${n}.md`, 'Text.\n']));
    expect(fixed({ ...topics, 'MEMORY.md': '' }).match(/\.md\)/g)).toHaveLength(60);
  });

  test('adds only what fits', () => {
    const fixable = (index) =>
      check({ 'MEMORY.md': index, 'a.md': 'A.\n', 'b.md': 'B.\n' }).findings.map((each) => each.fixable);
    expect(fixable(notes(199))).toEqual([true, false]);
    expect(fixable(notes(200))).toEqual([false, false]);
    expect(fixable(`- ${'x'.repeat(24_990)}\n`)).toEqual([false, false]);
  });

  test('leaves out a topic that opts out', () => {
    const files = {
      'MEMORY.md': notes(1),
      'a.md': '<!-- memlint-disable-file no-orphan-topic -->\nA.\n',
      'b.md': 'B.\n',
    };
    expect(fixed(files)).toBe(`${notes(1)}- [b](b.md)\n`);
  });
});
