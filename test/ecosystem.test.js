import { join } from 'node:path';
import { expect, test } from 'vitest';
import { agent, createProject, REPOSITORY } from './support/project.js';

function createFolder(files) {
  const folder = createProject(files, { git: false });
  for (const name of new Set(Object.keys(files).map((path) => path.split('/')[0]))) folder.git('init', '-q', name);
  const ecosystem = (...args) => folder.spawn(process.execPath, [join(REPOSITORY, 'scripts/ecosystem.js'), ...args]);
  return { folder, ecosystem };
}

test('counts findings by rule, then shows which are new and gone', () => {
  const { folder, ecosystem } = createFolder({
    'shop/.claude/agents/reviewer.md': agent('background: 3'),
    'blog/.claude/agents/reviewer.md': agent('maxTurns: many'),
  });
  const first = ecosystem('.', '--save', '../run.json', '--list', 'agent-schema');
  expect(first.status).toBe(0);
  expect(first.stdout).toMatch(/^agent-schema +2$/m);
  expect(first.stdout).toContain('  blog/.claude/agents/reviewer.md:4 agent-schema: ');
  expect(first.stdout).toContain('No earlier run');

  folder.write({
    'shop/.claude/agents/reviewer.md': agent('model: opus\nbackground: 3'),
    'shop/.claude/agents/tester.md': agent('background: 4', 'tester'),
    'blog/.claude/agents/reviewer.md': agent(),
  });
  const { stdout } = ecosystem('.', '--against', '../run.json', '--save', '../next.json');
  expect(stdout).toMatch(/^agent-schema +2 +1 +1$/m);
  expect(stdout.match(/^[-+] \S+/gm)).toEqual([
    '+ shop/.claude/agents/tester.md:4',
    '- blog/.claude/agents/reviewer.md:4',
  ]);
  expect(ecosystem('.', '--save', '../next.json').stdout).toMatch(/^agent-schema +2 +0 +0$/m);
});

test('fails when a project cannot be linted, and still lints the others', () => {
  const { ecosystem } = createFolder({
    'blog/memlint.config.json': '{',
    'shop/.claude/agents/reviewer.md': agent('background: 3'),
  });
  const { status, stdout } = ecosystem('.', '--save', '../run.json');
  expect(status).toBe(1);
  expect(stdout).toContain('! blog:0 crash: ');
  expect(stdout).toMatch(/^agent-schema +1$/m);
});

test('refuses a missing folder and a file that is not a saved run', () => {
  const { ecosystem } = createFolder({ 'shop/other.json': '{}' });
  expect(ecosystem()).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage') });
  expect(ecosystem('nowhere')).toMatchObject({ status: 2, stderr: 'nowhere is not a folder.\n' });
  expect(ecosystem('.', '--against', 'shop/other.json').stderr).toContain('is not a saved run');
});
