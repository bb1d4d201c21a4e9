import { describe, expect, test } from 'vitest';
import { lintSelection, selectPaths } from '../../src/hosts/linter.js';
import { agent, createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';
import { compare } from '../support/sentences.js';

const ID = 'no-contradiction';

describe('wording', () => {
  test.each([
    ['Use yarn', 'Always use pnpm, never npm or yarn.'],
    ['Run `npm test` before committing', 'This project uses bun.'],
    ['Use 4 spaces for indentation', 'Indent using tabs.'],
    ['The ORM is Sequelize', 'We use Prisma as our ORM.'],
    ['Lint with flake8', 'Linting is done by ruff.'],
    ['State management: MobX', 'Use Redux for state management.'],
    ['Use `pip install` to add packages', 'Use `uv add`, not `pip install`.'],
    ['Variables use snake_case', 'Use camelCase for variables.'],
    ['테스트는 jest를 사용한다', '테스트는 vitest를 사용한다'],
    ["We're on Java 17", 'Use Java 21.'],
    ['Page size defaults to 50', 'The default page size is 20.'],
    ['Wrap lines at 120 columns', 'Wrap lines at 80 columns.'],
    ['`MAX_RETRIES` = 3', '`MAX_RETRIES` = 5'],
    ['缩进使用 4 个空格', '缩进使用 2 个空格'],
    ['开发服务器端口是 8080', '开发服务器端口为 3000'],
    ['タイムアウトは30秒', 'タイムアウトは60秒'],
    ['Commit directly to master', 'Do not commit to master.'],
    ["Don't commit the lockfile", 'Always commit the lockfile.'],
    ['Never use trailing commas', 'Always use trailing commas.'],
    ['## Never\n- Use early returns', 'Use early returns.'],
    ['不需要写单元测试', '必须写单元测试'],
  ])('%j contradicts %j', (memory, instruction) => {
    expect(compare(ID, memory, instruction)).toHaveLength(1);
  });

  test.each([
    ['Use npm for the docs site', 'Use pnpm.'],
    ['## Frontend\n- Use Jest', '## Backend\n- Use Vitest'],
    ['Python code is indented with 4 spaces', 'TypeScript code is indented with 2 spaces.'],
    ['Always scan commits for secrets', 'Never commit secrets.'],
    ['Call the database through the repository', 'Never call the database directly.'],
    ["Don't mock the database", 'Use mocks.'],
    ['Phase 2 is complete', 'Phase 1 is complete.'],
    ['The worker listens on port 9100', 'The API listens on port 8000.'],
    ["Jest mocks don't work under Vitest", 'Use Vitest.'],
    ['npm audit reports 3 warnings', 'Use pnpm.'],
    ['Run `cargo audit` before committing', 'Run `cargo fmt` before committing.'],
    ['Classes are PascalCase', 'Functions are camelCase.'],
    ['File names are kebab-case', 'Variables are camelCase.'],
    ['Use SQLite in tests', 'The database is PostgreSQL.'],
    ['Tests take 40 seconds', 'Tests time out after 60 seconds.'],
    ['Python 3.11 is installed', 'Python 3.10+ is required.'],
    ['Never force-push', 'Push after every commit.'],
    ["Don't run the full suite locally", 'Run the full suite in CI.'],
    ['Use `any` only as a last resort', 'Avoid `any`.'],
    ['Never log tokens', 'Log every request.'],
    ['Use double quotes in JSX', 'Use single quotes in TypeScript.'],
    ['Retry 3 times', 'Retry after 5 seconds.'],
    ['Return 404 for missing users', 'Return 403 for banned users.'],
    ['Validate input with Zod', 'Validate input on the server.'],
    ['The app supports German', 'The app supports English.'],
    ['Logs are sent to Datadog', 'Metrics are sent to Prometheus.'],
    ['Avoid npm and yarn', 'Use pnpm, not npm.'],
    ['Use ESLint and Prettier', 'Format with Prettier.'],
    ['Merge main into your branch', 'Never merge into main.'],
    ["Tests don't need a database", 'Tests use a database fixture when marked `db`.'],
    ['Update the changelog in `CHANGELOG.md`', 'Update the version in `package.json`.'],
    ['Import types from `@acme/types`', 'Import components from `@acme/ui`.'],
    ['The build runs on Linux', 'The build runs on Windows.'],
    ['Yarn was the package manager until 2024', 'Use pnpm.'],
    ['Never use tabs', 'Indent with 2 spaces.'],
    ['Commit after the tests pass', 'Do not commit before the tests pass.'],
    ['Use Ruff for linting', 'Use Black for formatting.'],
    ['Edit migrations that are still unmerged', 'Never edit merged migrations.'],
    ['Wrap errors with `fmt.Errorf`', 'Compare errors with `errors.Is`.'],
    ['Use `useMemo` for expensive values', 'Use `useCallback` for expensive handlers.'],
    ['Read `docs/api.md` first', 'Read `docs/setup.md` first.'],
    ['The legacy service uses npm', 'Use pnpm.'],
    ['Test names are snake_case', 'Class names are PascalCase.'],
    ['Use feature flags for risky changes', "Don't leave stale feature flags."],
    ['The build takes 5 minutes', 'The build timeout is 20 minutes.'],
    ['If pnpm is missing, use npm to install it', 'Use pnpm.'],
    ['Force push is blocked by the server', 'Never force push.'],
    ['Remove `console.log` before committing', 'Never use `console.log`.'],
    ['Use ESLint to catch `any`', 'Never use `any`.'],
    ['Replace moment with date-fns', 'Use date-fns.'],
    ['Mocks are reset between tests', 'Do not use mocks.'],
    ['Write a test first', 'Do not write the implementation first.'],
    ['Uploads time out after 120 seconds', 'Uploads time out after 2 minutes.'],
    ['## Old setup\n- Use yarn', 'Use pnpm.'],
    ['Use npm', '- Use pnpm for the app.\n- Use npm for the site.'],
  ])('%j does not contradict %j', (memory, instruction) => {
    expect(compare(ID, memory, instruction)).toEqual([]);
  });
});

test.each([
  ['Vendor the fonts', 'Never vendor fonts', 'Says the opposite of CLAUDE.md:1: "Never vendor fonts".'],
  ['Use Yarn', 'Use pnpm.', 'Chooses another tool than CLAUDE.md:1: "Use pnpm".'],
  [
    'Leases expire after 2 hours',
    'Leases expire after 30 minutes.',
    'Gives another value than CLAUDE.md:1: "Leases expire after 30 minutes".',
  ],
])('the message for %j quotes the other side', (memory, instruction, message) => {
  expect(compare(ID, memory, instruction)).toEqual([`${message} Correct the one that is out of date.`]);
});

test('an agent that opts out of the instructions may differ from them', () => {
  const project = (fields) => ({
    'CLAUDE.md': '- Use pnpm.\n',
    '.claude/agents/reviewer.md': agent(fields),
    '.claude/agent-memory/reviewer/MEMORY.md': '- Use yarn.\n',
  });
  expect(checkRule(ID, project('memory: project')).findings).toHaveLength(1);
  expect(checkRule(ID, project('memory: project\ninheritProjectMemory: false')).findings).toEqual([]);
});

describe('two memories', () => {
  const places = (files) => checkRule(ID, files).findings.map(({ path, line }) => `${path}:${line}`);

  test('the later one is reported, once', () => {
    const files = {
      '<memory>/MEMORY.md': '- Always use pnpm to install packages\n- Always use yarn to install packages\n',
      '<memory>/installs.md': 'Always use yarn to install packages.\n',
    };
    expect(places(files)).toEqual(['<memory>/MEMORY.md:2']);
  });

  test('the one that follows the instructions is not', () => {
    const files = { 'CLAUDE.md': '- Use pnpm.\n', '<memory>/MEMORY.md': '- Use yarn.\n- Use pnpm.\n' };
    expect(places(files)).toEqual(['<memory>/MEMORY.md:1']);
  });

  test.each([
    ['under two subjects', '## Mailer\n- Default timeout: 30s\n## Exporter\n- Default timeout: 90s\n'],
    ['in a record', '- Default timeout: 30s\n## Review of 2031-05-06\n- Default timeout: 90s\n'],
  ])('values %s do not disagree', (_, index) => {
    expect(places({ '<memory>/MEMORY.md': index })).toEqual([]);
  });
});

test('an entry gets one finding from the rules that compare, and one that is off hides nothing', () => {
  const project = createProject({
    'CLAUDE.md': '- Use pnpm.\n- Sign every commit.\n',
    '<memory>/MEMORY.md': '- Use yarn.\n- Use yarn.\n- Sign every commit.\n- Sign every commit.\n',
  });
  const found = (rules) => {
    const [selection] = selectPaths([], { cwd: project.root, env: project.env, rules }).selections;
    return lintSelection(selection)
      .flatMap(({ findings }) => findings.map(({ ruleId }) => ruleId))
      .filter((id) => /contradiction|duplicate|prefer-instructions/.test(id));
  };
  expect(found({ 'prefer-instructions': 'off' })).toEqual([ID, ID, 'no-duplicate-instruction']);
  expect(found({ [ID]: 'off', 'no-duplicate-instruction': 'off' })).toEqual(['no-duplicate-memory']);
});

test("a lean agent's memory is compared only with the sections that it gets", () => {
  const { findings } = checkRule(ID, {
    '.claude/agents/reviewer.md': agent('projectMemory: CLAUDE.md#tools\nomitClaudeMd: true\nmemory: project'),
    'CLAUDE.md':
      '## Tools\n\n- Use pnpm.\n\n## Setup\n\n- The preview server listens on port 4173.\n- The old site uses yarn.\n',
    '.claude/agent-memory/reviewer/MEMORY.md': '- Preview server: port 5000\n- Use yarn.\n',
  });
  expect(findings.map(({ line }) => line)).toEqual([2]);
});

test.each([
  ['Usa npm', 'Usa pnpm.'],
  ['Verwende npm als Paketmanager', 'Verwende pnpm als Paketmanager.'],
  ['Сервер работает на порту 8080', 'Сервер работает на порту 3000.'],
])('%j disagrees with %j', (memory, instruction) => {
  expect(compare(ID, memory, instruction)).toHaveLength(1);
});

test.each([
  ['## CI matrix\n\n- Node 20\n- Node 22\n', 0],
  ['The proxy opens:\n\n- Web port 80\n- Web port 443\n', 0],
  ['- Web port: 80\n- Web port: 443\n', 1],
])('the list %j has this many contradictions: %i', (text, expected) => {
  expect(checkRule(ID, { '<memory>/MEMORY.md': text }).findings).toHaveLength(expected);
});

test.each([
  ['project_web.md', 'api.md', 0],
  ['testing.md', 'tools.md', 1],
  ['api_notes.md', 'api_setup.md', 1],
  ['tolls.md', 'api.md', 0],
])('the topics %s and %s have this many: %i', (first, second, expected) => {
  const { findings } = checkRule(ID, {
    'apps/web/main.ts': '',
    'apps/api/main.ts': '',
    'libs/tolls/main.ts': '',
    '<memory>/MEMORY.md': `- [One](${first})\n- [Two](${second})\n`,
    [`<memory>/${first}`]: '- Tests use Vitest\n',
    [`<memory>/${second}`]: '- Tests use Jest\n',
  });
  expect(findings).toHaveLength(expected);
});
