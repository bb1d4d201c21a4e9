import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { costOf, DEFAULT_ASSUMPTIONS, pricingOf } from '../src/context/cost.js';
import { formatDollars } from '../src/report/prices.js';
import { agent, createProject } from './support/project.js';

/** A text of about so many tokens. */
const words = (tokens) => `${'word '.repeat(Math.round(tokens / 1.5)).trim()}\n`;
const entries = (amount) => Array.from({ length: amount }, (_, index) => `- Fact ${index + 1}\n`).join('');
const show = (project, ...args) => project.run(['context', ...args]).stdout;
const figures = (project, ...args) => JSON.parse(show(project, '--json', ...args));
const unwrapped = (text) => text.replace(/\s+/g, ' ');

const SHOP = {
  '~/.claude/CLAUDE.md': words(150),
  '~/.claude/settings.json': '{"autoMemoryDirectory": "~/notes/shop"}',
  '~/notes/shop/MEMORY.md': entries(143),
  '~/notes/shop/tax.md': words(90),
  'CLAUDE.md': `<!-- Owned by the platform team. -->\n@docs/style.md\n${words(4000)}`,
  'docs/style.md': words(1200),
  'web/CLAUDE.md': words(300),
  '.claude/rules/db.md': `---\npaths: "db/**"\n---\n${words(250)}`,
  '.claude/agents/reviewer.md': agent('model: sonnet\ntools: Read, Grep\nmemory: project') + words(600),
  '.claude/agent-memory/reviewer/MEMORY.md': entries(20),
  '.claude/agents/finder.md': agent('omitClaudeMd: true', 'finder') + words(200),
  '.claude/agents/trimmer.md': '---\nname: trimmer\n---\n',
  '.claude/agents/README.md': '# Our agents\n',
};
const shop = () => createProject(SHOP, { folder: 'home/shop' });

describe('the page', () => {
  test('for the main conversation', () => expect(show(shop())).toMatchSnapshot());

  test('for one agent', () => expect(show(shop(), 'reviewer', '--spawns', '50')).toMatchSnapshot());

  test('fits 80 columns with long paths, CJK names and 100 agents', () => {
    const files = { [`.claude/rules/${'とても長い名前/'.repeat(8)}規則.md`]: words(50_000) };
    for (let index = 0; index < 100; index++) {
      files[`.claude/agents/${index}.md`] = agent('', `${'代码审查'.repeat(1 + (index % 12))}-${index}`);
      files[`.claude/rules/${'long-'.repeat(20)}${index}.md`] = `---\npaths: "${'deep/'.repeat(20)}*"\n---\nA rule.\n`;
    }
    const lines = show(createProject(files), '--spawns', '1000').split('\n');
    expect(lines.filter((line) => stringWidth(line) > 80 && !line.includes('/projects/'))).toEqual([]);
    const rows = lines.filter((line) => /-\d+ .*\$/.test(line));
    expect(rows).toHaveLength(100);
    expect(new Set(rows.map((row) => stringWidth(row))).size).toBe(1);
    expect(lines.join('\n')).toMatch(/規則\.md .*\n[^]*92 more, which --all lists/);
  });

  test('says where the index is cut', () => {
    const project = createProject({ '<memory>/MEMORY.md': entries(203) });
    expect(show(project)).toContain('stops at line 201 and loses 3 lines');
    expect(figures(project).files).toMatchObject([{ scope: 'auto-memory', loadedLines: 200, totalLines: 203 }]);
  });

  test.each([
    [{ '.claude/settings.json': '{"autoMemoryEnabled": false}' }, {}, 'autoMemoryEnabled in .claude/settings.json'],
    [{}, { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' }, 'CLAUDE_CODE_DISABLE_AUTO_MEMORY in the environment'],
    [
      { '~/.claude/settings.json': '{"env": {"CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1"}}' },
      {},
      'CLAUDE_CODE_DISABLE_AUTO_MEMORY in ~/.claude/settings.json',
    ],
  ])('says what switched auto memory off: %#', (files, env, cause) => {
    const project = createProject({ ...files, '<memory>/MEMORY.md': entries(3) }, { env });
    expect(unwrapped(show(project))).toContain(`Auto memory is off, by ${cause}`);
    expect(figures(project)).toMatchObject({ autoMemory: { enabled: false, index: null }, files: [] });
  });

  test.each([
    ['{"autoMemoryEnabled": false} // off', 'not strict JSON'],
    ['{"autoMemoryEnabled": "false"}', '"autoMemoryEnabled" must be true or false'],
    ['{"autoMemoryDirectory": "notes"}', 'is ignored: it must be an absolute path'],
  ])('says why %s has no effect', (settings, cause) => {
    expect(unwrapped(show(createProject({ '.claude/settings.json': settings })))).toContain(cause);
  });

  test('reads nothing where a committed setting leads outside', () => {
    const project = createProject({
      '.claude/settings.json': '{"autoMemoryDirectory": "~/private"}',
      '~/private/MEMORY.md': 'Private.\n',
      '~/private/topic.md': 'Private.\n',
    });
    expect(figures(project).autoMemory).toMatchObject({ readable: false, index: null, topics: { count: 0 } });
    expect(show(project, '--print')).toBe('');
  });

  test('shows stranded memory, with the command on one line', () => {
    const project = createProject({ ...SHOP, '<memory>/MEMORY.md': '- Left behind.\n' });
    const [{ directory, command }] = figures(project).autoMemory.stranded;
    expect(directory).toBe(project.memory);
    expect(show(project)).toContain(`\n    ${command}\n`);
  });

  test('models a start in the current folder', () => {
    const project = shop();
    const { files, onDemand } = JSON.parse(project.run(['context', '--json'], { cwd: 'web' }).stdout);
    expect(files.map(({ path }) => path)).toContain(project.path('web/CLAUDE.md'));
    expect(onDemand).toMatchObject([{ globs: ['db/**'] }]);
  });

  test('leaves out personal files on request, and excluded ones always', () => {
    const project = shop();
    project.write({ '.claude/settings.json': '{"claudeMdExcludes": ["**/web/**", "**/db.md"]}' });
    const { files, onDemand } = figures(project, '--no-personal');
    expect(files.map(({ path }) => project.nameOf(path))).toEqual(['~/shop/CLAUDE.md', '~/shop/docs/style.md']);
    expect(onDemand).toEqual([]);
  });
});

describe('cost', () => {
  // anthropics/claude-code#66443 reports $0.20 to $0.30 a spawn for this context.
  test('12,100 tokens over 20 turns at $5 is $0.19 to $0.24', () => {
    const project = createProject({ 'CLAUDE.md': words(12_099) });
    expect(show(project, '--price', '5')).toMatch(/general-purpose .* 12,099 +\$0\.19–0\.24/);
  });

  test('follows --turns, --spawns and --price, and prints them', () => {
    const project = createProject({ 'CLAUDE.md': words(1500), '.claude/agents/a.md': agent('model: haiku') });
    const flags = ['--turns', '1', '--spawns', '100', '--price', '0.8'];
    expect(figures(project, ...flags).agents[0].context.cost.optOutSaves).toEqual({ low: 0.15, high: 0.24 });
    expect(unwrapped(show(project, ...flags))).toContain('100 spawns of 1 turn at $0.8 per million');
  });

  test('prices each agent by its own model', () => {
    const models = ['haiku', 'inherit', 'sonnet', 'us.anthropic.claude-sonnet-4-5-20250929-v1:0'];
    const files = models.map((model, index) => [`.claude/agents/${index}.md`, agent(`model: ${model}`, `a${index}`)]);
    const { agents, assumptions } = figures(
      createProject({ 'CLAUDE.md': words(30_000), ...Object.fromEntries(files) }),
    );
    expect(agents.map(({ context }) => [context.price.input, context.cost.optOutSaves.low])).toEqual([
      [0.1, 0.00945],
      [4, 0.264],
      [2, 0.132],
      [3, 0.2835],
    ]);
    expect(assumptions).toMatchObject({ model: 'claude-opus-5-6', price: 4, cacheRates: { read: 0.05 } });
  });

  test('says when a model has no price, until the configuration gives one', () => {
    const project = createProject({ 'CLAUDE.md': words(30_000), '.claude/agents/a.md': agent('model: house-7b') });
    expect(show(project)).toMatch(/house-7b.*\n +Its model has no price/);
    project.write({ 'memlint.config.json': '{"prices": {"house-7b": {"input": 1, "output": 2}}}' });
    expect(figures(project).agents[0].context).toMatchObject({ priced: true, cost: { optOutSaves: { low: 0.0945 } } });
  });

  test.each([
    [0, '$0'],
    [10, '<$0.001'],
    [200, '$0.003–0.004'],
    [100_000_000, '$1,575–1,950'],
  ])('%i tokens read as %s', (tokens, text) => {
    const { price } = pricingOf('opus', { ...DEFAULT_ASSUMPTIONS, price: 5 });
    expect(formatDollars(costOf(tokens, DEFAULT_ASSUMPTIONS, price))).toBe(text);
  });
});

describe('agents', () => {
  test('--json lists those of the project and the user, and why one does not load', () => {
    const project = shop();
    project.write({ '~/.claude/agents/finder.md': agent('', 'finder') });
    expect(figures(project).agents.map(({ name, loaded, reason, tools }) => [name, loaded, reason, tools])).toEqual([
      ['finder', false, '.claude/agents/finder.md has the same name and replaces it', null],
      ['README', false, 'it has no frontmatter on line 1', null],
      ['finder', true, null, null],
      ['reviewer', true, null, ['Read', 'Grep', 'Write', 'Edit']],
      ['trimmer', false, '"description" is missing or is not text', null],
    ]);
  });

  test('the inheritance fields save nothing until the hook is set up, and then what they leave out', () => {
    const project = createProject({
      'CLAUDE.md': words(3000),
      'docs/review.md': words(150),
      '.claude/agents/reviewer.md': agent('projectMemory: docs/review.md\ninheritMemory: false'),
    });
    expect(figures(project).agents[0].context).toMatchObject({ tokens: { saved: 0 }, asDeclared: false });

    const hooks = { SubagentStart: [{ hooks: [{ type: 'command', command: 'memlint hook' }] }] };
    project.write({
      '.claude/settings.json': JSON.stringify({ hooks }),
      '.claude/agents/reviewer.md': agent('projectMemory: docs/review.md\ninheritMemory: false\nomitClaudeMd: true'),
    });
    expect(figures(project, 'reviewer').agent).toMatchObject({
      files: [{ scope: 'agent' }, { scope: 'context-file', viaHook: true, tokens: 150 }],
      context: { tokens: { inherited: 150, viaHook: 150, saved: 2850 }, asDeclared: true },
    });
    expect(show(project, 'reviewer')).toMatch(/context file, by hook[^]*Saves 2,850 tokens/);
  });

  test('one that cannot start says so', () => {
    expect(show(createProject({ '.claude/agents/a.md': agent('tools: all') }))).toContain('Cannot start');
  });

  test("--print writes an agent's body and what it inherits", () => {
    const project = createProject({ 'CLAUDE.md': '<!-- Hidden. -->\nUse tabs.\n', '.claude/agents/a.md': agent() });
    expect(show(project, '--print')).toBe('Use tabs.\n');
    expect(show(project, 'reviewer', '--print')).toBe('Review the diff.\n\nUse tabs.\n');
    expect(show(project, 'Explore', '--print')).toBe('');
  });
});

test.each([[[]], [['--json']], [['--print']]])("users' text stays text, and secrets are masked: %j", (args) => {
  const token = ['ghp', 'k3Jx9QmZ7vLp2RtY8wNc4BdF6hSa1GeU5oXi'].join('_');
  const { stdout } = createProject({
    'CLAUDE.md': `Use ${token}.\n\u001B[2J\u009B\u202E\n`,
    '.claude/agents/a.md': agent('', `"\\e[2J\u202E ${token}"`),
  }).run(['context', ...args]);
  expect(stdout).toContain('\\u001b');
  for (const unsafe of [token, '\u001B', '\u009B', '\u202E']) expect(stdout).not.toContain(unsafe);
});

test.each([
  [['reviewr'], 'There is no agent "reviewr". Did you mean "reviewer"?'],
  [['.claude/agents/finder.md'], 'Did you mean "finder"?'],
  [['trimmer'], 'trimmer.md: "description" is missing'],
  [['reviewer', 'finder'], 'one agent at most'],
  [['--print', '--json'], 'not both'],
  [['--turns', '0'], '--turns must be a whole number'],
  [['--spawns', '1.5'], '--spawns must be a whole number'],
  [['--price', 'cheap'], '--price must be dollars'],
  [['--price=-1'], '--price must be dollars'],
  [['--turn', '3'], 'Did you mean --turns?'],
])('%j exits 2', (args, message) => {
  const { status, stdout, stderr } = shop().run(['context', ...args]);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
