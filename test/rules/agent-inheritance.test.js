import { describe, expect, test } from 'vitest';
import { bullets, settingsWith } from '../support/hooks.js';
import { agent, createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';

const PATH = '.claude/agents/reviewer.md';
const SETTINGS = '.claude/settings.json';
const NEITHER = 'inheritProjectMemory: false\ninheritMemory: false';
const WIRED = { [SETTINGS]: settingsWith(4), 'CLAUDE.md': '- Use pnpm.\n', 'docs/review.md': '- Flag raw SQL.\n' };

const check = (fields, files = {}) => checkRule('agent-inheritance', { [PATH]: agent(fields), ...files });
const outcome = ({ findings }) =>
  findings.map(({ messageId, fixable }) => (fixable ? `${messageId}, fixable` : messageId));

test.each([
  ['', {}],
  ['omitClaudeMd: true', {}],
  ['omitClaudeMd: false', {}],
  ['inheritProjectMemory: true\ninheritMemory: true', {}],
  [`${NEITHER}\nomitClaudeMd: true`, {}],
  ['inheritMemory: false', { [SETTINGS]: '{"autoMemoryEnabled": false}' }],
  ['projectMemory: empty.md\ninheritMemory: false\nomitClaudeMd: true', { 'empty.md': '<!-- Nothing. -->\n' }],
])('accepts %j', (fields, files) => {
  expect(check(fields, files).findings).toEqual([]);
});

test.each([
  'inheritMemory: "no"\ninheritProjectMemory: false',
  'inheritMemory: false\nomitClaudeMd: yes',
  'projectMemory: docs/gone.md',
  'projectMemory: ../outside.md',
  'projectMemory: 7',
  'projectMemory: docs/review.md\ninheritProjectMemory: true',
])('leaves %j to the rule that reports its cause', (fields) => {
  expect(check(fields, WIRED).findings).toEqual([]);
});

describe('says why an agent will not get what it declares', () => {
  const off = settingsWith(4, { disableAllHooks: true });
  test.each([
    ['notWired', 'inheritMemory: false', {}],
    ['notWired', 'inheritProjectMemory: false', {}],
    ['noHook', 'inheritMemory: false\nomitClaudeMd: true', {}],
    ['notWired', 'inheritMemory: false', { [SETTINGS]: settingsWith(4, { matcher: 'review' }) }],
    ['notWired', 'inheritMemory: false', { [SETTINGS]: `// Ours.\n${settingsWith(4)}` }],
    ['tooFewParts', 'inheritProjectMemory: false', { [SETTINGS]: settingsWith(2) }],
    ['tooFewParts', 'inheritMemory: false', { [SETTINGS]: settingsWith(2), 'CLAUDE.md': bullets('rule', 28_000) }],
    ['tooLarge', 'inheritMemory: false', { 'CLAUDE.md': bullets('rule', 250_000) }],
    ['hooksOff', 'inheritMemory: false', { [SETTINGS]: off }],
    ['ignoredSettings', 'inheritMemory: false', { ...WIRED, '.gitignore': '.claude/*.json\n' }],
    ['switchOff', 'inheritMemory: false\nomitClaudeMd: false', WIRED],
    ['switchOn', 'inheritMemory: true\nomitClaudeMd: true', WIRED],
    ['version', NEITHER, { 'memlint.config.json': '{"claudeCodeVersion": "2.1.270"}' }],
    ['version', 'omitClaudeMd: true', { 'memlint.config.json': '{"claudeCodeVersion": "2.1.169"}' }],
  ])('%s, with no fix: %j', (messageId, fields, files) => {
    expect(outcome(check(fields, files))).toEqual([messageId]);
  });

  test('and sends the user to init', () => {
    expect(check('inheritMemory: false').messages[0]).toContain('`memlint init`');
  });

  test("a plugin's agent can keep everything or nothing", () => {
    const plugin = (fields) => ({ ...WIRED, 'plugins/kit/agents/a.md': agent(fields) });
    expect(outcome(checkRule('agent-inheritance', plugin('inheritMemory: false')))).toEqual(['plugin']);
    expect(outcome(checkRule('agent-inheritance', plugin(NEITHER)))).toEqual(['noSwitch, fixable']);
  });
});

test("one person's files change no finding on a committed agent", () => {
  const personal = {
    '~/.claude/CLAUDE.md': bullets('mine', 60_000),
    'CLAUDE.local.md': bullets('local', 60_000),
    '.claude/settings.local.json': settingsWith(20),
    '<memory>/MEMORY.md': '- [Short](short.md)\n',
  };
  expect(outcome(check('inheritMemory: false', { ...WIRED, ...personal }))).toEqual(['noSwitch, fixable']);
  expect(outcome(check('inheritProjectMemory: false', personal))).toEqual(['notWired']);
});

test("a nested agent is served by the root's hooks, and told of its own folder's instructions", () => {
  const path = 'web/.claude/agents/a.md';
  const files = {
    ...WIRED,
    [path]: agent('inheritMemory: false'),
    'web/CLAUDE.md': '- Use Vite.\n',
    'web/.claude/rules/a.md': 'x',
  };
  expect(checkRule('agent-inheritance', files).fix()[path]).toContain(
    '`CLAUDE.md`, `web/CLAUDE.md`, the rules in `web/.claude/rules`',
  );
});

test("a user's agent gets the switch only when the hook fires in every project", () => {
  const path = '~/.claude/agents/a.md';
  const project = createProject({ ...WIRED, [path]: agent('inheritMemory: false') });
  expect(project.run(['--fix', project.path(path)]).stdout).toContain('your user settings need 1 hook part');
  expect(project.read(path)).not.toContain('omitClaudeMd');
  project.write({ '~/.claude/settings.json': settingsWith(1) });
  expect(project.run(['--fix', project.path(path)]).status).toBe(0);
  expect(project.read(path)).toContain("the project's `CLAUDE.md` and rules");
});

describe('the fix', () => {
  test('adds the switch alone when nothing is to be given back', () => {
    expect(check(NEITHER).fix()).toEqual({ [PATH]: agent(`${NEITHER}\nomitClaudeMd: true`) });
  });

  test.each([
    ['inheritMemory: false', /`CLAUDE\.md`/, /MEMORY\.md/],
    ['inheritProjectMemory: false', /MEMORY\.md/, /CLAUDE\.md/],
    ['projectMemory: docs/review.md', /`docs\/review\.md`.*MEMORY\.md/, /CLAUDE\.md/],
  ])('adds one line that names what %j keeps', (fields, kept, dropped) => {
    const result = check(fields, WIRED);
    const [, line] = result.fix()[PATH].split(agent(`${fields}\nomitClaudeMd: true`));
    expect(line).toMatch(/^\n<!-- memlint:fallback --> .*\n$/);
    expect(line).toMatch(kept);
    expect(line).not.toMatch(dropped);
    expect(line).not.toContain(result.project.base);
    expect(result.project.findings()).toEqual([]);
  });

  test('keeps a BOM, CRLF, indentation, a comment and a missing final newline', () => {
    const head = '\uFEFF---\r\n  name: a\r\n  description: b\r\n  inheritMemory: false # lean\r\n';
    const fixed = checkRule('agent-inheritance', { ...WIRED, [PATH]: `${head}  model: opus\r\n---\r\nGo.` }).fix()[
      PATH
    ];
    expect(fixed.split('<!--')[0]).toBe(`${head}  omitClaudeMd: true\r\n  model: opus\r\n---\r\nGo.\r\n\r\n`);
    expect(fixed).toMatch(/\.$/);
  });

  test('is not made where it would change the frontmatter in another way', () => {
    const text = '---\n{name: a, description: b, inheritMemory: false}\n---\nGo.\n';
    expect(outcome(checkRule('agent-inheritance', { ...WIRED, [PATH]: text }))).toEqual(['noSwitch']);
  });

  test('keeps the line up to date, and takes it out when it has no more to say', () => {
    const project = createProject({ ...WIRED, [PATH]: agent('inheritMemory: false\nomitClaudeMd: true') });
    const again = (from, to) => {
      project.write({ [PATH]: project.read(PATH).replace(from, to) });
      const result = checkRule('agent-inheritance', project);
      result.fix();
      return outcome(result);
    };
    expect(again('', '')).toEqual(['noFallback, fixable']);
    expect(again('inheritMemory', 'inheritProjectMemory')).toEqual(['staleFallback, fixable']);
    expect(project.read(PATH)).not.toContain('CLAUDE.md');
    expect(again('inheritProjectMemory: false', NEITHER)).toEqual(['staleFallback, fixable']);
    expect(project.read(PATH)).toBe(agent(`${NEITHER}\nomitClaudeMd: true`));
  });

  test('leaves a reworded line to its owner', () => {
    const text = `${agent('inheritMemory: false\nomitClaudeMd: true')}\nSans contexte, lis CLAUDE.md. <!-- memlint:fallback -->\n`;
    expect(checkRule('agent-inheritance', { ...WIRED, [PATH]: text }).findings).toEqual([]);
  });
});
