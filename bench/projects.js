// Seeded projects for the benchmark. Their notes are distinct, so that a run measures reading and comparing, not printing.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const AREAS = 'billing search upload export session catalog invoice webhook ledger profile report gateway'.split(' ');
const PARTS = 'worker queue cache client schema router migration scheduler parser adapter index bucket'.split(' ');
const VERBS = 'retries batches streams validates compresses signs archives throttles mirrors encodes'.split(' ');
const THINGS = 'orders events images receipts tokens rows messages snapshots payloads accounts'.split(' ');
const WHEN = ['after each deploy', 'on start-up', 'during the nightly job', 'before a commit', 'when the pool is full'];

function createRandom(seed) {
  let state = seed;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

function notes(seed, amount) {
  const pick = createRandom(seed);
  return Array.from({ length: amount }, (_, index) => {
    const id = (seed * 100_000 + index).toString(36);
    return `- The ${pick(AREAS)} ${pick(PARTS)} ${pick(VERBS)} ${pick(THINGS)} ${pick(WHEN)}, through \`${pick(PARTS)}_${id}\`.\n`;
  }).join('');
}

const agent = (number) => `---
name: agent-${number}
description: Looks after the ${AREAS[number % AREAS.length]} code, part ${number}. Use it for changes there.
tools: Read, Grep, Glob, Bash
model: sonnet
---
You look after one part of the system.

## What to know
${notes(1000 + number, 25)}`;

const range = (length) => Array.from({ length }, (_, index) => index);

/** `<memory>/` stands for the auto memory folder. */
export function usualFiles({ agents = 8, topics = 12, entriesPerTopic = 8 } = {}) {
  const sections = range(10).map((number) => `## The ${AREAS[number]} service\n${notes(1 + number, 8)}\n`);
  const topic = (number) =>
    `---\nname: topic-${number}\ndescription: How part ${number} works\nmetadata:\n  type: project\n---\n${notes(20_000 + number, entriesPerTopic)}`;
  return {
    'CLAUDE.md': sections.join(''),
    'src/app.js': 'export const port = 8080;\n',
    ...Object.fromEntries(range(agents).map((number) => [`.claude/agents/agent-${number}.md`, agent(number)])),
    ...Object.fromEntries(range(topics).map((number) => [`<memory>/topic-${number}.md`, topic(number)])),
    '<memory>/MEMORY.md': range(topics)
      .map((number) => `- [Part ${number}](topic-${number}.md) — its queues and jobs\n`)
      .join(''),
  };
}

export const sourceFiles = (amount) =>
  Object.fromEntries(
    range(amount).map((number) => [`packages/p${number % 50}/src/d${number % 2000}/file${number}.ts`, '']),
  );

/** Writes and commits a project with a home of its own. Returns the options that run a command in it. */
export function layOut(folder, files) {
  const [cwd, home] = [join(folder, 'project'), join(folder, 'home')];
  const memory = join(home, '.claude/projects', cwd.replace(/[^a-zA-Z0-9]/g, '-'), 'memory');
  for (const [name, content] of Object.entries(files)) {
    const path = name.startsWith('<memory>/') ? join(memory, name.slice('<memory>/'.length)) : join(cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const options = { cwd, env: { PATH: process.env.PATH, HOME: home } };
  const git = (...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=dev', '-c', 'user.email=dev@example.org', '-c', 'gc.auto=0', ...args],
      options,
    );
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start');
  return options;
}
