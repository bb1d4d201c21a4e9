// No test may reach the home, the Claude Code set-up or the git repository of whoever runs it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'memlint-home-'));
for (const name of Object.keys(process.env)) {
  if (/^(CLAUDE|ANTHROPIC_|GIT_|XDG_)/.test(name)) delete process.env[name];
}
process.env.HOME = process.env.USERPROFILE = home;
afterAll(() => rmSync(home, { recursive: true, force: true }));
