import { chmodSync } from 'node:fs';
import { expect } from 'vitest';
import { CLI, createProject } from './project.js';

export const MEMLINT_SCRIPT = `#!/bin/sh\nexec node '${CLI}' "$@"\n`;

export function writeProgram(project, name, text) {
  project.write({ [name]: text });
  chmodSync(project.path(name), 0o755);
}

/** A project with memlint in its node_modules. */
export function installedProject(files = {}, options = {}) {
  const project = createProject({ '.gitignore': 'node_modules\n', ...files }, options);
  writeProgram(project, 'node_modules/.bin/memlint', MEMLINT_SCRIPT);
  return project;
}

export function init(project, args = [], options = {}) {
  const result = project.run(['init', '--yes', ...args], options);
  expect(result.status, result.output).toBe(0);
  return result;
}

/** Settings with the first `parts` commands for SubagentStart, as a person might write them. */
export const settingsWith = (parts, { matcher, ...values } = {}) =>
  JSON.stringify({
    ...values,
    hooks: {
      SubagentStart: [
        {
          matcher,
          hooks: Array.from({ length: parts }, (_, index) => ({
            type: 'command',
            command: `memlint hook subagent-start --part ${index + 1}`,
          })),
        },
      ],
    },
  });

export const commandsIn = (project, name, event) =>
  JSON.parse(project.read(name)).hooks[event].flatMap(({ hooks }) => hooks.map(({ command }) => command));

/** Distinct bullets of 140 characters, under a heading every 20, up to `size` characters. */
export function bullets(word, size) {
  let text = '';
  for (let index = 0; text.length < size; index++) {
    if (index % 20 === 0) text += `\n## ${word} group ${index / 20}\n\n`;
    text +=
      `- ${word}-${index}: the worker \`${word}-${index}\` listens on port ${7000 + index}, and its queue drains at ${index} jobs a second.`.padEnd(
        139,
        '.',
      ) + '\n';
  }
  return text.trimStart();
}
