/** Tools of which a project picks one, a line each: words for the job, then the tools. */
export const RIVALS = `
  package manager install dependency: npm pnpm yarn bun
  package manager install dependency python: pip poetry uv pipenv conda pdm
  test runner framework unit: jest vitest mocha jasmine
  test runner framework unit python: pytest unittest
  test runner framework unit: rspec minitest
  test runner framework unit: xunit nunit mstest
  test runner framework e2e browser: playwright cypress selenium
  format formatter code: prettier biome dprint
  format formatter code python: black ruff yapf
  lint linter code: eslint biome oxlint
  lint linter code python: ruff flake8 pylint
  build tool system: maven gradle bazel
  build tool bundle bundler: webpack vite rollup parcel
  database engine: postgres mysql mariadb sqlite mongodb
  orm database access: prisma drizzle typeorm sequelize
  state management: redux zustand mobx jotai
  indent indentation 2 4: tab space
  case naming: camelcase pascalcase snake_case`;

/** A number in a sentence with one of these is a setting. Other numbers count, date or label things. */
export const SETTINGS = `
  port timeout limit max min version size length ttl expire retry interval threshold default indent indentation retention
  column puerto porta порт порту`;

/** The same in scripts whose words a dictionary may cut in two. */
export const UNSPACED_SETTINGS = '端口, 超时, 版本, 上限, 缩进, ポート, タイムアウト, バージョン, 포트, 버전';

/** A number right after one of these is its version. */
export const VERSIONED =
  'node python java jdk go ruby php rust typescript react vue angular django rails postgres mysql redis';

/** Words that only join a setting to its value. */
export const LINKS = 'listen run set serve equal repo only version after js prefer done handled';

/** Each unit in the smallest one of its kind. */
export const UNITS: Readonly<Record<string, readonly [kind: string, size: number]>> = {
  ms: ['time', 1],
  millisecond: ['time', 1],
  s: ['time', 1000],
  second: ['time', 1000],
  minute: ['time', 60_000],
  h: ['time', 3_600_000],
  hour: ['time', 3_600_000],
  day: ['time', 86_400_000],
  kb: ['bytes', 1],
  mb: ['bytes', 1024],
  gb: ['bytes', 1024 ** 2],
};
