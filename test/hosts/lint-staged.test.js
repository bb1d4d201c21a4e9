import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { badAgent, installed } from '../support/hosts.js';
import { agent, CLI, createProject } from '../support/project.js';

const AGENT = '.claude/agents/a b.md';

test.each([
  ['lint-staged.config.mjs', "export default { '*': () => 'memlint --staged' };"],
  ['.lintstagedrc.json', '{ "*.md": "memlint --no-personal --no-warn-ignored" }'],
])('the recipe in %s judges what is staged', (name, config) => {
  const project = createProject({
    [name]: config,
    '.gitignore': 'node_modules\n',
    'node_modules/.bin/memlint': `#!/bin/sh\nexec node "${CLI}" "$@"\n`,
    '.git/hooks/pre-commit': `#!/bin/sh\nexec node "${installed('lint-staged/bin/lint-staged.js')}"\n`,
  });
  for (const script of ['node_modules/.bin/memlint', '.git/hooks/pre-commit']) chmodSync(project.path(script), 0o755);
  project.commit();
  const commitWith = (staged, onDisk) => {
    project.write({ [AGENT]: staged, 'README.md': '# Shop\n' });
    project.git('add', '-A');
    project.write({ [AGENT]: onDisk });
    return project.spawn('git', ['commit', '-m', 'Add an agent']);
  };
  expect(commitWith(badAgent('reviewer'), agent())).toMatchObject({
    status: 1,
    output: expect.stringContaining('memlint/agent-schema'),
  });
  expect(commitWith(agent(), badAgent('reviewer')).status).toBe(0);
});
