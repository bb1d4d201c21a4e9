import { expect, test } from 'vitest';
import { createProject } from './support/project.js';
import { checkIndex } from './support/wording.js';

test('an entry or a section is reported by one wording rule only', () => {
  const lines = [
    '## Session notes (2025-03-14)',
    '- The crash is probably the cache',
    '- Write clean code',
    '',
    '## Uploads',
    '- I am guessing that the proxy times out, still checking',
    '- [Add your notes here]',
    '- Always write clean code',
    '- Uploads stop at 50 MB',
  ];
  const project = createProject({ '<memory>/MEMORY.md': `${lines.join('\n')}\n` });
  expect(project.findings(['--rule', 'prefer-instructions: warn'])).toEqual([
    '<memory>/MEMORY.md:1 no-session-context',
    '<memory>/MEMORY.md:6 no-speculation',
    '<memory>/MEMORY.md:7 no-placeholder',
    '<memory>/MEMORY.md:8 no-vague-memory',
  ]);
});

test.each(
  ['constructor', '__proto__', "'".repeat(5000), '('.repeat(5000), 'maybe '.repeat(5000)].map((text) => [
    text.slice(0, 12),
    text,
  ]),
)('an odd entry such as %s does not hide the next one', (_, text) => {
  const { findings } = checkIndex('no-vague-memory', `- ${text}\n- Write clean code\n`);
  expect(findings).toMatchObject([{ line: 2 }]);
});
