import { expect, test } from 'vitest';
import { agent, createProject } from './support/project.js';

const INDEX = '<memory>/MEMORY.md';
const VAGUE = '- Format code properly.\n';
const GOOD = '- Deploy with `make ship`, never before 09:00 UTC.\n';
const topic = (body) => `---\nname: deploys\ndescription: How deploys to staging work\ntype: project\n---\n\n${body}`;

/** Writes a file as Claude Code would, then calls the hook. Returns each finding as `line rule`. */
function write(project, name, content, call) {
  const originalFile = project.has(name) ? project.read(name) : null;
  project.write({ [name]: content });
  const input = JSON.stringify({
    hook_event_name: 'PostToolUse',
    cwd: project.root,
    tool_name: call ? 'Edit' : 'Write',
    tool_input: { file_path: project.path(name), ...(call ?? { content }) },
    tool_response: call ? {} : { originalFile },
  });
  const { status, stdout, stderr } = project.run(['hook'], { input });
  expect([status, stderr]).toEqual([0, '']);
  const text = stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
  return {
    text,
    findings: Array.from(text.matchAll(/^- line (\d+):.*\(memlint\/(.+)\)$/gm), ([, line, id]) => `${line} ${id}`),
  };
}

test('a vague note comes back with its rule, and a new topic is not yet an orphan', () => {
  const project = createProject({ [INDEX]: GOOD });
  expect(write(project, '<memory>/deploys.md', topic(VAGUE)).findings).toEqual(['7 no-vague-memory']);
  expect(write(project, '<memory>/deploys.md', topic('- Staging is reset on Mondays by `reset-db`.\n')).text).toBe('');
});

test('the first topic in a folder that a setting names is linted', () => {
  const project = createProject({ '~/.claude/settings.json': '{"autoMemoryDirectory": "~/notes"}' });
  expect(write(project, '~/notes/deploys.md', topic(VAGUE)).findings).toEqual(['7 no-vague-memory']);
});

test.each(['\n', '\r\n'])('only what was just written is reported, with %j', (eol) => {
  const lines = (text) => text.replaceAll('\n', eol);
  const project = createProject({ [INDEX]: lines(VAGUE) });
  expect(write(project, INDEX, lines(GOOD + VAGUE)).text).toBe('');
  const added = '- Write clean code.\n';
  expect(write(project, INDEX, lines(GOOD + added + VAGUE)).findings).toEqual(['2 no-vague-memory']);
  const edit = { old_string: added, new_string: '- Follow best practices.\n' };
  expect(write(project, INDEX, lines(GOOD + edit.new_string + VAGUE), edit).findings).toEqual(['2 no-vague-memory']);
});

test('findings that the baseline holds are not reported along with a new one', () => {
  const project = createProject({ 'CLAUDE.md': '@./old.md\n' });
  expect(project.run(['--suppress-all']).status).toBe(0);
  expect(write(project, 'CLAUDE.md', '@./old.md\n@./new.md\n').findings).toEqual(['2 import-resolves']);
});

test('an index over its limit is reported, wherever it was written to', () => {
  const long = Array.from(
    { length: 205 },
    (_, index) => `- \`worker-${index}\` listens on port ${7000 + index}.\n`,
  ).join('');
  expect(write(createProject({ [INDEX]: long }), INDEX, GOOD + long).findings).toEqual(['201 index-max-size']);
});

test('a deletion that breaks an agent is reported, though no line was written', () => {
  const path = '.claude/agents/reviewer.md';
  const { findings } = write(createProject({ [path]: agent() }), path, agent().replace(/description.*\n/, ''));
  expect(findings).toEqual([expect.stringMatching(/agent-loads$/)]);
});

test('instructions, their imports and context files are linted', () => {
  const project = createProject({
    'CLAUDE.md': 'See @docs/a.md.\n',
    'docs/a.md': '@b.md\n',
    '.claude/agents/reviewer.md': agent('projectMemory: "docs/my review.md" # lean'),
    '.claude/agents/b.md': agent('projectMemory:\n  - CLAUDE.md#top\n  - docs/c.md#top', 'b'),
    '.claude/agents/c.md': agent('projectMemory: [CLAUDE.md#top, docs/d.md]', 'c'),
  });
  for (const name of [
    'docs/b.md',
    'docs/c.md',
    'docs/d.md',
    'docs/my review.md',
    'web/CLAUDE.md',
    '.claude/rules/db.md',
  ]) {
    expect(write(project, name, '@./gone.md\n').findings, name).toEqual(['1 import-resolves']);
  }
});

test.each([true, false])('what is imported from another folder is linted (git: %s)', (git) => {
  const project = createProject(
    {
      'CLAUDE.md': '@shared/list.txt\n',
      'shared/list.txt': '@a.md\n',
      'web/CLAUDE.md': '@../shared/b.md\n',
      'api/.claude/rules/db.md': '**See @../../../shared/c.md.**\n',
      'api/.claude/agents/reviewer.md': agent('projectMemory: shared/d.md'),
    },
    { git },
  );
  for (const name of ['shared/a.md', 'shared/b.md', 'shared/c.md', 'shared/d.md']) {
    expect(write(project, name, '@./gone.md\n').findings, name).toEqual(['1 import-resolves']);
  }
});

test.each(['{"extends": "strict"}', '{"rules": {"prefer-bullets": "warn"}}'])(
  'a rule that is only in strict says nothing to Claude: %s',
  (config) => {
    const prose =
      'Deploys go out through `make ship`. The script tags the commit. It then pushes the image to ECR. Staging is updated first. Production follows after 10 minutes.\n';
    const project = createProject({ 'memlint.config.json': config, [INDEX]: GOOD });
    expect(write(project, INDEX, prose).text).toBe('');
    expect(project.findings()).toEqual([`${INDEX}:1 prefer-bullets`]);
  },
);

test('a doubtful finding is not sent to Claude', () => {
  const project = createProject({ 'memlint.config.json': '{"extends": "strict"}', 'docs/a.md': '', [INDEX]: GOOD });
  expect(write(project, INDEX, '- Tolls go in `docs/tolls/`.\n').text).toBe('');
  expect(project.findings()).toEqual([`${INDEX}:1 no-stale-reference`]);
});

test('other files pass in silence', () => {
  const project = createProject({ 'CLAUDE.md': GOOD, [INDEX]: VAGUE });
  for (const name of ['README.md', 'src/memory/index.ts', 'docs/agents/intro.md', '../elsewhere/notes.md']) {
    expect(write(project, name, `${VAGUE}@./gone.md\n`).text, name).toBe('');
  }
});

test('many findings make a few lines', () => {
  const imports = Array.from({ length: 500 }, (_, index) => `@./gone-${index}.md\n`).join('');
  const { text } = write(createProject(), 'CLAUDE.md', imports);
  expect(text.split('\n')).toHaveLength(10);
  expect(text).toContain('492 more');
});
