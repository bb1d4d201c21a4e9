import { describe, expect, test } from 'vitest';
import { agent, createProject } from './support/project.js';

const AGENT = '.claude/agents/reviewer.md';
const withError = { [AGENT]: agent('background: no') };
const withWarning = { [AGENT]: agent('color: teal') };

describe('exit codes', () => {
  test('a pass says what was checked', () => {
    const project = createProject({
      [AGENT]: agent(),
      'CLAUDE.md': '- Use pnpm.\n',
      '<memory>/MEMORY.md': '- The port is 8080.\n',
    });
    expect(project.run()).toMatchObject({
      status: 0,
      stdout: '✔ No problems in 1 memory index, 1 agent file and 1 instruction file.\n',
      stderr: '',
    });
  });

  test('finding nothing does not look like a pass', () => {
    expect(createProject().run()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Nothing was checked/) });
  });

  test('errors exit with 1, and warnings only past --max-warnings', () => {
    expect(createProject(withError).run().status).toBe(1);
    const project = createProject(withWarning);
    expect(project.run().status).toBe(0);
    expect(project.run(['--max-warnings', '1']).status).toBe(0);
    expect(project.run(['--max-warnings', '-1']).status).toBe(0);
    expect(project.run(['--max-warnings=0'])).toMatchObject({
      status: 1,
      stderr: 'memlint found too many warnings (maximum: 0).\n',
    });
  });

  test('--quiet hides warnings, which still count against --max-warnings', () => {
    const project = createProject(withWarning);
    expect(project.run(['--quiet'])).toMatchObject({ status: 0, output: '' });
    expect(project.run(['--quiet', '--max-warnings', '0']).status).toBe(1);
  });

  test.each([
    [['--fxi'], 'There is no option --fxi. Did you mean --fix?'],
    [['--format'], '--format needs a value.'],
    [['--fix=yes'], '--fix takes no value.'],
    [['--max-warnings', 'few'], '--max-warnings needs a whole number, not "few".'],
    [['-f', 'nonesuch'], 'nonesuch'],
    [['--fix', '--fix-dry-run'], 'not both'],
    [['--staged', '--fix'], '--staged never writes'],
    [['--stdin'], '--stdin needs --stdin-filename'],
    [['--rule', 'agent-shcema: off'], 'There is no rule "agent-shcema". Did you mean "agent-schema"?'],
    [['--rule', 'agent-schema'], 'Write it like'],
    [['-c', 'absent.json'], 'There is no configuration file at'],
    [['absent.md'], '"absent.md"'],
    [['rule', 'index-max-sise'], 'Did you mean "index-max-size"?'],
    [['-o', `${AGENT}/report.txt`], 'Cannot write the report'],
  ])('%j exits with 2 and no stack trace', (args, message) => {
    const { status, stderr } = createProject(withError).run(args);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('flags', () => {
  test.each(['agent-schema: off', 'agent-schema:0', 'memlint/agent-schema: [off]', '{"agent-schema": "off"}'])(
    '--rule %s',
    (setting) => {
      expect(createProject(withError).findings(['--rule', setting])).toEqual([]);
    },
  );

  test('-o writes the report, in a folder that it makes', () => {
    const project = createProject(withError);
    expect(project.run(['-f', 'json', '-o', 'out/report.json'])).toMatchObject({ status: 1, stdout: '' });
    expect(JSON.parse(project.read('out/report.json'))[0].errorCount).toBe(1);
  });

  test('colour follows the flags, then the environment', () => {
    const project = createProject(withError);
    const isColored = (args, env) => project.run(args, { env }).stdout.includes('\u001B[');
    expect([
      isColored([]),
      isColored(['--color']),
      isColored([], { FORCE_COLOR: '1' }),
      isColored(['--no-color'], { FORCE_COLOR: '1' }),
    ]).toEqual([false, true, true, false]);
  });

  test('--stdin stands for a file, saved or not', () => {
    const project = createProject({ [AGENT]: agent() });
    const lint = (name, input) => project.findings(['--stdin', '--stdin-filename', name], { input });
    expect(lint(AGENT, agent('memory: yes'))).toEqual([`${AGENT}:4 agent-schema`]);
    expect(lint('.claude/agents/new/twin.md', agent())).toEqual(['.claude/agents/new/twin.md:2 agent-unique-name']);
  });

  test('--stdin with --fix-dry-run gives the output', () => {
    const args = ['--stdin', '--stdin-filename', AGENT, '--fix-dry-run', '-f', 'json'];
    const { stdout } = createProject().run(args, { input: agent('background: no') });
    expect(JSON.parse(stdout)[0].output).toBe(agent('background: false'));
  });

  test('--help and --version', () => {
    const project = createProject();
    expect(project.run(['--help']).stdout).toContain('--fix-dry-run');
    expect(project.run(['-v']).stdout).toMatch(/^v\d+\.\d+\.\d+\n$/);
  });

  test('`rule` lists the rules and explains one', () => {
    const project = createProject();
    expect(project.run(['rule']).stdout).toMatch(/^agent-loads +error +fix +Make sure/m);
    expect(project.run(['rule', 'memlint/agent-loads']).stdout).toMatch(
      /^# agent-loads\n[^]*## Reported[^]*## Accepted/,
    );
  });
});

describe('paths', () => {
  const broken = agent('background: no', 'other');
  const files = { ...withError, 'web/.claude/agents/other.md': broken, 'README.md': '# Shop\n' };

  test('a file, a folder and a glob each select their own files', () => {
    const project = createProject(files);
    expect(project.findings([AGENT])).toEqual([`${AGENT}:4 agent-schema`]);
    for (const path of ['web', 'web/**/*.md'])
      expect(project.findings([path])).toEqual(['web/.claude/agents/other.md:4 agent-schema']);
    expect(project.findings([`../${AGENT}`], { cwd: 'web' })).toEqual([`${AGENT}:4 agent-schema`]);
  });

  test('a file that means nothing to Claude Code gets a notice', () => {
    const project = createProject(files);
    expect(project.run([AGENT, 'README.md']).stderr).toContain('README.md was not linted');
    expect(project.run([AGENT, 'README.md', '--no-warn-ignored']).stderr).toBe('');
  });

  test('another project is linted as its own, with its own configuration', () => {
    const other = createProject({
      ...withError,
      ...withWarning,
      'memlint.config.json': '{"rules":{"agent-unknown-name":2}}',
    });
    expect(createProject().run([other.root]).status).toBe(1);
  });

  test("the user's own agents are linted only when named", () => {
    const project = createProject({ '~/.claude/agents/mine.md': broken });
    expect(project.findings()).toEqual([]);
    expect(project.findings([project.path('~/.claude/agents')])).toEqual(['~/.claude/agents/mine.md:4 agent-schema']);
  });
});

test('`help` is `--help`, for a command too', () => {
  const project = createProject();
  expect(project.run(['help']).stdout).toMatch(/^Usage: memlint \[options\]/);
  expect(project.run(['help', 'undo']).stdout).toMatch(/^Usage: memlint undo/);
});
