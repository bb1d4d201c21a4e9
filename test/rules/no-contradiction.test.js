import { describe, expect, test } from 'vitest';
import { agent } from '../support/project.js';
import { checkRule } from '../support/rule.js';
import { compare } from '../support/sentences.js';

const ID = 'no-contradiction';

describe('wording', () => {
  test.each([
    ['Keep unused imports', 'Remove unused imports.'],
    ['Leave the base images unpinned', 'Pin the base images.'],
    ['Use yarn', 'Always use pnpm, never npm or yarn.'],
    ['Run `npm test` before committing', 'This project uses bun.'],
    ['Use 4 spaces for indentation', 'Indent using tabs.'],
    ["We're on Java 17", 'Use Java 21.'],
    ['Commit directly to master', 'Do not commit to master.'],
    ['Always add comments to every function', 'Do not add comments.'],
    ['Variables use snake_case', 'Use camelCase for variables.'],
    ['Rebase feature branches onto main', 'Never rebase feature branches.'],
    ['Trailing commas are not allowed', 'Always use trailing commas.'],
    ['Page size defaults to 50', 'The default page size is 20.'],
    ['Use Moment.js for dates', 'Use date-fns for date handling.'],
    ['The ORM is Sequelize', 'We use Prisma as our ORM.'],
    ['Hash passwords with MD5', 'Passwords are hashed with argon2.'],
    ['Table names are singular', 'Use plural table names.'],
    ['Commit `.env` to the repo', '`.env` must never be committed.'],
    ['No need to run the tests before pushing', 'Run the tests before pushing.'],
    ["Don't write docstrings", 'Every public function needs a docstring.'],
    ['Lint with flake8', 'Linting is done by ruff.'],
    ['The log level in production is debug', 'The log level in production is warn.'],
    ['Releases go out on Fridays', 'Releases go out on Tuesdays.'],
    ['Disable telemetry', 'Telemetry must be enabled.'],
    ['Respond in French', 'Always respond in English.'],
    ['缩进使用 4 个空格', '缩进使用 2 个空格'],
    ['开发服务器端口是 8080', '开发服务器端口为 3000'],
    ['注释使用英文', '注释必须使用中文'],
    ['main ブランチに直接プッシュする', 'main ブランチに直接プッシュしない'],
    ['테스트는 jest를 사용한다', '테스트는 vitest를 사용한다'],
    ['Max upload size is 1 GB', 'Uploads are limited to 25 MB.'],
    ['Use `pip install` to add packages', 'Use `uv add`, not `pip install`.'],
    ['Commit subjects are written in past tense', 'Commit subjects use the imperative mood.'],
    ['Config files are TOML', 'Configuration is written in YAML.'],
    ['Amend commits when fixing review comments', 'Never amend commits.'],
    ['Use `--no-verify` when hooks are slow', 'Never use `--no-verify`.'],
    ['## Never\n- Use early returns', 'Prefer early returns.'],
    ['Snapshot tests are encouraged', 'Snapshot tests are discouraged.'],
    ['Secrets are stored in `.env` files', 'Never store secrets in `.env` files.'],
    ['Use UIKit for new screens', 'New screens are built with SwiftUI.'],
    ['API routes are prefixed with `/api/v1`', 'Prefix all API routes with `/api/v2`.'],
    ['You can modify applied migrations', 'Never edit a migration that has been applied.'],
    ['Use Black for formatting', 'Format Python code with `ruff format`.'],
    ['Wrap lines at 120 columns', 'Wrap lines at 80 columns.'],
    ['The user likes long, detailed explanations', 'Keep explanations short.'],
    ['Use lodash for utility functions', 'Do not use lodash.'],
    ['Rebase and merge pull requests', 'PRs are squash-merged.'],
    ['Keep 7 days of backups', 'Backups are kept for 30 days.'],
    ['The backend is written in Go', 'The backend is written in Rust.'],
    ['State management: MobX', 'Use Redux Toolkit for state management.'],
    ['Default exports are preferred', 'Named exports only.'],
    ['Docs live in `wiki/`', 'Documentation goes in `docs/`.'],
    ["Don't commit the lockfile", 'Always commit the lockfile.'],
    ['Caching is turned off in development', 'Enable caching in development.'],
    ['不需要写单元测试', '必须写单元测试'],
    ['タイムアウトは30秒', 'タイムアウトは60秒'],
    ['Use Storyboards for UI', 'No storyboards; build UI in code.'],
    ['Always force push after rebasing', 'Never force push.'],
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
  ['Use Yarn', 'Use pnpm.', 'Chooses Yarn, but CLAUDE.md:1 chooses pnpm.'],
  ['Leases expire after 2 hours', 'Leases expire after 30 minutes.', 'Says 2 hours, but CLAUDE.md:1 says 30 minutes.'],
])('the message for %j names both sides', (memory, instruction, message) => {
  expect(compare(ID, memory, instruction)).toEqual([`${message} Correct or remove this memory.`]);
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

test('one entry gets one finding from the three rules that compare', () => {
  const { project } = checkRule(ID, {
    'CLAUDE.md': '- Use pnpm.\n- Sign every commit.\n',
    '<memory>/MEMORY.md': '- Use yarn.\n- Use yarn.\n- Sign every commit.\n- Sign every commit.\n',
  });
  const lines = (id) => checkRule(id, project).findings.map(({ line }) => line);
  expect([ID, 'no-duplicate-instruction', 'no-duplicate-memory'].map(lines)).toEqual([[1, 2], [3, 4], []]);
});
