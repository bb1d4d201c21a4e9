import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';
import { agent, createProject } from './support/project.js';

const require = createRequire(import.meta.url);
const eslintFormatter = (name) =>
  require(join(dirname(require.resolve('eslint/package.json')), 'lib/cli-engine/formatters', name));

const PROJECTS = {
  'errors and warnings': {
    '.claude/agents/a.md': agent(`${'# note\n'.repeat(9)}background: no\ntools: Read, Grep, Glob, Bsah`, 'a'),
    '.claude/agents/字 é.md': agent('color: teal', 'b'),
    'CLAUDE.md': '@docs/a.md\n\n<!-- memlint-disable -->\n',
    '.claude/rules/binary.md': '\0',
  },
  'one warning': { '.claude/agents/a.md': agent('color: teal') },
  'one fixable error': { '.claude/agents/a.md': agent('background: no') },
};

describe.each(Object.entries(PROJECTS))("ESLint's own formatters, on %s", (_, files) => {
  test.each([true, false])('print the same stylish report (colour: %s)', (color) => {
    const project = createProject(files);
    const results = JSON.parse(project.run(['-f', 'json']).stdout);
    expect(project.run([color ? '--color' : '--no-color']).stdout).toBe(
      `${eslintFormatter('stylish')(results, { color })}\n`,
    );
  });

  test('print the same JSON', () => {
    const { stdout } = createProject(files).run(['-f', 'json']);
    expect(stdout).toBe(`${eslintFormatter('json')(JSON.parse(stdout))}\n`);
  });
});

test("a result has the fields of ESLint's", async () => {
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: { rules: { 'no-var': 'error' } } });
  const [theirs] = await eslint.lintText('var a;');
  const project = createProject(PROJECTS['one fixable error']);
  const [ours] = JSON.parse(project.run(['-f', 'json']).stdout);
  expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
  expect(Object.keys(ours.messages[0]).sort()).toEqual(Object.keys(theirs.messages[0]).sort());
  expect(ours).toMatchObject({
    filePath: project.path('.claude/agents/a.md'),
    messages: [{ ruleId: 'memlint/agent-schema' }],
  });
});

test("users' text cannot send a terminal an escape", () => {
  const project = createProject({
    '.claude/agents/\u001B[2J.md': agent('color: "\\e[2J\\u202E"\nbackground: no # \u001B[2J'),
  });
  for (const args of [[], ['--fix-dry-run']]) {
    const { output } = project.run(args);
    expect(output).toContain('\\u001b[2J');
    expect([...output].filter((character) => '\u001B\u202E'.includes(character))).toEqual([]);
  }
});
