import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, inject } from 'vitest';
import { createProject, REPOSITORY } from '../support/project.js';

const UNTRACKED = new Set(['.git', 'node_modules', 'dist', join('src', 'engine', 'validators.js')]);

/** A project in which npm reaches the registry. `succeed` runs a program that must exit with 0. */
export function createOnlineProject(files, options) {
  const project = createProject(files, { ...options, env: inject('npmEnv') });
  project.succeed = (command, args, more) => {
    const result = project.spawn(command, args, more);
    expect(result.status, `${command} ${args.join(' ')}\n${result.output}`).toBe(0);
    return result;
  };
  return project;
}

/** memlint's working tree as a fresh clone would have it: nothing installed and nothing built. */
export function copySource({ git = true } = {}) {
  const source = createOnlineProject({}, { git });
  cpSync(REPOSITORY, source.root, { recursive: true, filter: (path) => !UNTRACKED.has(relative(REPOSITORY, path)) });
  if (git) source.commit();
  return source;
}
