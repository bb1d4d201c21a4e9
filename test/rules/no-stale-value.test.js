import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../support/project.js';
import { projectWithHistory } from '../support/history.js';
import { checkRule } from '../support/rule.js';

const NOTES = 'CLAUDE.md';
const check = (note, files) => checkRule('no-stale-value', { [NOTES]: note, ...files });
/** The note as each suggestion leaves it, or the message where there is none. */
const outcomes = ({ findings }) => findings.map(({ suggestions, message }) => suggestions[0]?.output ?? message);
const updated = (note, files) => outcomes(check(note, files));

/** A project with one commit for each set of files. A file of `null` is deleted. */
function withHistory(note, ...commits) {
  const project = createProject({ [NOTES]: note });
  for (const files of commits) {
    for (const [name, text] of Object.entries(files)) {
      if (text === null) rmSync(project.path(name));
      else project.write({ [name]: text });
    }
    project.commit();
  }
  return project;
}
const checkChange = (...given) => checkRule('no-stale-value', withHistory(...given));

describe('constants', () => {
  test.each([
    ['v1.4.0', ["- `BUILD_TAG = 'v2.1.0'`"]],
    ['vX.Y.Z', []],
    ['v<release>', []],
  ])('tells the value %s from a form', (value, expected) => {
    expect(updated(`- \`BUILD_TAG = '${value}'\``, { 'a.ts': "export const BUILD_TAG = 'v2.1.0';" })).toEqual(expected);
  });

  test.each([
    ['- `BUILD_TAG` (currently `v1.4.0`)', ['- `BUILD_TAG` (currently `v2.1.0`)']],
    ['- 版本是 `BUILD_TAG`（目前 v1.4.0）', ['- 版本是 `BUILD_TAG`（目前 v2.1.0）']],
    ['- `BUILD_TAG` (currently `v2.1.0`)', []],
    ['- `BUILD_TAG` (since v1.4.0)', []],
  ])('reads a version without quotation marks in %j', (note, expected) => {
    expect(updated(note, { 'a.ts': "export const BUILD_TAG = 'v2.1.0';" })).toEqual(expected);
  });

  test.each([
    ['a.ts', 'export const MAX_CRATES: number = 12;'],
    ['a.py', 'MAX_CRATES = 12  # MAX_CRATES = 8 was too few'],
    ['a.rs', 'pub const MAX_CRATES: usize = 12;'],
    ['a.go', 'const (\n\tMAX_CRATES = 12\n)'],
    ['A.java', 'class A { static final int MAX_CRATES = 12; }'],
    ['a.rb', 'class A\n  MAX_CRATES = 12\nend'],
    ['a.h', '#define MAX_CRATES 12\r\n'],
    ['a.h', '#define MAX_CRATES (12)\n'],
    ['a.php', "define('MAX_CRATES', 12);"],
    ['A.cs', 'class A { public static int MAX_CRATES { get; } = 12; }'],
    ['a.py', 'MAX_CRATES: int = Field(default=12, ge=1)'],
  ])('reads %s', (path, code) => {
    expect(updated('A cart holds `MAX_CRATES = 8`.', { [path]: code })).toEqual(['A cart holds `MAX_CRATES = 12`.']);
  });

  test.each(['#define MAX_CRATES (12) * ROWS', '#define MAX_CRATES (12 + SPARE)', 'const MAX_CRATES = (12, 4);'])(
    '%s is no single value',
    (code) => {
      expect(updated('A cart holds `MAX_CRATES = 8`.', { 'a.h': code })).toEqual([]);
    },
  );

  test.each([
    ['a.go', 'const PICK_TIMEOUT = 2 * time.Minute'],
    ['a.rs', 'const PICK_TIMEOUT: Duration = Duration::from_millis(120_000);'],
    ['a.rb', 'PICK_TIMEOUT = 2.minutes'],
    ['a.py', 'PICK_TIMEOUT = timedelta(seconds=120)'],
    ['A.java', 'class A { static final Duration PICK_TIMEOUT = Duration.ofMinutes(2); }'],
  ])('reads a duration in %s', (path, code) => {
    expect(updated('`PICK_TIMEOUT` is 45s.', { [path]: code })).toEqual(['`PICK_TIMEOUT` is 120s.']);
    expect(updated('`PICK_TIMEOUT` is 500 ms.', { [path]: code })).toEqual(['`PICK_TIMEOUT` is 120000 ms.']);
    for (const same of ['120s', '2 minutes', '120000 ms', '1m60s', '3 weeks'])
      expect(updated(`\`PICK_TIMEOUT\` is ${same}.`, { [path]: code })).toEqual([]);
  });

  test('reads a negative value', () => {
    expect(updated('`MAX_CRATES` is -1.', { 'a.ts': 'const MAX_CRATES = 12;' })).toEqual(['`MAX_CRATES` is 12.']);
  });

  test.each(['is set to 8.', '为 8。', 'は8です。', '는 8이다.', 'es 8.', 'ist 8.', 'vaut 8.', 'равен 8.'])(
    'reads "`MAX_CRATES` %s"',
    (rest) => {
      const code = { 'a.ts': 'const MAX_CRATES = 12;' };
      expect(updated(`\`MAX_CRATES\` ${rest}`, code)).toEqual([`\`MAX_CRATES\` ${rest.replace('8', '12')}`]);
    },
  );

  test.each([
    'Set `MAX_CRATES = 0` to close the barn.',
    'With `Cart.MAX_CRATES = 1` the run is slow.',
    'If `MAX_CRATES` is set to 0, nothing loads.',
  ])('accepts a value to try: %s', (note) => expect(updated(note, { 'a.ts': 'const MAX_CRATES = 12;' })).toEqual([]));

  const CODE = {
    'src/cart.ts': [
      'export const MAX_CRATES = 12;',
      'export const PICK_TIMEOUT_MS = 45_000;',
      "export const HOME_FIELD = 'north';",
      'export const ROW_WIDTH = MAX_CRATES * 2;',
      'export const SHED_SIZE = 4;',
      'export const pickers = Number(process.env.PICKER_COUNT ?? 6);',
    ].join('\n'),
    'src/barn.ts': 'const SHED_SIZE = 9;\nload({ batchSize: 40 });',
    'src/cart.test.ts': 'const MAX_CRATES = 2;',
    'press.config.js': 'export default { keepPulp: false };',
  };

  test.each([
    ['12. At most `MAX_CRATES` (8).', '12. At most `MAX_CRATES` (12).'],
    ['Tuning: MAX_CRATES 8, and little else.', 'Tuning: MAX_CRATES 12, and little else.'],
    ['`Cart::MAX_CRATES` is 8 and no more.', '`Cart::MAX_CRATES` is 12 and no more.'],
    ['- **MAX_CRATES**: 8', '- **MAX_CRATES**: 12'],
    ['\uFEFF- 每车最多 `MAX_CRATES`：8\r\n', '- 每车最多 `MAX_CRATES`：12\r\n'],
    ['`PICK_TIMEOUT_MS` = 20s', '`PICK_TIMEOUT_MS` = 45s'],
    ['`HOME_FIELD = "south"`', '`HOME_FIELD = "north"`'],
    ['Set `PICKER_COUNT` (default 3).', 'Set `PICKER_COUNT` (default 6).'],
    ['|Name|Use|Default|\n|-|-|-|\n|`PICKER_COUNT`|Hands|3|', '|Name|Use|Default|\n|-|-|-|\n|`PICKER_COUNT`|Hands|6|'],
    ['press.config.js sets `keepPulp: true`.', 'press.config.js sets `keepPulp: false`.'],
    ['`SHED_SIZE = 4` in `src/barn.ts`.', '`SHED_SIZE = 9` in `src/barn.ts`.'],
  ])('reports %j', (note, result) => {
    expect(updated(note, CODE)).toEqual([result]);
  });

  test.each([
    '`MAX_CRATES = 12`, `PICK_TIMEOUT_MS = 45,000` and `PICK_TIMEOUT_MS` (45 s).',
    '`PICK_TIMEOUT_MS = 45`',
    '`ROW_WIDTH = 10` and `SHED_SIZE = 5`.',
    'Run with `PICKER_COUNT=1`.',
    '`MAX_CRATES` 3 callers read.',
    '`MAX_CRATES` = 8 → 10',
    '`MAX_CRATES = 8` overflowed, so it is 12.',
    'Previously `MAX_CRATES = 8`.',
    'We plan to set `MAX_CRATES = 20`.',
    '例えば `MAX_CRATES = 8`。',
    '**Step 2 done.** The cart has `MAX_CRATES = 8`.',
    '## 2031-04-02 review\n\n- `MAX_CRATES = 8`\n\n### MAX_CRATES = 8',
    '```ts\nconst MAX_CRATES = 8;\n```',
    'Call it with `batchSize: 10`.',
  ])('accepts %j', (note) => {
    expect(updated(note, CODE)).toEqual([]);
  });

  test('gives one finding for one name, whose suggestion updates each place', () => {
    expect(check('- `MAX_CRATES = 8`\n- Mind `MAX_CRATES` (8).\n', CODE).findings).toMatchObject([
      {
        text: 'MAX_CRATES = 8',
        message: '"MAX_CRATES" is 12 in src/cart.ts:1, not 8. Update or remove the note.',
        fixable: false,
        suggestions: [{ output: '- `MAX_CRATES = 12`\n- Mind `MAX_CRATES` (12).\n' }],
      },
    ]);
  });

  test('names the commit that changed a setting', () => {
    const [before, after] = [10, 40].map((size) => ({ 'a.ts': `load({ batchSize: ${size} });\n` }));
    expect(checkChange('Loads go by `batchSize: 10`.', before, after).messages).toEqual([
      expect.stringMatching(/^"batchSize" is 40 in a\.ts:1\. It was 10 until [\da-f]{7} \(\d{4}-\d\d-\d\d\)\./),
    ]);
  });
});

describe("numbers in a note's own words", () => {
  const limits = (seconds, retries, port) => ({
    'src/limits.ts': `const UPLOAD_TIMEOUT_MS = ${seconds} * 1000;\nconst maxRetries = ${retries};\nconst PORT = ${port};\n`,
  });
  const change = (note, more) => outcomes(checkChange(note, limits(30, 3, 4610), { ...limits(90, 5, 4620), ...more }));

  test.each([
    ['An upload times out after 30 seconds.', 'An upload times out after 90 seconds.'],
    ['## Uploads\n\n- Timeout: 30s', '## Uploads\n\n- Timeout: 90s'],
    ['upload 超时 30秒', 'upload 超时 90秒'],
    ['Up to 3 retries.', 'Up to 5 retries.'],
    ['Open http://localhost:4610 to see it.', 'Open http://localhost:4620 to see it.'],
  ])('reports %j', (note, result) => {
    expect(change(note)).toEqual([result]);
  });

  test.each([
    'An upload times out after 90 seconds.',
    'An upload times out after 20 seconds.',
    'The login timeout is 30 seconds.',
    'At most 3 reviewers.',
    'The proxy is on port 4700.',
  ])('accepts %j', (note) => {
    expect(change(note)).toEqual([]);
  });

  test('accepts a number that the source still has for the same purpose', () => {
    const more = { 'src/put.ts': 'upload(AbortSignal.timeout(30_000));\nlisten(4610);\n' };
    expect(change('- An upload times out after 30 s.\n- It is on port 4610.', more)).toEqual([]);
  });

  test('reports a port that has left the source, unless tools listen there unasked', () => {
    const [before, after] = ['4610:80", "5432:5432', '4620:80'].map((ports) => ({
      'compose.yml': `ports: ["${ports}"]\n`,
    }));
    expect(checkChange('- Shop: port 4610\n- Database: port 5432', before, after).messages).toEqual([
      expect.stringMatching(/^Nothing uses port 4610 since it left compose\.yml in /),
    ]);
  });

  test('needs no history for a port whose settings file is named', () => {
    const files = { 'press.config.js': 'export default { port: 4620 };' };
    expect(updated('포트 4610 (press.config.js)', files)).toEqual(['포트 4620 (press.config.js)']);
  });
});

describe('versions', () => {
  const PACKAGE = {
    'package.json': '{ "dependencies": { "next": "^16.1.0", "zod": "^4.0.0" }, "engines": { "node": ">=22" } }',
  };
  const library = (name, version) => `<artifactId>${name}</artifactId><version>${version}</version>`;

  test.each([
    ['Next.js 14', 'Next.js 16', PACKAGE],
    ['Node 18+', 'Node 22+', PACKAGE],
    ['Python 3.9', 'Python 3.12', { 'pyproject.toml': '[project]\nrequires-python = ">=3.12"' }],
    ['Django 4.2', 'Django 5.1', { 'requirements.txt': 'Django==5.1.3\r\n' }],
    ['Flask 2', 'Flask 3', { 'requirements.txt': 'flask', 'uv.lock': 'name = "flask"\r\nversion = "3.1.0"\r\n' }],
    ['Go 1.21', 'Go 1.24', { 'go.mod': 'module a\n\ngo 1.24.1\n' }],
    ['chi v4', 'chi v5', { 'go.mod': 'require github.com/go-chi/chi/v5 v5.2.0\n' }],
    ['axum 0.7', 'axum 0.8', { 'Cargo.toml': '[dependencies]\naxum = { version = "0.8" }' }],
    ['Spring Boot 2', 'Spring Boot 3', { 'build.gradle.kts': 'id("org.springframework.boot") version "3.4.1"' }],
    ['Kotlin 1.9', 'Kotlin 2.1', { 'gradle/libs.versions.toml': '[versions]\nkotlin = "2.1.0"' }],
    ['Hibernate 5', 'Hibernate 6', { 'pom.xml': `<orm>6.6.1</orm>${library('hibernate-core', '${orm}')}` }],
    ['.NET 8', '.NET 9', { 'a/A.csproj': '<TargetFramework>net9.0</TargetFramework>' }],
    ['Laravel 10', 'Laravel 12', { 'composer.json': '{ "require": { "laravel/framework": "^12.0" } }' }],
    ['Rails 7.1', 'Rails 8.0', { Gemfile: 'gem "rails", "~> 8.0.1"' }],
    [
      'Laravel 10',
      'Laravel 11',
      { 'composer.json': '{ "require": { "laravel/framework": "^11.0", "laravel/scout": "^10.0" } }' },
    ],
    ['Ruby 3.3', 'Ruby 3.4', { '.ruby-version': '3.4.1\n', Dockerfile: 'FROM ruby:${RUBY_VERSION}-slim' }],
    [
      'Gradle 8',
      'Gradle 9',
      {
        'gradle-wrapper.properties': 'url=dists/gradle-9.1-bin.zip',
        'build.gradle': 'classpath "com.android.tools.build:gradle:8.7.3"',
      },
    ],
    [
      'Polly 7',
      'Polly 8',
      { 'Directory.Packages.props': '<Retry>8.4.0</Retry><PackageVersion Include="Polly" Version="$(Retry)" />' },
    ],
    ['PostgreSQL 15', 'PostgreSQL 17', { 'compose.yaml': 'services:\n  db:\n    image: postgres:17-alpine' }],
  ])('reports %s', (was, now, files) => {
    expect(updated(`- Stack: ${was}`, files)).toEqual([`- Stack: ${now}`]);
  });

  test.each([
    ['Zod (in every form)', '4.x'],
    ['Zod Mock Maker', undefined],
  ])('reads the version in the cell after %j', (cell, now) => {
    const table = (version) => `| Tool | Version |\n|-|-|\n| ${cell} | ${version} |`;
    expect(updated(`## Stack\n\n${table('3.x')}`, PACKAGE)).toEqual(now ? [`## Stack\n\n${table(now)}`] : []);
  });

  test('reports a release in a code block only if the project once used it', () => {
    const note = '```\nweb/   # Next.js 14, Zod 3\n```';
    const manifest = (next) => ({ 'package.json': JSON.stringify({ dependencies: { next, zod: '^4.0.0' } }, null, 2) });
    expect(outcomes(checkChange(note, manifest('^14.0.0'), manifest('^16.1.0')))).toEqual([note.replace('14', '16')]);
  });

  test('takes a remark in brackets to be about its own item', () => {
    expect(updated('- Node 18, Zod 3 (future flags on), Next.js 14', PACKAGE)).toHaveLength(2);
  });

  test('reports what a project is said to be built with', () => {
    expect(updated('This is a Next.js 14 app.', PACKAGE)).toEqual(['This is a Next.js 16 app.']);
  });

  test.each([
    ['Stack: Next.js 16.0, Zod 4, Node 24'],
    ['Stack: Next.js 14+'],
    ['Stack (planned): Next.js 17'],
    ['Faults found: zod 0 / next 0'],
    ['Parse with zod and the built-in reader (Node 18+).'],
    ['Next.js 14 has another router.'],
    ['Stack: Next.js 16 (Next.js 14 until May)'],
    ['## Roadmap\n\n- Stack: Next.js 17'],
    ['Stack: Next.js 14', { 'old/package.json': '{ "dependencies": { "next": "14.2.0" } }' }],
    ['Stack: Next.js 14', { 'package.json': '{ "dependencies": { "next": "latest" } }' }],
    ['Stack: Next.js 14', { 'package.json': '{ "dependencies": ' }],
    ['Stack: JUnit 5', { 'pom.xml': library('junit', '4.13') + library('junit-jupiter', '5.11') }],
    ['Stack: Cloud Queue v4', { 'requirements.txt': 'cloud-queue==1.2' }],
  ])('accepts %j', (note, files) => {
    expect(updated(note, { ...PACKAGE, ...files })).toEqual([]);
  });

  test("reports a passing mention, and the project's own version, once a manifest has moved on from it", () => {
    const manifest = (version, zod) => ({
      'package.json': JSON.stringify({ version, dependencies: { zod } }, null, 2),
    });
    const note = '- Forms are checked by `zod` 3.\n- **Version**: 0.4.0\n- Zod 3 reads dates its own way.';
    expect(checkChange(note, manifest('0.4.0', '^3.2.0'), manifest('0.6.1', '^4.0.0')).messages).toEqual([
      'package.json has zod ^4.0.0, not 3. Update or remove the note.',
      'package.json has version 0.6.1, not 0.4.0. Update or remove the note.',
    ]);
    expect(check(note, manifest('0.6.1', '^4.0.0')).messages).toEqual([]);
  });
});

describe('package managers', () => {
  const PNPM = { 'package.json': '{ "name": "a" }', 'pnpm-lock.yaml': '' };

  test.each([
    ['Start with `npm install`.', 'Start with `pnpm install`.'],
    ['- Package manager: Yarn', '- Package manager: pnpm'],
    ['```sh\nnpm install\n```', '```sh\npnpm install\n```'],
  ])('reports %j', (note, result) => {
    expect(updated(note, PNPM)).toEqual([result]);
  });

  test('reports a Python project', () => {
    expect(check('Run `poetry install`.', { 'uv.lock': '' }).messages).toEqual([expect.stringContaining('uses uv')]);
  });

  test.each([
    ['Never run `npm install`.'],
    ['Use pnpm, since `npm install` breaks links.'],
    ['Users run `npm install orchard`, or `npm install -g`.'],
    ['Check with `npm run lint`.'],
    ['Start with `npm install`.', { 'site/package-lock.json': '' }],
    ['Start with `npm install`.', { Dockerfile: 'RUN npm install' }],
  ])('accepts %j', (note, files) => {
    expect(updated(note, { ...PNPM, ...files })).toEqual([]);
  });

  test('reports any command of a manager that the project has left', () => {
    const result = checkChange(
      'Check with `npm run lint`.',
      { 'package-lock.json': '{}' },
      { ...PNPM, 'package-lock.json': null },
    );
    expect(outcomes(result)).toEqual(['Check with `pnpm run lint`.']);
  });

  test("accepts that manager while the project's scripts still use it", () => {
    const after = { ...PNPM, 'package-lock.json': null, Makefile: 'lint:\n\tnpm run lint\n' };
    expect(outcomes(checkChange('Check with `npm run lint`.', { 'package-lock.json': '{}' }, after))).toEqual([]);
  });
});

describe('lines', () => {
  const steps = (count) => '  step();\n'.repeat(count);
  const CODE = { 'src/press.ts': `function warmUp() {\n${steps(97)}}\nfunction pressApples() {\n${steps(59)}}\n` };

  test.each([
    ['`pressApples` is at `src/press.ts:20`.', '`pressApples` is at `src/press.ts:100`.'],
    ['press.ts:20-30 has pressApples().', 'press.ts:100-160 has pressApples().'],
    ['## press.ts\n\n- `pressApples()` (line 20)', '## press.ts\n\n- `pressApples()` (line 100)'],
    ['`press.ts` `pressApples`(라인 20)', '`press.ts` `pressApples`(라인 100)'],
    [
      'A check is missing at press.ts:400.',
      'src/press.ts has 160 lines, so there is no line 400. Update or remove the note.',
    ],
    ['- `src/press.ts` (~60 lines)', '- `src/press.ts` (~160 lines)'],
    [
      '## press.ts\n\n- `pressApples()` (lines 20, 40)',
      '"pressApples()" is at line 100 of src/press.ts, not 20. Update the number, or leave it out.',
    ],
  ])('reports %j', (note, result) => {
    expect(updated(note, CODE)).toEqual([result]);
  });

  test('offers a whole function for a range, in a language that closes no block too', () => {
    const code = `${'\n'.repeat(49)}def press_apples():\n    wash()\n\n    crush()\n\n\ndef rest():\n    pass\n`;
    expect(updated('press.py:3-4 has press_apples().', { 'src/press.py': code })).toEqual([
      'press.py:50-53 has press_apples().',
    ]);
  });

  test.each([
    '`pressApples` is at `src/press.ts:90`.',
    'A step in `pressApples` (press.ts:150) is slow.',
    '`warmUp` (press.ts:50) runs before `pressApples`.',
    '`step()` is at press.ts:20.',
    'The menu has `Action: pressApples` (press.ts:20).',
    '`pressApples` is at `other.ts:20`.',
    'In press.ts, patch 12 line 20 has `pressApples`.',
    '- `src/press.ts` (140 lines)',
    '- `src/press.ts`: 20 lines added',
  ])('accepts %j', (note) => {
    expect(updated(note, CODE)).toEqual([]);
  });
});

describe('counts', () => {
  const tables = ['trees', 'rows', 'crates', 'pickers'].map((name) => `CREATE TABLE ${name} (id int);`).join('\n');
  const FILES = {
    ...Object.fromEntries(['pick', 'press', 'sort', 'ship', 'index'].map((name) => [`src/jobs/${name}.ts`, ''])),
    'db/schema.sql': tables,
  };

  test.each([
    ['`src/jobs/` (7 jobs)', '`src/jobs/` (4 jobs)'],
    ['```\njobs/   # 2 files\n```', '```\njobs/   # 4 files\n```'],
    ['- 3 jobs: pick, press, sort', 'src/jobs/ has 4 jobs, not 3. Update the number, or leave it out.'],
    [
      'Three tables: trees, rows and crates.',
      'db/schema.sql has 4 tables, not Three. Update the number, or leave it out.',
    ],
    ['## Schema (6 tables)', '## Schema (4 tables)'],
  ])('reports %j', (note, result) => {
    expect(updated(note, FILES)).toEqual([result]);
  });

  test.each([
    '`src/jobs/` (4 jobs), or `src/jobs/` (5 files).',
    '`src/jobs/` (9 retries)',
    'A harvest runs 3 jobs: pick, press, sort.',
    'The report joins 3 tables: trees, rows and crates.',
    '- 2 jobs: pick, press',
  ])('accepts %j', (note) => {
    expect(updated(note, FILES)).toEqual([]);
  });
});

test('a clone without history, or a copy without git, reports some of the same findings and no others', () => {
  const code = (crates, size) => ({ 'a.ts': `const MAX_CRATES = ${crates};\nload({ batchSize: ${size} });\n` });
  const note = '```ts\nconst MAX_CRATES = 8;\n```\n\n- `batchSize: 10`\n- `MAX_CRATES = 8`\n';
  const project = withHistory(note, code(8, 10), code(12, 40));
  const places = (root) =>
    checkRule('no-stale-value', { ...project, root }).findings.map(({ line, message }) => ({ line, message }));
  const whole = places(project.root);
  expect(whole.map(({ line }) => line)).toEqual([5, 6]);

  const clone = project.path('../clone');
  project.git('clone', '-q', '--depth=1', `file://${project.root}`, clone);
  expect(places(clone)).toEqual([whole[1]]);
  rmSync(`${clone}/.git`, { recursive: true });
  expect(places(clone)).toEqual([whole[1]]);
});

test.each([
  ['- Stack: Harbourkit, Ropeway, Tidewatch\n- Ropeway taught us to batch writes.\n', 1],
  [`| Job | Technology |\n|-|-|\n| Queue | ${'Ropeway'.padEnd(30)} |\n| Clock | Tidewatch |\n`, 3],
  ['- Batches go through `Ropeway`.\n', 1],
])('reports a listed dependency that the project has given up, unless its source still names it: %j', (note, line) => {
  const manifest = (...names) =>
    JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '^1.0.0'])) }, null, 2);
  const project = projectWithHistory(
    {
      'CLAUDE.md': note,
      'package.json': manifest('harbourkit', 'ropeway', 'tidewatch'),
    },
    { 'package.json': manifest('harbourkit'), 'src/a.ts': "import 'harbourkit/tidewatch';\n" },
  );
  expect(checkRule('no-stale-value', project).findings).toMatchObject([
    { line, text: 'Ropeway', messageId: 'dropped' },
  ]);
});

test("counts a workspace's members", () => {
  const crates = Object.fromEntries(['hull', 'keel', 'mast'].map((name) => [`crates/${name}/lib.rs`, '']));
  expect(checkRule('no-stale-value', { ...crates, 'CLAUDE.md': '- A workspace with 2 crates.\n' }).messages).toEqual([
    expect.stringContaining('crates/ has 3 crates, not 2'),
  ]);
});
