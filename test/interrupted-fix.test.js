import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { agent, CLI, createProject } from './support/project.js';
import { runUnprivileged } from './support/unprivileged.js';

const AGENT = '.claude/agents/reviewer.md';
const section = (name) =>
  `## ${name}\n${Array.from({ length: 110 }, (_, index) => `- \`${name}-${index}\` holds shard ${index}.\n`).join('')}\n`;
const FILES = {
  [AGENT]: agent('background: no'),
  '<memory>/MEMORY.md': `# Memory\n\n${section('alpha')}${section('beta')}`,
};

const memoryFiles = (project) => readdirSync(project.memory).map((name) => `<memory>/${name}`);
const state = (project) =>
  Object.fromEntries([AGENT, ...memoryFiles(project)].map((name) => [name, project.read(name)]));

function expectNoLineLost(project, text) {
  const kept = new Set(
    memoryFiles(project)
      .filter((name) => name.endsWith('.md'))
      .flatMap((name) => project.read(name).split('\n')),
  );
  expect(text.split('\n').filter((line) => !kept.has(line))).toEqual([]);
}

/** Runs --fix once for each of its writes, interfering with that one. */
function* atEachWrite(interference) {
  for (let step = 1; ; step++) {
    const project = createProject(FILES);
    const env = { INTERFERENCE: interference, STEP: step, EDITED_FILE: project.path('<memory>/MEMORY.md') };
    const result = project.spawn(
      process.execPath,
      ['-r', join(import.meta.dirname, 'support/interfere.cjs'), CLI, '--fix'],
      { env },
    );
    if (!result.stderr.includes('interfered')) return expect(step).toBeGreaterThan(8);
    yield { project, result };
  }
}

test('killed at any write, it loses no line, and undo restores every byte', () => {
  for (const { project, result } of atEachWrite('kill')) {
    expect(result.signal).toBe('SIGKILL');
    expectNoLineLost(project, FILES['<memory>/MEMORY.md']);
    expect(project.run(['undo']).status).toBe(0);
    expect(state(project)).toEqual(FILES);
  }
});

test('with the disk full at any write, it says so, and undo restores every byte', () => {
  for (const { project, result } of atEachWrite('full')) {
    if (!result.stderr.includes('rmSync')) {
      expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('no space left on device') });
    }
    expectNoLineLost(project, FILES['<memory>/MEMORY.md']);
    expect(project.run(['undo']).status).toBe(0);
    expect(state(project)).toEqual(FILES);
  }
});

test('a note that Claude writes meanwhile is kept', () => {
  for (const { project, result } of atEachWrite('edit')) {
    // No file system can compare and replace in one step, so the instant of the replacement itself is not covered.
    if (/renameSync .*MEMORY\.md/.test(result.stderr)) continue;
    expectNoLineLost(project, `${FILES['<memory>/MEMORY.md']}- Written by Claude meanwhile.`);
    if (result.status === 2) {
      expect(result.stderr).toContain('it changed while memlint was running');
      expect(project.run(['undo']).status).toBe(0);
      expect(state(project)).toEqual({
        ...FILES,
        '<memory>/MEMORY.md': `${FILES['<memory>/MEMORY.md']}- Written by Claude meanwhile.\n`,
      });
    }
  }
});

test.each(['<memory>', '<memory>/MEMORY.md', '~'])('with %s read-only, nothing changes', (name) => {
  const project = createProject(FILES);
  chmodSync(project.path(name), 0o555);
  const result = runUnprivileged(project, ['--fix']);
  chmodSync(project.path(name), 0o755);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/permission denied\. Nothing was fixed\./) });
  expect(state(project)).toEqual(FILES);
});
