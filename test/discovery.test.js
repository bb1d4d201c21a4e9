import { expect, test } from 'vitest';
import { agent, createProject } from './support/project.js';

const linted = (project, args = [], options) =>
  JSON.parse(project.run(['-f', 'json', ...args], options).stdout).map(({ filePath }) => project.nameOf(filePath));

const LONG = '- Port 80 is open.\n'.repeat(201);

const SHARED = [
  '.claude/agent-memory/reviewer/MEMORY.md',
  '.claude/agent-memory/reviewer/cache.md',
  '.claude/agents/team/reviewer.md',
  '.claude/rules/db.md',
  '.claude/settings.json',
  'CLAUDE.md',
  'docs/imported.md',
  'docs/review.md',
  'notes/MEMORY.md',
  'notes/memory/MEMORY.md',
  'notes/memory/topic.md',
  'tools/agents/helper.md',
  'web/CLAUDE.md',
];
const PERSONAL = [
  '<memory>/MEMORY.md',
  '<memory>/topic.md',
  '.claude/agent-memory-local/reviewer/MEMORY.md',
  '.claude/settings.local.json',
  'CLAUDE.local.md',
];
const OTHER = ['README.md', 'notes/beside.md', 'docs/agents/guide.md', 'build/CLAUDE.md', 'node_modules/x/MEMORY.md'];

const everything = () => ({
  ...Object.fromEntries([...SHARED, ...PERSONAL, ...OTHER].map((name) => [name, name.endsWith('.json') ? '{}' : ''])),
  'CLAUDE.md': '@docs/imported.md\n',
  '.claude/agents/team/reviewer.md': agent('projectMemory: docs/review.md'),
  'tools/.claude-plugin/plugin.json': '{"name":"tools"}',
  '.gitignore': 'build\nnode_modules\nCLAUDE.local.md\n',
});

test.each([{ git: true }, { git: false }])('finds every kind of file, from any folder (%j)', (options) => {
  const project = createProject(everything(), options);
  expect(linted(project).sort()).toEqual([...SHARED, ...PERSONAL].sort());
  expect(linted(project, [], { cwd: 'docs' })).toEqual(linted(project));
  expect(linted(project, ['--no-personal'])).toEqual(SHARED);
});

test('reads a .claude folder that git ignores, as personal files', () => {
  const project = createProject({ '.gitignore': '.claude\n', '.claude/agents/reviewer.md': agent() });
  expect(linted(project)).toEqual(['.claude/agents/reviewer.md']);
  expect(linted(project, ['--no-personal'])).toEqual([]);
});

test("a worktree has its own files and the main checkout's auto memory", () => {
  const project = createProject({ 'CLAUDE.md': '', '<memory>/MEMORY.md': '' });
  project.commit();
  project.git('worktree', 'add', '-q', '../tree');
  expect(linted(project, [], { cwd: '../tree' })).toEqual(['<memory>/MEMORY.md', project.path('../tree/CLAUDE.md')]);
});

test('finds the memory of a repository with an underscore in its name', () => {
  const project = createProject({ '<memory>/MEMORY.md': '' }, { folder: 'my_app' });
  expect(project.memory).toMatch(/-my-app\/memory$/);
  expect(linted(project)).toEqual(['<memory>/MEMORY.md']);
});

test('a file with two names is linted once', () => {
  const project = createProject({ 'AGENTS.md': '@docs/absent.md\n' });
  project.link('CLAUDE.md', 'AGENTS.md');
  expect(project.findings()).toEqual(['AGENTS.md:1 import-resolves']);
});

test('auto memory that is off is left alone, with a notice, unless it is named', () => {
  const project = createProject({ '.claude/settings.json': '{"autoMemoryEnabled":false}', '<memory>/MEMORY.md': LONG });
  expect(project.run()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"autoMemoryEnabled" in .claude/settings.json'),
  });
  expect(project.findings([project.memory])).toContain('<memory>/MEMORY.md:201 index-max-size');
});

test("a committed file's findings do not depend on a personal file", () => {
  const project = createProject({ '.claude/agents/a.md': agent(), '.gitignore': 'mine.md\n' });
  const before = project.findings();
  project.write({ '.claude/agents/mine.md': agent(), '~/.claude/agents/a.md': agent() });
  expect(project.findings()).toEqual([...before, '.claude/agents/mine.md:2 agent-unique-name']);
});

test('without git, a CLAUDE.md inside .claude does not make that folder the project', () => {
  const project = createProject(
    { '.claude/CLAUDE.md': '@../docs/a.md\n', 'docs/a.md': '@absent.md\n' },
    { git: false },
  );
  expect(project.findings([], { cwd: '.claude' })).toEqual(['docs/a.md:1 import-resolves']);
});
