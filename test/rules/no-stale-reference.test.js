import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commitEach, projectWithHistory } from '../support/history.js';
import { agent, createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';

const INDEX = '.claude/agent-memory/builder/MEMORY.md';
const PROJECT = {
  '.gitignore': 'src/schema/\n',
  'package.json': JSON.stringify({ scripts: { lint: 'eslint .' }, devDependencies: { typescript: '6' } }),
  'packages/web/package.json': JSON.stringify({ name: '@shop/web', scripts: { dev: 'vite' } }),
  'packages/web/.gitignore': 'routes.ts\n',
  'packages/web/ui/forms/input.tsx': '',
  'src/auth/cookie.ts': '',
  'tools/release.sh': '',
};

const check = (files) => checkRule('no-stale-reference', { ...PROJECT, ...files });
const staleIn = (text, files) => check({ [INDEX]: text, ...files }).findings.map((finding) => finding.text);

describe('paths', () => {
  test.each([
    ['- Sessions are signed in `src/auth/session.ts:40`.', 'src/auth/session.ts'],
    ['- Sessions are signed in src/auth/session.ts.', 'src/auth/session.ts'],
    ['- 会话在 `src/auth/session.ts` 中签名。', 'src/auth/session.ts'],
    ['\uFEFF# Notes\r\n\r\n- Sessions are signed\r\n  in `src\\auth\\session.ts`.', 'src\\auth\\session.ts'],
    ['- Legacy billing lives in `src/billing/`.', 'src/billing/'],
    ['- Never edit `./src/removed.ts` by hand.', './src/removed.ts'],
    ['- Selects are in `ui/forms/select.tsx`.', 'ui/forms/select.tsx'],
    ['- Deploy with `scripts/deploy.sh`.', 'scripts/deploy.sh'],
    ['- Create accounts with `tools/seed.sh`.', 'tools/seed.sh'],
    ['- A validação da autenticação não muda, e fica no `src/auth/session.ts`.', 'src/auth/session.ts'],
    ['- Checks are in `src/isNaN.ts`.', 'src/isNaN.ts'],
    ['```sh\n./tools/release.sh  # tag\n./tools/seed.sh  # fill\n./tools/release.sh\n```', './tools/seed.sh'],
    ['- Signing moved to `src/auth/sign.ts`.', 'src/auth/sign.ts'],
    ['- The cache was removed. Keys are in `src/keys.ts`.', 'src/keys.ts'],
    ['- Seed with `bash tools/seed.sh --all`.', 'tools/seed.sh'],
    ['```sh\n./tools/seed.sh src/seeded.ts\n```', './tools/seed.sh'],
    ['| Part | File |\n|-|-|\n| Keys | `src/keys.ts` |', 'src/keys.ts'],
    ['## Removed\n\n- `src/a1.ts`\n\n## Layout\n\n- `src/keys.ts`', 'src/keys.ts'],
  ])('reports %j', (text, path) => {
    expect(staleIn(text)).toEqual([path]);
  });

  test.each([
    'We plan/build/ship. Write out/<id>.json.',
    'See `src/auth/cookie.ts#L3`, `auth/cookie.ts`, `forms/input.tsx` and `src/auth/`.',
    'Import `src/auth/cookie` or `src/auth/cookie.js`.',
    'Types are in `src/schema/types.ts` and routes in `ui/forms/routes.ts`.',
    'Look in `src/dist/main.js`, `tools/.env` and `src/.auth/state.json`.',
    'Match `src/**/*.spec.ts`, `src/<name>/index.ts`, `src/foo.ts` and `src/NNN_change.sql`.',
    'Call `/api/orders`, `tools/list` or `https://acme.io/src/keys.ts`, on `feature/login`.',
    'The parser reads flags in `cli/options.go` and `lodash/fp/get.js`.',
    'See [`src/keys.ts`](src/keys.ts) and ~~`src/locks.ts`~~.',
    '`src/keys.ts` was removed in 2.0.',
    'Keys were in `src/keys.ts`. It no longer exists.',
    'Use `src/auth/`, not `src/login/`.',
    '```sh\n# Run a single test\npytest src/test_keys.py\n```',
    'Hooks go in `.claude/settings.json`.',
    'Keys will go in `src/keys.ts`.',
    'Read `src/overrides.ts` if it exists.',
    'The build generates `src/version.ts`.',
    'One file a provider, e.g. `src/auth/okta.ts`.',
    'In the other repo, keys are in `src/keys.ts`.',
    '`src/keys.ts` → `src/auth/cookie.ts`',
    '- Files to create:\n  - `src/keys.ts`',
    '## Roadmap\n\n### Keys\n\n- `src/keys.ts`',
    '```ts\nimport "./src/keys.ts";\n```',
    '| Kind | Example |\n|-|-|\n| Store | `src/key_store.ts` |',
    '| Old | Now |\n|-|-|\n| `src/keys.ts` | `src/auth/` |',
    'We keep no `src/auth/session.ts` for the Configuração page.',
    'Each step has a `src/auth/stepN.ts`.',
  ])('accepts %j', (text) => {
    expect(staleIn(text)).toEqual([]);
  });

  test.each([
    ['src/auth/realm.h', 'src/auth/realm.h.in'],
    ['src/auth/realm.yml', 'src/auth/realm.example.yml'],
    ['tools/mint/keys.ts', 'tools/src/mint/keys.ts'],
    ['tools/mint/Keys.kt', 'tools/src/main/kotlin/org/shop/mint/Keys.kt'],
  ])('accepts %s beside %s', (path, other) => {
    const note = `- The realm is set in \`${path}\`.\n`;
    expect(staleIn(note)).toEqual([path]);
    expect(staleIn(note, { [other]: '' })).toEqual([]);
  });

  test.each([
    ['packages/web/CLAUDE.md', 1],
    ['packages/web/templates/shop/CLAUDE.md', 0],
    ['.claude/skills/start/files/CLAUDE.md', 0],
    ['test/fixtures/shop/.claude/rules/keys.md', 0],
    ['.claude/rules/templates/keys.md', 1],
  ])('leaves alone the instructions that are kept for other projects: %s', (name, count) => {
    expect(check({ [name]: '- Keys are in `src/keys.ts`.\n' }).findings).toHaveLength(count);
  });

  test('gives one finding for one cause in one passage, and never offers a similar path', () => {
    const { findings } = check({
      [INDEX]: '- `src/auth/cookies.ts`\n- `src/pay/card.ts`\n- `src/pay/bank.ts`\n\n## Later\n\n- `src/pay/cash.ts`\n',
    });
    expect(findings).toMatchObject([
      { line: 1, messageId: 'path', fixable: false, suggestions: [] },
      { line: 2, message: expect.stringContaining('no "src/pay/" in the project, and these notes name 2 paths') },
      { line: 7, messageId: 'path' },
    ]);
  });

  test('checks auto memory and instructions, but not agents, plans or dated records', () => {
    const text = '- Keys are in `src/keys.ts`.\n';
    const { findings } = check({
      '<memory>/MEMORY.md': text,
      '<memory>/2031-01-05-keys.md': text,
      '<memory>/keys-plan.md': text,
      '.claude/agents/reviewer.md': agent() + text,
      'packages/web/CLAUDE.md': '- Themes are in `ui/themes/`.\n',
    });
    expect(findings.map(({ path }) => path).sort()).toEqual(['<memory>/MEMORY.md', 'packages/web/CLAUDE.md']);
  });

  test('notices a deletion that is not staged yet, and knows nothing of a submodule', () => {
    const project = createProject({ ...PROJECT, [INDEX]: '- `src/auth/cookie.ts`\n- `src/engine/main.ts`\n' });
    project.commit();
    project.git('update-index', '--add', '--cacheinfo', `160000,${project.git('rev-parse', 'HEAD').trim()},src/engine`);
    rmSync(project.path('src/auth/cookie.ts'));
    expect(checkRule('no-stale-reference', project).findings).toMatchObject([{ line: 1 }]);
  });
});

describe('with history', () => {
  const CODE = 'export const rate = 1;\nexport const floor = 2;\nexport const ceiling = 3;\nexport const step = 4;\n';
  const after = (note, change) =>
    checkRule('no-stale-reference', projectWithHistory({ [INDEX]: note, 'src/fares/tariff.ts': CODE }, change));
  const renamed = { 'src/fares/tariff.ts': null, 'src/fares/rates.ts': CODE };

  test.each([
    ['- See `src/fares/tariff.ts:2` and `tariff.ts`.\n', '- See `src/fares/rates.ts:2` and `rates.ts`.\n'],
    ['- See fares/tariff.ts.\r\n', '- See fares/rates.ts.\r\n'],
    ['- 料金は`.\\src\\fares\\tariff.ts`にある。\n', '- 料金は`.\\src\\fares\\rates.ts`にある。\n'],
    ['```\nfares/\n└── tariff.ts  # prices\n```\n', '```\nfares/\n└── rates.ts  # prices\n```\n'],
    ['```\nsrc/\n  fares/\n    tariff.ts  # prices\n```\n', '```\nsrc/\n  fares/\n    rates.ts  # prices\n```\n'],
    ['---\ndescription: "How tariff.ts rounds"\n---\n', '---\ndescription: "How rates.ts rounds"\n---\n'],
    ['---\ndescription: Round in `tariff.ts`\n---\n', '---\ndescription: Round in `rates.ts`\n---\n'],
  ])('the fix follows a rename in %j', (note, fixed) => {
    const { messages, fix } = after(note, renamed);
    expect(messages).toEqual([expect.stringMatching(/became "src\/fares\/rates.ts" in [\da-f]{7} \(2026-03-02\)/)]);
    expect(fix()).toEqual({ [INDEX]: fixed });
  });

  const moved = { 'src/fares/tariff.ts': null, 'lib/prices/tariff.ts': CODE };

  test.each([
    ['- Rename `src/fares/tariff.ts` to `src/fares/rates.ts`.\n', renamed],
    ['- Do not import `src/fares/tariff.ts`. Take the floor\n  from `rates.ts`.\n', renamed],
    ['- Move `src/fares/tariff.ts` to `prices/tariff.ts`.\n', moved],
    ['- Move `src/fares/tariff.ts` into `lib/prices/`.\n', moved],
    ['- Call `src/fares/tariff.ts` `tarifés.ts`.\n', { 'src/fares/tariff.ts': null, 'src/fares/tarifés.ts': CODE }],
    ['- `src/fares/tariff.ts`はrates.tsにする。\n', renamed],
  ])('nothing is rewritten in %j, which names the new place too', (note, change) => {
    expect(after(note, change).findings).toMatchObject([{ messageId: 'moved', fixable: false, suggestions: [] }]);
  });

  test.each([
    '- The upstream project keeps the whole of this logic in `src/fares/tariff.ts`.\n',
    '- At tag v1.0 the floor is in `src/fares/tariff.ts`.\n',
    '- The crash is filed as "TypeError in src/fares/tariff.ts".\n',
    '- From: `src/fares/tariff.ts`\r\n\r\n- To: `src/fares/rates.ts`\r\n',
    '| 2.x | `rates.ts` |\n|---|---|\n| 1.x | `src/fares/tariff.ts` |\n',
  ])('%j may mean the old name, and gets only a suggestion', (note) => {
    expect(after(note, renamed).findings).toMatchObject([{ fixable: false, suggestions: [expect.anything()] }]);
  });

  test('a neighbour in the old folder does not hold back the fix', () => {
    const note = '- `src/fares/tariff.ts` is all that `src/fares/` has.\n';
    expect(after(note, renamed).fix()).toEqual({ [INDEX]: note.replace('tariff', 'rates') });
  });

  describe('a name in a drawn tree', () => {
    const tree = (folder, name) =>
      `\`\`\`\nferry/\n├── src\n│   └── ${folder}\n│       └── ${name}  # prices\n└── docs/\n\`\`\`\n`;
    const deleted = { 'src/fares/tariff.ts': null, 'src/fares/stops.ts': 'stops' };

    test.each(['fares/', 'fares'])('is looked for in its own folder, %s, whatever namesakes it has', (folder) => {
      const { messages } = after(tree(folder, 'tariff.ts'), { ...deleted, 'src/tolls/tariff.ts': 'other' });
      expect(messages).toEqual([expect.stringMatching(/^"fares\/tariff.ts" was deleted/)]);
    });

    test.each(['tolls/', '<feature>/'])('is not the file that another folder than %s lost', (folder) => {
      expect(after(tree(folder, 'tariff.ts'), deleted).messages).toEqual([]);
    });

    test('is there if the tree only leaves out a folder', () => {
      const { messages } = after(tree('fares/', 'tariff.ts'), { ...deleted, 'src/fares/v2/tariff.ts': CODE });
      expect(messages).toEqual([]);
    });

    test('is followed although the tree leaves out its folder', () => {
      const note = '```\nferry/\n└── src/\n    └── tariff.ts\n```\n';
      expect(after(note, renamed).fix()).toEqual({ [INDEX]: note.replace('tariff', 'rates') });
    });

    test.each(['tariff.ts', 'rates.ts'])('has no fix when it has left its folder, as %s', (to) => {
      const { findings } = after(tree('fares/', 'tariff.ts'), { ...deleted, [to]: CODE });
      expect(findings).toMatchObject([{ text: 'tariff.ts', fixable: false, suggestions: [] }]);
    });

    test("is not in the package that has the project's name, which is the top line", () => {
      const project = projectWithHistory(
        { [INDEX]: '```\nferry/\n├── ferry/\n└── config.py\n```\n', 'config.py': 'a = 1\n', 'ferry/config.py': CODE },
        { 'ferry/config.py': null, 'ferry/settings.py': CODE },
      );
      expect(checkRule('no-stale-reference', project).findings).toEqual([]);
    });

    test("may be a router's group, in a quotation", () => {
      const note = '> ```\n> app/\n> └── (shop)/\n>     └── cart.ts\n> ```\n';
      const project = projectWithHistory(
        { [INDEX]: note, 'app/(shop)/cart.ts': CODE },
        { 'app/(shop)/cart.ts': null, 'app/(store)/cart.ts': CODE },
      );
      const { findings, fix } = checkRule('no-stale-reference', project);
      expect(findings).toHaveLength(1);
      expect(fix()).toEqual({ [INDEX]: note.replace('shop', 'store') });
    });

    test('needs no finding beside that of its folder', () => {
      const { findings } = after(tree('fares/', 'tariff.ts'), { 'src/fares/tariff.ts': null, 'src/main.ts': 'main' });
      expect(findings).toMatchObject([{ line: 4, text: 'fares/' }]);
    });
  });

  test('does not write a name into a description that YAML would then misread', () => {
    const change = { 'src/fares/tariff.ts': null, 'src/fares/[zone].ts': CODE };
    expect(after('---\ndescription: tariff.ts rounds\n---\n', change).findings).toMatchObject([{ fixable: false }]);
  });

  test("reads a rule's globs, where history shows what they matched", () => {
    const rule = '---\npaths:\n  - "src/fares/**/*.ts"\n  - src/stops/*.ts\n  - src/tolls.ts\n---\n\n- Round down.\n';
    const project = projectWithHistory(
      { '.claude/rules/fares.md': rule, 'src/fares/tariff.ts': CODE, 'src/stops/stop.ts': '' },
      { 'src/fares/tariff.ts': null },
    );
    expect(checkRule('no-stale-reference', project).findings).toMatchObject([{ line: 3, text: 'src/fares/' }]);
    rmSync(project.path('src/fares'), { recursive: true });
    project.write({ '.claude/rules/fares.md': rule.replace(/ {2}- src.*\n/g, '') });
    expect(project.findings()).toEqual(['.claude/rules/fares.md:3 instructions-load']);
  });

  test.each([
    ['.tollrc', { '.tollrc': null }],
    ['fares/zones.js', { 'fares/zones.js': null, 'fares/zones.ts': CODE }],
  ])('reports %s once it has gone', (path, change) => {
    const project = projectWithHistory({ [INDEX]: `- Zones are set in \`${path}\`.\n`, [path]: CODE }, change);
    expect(checkRule('no-stale-reference', project).findings).toMatchObject([{ text: path }]);
  });

  test('reads each choice in braces', () => {
    expect(after('- See `src/fares/{rates, tariff}.ts`.\n', renamed).findings).toMatchObject([
      { text: 'tariff', messageId: 'moved', fixable: false },
    ]);
  });

  test('reads a path behind an alias, and leaves an import to its own rule', () => {
    expect(after('- Import from `@src/fares/tariff.ts`.\n', renamed).messages).toEqual([
      expect.stringContaining('became'),
    ]);
    expect(after('- Read @src/fares/tariff.ts first.\n', renamed).messages).toEqual([]);
  });

  test('reads a page at the top of a site, if it was a file at the top of the project', () => {
    const pages = { 'timetable.html': '<p>Buses</p>', 'site/tickets.html': '<p>Fares</p>' };
    const note = '- Open /timetable.html or /tickets.html.\n';
    const project = projectWithHistory(
      { [INDEX]: note, ...pages },
      { 'timetable.html': null, 'site/tickets.html': null },
    );
    expect(checkRule('no-stale-reference', project).findings).toMatchObject([{ text: 'timetable.html' }]);
  });

  test('reports a file that a note calls dead code once it has been deleted', () => {
    expect(after('- `tariff.ts` is dead code.\n', { 'src/fares/tariff.ts': null }).messages).toEqual([
      expect.stringContaining('was deleted'),
    ]);
  });

  describe('a [[link]] to a topic', () => {
    const topic = (name) => INDEX.replace('MEMORY', name);
    const linking = (note, change, text = CODE) =>
      checkRule(
        'no-stale-reference',
        projectWithHistory({ [INDEX]: '', [topic('fares')]: note, [topic('night_rates')]: text }, change),
      );
    const moved = (name, text = CODE) => ({ [topic('night_rates')]: null, [topic(name)]: text });

    test.each(['night_rates', 'night-rates', 'Night rates', 'night_rates.md'])('[[%s]] is deleted', (name) => {
      expect(linking(`- See [[${name}]].\n`, { [topic('night_rates')]: null }).messages).toEqual([
        expect.stringMatching(/^"night_rates.md" was deleted in/),
      ]);
    });

    test('follows a rename, and keeps its label', () => {
      expect(linking('- See [[night-rates|the rates]].\n', moved('late_rates')).fix()).toEqual({
        [topic('fares')]: '- See [[late_rates|the rates]].\n',
      });
    });

    test('keeps the folder that it names', () => {
      const project = projectWithHistory(
        { [INDEX]: '- See [[tolls/night]].\n', [topic('tolls/night')]: CODE },
        { [topic('tolls/night')]: null, [topic('tolls/late')]: CODE },
      );
      expect(checkRule('no-stale-reference', project).fix()).toEqual({ [INDEX]: '- See [[tolls/late]].\n' });
    });

    test('is not given a name that would end the quotation around it', () => {
      const { findings } = linking("---\ndescription: 'See [[night_rates]]'\n---\n", moved("pilot's_rates"));
      expect(findings).toMatchObject([{ messageId: 'moved', fixable: false, suggestions: [] }]);
    });

    test('is not rewritten for a topic that has left the folder', () => {
      const { findings } = linking('- See [[night-rates]].\n', { [topic('night_rates')]: null, 'docs/late.md': CODE });
      expect(findings).toMatchObject([{ messageId: 'moved', fixable: false, suggestions: [] }]);
    });

    const NAMED = `---\nname: night-rates\n---\n${CODE}`;

    test.each([
      ['is yet to be written', '- See [[day-rates]].\n', { [topic('night_rates')]: null }],
      ['is called deleted', '- We deleted [[night-rates]].\n', { [topic('night_rates')]: null }],
      ['is code', '- Start a table with `[[night_rates]]`.\n', { [topic('night_rates')]: null }],
      ['has moved to a folder below', '- See [[night-rates]].\n', moved('old/night_rates')],
      ['keeps its name in another file', '- See [[night-rates]].\n', moved('late', NAMED), NAMED],
    ])('is accepted when it %s', (_, ...history) => {
      expect(linking(...history).findings).toEqual([]);
    });
  });

  describe('a link in instructions', () => {
    const linked = (name, note) =>
      checkRule('no-stale-reference', projectWithHistory({ [name]: note, 'src/fares/tariff.ts': CODE }, renamed));

    test.each([
      ['CLAUDE.md', '[Prices](src/fares/tariff.ts#L2)\n', '[Prices](src/fares/rates.ts#L2)\n'],
      ['CLAUDE.md', '[`src/fares/tariff.ts`](src/fares/tariff.ts)\n', '[`src/fares/rates.ts`](src/fares/rates.ts)\n'],
      ['CLAUDE.md', '[**tariff.ts:3**](./src/fares/tariff.ts)\n', '[**rates.ts:3**](src/fares/rates.ts)\n'],
      ['docs/CLAUDE.md', '[Prices](src/fares/tariff.ts)\n', '[Prices](../src/fares/rates.ts)\n'],
      ['src/fares/CLAUDE.md', '[tariff.ts](tariff.ts:3)\n', '[rates.ts](rates.ts:3)\n'],
      [
        '.claude/rules/a.md',
        '[Prices][p]\n\n[p]: ../../src/fares/tariff.ts\n',
        '[Prices][p]\n\n[p]: ../../src/fares/rates.ts\n',
      ],
    ])('follows a rename in %s: %j', (name, note, fixed) => {
      expect(linked(name, note).fix()).toEqual({ [name]: fixed });
    });

    test('is reported when the project never had its file', () => {
      expect(linked('CLAUDE.md', 'See the [guide](GUIDE.md).\n').findings).toMatchObject([
        { text: '[guide](GUIDE.md)' },
      ]);
      expect(linked('.claude/rules/a.md', 'See the [guide](style.md).\n').findings).toHaveLength(1);
    });

    test('goes by its whole path, whatever files of that name other folders have', () => {
      const notes = { 'web/CLAUDE.md': '[Set up](docs/set%20up.md)\n', 'CLAUDE.md': '[Rules](RULES.md)\n' };
      const project = projectWithHistory(
        { ...notes, 'web/docs/set up.md': 'Web', 'api/docs/set up.md': 'Api', 'RULES.md': 'Rules' },
        { 'web/docs/set up.md': null, 'web/docs/first run.md': 'Web', 'RULES.md': null, 'docs/RULES.md': 'Rules' },
        { 'api/docs/set up.md': null, 'api/docs/install.md': 'Api' },
      );
      expect(checkRule('no-stale-reference', project).fix()).toEqual({
        'web/CLAUDE.md': '[Set up](docs/first%20run.md)\n',
        'CLAUDE.md': '[Rules](docs/RULES.md)\n',
      });
    });

    test('is accepted when git ignores the file beside it', () => {
      expect(check({ 'packages/web/CLAUDE.md': '[Routes](routes.ts)\n' }).findings).toEqual([]);
    });

    test.each([
      ['CLAUDE.md', '[Prices](src/fares/), [top](#prices) and [wiki](https://example.org/tariff.ts)\n'],
      ['CLAUDE.md', '[Other checkout](../depot/tariff.ts) and `handlers[kind](event)`, or handlers[kind](event)\n'],
      ['CLAUDE.md', '~~[Guide](GUIDE.md)~~\n\n[runtime]: Node.js\n'],
      ['CLAUDE.md', 'See the [site](guides/start).\n'],
      ['CLAUDE.md', 'Index lines look like [Title](topic.md).\n'],
      ['CLAUDE.md', 'Cite code as [name](path/to/file.ts).\n'],
      [INDEX, '- [Prices](../../../src/fares/tariff.ts)\n'],
    ])('is accepted in %s: %j', (name, note) => {
      expect(linked(name, note).findings).toEqual([]);
    });
  });

  test.each(['C', 'c'])('reads a path from the top of the disk %s:', (drive) => {
    expect(after(`- See \`${drive}:\\shop\\src\\fares\\tariff.ts\`.\n`, renamed).messages).toEqual([
      expect.stringContaining('became "src/fares/rates.ts"'),
    ]);
  });

  test('gives the files of a deleted folder one finding, unless a comment singles one out', () => {
    const guides = { 'guides/tolls.md': 'Tolls', 'guides/ferries.md': 'Ferries', 'guides/passes.md': 'Passes' };
    const deletion = Object.fromEntries(Object.keys(guides).map((path) => [path, null]));
    const messagesOf = (note) =>
      checkRule('no-stale-reference', projectWithHistory({ [INDEX]: note, ...guides }, deletion)).messages;
    const list = Object.keys(guides).map((path) => `- \`${path}\``);
    expect(messagesOf(list.join('\n'))).toEqual([
      expect.stringMatching(
        /^"guides\/tolls.md" was deleted .* "guides\/ferries.md" and "guides\/passes.md" are missing too/,
      ),
    ]);
    list[0] += ' <!-- memlint-disable-line no-stale-reference -->';
    expect(messagesOf(list.join('\n'))).toEqual([expect.stringMatching(/^"guides\/ferries.md" was deleted/)]);
  });

  test('follows a folder, and a file that moved twice', () => {
    const project = projectWithHistory({ [INDEX]: '- `fares/`\n- `tariff.ts`\n', 'fares/tariff.ts': CODE });
    commitEach(project, { 'fares/tariff.ts': null, 'prices/tariff.ts': CODE });
    commitEach(project, { 'prices/tariff.ts': null, 'prices/rates.ts': CODE });
    expect(checkRule('no-stale-reference', project).fix()).toEqual({ [INDEX]: '- `prices/`\n- `rates.ts`\n' });
  });

  test.each([
    [
      '- Prices are set in src/fares today.\n',
      { 'src/fares/tariff.ts': null, 'lib/fares/tariff.ts': CODE },
      /^"src\/fares" became/,
    ],
    ['- Import `fares/tariff` first.\n', renamed, /^"fares\/tariff" became "src\/fares\/rates"/],
  ])('reports a path without an extension in %j', (note, change, message) => {
    expect(after(note, change).messages).toEqual([expect.stringMatching(message)]);
  });

  test('only suggests a file that was much changed as it moved', () => {
    const changed = { ...renamed, 'src/fares/rates.ts': CODE.replace('step = 4', 'stride = 40 + 2') };
    expect(after('- See `tariff.ts`.\n', changed).findings).toMatchObject([
      { fixable: false, suggestions: [{ output: '- See `rates.ts`.\n' }] },
    ]);
  });

  test('reports a bare name that was deleted, and not one that the project never had', () => {
    expect(after('- See tariff.ts, and lodash.js.\n', { 'src/fares/tariff.ts': null }).messages).toEqual([
      expect.stringMatching(/^"tariff.ts" was deleted in [\da-f]{7} \(2026-03-02\)/),
    ]);
  });

  test('accepts a file that was only taken out of git', () => {
    expect(
      after('- See `tariff.ts`.\n', { 'src/fares/tariff.ts': null, '.gitignore': 'src/fares/\n' }).messages,
    ).toEqual([]);
  });

  test('reports a topic that an index sends Claude to, and no other document that was never there', () => {
    const index =
      '- See `caching.md`.\n- Each run leaves a `progress.md`.\n\n## Topic files\n\n- `queues.md`: retries\n';
    expect(staleIn(index)).toEqual(['caching.md', 'queues.md']);
  });

  test('finds a path inside something longer, and does not rewrite it', () => {
    const notes = [
      'Prices are in `/home/dev/shop/src/fares/tariff.ts`.',
      'Prices are in D:\\shop\\src\\fares\\tariff.ts',
      'Import `@/fares/tariff.ts`.',
      'Lint `src/fares/**/*.ts`.',
      'Run `eslint --fix src/fares/tariff.ts`.',
      'Theirs are in `/opt/rival/fares/tariff.ts` and https://rival.test/src/fares/tariff.ts',
      'Read `git show v1:src/fares/tariff.ts`.',
    ];
    const change = { 'src/fares/tariff.ts': null, 'src/prices/tariff.ts': CODE };
    const { findings } = after(notes.join('\n\n\n'), change);
    expect(findings).toMatchObject([1, 4, 7, 10, 13].map((line) => ({ line, messageId: 'moved', fixable: false })));
  });

  test('follows a path that has become the end of a longer one', () => {
    const { fix } = after('- See `src/fares/tariff.ts` and `fares/tariff.ts`.\n', {
      'src/fares/tariff.ts': null,
      'apps/till/src/fares/tariff.ts': CODE,
    });
    expect(fix()).toEqual({ [INDEX]: '- See `apps/till/src/fares/tariff.ts` and `fares/tariff.ts`.\n' });
  });

  test('checks a roadmap that named a file while it was there, and accepts an example', () => {
    const note =
      '- Copy a module, e.g. `tariff.ts`.\n\n## Roadmap\n\n- Tune `tariff.ts`.\n- Add `src/fares/zones.ts`.\n';
    expect(after(note, renamed).findings).toMatchObject([{ line: 5 }]);
  });

  test('reads a name in a module', () => {
    expect(staleIn('- Call `src/auth/cookie.sign` or `src/auth/cookie.read_jar`.')).toEqual([]);
  });
});

describe('package scripts', () => {
  test.each([
    ['Run `npm run check`.', 'npm run check'],
    ['Run npm run check.', 'npm run check'],
    ['Generate types with `pnpm db:types`.', 'pnpm db:types'],
    ['Run `yarn build --watch`.', 'yarn build'],
    ['Run `bun run typecheck`.', 'bun run typecheck'],
    ['Run `npm test`.', 'npm test'],
    ['Run `pnpm --filter @shop/web lint`.', 'pnpm --filter @shop/web lint'],
    ['Run `yarn workspace @shop/web lint`.', 'yarn workspace @shop/web lint'],
    ['Run `npm run lint -w packages/web`.', 'npm run lint'],
    ['```bash\r\nnpm ci && npm run check # npm run other\r\n```', 'npm run check'],
  ])('reports %j', (text, command) => {
    expect(staleIn(text)).toEqual([command]);
  });

  test.each([
    'Run `npm run lint`, `pnpm dev`, `pnpm -w lint` and `pnpm --filter=@shop/web run dev`.',
    'Run `pnpm install`, `yarn add zod`, `bun test`, `bun build` and `npm audit`.',
    'Run `pnpm tsc`, `yarn run vitest` and `bun run index.ts`.',
    'Run `npm run <script>`, `npm run test:*` or `npm run check --if-present`.',
    'Run `npm --prefix ../blog run check`.',
    'A pnpm build is quick.',
    '`npm run check` was removed.',
    'Use `npm run lint`, not `npm run check`.',
    '```sh\ncd ../blog\nnpm run check\n```',
  ])('accepts %j', (text) => {
    expect(staleIn(text)).toEqual([]);
  });

  test('"start" needs no script where a server.js lies beside the manifest', () => {
    const text = 'Run `npm run start`.';
    expect(staleIn(text, { 'server.js': '' })).toEqual([]);
    expect(staleIn(text, { 'packages/web/server.js': '' })).toEqual([]);
    expect(staleIn(text, { 'src/server.js': '' })).toEqual(['npm run start']);
  });

  test.each(['npm start', 'yarn start'])('`%s` is reported only where the project once had that script', (command) => {
    const manifest = (name) => ({ 'package.json': JSON.stringify({ scripts: { [name]: 'serve' } }, null, 2) });
    const after = (name) =>
      projectWithHistory({ [INDEX]: `Run \`${command}\`.\n`, ...manifest(name) }, manifest('dev'));
    expect(checkRule('no-stale-reference', after('start')).findings).toMatchObject([{ text: command }]);
    expect(checkRule('no-stale-reference', after('serve')).findings).toEqual([]);
  });

  test.each(['', '{}', '{ "scripts": '])('a manifest of %j proves nothing', (manifest) => {
    expect(staleIn('Run `npm run check`.', { 'package.json': manifest })).toEqual([]);
  });

  test('a project without a manifest proves nothing', () => {
    expect(checkRule('no-stale-reference', { [INDEX]: 'Run `npm run check`.' }).findings).toEqual([]);
  });
});

test.each([
  ['`requirements.txt`', 'requirements.txt', 1],
  ['`Dockerfile`', 'Dockerfile', 1],
  ['`fares.proto`', 'api/fares.proto', 1],
  ['a Dockerfile', 'Dockerfile', 0],
  ['`fares.csv`', 'data/fares.csv', 0],
])('the bare name %s, after %s was deleted, gets this many findings: %i', (name, path, expected) => {
  const project = projectWithHistory({ 'CLAUDE.md': `- Start from ${name}.\n`, [path]: 'a\n' }, { [path]: null });
  expect(checkRule('no-stale-reference', project).messages).toHaveLength(expected);
});

test('`Dockerfile` stands for those with an ending too', () => {
  const project = projectWithHistory(
    { 'CLAUDE.md': '- Each `Dockerfile` pins its image.\n', Dockerfile: 'FROM a\n' },
    { Dockerfile: null, 'Dockerfile.dev': 'FROM a\n' },
  );
  expect(checkRule('no-stale-reference', project).messages).toEqual([]);
});
