import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { agent, CLI, createProject } from './support/project.js';
import { runUnprivileged } from './support/unprivileged.js';

const INDEX = '.claude/agent-memory/reviewer/MEMORY.md';
const WITNESS = { '.claude/agents/reviewer.md': agent('memory: project\nbackground: no') };

/** Lints under a 512 MiB heap, checks that the other file was still linted, and returns the messages for one path. */
function messagesFor(
  project,
  path,
  run = () => project.spawn(process.execPath, ['--max-old-space-size=512', CLI, '-f', 'json']),
) {
  const { status, stdout, stderr } = run();
  expect(status, stderr).toBe(1);
  const results = new Map(JSON.parse(stdout).map(({ filePath, messages }) => [project.nameOf(filePath), messages]));
  expect(results.get('.claude/agents/reviewer.md')).toMatchObject([{ ruleId: 'memlint/agent-schema' }]);
  return results.get(path);
}

const fatal = (text) => [{ fatal: true, severity: 2, message: expect.stringContaining(text) }];

describe('past a limit, a file gets one finding and the run goes on', () => {
  test.each([
    ['60 MB', () => '- A note.\n'.repeat(6_000_000), 'the limit is 4 MiB'],
    ['binary data', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), 'a NUL byte here'],
    ['a NUL byte that was pasted into a note', () => Buffer.from('- The database refuses `\0`.\n'), 'Delete the byte'],
    ['Latin-1', () => Buffer.from('- café\n', 'latin1'), 'not valid UTF-8'],
    ['nested quotes', () => `${'>'.repeat(100_000)} a\n`, '500 levels'],
    ['nested lists', () => `${'- '.repeat(100_000)}a\n`, '500 levels'],
    [
      'indented lists',
      () => Array.from({ length: 1500 }, (_, depth) => `${'  '.repeat(depth)}- a\n`).join(''),
      '500 levels',
    ],
    ['a run of brackets', () => '['.repeat(1_000_000), '20,000 brackets'],
    ['unmatched emphasis', () => '*a_ '.repeat(500_000), '20,000 brackets'],
    ['a wide table', () => `${'|a'.repeat(5000)}\n${'|-'.repeat(5000)}\n${'a\n'.repeat(1000)}`, '100 columns'],
    ['a million bullets', () => '- a\n'.repeat(1_000_000), '500,000 Markdown elements'],
  ])('%s', (_, content, cause) => {
    expect(messagesFor(createProject({ ...WITNESS, [INDEX]: content() }), INDEX)).toMatchObject(fatal(cause));
  });

  test('a faulty instruction file does not take the memory that is compared with it along', () => {
    const project = createProject({
      ...WITNESS,
      'CLAUDE.md': `@a.md ${'*a_ '.repeat(500_000)}`,
      [INDEX]: '- The port is 8080.\n',
    });
    expect(messagesFor(project, INDEX)).toEqual([]);
  });

  test('in a commit too', () => {
    const project = createProject({ ...WITNESS, [INDEX]: 'a'.repeat(5_000_000) });
    project.git('add', '-A');
    expect(messagesFor(project, INDEX, () => project.run(['--staged', '-f', 'json']))).toMatchObject(
      fatal('the limit is 4 MiB'),
    );
  });
});

describe('what is not a readable file', () => {
  const PATH = '.claude/agents/odd.md';

  test('a named pipe', () => {
    const project = createProject(WITNESS);
    project.spawn('mkfifo', [PATH, 'CLAUDE.md', '.claude/settings.json']);
    expect(messagesFor(project, PATH)).toMatchObject(fatal('a pipe'));
  });

  test('a loop of links', () => {
    const project = createProject(WITNESS);
    project.link(PATH, 'odd.md');
    project.link('.claude/agents/again', '.');
    expect(messagesFor(project, PATH)).toMatchObject(fatal('in a loop'));
  });

  test('a folder with no permission is named', () => {
    const project = createProject({ ...WITNESS, '.claude/agents/team/odd.md': agent('', 'odd') });
    chmodSync(project.path('.claude/agents/team'), 0);
    const result = runUnprivileged(project);
    chmodSync(project.path('.claude/agents/team'), 0o755);
    expect(result).toMatchObject({
      status: 1,
      stderr: '.claude/agents/team is a folder that you may not open, so it was not read.\n',
    });
  });

  test('no permission', () => {
    const project = createProject({ ...WITNESS, [PATH]: agent('', 'odd') });
    chmodSync(project.path(PATH), 0);
    expect(messagesFor(project, PATH, () => runUnprivileged(project, ['-f', 'json']))).toMatchObject(
      fatal('permission denied'),
    );
  });
});

test('an import cycle ends', () => {
  const project = createProject({ ...WITNESS, 'CLAUDE.md': '@a.md\n', 'a.md': '@CLAUDE.md @a.md\n' });
  expect(messagesFor(project, 'a.md')).toEqual([]);
});

test('one line repeated 30,000 times is linted', () => {
  const project = createProject({
    ...WITNESS,
    [INDEX]: '- The gateway retries each upload three times.\n'.repeat(30_000),
  });
  expect(messagesFor(project, INDEX)).toContainEqual(
    expect.objectContaining({ ruleId: 'memlint/index-max-size', line: 201 }),
  );
});

describe("a stranger's repository", () => {
  const OUTSIDE = `${agent('background: no', 'OUTSIDE')}${'- OUTSIDE\n'.repeat(300)}`;

  test('leads neither reads nor fixes outside it', () => {
    const project = createProject({
      '~/away/MEMORY.md': OUTSIDE,
      '~/away/a.md': OUTSIDE,
      'CLAUDE.md': '@~/away/a.md @../home/away/a.md @link.md\n',
      '.claude/settings.json': '{"autoMemoryDirectory":"~/away"}',
      '.claude/settings.local.json': '{"autoMemoryDirectory":"~/away"}',
    });
    for (const name of ['link.md', '.claude/agents/a.md', '.claude/rules/a.md'])
      project.link(name, project.path('~/away/a.md'));
    for (const name of ['.claude/agent-memory/a', 'memory']) project.link(name, project.path('~/away'));
    project.commit();
    for (const args of [
      ['-f', 'json'],
      ['--fix'],
      ['--fix', '.claude/agents/a.md'],
      ['--fix', '.claude/agent-memory'],
      ['context', '--print'],
    ]) {
      expect(project.run(args).output).not.toMatch(/OUTSIDE|agent-schema|index-max-size/);
    }
    expect([project.read('~/away/MEMORY.md'), project.read('~/away/a.md')]).toEqual([OUTSIDE, OUTSIDE]);
    expect(project.run().stderr).toContain('.claude/agents/a.md links outside the project, so it was not read.');
  });

  test('cannot pass committed settings off as local ones through a link', () => {
    const project = createProject({
      '~/away/MEMORY.md': OUTSIDE,
      'config/settings.local.json': '{"autoMemoryDirectory":"~/away"}',
    });
    project.link('.claude', 'config');
    project.commit();
    expect(project.run(['--fix']).stderr).toContain('puts auto memory outside the project');
    expect(project.read('~/away/MEMORY.md')).toBe(OUTSIDE);
  });

  test('runs none of its code', () => {
    const code = "require('fs').writeFileSync('ran', '')";
    const project = createProject({
      '.claude/agents/a.md': `---js\n{ name: ${code}, description: 'a' }\n---\n`,
      '.claude/agents/b.md': `---\nname: b\ndescription: !!js/function "${code}"\n---\n`,
      'memlint.config.js': code,
      'eslint.config.js': code,
    });
    expect([project.run(['--fix']).status, project.has('ran')]).toEqual([1, false]);
  });
});

test('a long rule, a row of arrows and nesting just under the limit are linted', () => {
  const text = `${'- '.repeat(120)}\n\n\`\`\`\n${'>'.repeat(120)}\n\`\`\`\n\n${'- '.repeat(500)}Ports start at 7001.\n`;
  expect(createProject({ 'CLAUDE.md': '- Use pnpm.\n', '<memory>/MEMORY.md': text }).findings()).toEqual([]);
});
