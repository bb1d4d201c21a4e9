import { expect, test } from 'vitest';
import { checkIndex, reportedNotes } from '../support/wording.js';

const RULE = 'no-placeholder';

test('reports a slot that was never filled', () => {
  const notes = [
    '[Add your notes here]',
    'Build command: <insert command>',
    '{{conventions}}',
    'TBD',
    'TODO: fill in',
    '_Describe the architecture here._',
    'Lorem ipsum dolor sit amet',
    '# [Project Name]\n- Uses Go 1.22',
    '---\nname: "{{memory name}}"\n---\nUses Go 1.22',
  ];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('accepts a slot that is shown on purpose, and a real note', () => {
  const notes = [
    'Templates use `{{NAME}}`',
    '`{{NAME}}`',
    'Branch format: <name>',
    '## Template\n- [Add a summary here]',
    'Launch date: TBD',
    'TODO: port the lexer to Rust',
    '## TODO\n- Port the lexer',
    '[Add a route](case-0.md)',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

const STARTER = '# Reviewer\n\nKeeps what reviews teach.\n\n## Patterns\n\n(none yet)\n\n## Gotchas\n';

test('accepts a starter that is empty on purpose', () => {
  expect(
    reportedNotes(RULE, [STARTER, '# Memory\n\nNo memories recorded yet.', `${STARTER}\n- CI has no IPv6`]),
  ).toEqual([]);
});

test('reports a starter when asked to', () => {
  expect(checkIndex(RULE, STARTER, { options: { starters: true } }).findings).toMatchObject([
    { line: 7, messageId: 'starter' },
  ]);
});

test.each(['# Memory\n\nNo memories recorded yet.\n\n## CI\n- No IPv6\n', '## CI\n\n(none yet)\n\n- No IPv6\n'])(
  'reports a notice of emptiness beside notes: %j',
  (text) => {
    expect(checkIndex(RULE, text).findings).toMatchObject([{ line: 3, messageId: 'outdated' }]);
  },
);

test('reports a file once, and counts the rest', () => {
  expect(checkIndex(RULE, '- TBD\n- [Add a command]\n- {{port}}\n').messages).toEqual([
    expect.stringContaining('with 2 more placeholders below'),
  ]);
});
