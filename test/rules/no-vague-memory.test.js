import { expect, test } from 'vitest';
import { checkIndex, reportedNotes } from '../support/wording.js';

const RULE = 'no-vague-memory';

test('reports a note with nothing specific left', () => {
  const notes = [
    'Write readable and well-structured code',
    'Make sure the tests are good',
    'Handle failures in a sane way',
    'Follow best practices',
    'Ensure adequate logging',
    'Optimize for readability',
    'Code should be clean and maintainable',
    'Format code properly',
    'Handle pagination properly',
    '## Conventions\n- Apply the appropriate design patterns',
    '# Shop\n- Always write good tests',
    '## Database\n- Write efficient queries',
  ];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('accepts a word of praise beside something specific', () => {
  const notes = [
    '`retry` handles timeouts correctly',
    'Use 2-space indentation',
    'Indent YAML properly with yamlfmt',
    'Follow SOLID',
    'Quote paths carefully',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('accepts a real order or fact in plain words', () => {
  const notes = [
    'Run tests before committing',
    'No comments in code',
    'Keep responses short',
    'The user prefers small commits',
    'Follow SOLID',
    'Keys are case-sensitive',
    'Clean the build before a release',
    'Do not edit the config',
    "Don't add dependencies without asking",
    'The database is read-only',
    'Do not comment out code',
    'The user is new to testing',
    'Keep the key in a safe',
    'One class per file',
    'Update the docs when the API changes',
    'Use the existing error types',
    'The right panel is hidden',
    'The API is stable',
    'Fix the cause, not the test',
    'The script is safe to run twice',
    "It's fine to commit the build output",
    'Production is the source of truth',
    "Don't ask, just fix it",
    'The API key is in the environment',
    'The script is safe to run twice',
    'Use a clean database for each test',
    'Give honest feedback',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('reads an entry with its heading and its parent', () => {
  const notes = [
    '## `drop-tenant.sh`\n- Use with caution',
    '## Filing\n1. Write good docs\n2. Add them to `LIST.md`',
    '- The vendored zlib is patched\n  - Update it carefully',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('leaves labels, fragments, links, quotations and tables alone', () => {
  const notes = [
    'Follow best practices:\n- Pin every action by its hash',
    '## Pros\n- Simple and clean',
    '**Why:** it keeps things simple',
    '[Write good code](style.md)',
    '> Write good code\n',
    '| Rule |\n|---|\n| Write good code |',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('is quiet in other languages', () => {
  const notes = ['Escribe código limpio', 'Schreibe guten Code', '编写干净的代码'];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('underlines a wrapped entry, however the file is saved', () => {
  const { findings } = checkIndex(RULE, '\ufeff## Style\r\n\r\n*\tAlways write clean\r\n\tand readable code');
  expect(findings).toMatchObject([{ line: 3, column: 1, text: '*\tAlways write clean\r\n\tand readable code' }]);
  expect(findings[0].message).toContain('"Always write clean and readable code" gives Claude nothing to act on.');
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

test('looks past a label that only sorts a note', () => {
  const vague = ['**Style**: format code properly', 'Testing: write good tests'];
  expect(reportedNotes(RULE, [...vague, 'Refunds: write good tests'])).toEqual(vague);
});
