import { expect, test } from 'vitest';
import { agent, createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';

function check(fields) {
  const project = createProject({
    '.claude/agents/a.md': agent(fields),
    'docs/révision.md': '',
    '.gitignore': 'mine.md\n',
    '~/notes.md': '',
  });
  project.link('docs/away.md', project.path('~/notes.md'));
  return checkRule('agent-project-memory', project).findings;
}

test.each([
  ['projectMemory: docs/absent.md', 'missing'],
  ['projectMemory: docs', 'notFile'],
  ['projectMemory: ../home/notes.md', 'outside'],
  ['projectMemory: ~/notes.md', 'outside'],
  ['projectMemory: C:\\notes.md', 'outside'],
  ['projectMemory: docs/away.md', 'outside'],
  ['projectMemory: docs/révision.md\ninheritProjectMemory: true', 'conflict'],
])('%j', (fields, messageId) => {
  expect(check(fields)).toMatchObject([{ messageId }]);
});

test.each(['docs/révision.md', './docs/révision.md', 'docs\\révision.md', 'mine.md'])('%s is accepted', (path) => {
  expect(check(`projectMemory: ${path}`)).toEqual([]);
});

test("a path from the agent's own folder gets the one from the root", () => {
  expect(check('projectMemory: ../../docs/révision.md')).toMatchObject([
    { suggestions: [{ output: agent('projectMemory: "docs/révision.md"') }] },
  ]);
});
