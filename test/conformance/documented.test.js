// Behaviour that the recorded answers do not cover: an organisation's files, and older releases.
import { describe, expect, onTestFinished, test } from 'vitest';
import { mainContext, nativeAgentContext } from '../../src/claude/context.js';
import { Session } from '../../src/claude/session.js';
import { cases } from './cases.js';
import { agentText, json, off, on } from './cases/builders.js';
import { predict, sessionIn } from './predict.js';
import { createSandbox, withSandbox } from './sandbox.js';

/** A session whose managed folder is `../managed`. */
function managedSession(files) {
  const sandbox = createSandbox({ files });
  onTestFinished(sandbox.remove);
  const { launch, documents } = sessionIn(sandbox);
  return new Session({ ...launch, user: { ...launch.user, managedDirectory: sandbox.path('../managed') } }, documents);
}

const textsOf = (parts) => parts.map(({ text }) => text);

describe('managed files', () => {
  test('settings beat all others, and a later drop-in beats an earlier one', () => {
    const files = { '.claude/settings.local.json': json(on), '../managed/managed-settings.json': json(off) };
    expect(managedSession(files).autoMemory.enabled).toBe(false);
    const dropIns = {
      '../managed/managed-settings.d/10.json': json(off),
      '../managed/managed-settings.d/20.json': json(on),
    };
    expect(managedSession({ ...files, ...dropIns }).autoMemory.decidedBy.path).toMatch(/20\.json$/);
  });

  test('instructions load first, and neither an exclude nor omitClaudeMd drops them', () => {
    const session = managedSession({
      '../managed/CLAUDE.md': 'Managed.',
      '../managed/.claude/rules/a.md': 'Managed rule.',
      '~/.claude/CLAUDE.md': 'User.',
      '.claude/settings.json': json({ claudeMdExcludes: ['**/managed/**'] }),
      '.claude/agents/a.md': agentText('a', 'description: d\nomitClaudeMd: true', 'Body.'),
    });
    expect(textsOf(mainContext(session))).toEqual(['Managed.', 'Managed rule.', 'User.']);
    expect(textsOf(nativeAgentContext(session, session.agents.get('a')))).toEqual([
      'Body.',
      'Managed.',
      'Managed rule.',
    ]);
  });

  test("an agent replaces the project's", () => {
    const session = managedSession({
      '../managed/.claude/agents/a.md': agentText('a'),
      '.claude/agents/a.md': agentText('a'),
    });
    expect(session.agents.get('a').scope).toBe('managed');
  });
});

describe.skipIf(process.platform === 'win32')('claudeCodeVersion', () => {
  test.each([
    ['location-worktree', '2.1.62', '2.1.63', ({ main }) => main.includes('MARK_auto')],
    ['agent-bom', '2.1.238', '2.1.239', ({ agents }) => agents.includes('a')],
    ['agent-omit-quoted', '2.1.270', '2.1.271', ({ subagents }) => !subagents.a.marks.includes('MARK_claude')],
    ['hierarchy-agents-md-alone', '2.1.276', '2.1.277', ({ main }) => main.includes('MARK_agentsMd')],
  ])('%s changes between %s and %s', (name, before, since, hasBehaviour) => {
    const at = (version) => withSandbox(cases[name], (sandbox) => hasBehaviour(predict(sandbox, cases[name], version)));
    expect([at(before), at(since)]).toEqual([false, true]);
  });
});

test('a committed setting does not lead memlint out of the project, though Claude Code follows it', () => {
  const files = {
    '.claude/settings.json': json({ autoMemoryDirectory: '~/notes' }),
    '~/notes/MEMORY.md': 'MARK_private',
  };
  const { memoryDirectory, main } = withSandbox({ files }, (sandbox) => predict(sandbox));
  expect({ memoryDirectory, main }).toEqual({ memoryDirectory: '<root>/home/notes', main: [] });
});
