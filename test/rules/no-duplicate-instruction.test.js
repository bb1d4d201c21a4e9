import { describe, expect, test } from 'vitest';
import { agent, createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';
import { compare } from '../support/sentences.js';

const ID = 'no-duplicate-instruction';
const RULE = 'Never edit the generated clients.';
const INDEX = '.claude/agent-memory/reviewer/MEMORY.md';

/** A project whose reviewer has a committed memory. */
const withMemory = (memory, { fields = '', ...more } = {}) => ({
  'CLAUDE.md': `# Shop\n\n## Conventions\n\n- ${RULE}\n`,
  '.claude/agents/reviewer.md': agent(`memory: project${fields && `\n${fields}`}`),
  [INDEX]: memory,
  ...more,
});

describe('wording', () => {
  test.each([
    ['Always run `pytest -q` before opening a PR', 'Run `pytest -q` before you open a pull request.'],
    ["Don't use `console.log`; use the logger", 'Use the logger instead of `console.log`.'],
    ['We use Alembic for database migrations', 'Database migrations are handled by Alembic.'],
    ['Branch names start with the ticket number', 'Prefix branch names with the ticket number.'],
    ['Public methods need doc comments', 'Write doc comments for all public methods.'],
    ['Environment variables are documented in `.env.example`', 'Document all env vars in `.env.example`.'],
    ['Prefer composition to inheritance', 'Favor composition over inheritance.'],
    ['Use `rg` for searching, not `grep`', 'Search with `rg` instead of `grep`.'],
    ['Wildcard imports are banned', 'Do not use wildcard imports.'],
    ['Package manager: pnpm', 'Use pnpm as the package manager.'],
    ['Reply in Spanish', 'Always respond in Spanish.'],
    ['Mock external services in unit tests', 'In unit tests, external services should be mocked.'],
    ['To start the app, run `make dev`', '`make dev` starts the app.'],
    ['不要直接修改生成的文件', '禁止直接修改生成的文件。'],
    ['使用 pnpm 管理依赖', '依赖使用 pnpm 管理'],
    ['代码注释使用中文', '代码注释必须用中文编写'],
    ['テストは必ずコミット前に実行する', 'コミット前にテストを実行してください。'],
    ['本番データベースを直接変更しない', '本番データベースを直接変更してはいけない'],
    ['주석은 한국어로 작성한다', '주석은 한국어로 작성하세요.'],
    ['Führe vor jedem Commit die Tests aus', 'Vor jedem Commit: führe die Tests aus.'],
    ['Nunca subas secretos al repositorio', 'Nunca subas secretos al repositorio.'],
    ['Things to avoid:\n  - Global mutable state', 'Avoid global mutable state.'],
    ["## Don'ts\n- Use `eval`", 'Never use `eval`.'],
    ['✅ Use `const` by default', 'Use `const` by default.'],
    ['The user asked that we never amend published commits', 'Never amend published commits.'],
    ['Rotate the signing key yearly', 'Builds are signed in CI. Rotate the signing key yearly. Keep the old one.'],
    ['- **Rotate** the signing\n  key _yearly_', 'Rotate the signing key yearly.'],
    ['## Never edit\n- Generated clients', RULE],
  ])('%j repeats %j', (memory, instruction) => {
    expect(compare(ID, memory, instruction)).toHaveLength(1);
  });

  test.each([
    ['Use tabs for Go and spaces for Python', 'Use spaces for Go and tabs for Python.'],
    ['Copy from staging to production', 'Copy from production to staging.'],
    ['Write tests before committing', 'Run tests before committing.'],
    ['Use pnpm 9', 'Use pnpm.'],
    ['The `users` table is partitioned', 'The `user` table is partitioned.'],
    ['Use `===` for comparisons', 'Use `==` for comparisons.'],
    ['Retry on timeout', 'Retry on timeout unless the request is a POST.'],
    ['Use mocks', 'Use mocks when the service is slow.'],
    ['Run the tests in Docker', 'Run the tests.'],
    ['You may squash commits', 'Squash commits.'],
    ['Run lint or tests before pushing', 'Run lint and tests before pushing.'],
    ['Orders reference customers', 'Customers reference orders.'],
    [
      'The nightly export job writes encrypted invoices to the archive bucket',
      'The nightly export job writes compressed invoices to the archive bucket.',
    ],
    ['Never commit secrets', 'Never commit secrets to public forks without encryption.'],
    ['提交后运行测试', '提交前运行测试'],
    [
      'Nie direkt auf main pushen, immer zuerst den Branch aktualisieren',
      'Direkt auf main pushen, immer zuerst den Branch aktualisieren',
    ],
    ['Tests run locally', 'Tests run in CI.'],
    ['Use snake_case for file names', 'Use snake_case for variable names.'],
    ['Add new migrations', 'Never add new migrations.'],
    ['Edit new migrations by hand', 'Edit existing migrations by hand.'],
    ['Timeout is 30 seconds', 'Timeout is 30 minutes.'],
    ['Coverage must be at least 80%', 'Coverage must be at most 80%.'],
    ['The cache is not shared between workers', 'The cache is shared between workers.'],
    ['~~Use yarn~~', 'Use yarn.'],
    ['Some endpoints require auth', 'All endpoints require auth.'],
    ['Ask before creating files', 'Ask before deleting files.'],
    ['Logs go to stderr', 'Logs go to stdout.'],
    ['Use `git pull --rebase`', 'Use `git pull`.'],
    ['Use `git pull`', 'Use `git pull --rebase`.'],
    ['Run `cp a.env b.env` first', 'Run `cp b.env a.env` first.'],
    ['Use pnpm because npm breaks the symlinks', 'Use pnpm.'],
    ['Dev server runs on port 3000 and the debugger on 9229', 'Dev server runs on port 3000.'],
    ['Keep unused imports', 'Remove unused imports.'],
    ['Never delete branches', 'Never delete remote branches.'],
    ['## Never\n- Cache responses', 'Cache responses.'],
    ['❌ Cache responses', 'Cache responses.'],
    ['- Avoid:\n  - Caching responses', 'Cache responses.'],
    ['## Frontend\n- Retry failed uploads twice', '## Backend\n- Retry failed uploads twice'],
    ['Last updated: 2031-05-06', 'Last updated: 2031-05-06'],
    ['Rotate the key yearly. Use the blue token for that.', 'Rotate the key yearly.'],
  ])('%j does not repeat %j', (memory, instruction) => {
    expect(compare(ID, memory, instruction)).toEqual([]);
  });
});

describe('one finding for one cause', () => {
  const STEPS = [
    'Sign every release tag.',
    'Rotate the signing key yearly.',
    'Upload the checksums with each archive.',
  ];
  const list = (lines) => lines.map((line) => `- ${line}\n`).join('');
  const check = (memory, path = '<memory>/MEMORY.md') =>
    checkRule(ID, { 'CLAUDE.md': `## Releases\n${list(STEPS)}`, '<memory>/MEMORY.md': '', [path]: memory }).findings;

  test('a copied section is covered by one range', () => {
    expect(check(`## Releases\n${list(STEPS)}`)).toMatchObject([
      {
        message: '3 entries here repeat CLAUDE.md:2-4, which Claude already loads.',
        text: list(STEPS).trimEnd(),
        suggestions: [{ message: 'Remove these 3 entries.', output: '## Releases\n' }],
      },
    ]);
  });

  test('a note of its own between two copies stays', () => {
    const own = 'The mirror in Oslo lags by a day.';
    expect(check(list([STEPS[0], own, STEPS[1]]))).toMatchObject([{ suggestions: [{ output: list([own]) }] }]);
  });

  test('a topic may hold a short reminder, but not the section', () => {
    const own = ['The mirror in Oslo lags by a day.', 'Nightly archives expire after a week.'];
    expect(check(list([...own, STEPS[0]]), '<memory>/mirrors.md')).toEqual([]);
    expect(check(list([...own, ...STEPS]), '<memory>/mirrors.md')).toMatchObject([{ line: 3 }]);
  });

  test.each([
    [
      'the result of a check',
      '- The archive is signed and uploaded\n',
      '- Verify that the archive is signed and uploaded',
    ],
    ['a verdict', '- Handlers validate their input first ✓\n', '- Handlers validate their input first.'],
    ['a record', `## Review of 2031-05-06\n- ${RULE}\n`, RULE],
    ['a line that leads to a topic', '- Never edit the [generated clients](clients.md).\n', RULE],
  ])('%s is no repeat', (_, memory, instruction) => {
    expect(compare(ID, memory, instruction)).toEqual([]);
  });
});

describe('what a memory is compared with', () => {
  const messages = (files) => checkRule(ID, files).messages;

  test('auto memory: the startup instructions, their imports and the personal ones', () => {
    const files = {
      'CLAUDE.md': 'See @docs/style.md\n',
      'docs/style.md': `# Style\n\n${RULE}\n`,
      '~/.claude/CLAUDE.md': 'Sign every commit.\n',
      '.claude/rules/db.md': '---\npaths: db/**\n---\nIndex every foreign key.\n',
      '<memory>/MEMORY.md': `- ${RULE}\n- Sign every commit.\n- Index every foreign key.\n`,
    };
    expect(messages(files)).toEqual([
      '2 entries here repeat docs/style.md:3 and ~/.claude/CLAUDE.md:1, which Claude already loads.',
    ]);
  });

  test('a committed memory: no personal file', () => {
    expect(messages(withMemory('- Sign every commit.\n', { 'CLAUDE.local.md': 'Sign every commit.\n' }))).toEqual([]);
  });

  test("an agent's memory: what it inherits, and its own prompt", () => {
    expect(messages(withMemory(`- ${RULE}\n- Review the diff.\n`))).toEqual([
      '2 entries here repeat CLAUDE.md:5 and .claude/agents/reviewer.md:6, which the "reviewer" agent already starts with.',
    ]);
  });

  test.each(['inheritProjectMemory: false', 'omitClaudeMd: true'])('nothing inherited, with %s', (fields) => {
    expect(messages(withMemory(`- ${RULE}\n`, { fields }))).toEqual([]);
  });

  test('the projectMemory file in place of CLAUDE.md, with no fix since a hook delivers it', () => {
    const more = { fields: 'projectMemory: docs/review.md', 'docs/review.md': '- Sign every commit.\n' };
    expect(checkRule(ID, withMemory(`- ${RULE}\n- Sign every commit.\n`, more)).findings).toMatchObject([
      { line: 2, fixable: false, message: expect.stringContaining('docs/review.md:1') },
    ]);
  });

  test.each(['.claude/agent-memory/stranger/MEMORY.md', 'notes/MEMORY.md'])('%s gets no claim and no fix', (path) => {
    expect(checkRule(ID, { 'CLAUDE.md': `- ${RULE}\n`, [path]: `- ${RULE}\n` }).findings).toMatchObject([
      { fixable: false, message: 'Repeats CLAUDE.md:1. Keep it only if this file is read without that one.' },
    ]);
  });

  test('memory in a nested .claude folder: the instructions of that folder too', () => {
    const files = {
      'web/CLAUDE.md': `- ${RULE}\n`,
      'web/.claude/agents/reviewer.md': agent('memory: project'),
      [`web/${INDEX}`]: `- ${RULE}\n`,
      '<memory>/MEMORY.md': `- ${RULE}\n`,
    };
    expect(checkRule(ID, files).findings).toMatchObject([{ path: `web/${INDEX}` }]);
  });

  test('not itself, where CLAUDE.md imports it', () => {
    expect(messages({ 'CLAUDE.md': '@memory/MEMORY.md\n', 'memory/MEMORY.md': `- ${RULE}\n` })).toEqual([]);
  });
});

describe('the fix', () => {
  test.each([
    ['a bullet', `- One fact.\n- ${RULE}\n- Two facts.\n`, '- One fact.\n- Two facts.\n'],
    ['a wrapped bullet with markup', '- One fact.\n- **never** edit the\n  generated clients', '- One fact.\n'],
    ['a bullet of a loose list', `- One fact.\n\n- ${RULE}\n\n- Two facts.\n`, '- One fact.\n\n- Two facts.\n'],
    ['a paragraph', `# Memory\n\n${RULE}\n\n## Ports\n`, '# Memory\n\n## Ports\n'],
    ['every copy', `## Notes\n- ${RULE}\n- ${RULE}\n## Ports\n`, '## Notes\n## Ports\n'],
    ['from a file with a BOM and CRLF', `\uFEFF- ${RULE}\r\n- One fact.\r\n`, '\uFEFF- One fact.\r\n'],
  ])('removes %s', (_, before, after) => {
    expect(checkRule(ID, withMemory(before)).fix()).toEqual({ [INDEX]: after });
  });

  test('removes a copy of one sentence of an instruction', () => {
    const files = withMemory(`- ${RULE}\n- One fact.\n`, { 'CLAUDE.md': `Run the generator. ${RULE}\n` });
    expect(checkRule(ID, files).fix()).toEqual({ [INDEX]: '- One fact.\n' });
  });

  test.each([
    ['a rewording', '- Generated clients must not be edited.\n'],
    ['a heading that narrows it', `## During a freeze\n- ${RULE}\n`],
    ['a title that narrows it', `# During a freeze\n- ${RULE}\n`],
    ['a heading that waives it', `## Optional\n- ${RULE}\n`],
    ['a parent that narrows it', `- For the billing service\n  - ${RULE}\n`],
    ['nested bullets', `- ${RULE}\n  - The generator is slow.\n`],
    ['a comment in it', `- ${RULE} <!-- asked twice -->\n`],
    ['a comment above it', `<!-- agreed in review -->\n- ${RULE}\n- One fact.\n`],
    ['a step number', `1. One fact.\n2. ${RULE}\n3. Two facts.\n`],
    ['a checkbox', `- [x] ${RULE}\n`],
    ['a quotation', `> ${RULE}\n`],
    ['a reason after it', `${RULE}\n\n**Why:** the generator overwrites them.\n`],
    ['a rule below that would make a heading', `One fact\n- ${RULE}\n---\n`],
    ['lists that would join', `1. One fact.\n\n${RULE}\n\n1. Two facts.\n`],
    ['a bullet that would become a child', `- One fact.\n - ${RULE}\n  - Two facts.\n`],
  ])('leaves an entry with %s', (_, memory) => {
    expect(checkRule(ID, withMemory(memory)).findings).toMatchObject([{ fixable: false }]);
  });

  test('leaves an entry whose instruction holds only under its heading', () => {
    const files = withMemory(`- ${RULE}\n`, { 'CLAUDE.md': `## During a freeze\n- ${RULE}\n` });
    expect(checkRule(ID, files).findings).toMatchObject([{ fixable: false }]);
  });

  test('leaves a tracked entry whose instruction is not tracked', () => {
    const { 'CLAUDE.md': instructions, ...files } = withMemory(`- ${RULE}\n`);
    const project = createProject(files);
    project.commit();
    project.write({ 'CLAUDE.md': instructions });
    expect(checkRule(ID, project).findings).toMatchObject([{ fixable: false }]);
    project.commit();
    expect(checkRule(ID, project).findings).toMatchObject([{ fixable: true }]);
  });

  test.each(['<memory>/MEMORY.md', '.claude/agent-memory-local/reviewer/MEMORY.md'])(
    'is a suggestion in %s',
    (path) => {
      expect(checkRule(ID, withMemory('', { [path]: `- ${RULE}\n- One fact.\n` })).findings).toMatchObject([
        { fixable: false, suggestions: [{ message: 'Remove this entry.', output: '- One fact.\n' }] },
      ]);
    },
  );
});

test.each([
  ['Staging runs 2 workers with 2 threads each.', 'Staging runs 8 workers with 2 threads each.'],
  ['Staging runs 2 workers with 8 threads each.', 'Staging runs 8 workers with 2 threads each.'],
  [
    'The job copies `blue` settings into the `blue` cluster.',
    'The job copies `green` settings into the `blue` cluster.',
  ],
  [
    'See [the deploy guide](https://a.example/two) before a release.',
    'See [the deploy guide](https://a.example/one) before a release.',
  ],
  ['Set `api_url` before running the tests.', 'Set `API_URL` before running the tests.'],
])('%j changes a value, though it has no new word', (memory, instruction) => {
  expect(compare(ID, memory, instruction)).toEqual([]);
  expect(compare(ID, instruction, instruction)).toHaveLength(1);
});

test('a topic may remind of two settings, but not copy a third', () => {
  const lines = [
    '- `KILN_HOST` names the kiln controller',
    '- `KILN_TOKEN` signs each firing request',
    '- `KILN_RAMP` limits degrees per hour',
  ];
  const findingsFor = (amount) =>
    checkRule(ID, {
      'CLAUDE.md': `${lines.join('\n')}\n`,
      '<memory>/MEMORY.md': '- [Firing](firing.md)\n',
      '<memory>/firing.md': `- Bisque firings run overnight.\n${lines.slice(0, amount).join('\n')}\n`,
    }).findings;
  expect([findingsFor(2).length, findingsFor(3).length]).toEqual([0, 1]);
});

describe('a code block', () => {
  const block = (...lines) => `\`\`\`sh\n${lines.join('\n')}\n\`\`\`\n`;
  const COMMANDS = ['make moor   # tie up', 'make sail', 'make dock', 'make tow'];
  const check = (text) => checkRule(ID, { 'CLAUDE.md': block(...COMMANDS), '<memory>/MEMORY.md': text }).messages;

  test('is reported once, whatever its comments and line ends', () => {
    expect(check(block('make moor', 'make sail # go', 'make dock').replaceAll('\n', '\r\n'))).toEqual([
      'This code repeats CLAUDE.md:2-4, which Claude already loads.',
    ]);
    expect(check(block(...COMMANDS, 'make sink'))).toEqual([expect.stringMatching(/^This code mostly repeats/)]);
  });

  test.each([
    ['is short', block('make sail', 'make dock')],
    ['has lines of its own', block('make sail', 'make dock', 'make tow', 'make sink', 'make raise')],
    ['stands in a log', `## Session log\n\n${block(...COMMANDS)}`],
  ])('is accepted when it %s', (_, text) => {
    expect(check(text)).toEqual([]);
  });
});
