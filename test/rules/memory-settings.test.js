import { describe, expect, test } from 'vitest';
import { createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';

const SHARED = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const check = (settings, path = SHARED) =>
  checkRule('memory-settings', { [path]: typeof settings === 'string' ? settings : JSON.stringify(settings, null, 2) });

describe('a void file', () => {
  test('a comment is reported where it stands, with the memory keys that it costs', () => {
    const { findings } = check('{\n  "url": "https://example.org", // why\n  "autoMemoryEnabled": false\n}\n');
    expect(findings).toMatchObject([{ line: 2, text: '// why', fixable: false }]);
    expect(findings[0].message).toContain('this whole file, "autoMemoryEnabled" too');
  });

  test('trailing commas are removed, and nothing else changes', () => {
    const { findings, fix } = check('\uFEFF{\r\n\t"a": [",]",],\r\n}');
    expect(findings).toHaveLength(1);
    expect(fix()).toEqual({ [SHARED]: '\uFEFF{\r\n\t"a": [",]"]\r\n}' });
  });

  test.each([
    ['{\n  "a": 1\n  "b": 2\n}', 3, 'syntax'],
    ['{"a":'.repeat(50_000), 1, 'syntax'],
    ['[]', 1, 'notObject'],
    ['null', 1, 'notObject'],
    ['{\n"cleanupPeriodDays": "30"}', 2, 'voided'],
    ['{"autoMemoryEnabled": true,\n"autoMemoryEnabled": 0}', 2, 'wrongType'],
    ['{"claudeMdExcludes": [\n"**/a.md",\n3]}', 3, 'wrongType'],
    ['{"autoMemoryDirectory": null}', 1, 'wrongType'],
  ])('case %#', (text, line, messageId) => expect(check(text).findings).toMatchObject([{ line, messageId }]));

  const guard = (entry) => ({ hooks: { PreToolUse: [entry] } });
  const run = { type: 'command', command: './guard.sh' };

  test.each([
    [{ cleanupPeriodDays: '30' }, '"cleanupPeriodDays" must be a whole number above 0'],
    [{ statusLine: './line.sh' }, '"statusLine" must be written as { "type": "command", "command": "…" }'],
    [{ permissions: { defaultMode: 'ask' } }, '"permissions.defaultMode" must be one of default, acceptEdits'],
    [{ PreToolUse: [{ hooks: [run] }] }, '"PreToolUse" must stand directly under "hooks"'],
    [{ hooks: [{ matcher: 'Bash', hooks: [run] }] }, '"hooks[0]" must stand under an event of "hooks"'],
    [{ hooks: { matcher: 'Bash', hooks: [run] } }, '"hooks" must have events as its keys'],
    [{ hooks: { PreToolUse: { hooks: [run] } } }, '"hooks.PreToolUse" must be a list'],
    [guard({ matcher: 'Bash', ...run }), '"hooks.PreToolUse[0]" must have its commands in a "hooks" list'],
    [guard({ matcher: ['Bash'], hooks: [run] }), '"hooks.PreToolUse[0].matcher" must be text'],
    [guard({ hooks: ['./guard.sh'] }), '"hooks.PreToolUse[0].hooks[0]" must have a "type" of "command", "prompt"'],
    [guard({ hooks: [run, { type: 'prompt' }] }), '"hooks.PreToolUse[0].hooks[1]" must have text as its "prompt"'],
    [guard({ hooks: [{ ...run, timeout: '5' }] }), '.hooks[0].timeout" must be a number of seconds above 0'],
  ])('says what is wrong with %j', (values, reason) => {
    expect(check(values).messages).toEqual([expect.stringContaining(reason)]);
  });

  test('a quoted boolean loses its quotes', () => {
    const { messages, fix } = check('{ "autoMemoryEnabled": "false" }');
    expect(messages).toEqual([
      'Claude Code ignores this whole file, because "autoMemoryEnabled" must be true or false, not "false".',
    ]);
    expect(fix()).toEqual({ [SHARED]: '{ "autoMemoryEnabled": false }' });
  });
});

describe('autoMemoryDirectory', () => {
  test.each([SHARED, LOCAL])('a relative one in %s names the folder that is really used', (path) => {
    const { messages, project } = check({ autoMemoryDirectory: 'notes/ai' }, path);
    expect(messages).toEqual([expect.stringContaining(`in ${project.memory.replace(project.home, '~')}.`)]);
  });

  test('$HOME is not expanded', () => {
    const [{ suggestions }] = check('{"autoMemoryDirectory": "$HOME/notes"}', LOCAL).findings;
    expect(suggestions[0].output).toBe('{"autoMemoryDirectory": "~/notes"}');
  });

  test.each(['~/notes', '/srv/notes'])('%s may be chosen by a person, but not by a clone', (autoMemoryDirectory) => {
    expect(check({ autoMemoryDirectory }).findings).toMatchObject([{ messageId: 'outside' }]);
    const { findings, project } = check({ autoMemoryDirectory }, LOCAL);
    expect(findings).toEqual([]);
    project.commit();
    expect(checkRule('memory-settings', project).findings).toMatchObject([{ path: LOCAL, messageId: 'outside' }]);
  });

  test.each([
    ['~/code/ferry/.claude/memory', []],
    ['/srv/ferry/.claude/memory/', []],
    ['~/code/ferry/.claude/notes', ['outside']],
    ['~/.claude/memory', ['outside']],
    ['~/.claude/projects/other/memory', ['outside']],
  ])("%s is the project's own folder in its author's clone, or gets %j", (autoMemoryDirectory, expected) => {
    const indexes = { '.claude/memory/MEMORY.md': '', 'memory/MEMORY.md': '' };
    const { findings } = checkRule('memory-settings', {
      ...indexes,
      [SHARED]: JSON.stringify({ autoMemoryDirectory }),
    });
    expect(findings.map(({ messageId }) => messageId)).toEqual(expected);
  });

  test('a committed one may stay inside the project, unless a link leads out', () => {
    const project = createProject();
    project.write({ [SHARED]: JSON.stringify({ autoMemoryDirectory: project.path('notes') }) });
    expect(checkRule('memory-settings', project).findings).toEqual([]);
    project.link('notes', project.home);
    expect(checkRule('memory-settings', project).findings).toMatchObject([{ messageId: 'outside' }]);
  });
});

test.each([
  ['web/CLAUDE.md', '**/web/CLAUDE.md'],
  ['./CLAUDE.md', '**/CLAUDE.md'],
  ['~/.claude/CLAUDE.md', '**/.claude/CLAUDE.md'],
])('the exclude %s matches nothing', (glob, right) => {
  const [{ suggestions }] = check({ claudeMdExcludes: ['**/a.md', glob] }).findings;
  expect(JSON.parse(suggestions[0].output).claudeMdExcludes).toEqual(['**/a.md', right]);
});

test.each([
  [{ autoMemoryEnable: false }, '"autoMemoryEnabled"'],
  [{ disableAutoMemory: true }, '"autoMemoryEnabled"'],
  [{ auto_memory_dir: '/srv/notes' }, '"autoMemoryDirectory"'],
  [{ claudeMdExclude: [] }, '"claudeMdExcludes"'],
  [{ permissions: { autoMemoryEnabled: false } }, 'at the top level'],
  [{ CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' }, 'under "env"'],
  [{ env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: 'disabled' } }, 'Use "1"'],
])('%j is ignored', (settings, advice) => expect(check(settings).messages).toEqual([expect.stringContaining(advice)]));

test.each([
  '',
  {},
  { autoMemoryEnabled: false, autoDreamEnabled: true, autoCompactEnabled: true, somethingNew: 1 },
  { claudeMdExcludes: ['**/vendor/**', '/srv/shop/CLAUDE.md', 'C:/shop/CLAUDE.md', '{/a,/b}/CLAUDE.md'] },
  { env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '0' } },
])('%j is accepted', (settings) => expect(check(settings).findings).toEqual([]));
