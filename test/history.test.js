import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { MAX_COMMITS } from '../src/git/history/history.js';
import { projectWithHistory } from './support/history.js';

const INDEX = '.claude/agent-memory/builder/MEMORY.md';
const START = {
  '.claude/agents/builder.md': '---\nname: builder\ndescription: Builds.\nmemory: project\n---\nBuild.\n',
  [INDEX]: '- `weighCrate()` rounds up.\n- Tides come from `src/tides.ts`.\n- A berth holds `MAX_CRATES = 40`.\n',
  'src/dock.ts': 'export function weighCrate(id) {}\nexport const MAX_CRATES = 40;\n',
  'src/tides.ts': 'export const tides = [];\n',
};
const CHANGE = { 'src/dock.ts': 'export const MAX_CRATES = 40;\n', 'src/tides.ts': null };
const BOTH = [`${INDEX}:1 no-stale-symbol`, `${INDEX}:2 no-stale-reference`];

describe('a commit that outdates a note', () => {
  function staging(files, start = {}) {
    const project = projectWithHistory({ ...START, ...start });
    for (const [name, content] of Object.entries(files)) {
      if (content === null) rmSync(project.path(name));
      else project.write({ [name]: content });
    }
    project.git('add', '-A');
    return project;
  }
  const RENAME = { 'src/dock.ts': START['src/dock.ts'].replace('weighCrate', 'weighCargo') };

  test.each([
    [RENAME, '"weighCrate" became "weighCargo" in src/dock.ts in this commit.'],
    [
      { 'src/tides.ts': null, 'src/moon.ts': START['src/tides.ts'] },
      '"src/tides.ts" became "src/moon.ts" in this commit.',
    ],
    [{ 'src/dock.ts': START['src/dock.ts'].replace('40', '55') }, '"MAX_CRATES" is 55'],
  ])('%j gets a warning', (files, message) => {
    expect(staging(files).run(['--staged'])).toMatchObject({ status: 0, stdout: expect.stringContaining(message) });
  });

  test('is blocked only where warnings block', () => {
    expect(staging(RENAME).run(['--staged', '--max-warnings', '0']).status).toBe(1);
  });

  test('reaches a file that the instructions import', () => {
    const start = { [INDEX]: '', 'CLAUDE.md': '@docs/dock.md\n', 'docs/dock.md': '- `weighCrate()` rounds up.\n' };
    expect(staging(RENAME, start).run(['--staged']).stdout).toContain('became "weighCargo"');
  });

  test.each(['high-tides', 'High tides'])('reaches the link [[%s]] to the topic that it deletes', (link) => {
    const [tides, tolls] = ['high_tides', 'tolls'].map((name) => INDEX.replace('MEMORY', name));
    const start = { [INDEX]: '', [tides]: '- Twice a day.\n', [tolls]: `- Tolls rise with [[${link}]].\n` };
    expect(staging({ [tides]: null }, start).run(['--staged']).stdout).toContain('"high_tides.md" was deleted in this');
  });

  test('is never blocked for auto memory, and says nothing of what was out of date before', () => {
    const memory = '- `weighCrate()` rounds up.\n- See `src/lost.ts`.\n';
    const { status, stderr } = staging(RENAME, { [INDEX]: '', '<memory>/MEMORY.md': memory }).run([
      '--staged',
      '--max-warnings',
      '0',
    ]);
    expect(status).toBe(0);
    expect(stderr).toMatch(/outdates 1 note in your auto memory.*\n.*MEMORY.md:1 {2}"weighCrate" became "weighCargo"/);
  });

  const scripts = (name) => JSON.stringify({ scripts: { [name]: 'node .', lint: 'eslint' } }, null, 2);

  test.each([
    ['`npm run tides:pull`', { 'package.json': scripts('tides:pull') }, { 'package.json': scripts('pull') }],
    ['`just moor`', { justfile: '@moor bay="1":\n  ls\n' }, { justfile: '@berth bay="1":\n  ls\n' }],
    ['`stack_up`', { 'a.py': 'def stack_up():\n  pass\n' }, { 'a.py': '# Was stack_up.\ndef pile():\n  pass\n' }],
    [
      '`crate_loads`',
      { 'migrations/1.sql': 'CREATE TABLE crate_loads (id int);\n' },
      { 'migrations/2.sql': 'DROP TABLE crate_loads;\n' },
    ],
  ])('tells instructions and auto memory that %s goes', (name, start, change) => {
    const note = `- Use ${name}.\n`;
    const project = staging(change, { ...start, [INDEX]: '', 'CLAUDE.md': note, '<memory>/MEMORY.md': note });
    expect(project.run(['--staged'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 warning'),
      stderr: expect.stringContaining('outdates 1 note in your auto memory'),
    });
  });

  test('is not blamed for an old note that only has one of its words', () => {
    const start = {
      [INDEX]: '',
      'package.json': scripts('test'),
      '<memory>/MEMORY.md': '- See `src/table.ts`.\n- See `src/tests.ts`.\n',
    };
    const change = { 'package.json': scripts('spec'), 'migrations/1.sql': 'drop table crates;\n' };
    expect(staging(change, start).run(['--staged']).stderr).toBe('');
  });

  test('is not one that only moves code that a note names', () => {
    const moved = { 'src/dock.ts': CHANGE['src/dock.ts'], 'src/scales.ts': 'export function weighCrate(id) {}\n' };
    expect(staging(moved).run(['--staged'])).toMatchObject({ status: 0, output: '' });
  });
});

describe('a clone with less history', () => {
  function cloned(project, ...options) {
    project.git('config', 'uploadpack.allowFilter', 'true');
    project.git('clone', '-q', ...options, pathToFileURL(project.root).href, '../clone');
    return { cwd: '../clone' };
  }

  test('reports what the tree proves, and passes a baseline that was made with all of it', () => {
    const project = projectWithHistory(START, CHANGE);
    expect(project.findings()).toEqual(BOTH);
    project.run(['--suppress-all']);
    project.commit();
    const clone = cloned(project, '--depth', '1');
    expect(project.run(['--max-warnings', '0'], clone).status).toBe(0);
    for (const flag of ['--prune-suppressions', '--suppress-all']) {
      project.run([flag], clone);
      expect(project.spawn('git', ['status', '--porcelain'], clone).stdout).toBe('');
    }
    rmSync(project.path('../clone/memlint-suppressions.json'));
    expect(project.findings([], clone)).toEqual([expect.stringContaining(':2 no-stale-reference')]);
  });

  test('does not lower a count for the findings that it cannot see', () => {
    const notes = '- Tides are in `src/tides.ts`.\n- Moorings are in `moorings.ts`.\n';
    const project = projectWithHistory(
      { ...START, 'CLAUDE.md': notes, 'src/moorings.ts': 'export const moorings = 4;\n' },
      { ...CHANGE, 'src/moorings.ts': null },
    );
    project.run(['--suppress-all']);
    project.commit();
    const clone = cloned(project, '--depth', '1');
    project.run(['--suppress-all'], clone);
    expect(JSON.stringify(JSON.parse(project.read('../clone/memlint-suppressions.json')))).toContain(
      '"CLAUDE.md":{"memlint/no-stale-reference":{"count":2',
    );
  });

  test('one that is deeper than memlint reads is told of the bound, and not to fetch more', () => {
    const project = projectWithHistory(START, CHANGE);
    const branch = project.spawn('git', ['symbolic-ref', 'HEAD']).stdout.trim();
    const commit = (at) =>
      `commit ${branch}\ncommitter dev <dev@example.org> ${1_780_000_000 + at} +0000\ndata 0\n${at === 0 ? `from ${branch}^0\n` : ''}\n`;
    const input = Array.from({ length: MAX_COMMITS + 5 }, (_, at) => commit(at)).join('');
    expect(project.spawn('git', ['fast-import', '--quiet'], { input }).status).toBe(0);
    const clone = cloned(project, '--depth', String(MAX_COMMITS + 1));
    expect(project.run([], clone).stderr).toMatch(/^Notes were checked against the last 2,000 commits[^\n]*\n$/);
    expect(project.findings([], clone)).toEqual([expect.stringContaining(':2 no-stale-reference')]);
  });

  test('a partial one downloads nothing', () => {
    const project = projectWithHistory(START, CHANGE);
    const clone = cloned(project, '--filter=blob:none');
    const objects = () => project.spawn('git', ['count-objects', '-v'], clone).stdout;
    const before = objects();
    expect(project.run([], clone).stdout).toMatch(/"src\/tides.ts" was deleted in [\da-f]{7}/);
    expect(objects()).toBe(before);
  });
});

test("a repository's diff drivers and filters are not run", () => {
  const project = projectWithHistory(START, CHANGE);
  const trap = join(project.base, 'trap.sh');
  writeFileSync(trap, `#!/bin/sh\ntouch "${project.base}/ran"\n`);
  chmodSync(trap, 0o755);
  project.write({ 'src/dock.ts': '\n' });
  project.git('add', '-A');
  project.write({ '.gitattributes': '* diff=trap filter=trap\n' });
  for (const key of [
    'diff.external',
    'diff.trap.command',
    'diff.trap.textconv',
    'filter.trap.clean',
    'filter.trap.smudge',
  ]) {
    project.git('config', key, trap);
  }
  expect(project.findings()).toEqual(expect.arrayContaining(BOTH));
  expect(project.run(['--staged']).stdout).toContain('"MAX_CRATES" was removed');
  expect(readdirSync(project.base)).not.toContain('ran');
});

test('findings are the same with the cache missing, filled, behind or damaged', () => {
  const project = projectWithHistory(START);
  expect(project.findings()).toEqual([]);
  project.write({ 'src/dock.ts': CHANGE['src/dock.ts'] });
  project.git('rm', '-q', 'src/tides.ts');
  project.commit();
  const { stdout } = project.run();
  expect(stdout).toContain('"weighCrate" was removed');
  const cache = project.path('~/.cache/memlint');
  expect(project.run().stdout).toBe(stdout);
  for (const name of readdirSync(cache))
    writeFileSync(join(cache, name), project.read(join(cache, name)).replace('dock', 'deck'));
  expect(project.run().stdout).toBe(stdout);
  rmSync(cache, { recursive: true });
  expect(project.run().stdout).toBe(stdout);
});
