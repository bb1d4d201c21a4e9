import { describe, expect, test } from 'vitest';
import { commitEach, projectWithHistory } from '../support/history.js';
import { checkRule } from '../support/rule.js';

/** Puts each note in a file of its own, and returns those that are reported. */
function reported(notes, first, ...later) {
  const files = Object.fromEntries(notes.map((note, at) => [`.claude/rules/r${at + 10}.md`, `${note}\n`]));
  const start = { ...first, ...files };
  const { findings } = checkRule('no-stale-status', later.length > 0 ? projectWithHistory(start, ...later) : start);
  return findings.map(({ path }) => files[path].trimEnd());
}

describe('from the tree alone', () => {
  const TREE = { 'src/hatch.ts': 'export function openHatch() {\n  latch.release();\n}\n' };

  test('reports what a note calls missing, in any language', () => {
    const notes = [
      '- `src/hatch.ts` is MISSING, so nothing opens.',
      '- hatch.ts does not exist yet.',
      '| | |\n|-|-|\n| Gap | `hatch.ts` does not exist |',
      '- `openHatch()` is not implemented yet.',
      '- Bug: `hatch.ts` does not call `latch.release()`.',
      '- `openHatch`: aún no implementado',
      '- `hatch.ts` — file does not exist yet',
      '- `openHatch` 尚未实现。',
      '- `openHatch`は未実装。',
      '- `openHatch` 미구현.',
      '- `hatch.ts` no existe.',
      '- `hatch.ts` ainda não existe.',
      '- `hatch.ts` fehlt.',
      "- `hatch.ts` n'existe pas.",
      '- `hatch.ts` отсутствует.',
    ];
    expect(reported(notes, TREE)).toEqual(notes);
  });

  test('accepts what is missing, a condition, a past state and a file that lacks something else', () => {
    const notes = [
      '- `src/crane.ts` is missing.',
      '- `closeHatch()` is not implemented yet.',
      '- If `hatch.ts` is missing, generate it.',
      '- `hatch.ts` was missing.',
      '- `hatch.ts` is missing a timeout.',
      '- `hatch.ts` is missing. Fixed since.',
      '- `hatch.ts` にロガーがない。',
      '- `openHatch` 未实现超时。',
      "- `openHatch`: Hatch ID doesn't exist",
      '- `openHatch` — Hold does not exist',
      '- Bug: `hatch.ts` does not call `latch.lock()`.',
      '| State | Step |\n|-|-|\n| `hatch.ts` does not exist | Run the wizard |',
    ];
    expect(reported(notes, TREE)).toEqual([]);
  });
});

describe('with history', () => {
  const STEPS = [
    { 'src/quay.ts': 'export function bookBerth(day) {\n  const end = day + 86400;\n}\n' },
    {
      'src/quay.ts': 'export function bookBerth(day) {\n  const end = nextDay(day);\n}\nconst tideWindow = 2;\n',
      'src/quay.test.ts': 'test();\n',
    },
  ];

  test('reports a fault whose code has gone, and work that has been done', () => {
    const notes = [
      '- Bug in `quay.ts`: `day + 86400` skips an hour in spring.',
      '- Bug in `bookBerth`: `end = day + 86400` skips an hour.',
      '### Short days (HIGH)\n\n- Location: src/quay.ts:2\n- Code: `day + 86400`\n- Again: `end = day + 86400`',
      '## Review of 2026-03-01\n\n- Still open: `quay.ts` adds `day + 86400`.',
      '## Next steps\n\n- Add a `tideWindow` to bookings.',
      '- `quay.ts` has no `tideWindow`.',
      '- `quay.ts` has no tests.',
    ];
    expect(reported(notes, ...STEPS)).toEqual(notes);
  });

  test('accepts a fault that is marked as fixed, is still there, or is only logged', () => {
    const notes = [
      '- Bug in `quay.ts`: `day + 86400` skips an hour. ✅',
      '- Bug in `quay.ts`: `day + 86400` skips an hour.\n  - Resolved in March.',
      '- [x] Bug in `quay.ts`: `day + 86400`',
      '- Bug in `quay.ts`: `bookBerth(day)` takes no zone.',
      '## Review log\n\n- HIGH: `quay.ts` adds `day + 86400`.',
      '- To widen a booking, add a `tideWindow`.',
      '| State | Step |\n|-|-|\n| `quay.test.ts` does not exist | Run the wizard |',
    ];
    expect(reported(notes, ...STEPS)).toEqual([]);
  });

  test('names the place and the commit', () => {
    const project = projectWithHistory({ ...STEPS[0], 'CLAUDE.md': '- `quay.ts` lacks `tideWindow`.\n' }, STEPS[1]);
    expect(checkRule('no-stale-status', project).messages).toEqual([
      expect.stringMatching(/"tideWindow" .* src\/quay.ts:4 has had it since [\da-f]{7} \(2026-03-02\)/),
    ]);
  });
});

test('reports a style property that a note calls missing and a style sheet sets', () => {
  const notes = ['- `--hull-tint` does not exist, so use grey.', '- `--deck-tint` does not exist, so use grey.'];
  expect(reported(notes, { 'src/theme.css': ':root {\n  --hull-tint: teal;\n}\n' })).toEqual([notes[0]]);
});

describe('tickets', () => {
  const INDEX = '.claude/agent-memory/builder/MEMORY.md';
  function after(note, message, { noteIsNewer = false } = {}) {
    const project = projectWithHistory({ 'src/hatch.ts': '\n', ...(noteIsNewer ? {} : { [INDEX]: note }) });
    project.git('commit', '-q', '--allow-empty', '-m', message);
    if (noteIsNewer) commitEach(project, { [INDEX]: note });
    return checkRule('no-stale-status', project).messages;
  }

  test.each([
    ['- The winch stalls under load, tracked in issue #7.\n', 'Oil the winch\n\nFixes #7', /issue #7 .* closed it/],
    ['- PR #84 is open, and adds the tide gauge.\n', 'Add a tide gauge (#84)', /PR #84 .* merged it/],
    ['- PR #84 マージ待ち。\n', 'Merge pull request #84 from dock/gauge', /PR #84 .* merged it/],
    [
      '| Story | State |\n|---|---|\n| #61 | Backlog |\n| #62 | Backlog |\n',
      'Closes #61, closes #62',
      /#61 .* closed it/,
    ],
  ])('reports %j once', (note, message, expected) => {
    expect(after(note, message)).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ['- The winch needs oil each week (issue #7).\n', 'Fixes #7'],
    ['- The winch stalls, tracked in issue #7.\n', 'Fixes #70, and see #7'],
    ['- Issue #84 is open.\n', 'Start on the tide gauge (#84)'],
    ['- Point #3 is still open.\n', 'Fixes #3'],
  ])('accepts %j after %j', (note, message) => {
    expect(after(note, message)).toEqual([]);
  });

  test('gives an item one finding, though another of its lines is refuted too', () => {
    const note = '- Issue #7 is open.\n  - `hatch.ts` does not exist yet.\n- `src/hatch.ts` is not written yet.\n';
    expect(after(note, 'Fixes #7')).toEqual([
      expect.stringMatching(/Issue #7 .* closed it/),
      expect.stringContaining('"src/hatch.ts" missing'),
    ]);
  });

  test('accepts a note that is newer than the commit', () => {
    expect(after('- Issue #7 is open.\n', 'Fixes #7', { noteIsNewer: true })).toEqual([]);
  });
});

test('a log gets one finding, and another topic one for each item', () => {
  const items =
    '- `hatch.ts` does not exist yet, and is still to do.\n- `winch.ts` still does not exist.\n- `winch.ts` is not implemented yet.\n';
  const findingsIn = (name) =>
    checkRule('no-stale-status', {
      '<memory>/MEMORY.md': `- [Gaps](${name})\n`,
      [`<memory>/${name}`]: items,
      'src/hatch.ts': 'export {};\n',
      'src/winch.ts': 'export {};\n',
    }).findings;
  expect(findingsIn('review-log.md')).toHaveLength(1);
  expect(findingsIn('gaps.md').length).toBeGreaterThan(1);
});

test('reports a folder that a note calls unbuilt', () => {
  const notes = ['- src/tolls/ does NOT exist yet.', '- `src/tolls/` is not created.'];
  expect(reported([...notes, '- `src/ferries/` does not exist yet.'], { 'src/tolls/rate.ts': '' })).toEqual(notes);
});

describe('a package that a note calls not installed', () => {
  const manifest = (...names) => ({
    'package.json': JSON.stringify({ devDependencies: Object.fromEntries(names.map((name) => [name, '^2.0.0'])) }),
  });

  test('is reported once a manifest has gained it', () => {
    const notes = [
      '- `tide-kit` is not in devDependencies, so the chart tests are skipped.',
      '- No `@dock/moor` installed.',
      '- **tide-kit NOT installed.**',
      '- `tide-kit` 未安装。',
      '- `tide-kit`は未導入。',
      '- `@dock/moor` não instalado.',
    ];
    const accepted = [
      '- If `tide-kit` is not installed, run `npm ci`.',
      '- `tide-kit` is not installed globally.',
      '- `crane-kit` is not installed.',
    ];
    expect(reported([...notes, ...accepted], manifest(), manifest('tide-kit', '@dock/moor'))).toEqual(notes);
  });

  test('is accepted when the manifest had it before the note', () => {
    const project = projectWithHistory(manifest('tide-kit'), { 'CLAUDE.md': '- `tide-kit` is not installed.\n' });
    expect(checkRule('no-stale-status', project).findings).toEqual([]);
  });
});

test('accepts a fault in a statement that has only lost its keyword', () => {
  const notes = ['- Bug in `quay.ts`: `const end = day + 86400` skips an hour.'];
  const start = { 'src/quay.ts': 'const end = day + 86400;\n' };
  expect(reported(notes, start, { 'src/quay.ts': 'let end;\nend = day + 86400;\n' })).toEqual([]);
  expect(reported(notes, start, { 'src/quay.ts': 'const end = nextDay(day);\n' })).toEqual(notes);
});

describe('what a note says the whole project is without', () => {
  const GAINED = {
    'kiosk/till.test.ts': 'test();\n',
    '.github/workflows/verify.yml': 'on: push\n',
    'eslint.config.js': 'export default [];\n',
  };

  test('is reported once it has come', () => {
    const notes = [
      'No test suite exists. Try changes on the staging till.',
      '- There are no automated tests yet',
      '- Gap: no kiosk tests at all',
      '- No CI or release scripts',
      '- No linter configured, so mind the style.',
      '- 没有测试。',
      '- Keine Tests.',
    ];
    const accepted = [
      '- No load tests exist.',
      '- No tests for refunds.',
      '- No new tests needed when only wording changes.',
      '- No tests, no merge.',
      '- Frontend: no tests yet.',
      '- No kiosk e2e tests yet.',
      '## Depot\n\n- No tests yet.',
      '- depot/\n  - No tests yet.',
      '---\npaths: depot/**\n---\n\n- No tests yet.',
      '- No CI run can reach the card reader.',
    ];
    expect(reported([...notes, ...accepted], { 'kiosk/till.ts': '', 'depot/stock.ts': '' }, GAINED)).toEqual(notes);
  });

  test('is about its own folder in nested instructions', () => {
    const project = projectWithHistory(
      { 'kiosk/CLAUDE.md': 'No tests yet.\n', 'depot/CLAUDE.md': 'No tests yet.\n' },
      GAINED,
    );
    expect(checkRule('no-stale-status', project).findings).toMatchObject([{ path: 'kiosk/CLAUDE.md' }]);
  });

  test('is accepted when the project had some before the note', () => {
    const notes = ['- No tests yet.', '- No kiosk tests yet.'];
    expect(reported(notes, { 'depot/stock.test.ts': 'test();\n' }, GAINED)).toEqual([notes[1]]);
  });
});

test('reports a class that a note says there is none of, once a file is named for it', () => {
  const notes = [
    '- There is no `TideTable` yet.',
    '- There is no `MoonTable` yet.',
    '- Berths come with no `BerthSlot`.',
  ];
  expect(reported(notes, { 'src/BerthSlot.php': '' }, { 'src/TideTable.php': 'class TideTable {}' })).toEqual([
    notes[0],
  ]);
});

test.each([
  '`src/hatch.ts` はまだ存在しない。',
  '`src/hatch.ts` no existe todavía.',
  '`src/hatch.ts` fehlt noch.',
  "`src/hatch.ts` n'existe pas encore.",
  "`src/hatch.ts` hasn't been created.",
])('reports %j', (note) => {
  const files = { '<memory>/MEMORY.md': `- ${note}\n`, 'src/hatch.ts': 'export {};\n' };
  expect(checkRule('no-stale-status', files).messages).toEqual([expect.stringContaining('src/hatch.ts exists')]);
});

test.each([
  ['- TODO: add `useTide`.', 1],
  ['## Known issues\n\n- Each page test needs `useTide` mocked.', 0],
  ['- Bug: the key is read in hatch.ts but absent from `labels.json`.', 0],
])('auto memory, which has no dates, gets for %j this many findings: %i', (note, expected) => {
  const project = projectWithHistory({ 'src/hatch.ts': '\n' }, { 'src/hatch.ts': 'export function useTide() {}\n' });
  project.write({ '<memory>/MEMORY.md': `${note}\n` });
  expect(checkRule('no-stale-status', project).messages).toHaveLength(expected);
});

test('reports a file without an extension that a note calls missing', () => {
  const files = { 'CLAUDE.md': '- `Dockerfile` does not exist yet.\n', Dockerfile: 'FROM scratch\n' };
  expect(checkRule('no-stale-status', files).messages).toEqual([expect.stringContaining('Dockerfile exists')]);
});

test('does not look for the name of several files in the code', () => {
  const notes = [
    '- Blocker: missing go.mod entries for the `Makefile`',
    '- Blocker: missing `tidy_all` in the `Makefile`',
  ];
  const tree = { 'dock/go.mod': 'module dock\n', 'quay/go.mod': 'module quay\n', Makefile: 'all:\n' };
  expect(reported(notes, tree, { Makefile: 'all:\ntidy_all:\n\tls */go.mod\n' })).toEqual([notes[1]]);
});

const UNBUILT = '- `open_hatch()` is not implemented yet.';

test.each([
  ['a.py', 'def open_hatch():\n    raise NotImplementedError\n', []],
  ['a.py', 'def open_hatch():\r\n    pass\r\n', []],
  ['a.rs', 'fn open_hatch() {\n    todo!()\n}\n', []],
  ['a.ts', 'function open_hatch() {\n  throw new Error("not implemented yet");\n}\n', []],
  ['a.py', 'def open_hatch(todo):\n    latch.release()\n\n# TODO: oil it\n', [UNBUILT]],
  ['a.py', 'def open_hatch():\n    pass\n\ndef open_hatch():\n    latch.release()\n', [UNBUILT]],
])('a stub is still to be written: %s %j', (path, code, expected) => {
  expect(reported([UNBUILT], { [path]: code })).toEqual(expected);
});
