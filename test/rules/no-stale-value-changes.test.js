import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { projectWithHistory } from '../support/history.js';
import { checkRule } from '../support/rule.js';

const empty = (folder, names) => Object.fromEntries(names.split(' ').map((name) => [`${folder}/${name}`, name]));

const BEFORE = {
  'src/client.ts': "const scale = connect('https://scale.orchard.test/v1');\nconst grader = 'sorter-small-2';\n",
  'bin/ping.sh': 'curl --max-time 3 "$URL"\n',
  'bin/sync.sh': 'curl "$HOST/crates/weigh-in"\n',
  'src/help.ts': "const help = 'Skip the dry-run first';\n",
  'store.yaml': 'root: /vault4/bins\n',
  'src/routes.ts': "group('crates').post('weigh-in');\n",
  ...empty('src/pickers', 'apple.ts pear.ts plum.ts'),
};
const AFTER = {
  'src/client.ts': BEFORE['src/client.ts'].replace('v1', 'v2').replace('small-2', 'large-3'),
  'src/help.ts': "const help = 'Skip the trial weighing first';\n",
  'store.yaml': 'root: /vault5/bins\n',
  'bin/ping.sh': 'curl --max-time 8 "$URL"\n',
  'bin/sync.sh': 'curl "$HOST/crates/totals"\n',
  ...empty('src/pickers', 'quince.ts fig.ts'),
};

const REPORTED = [
  ['The season runs on three pickers.', 'src/pickers/ has 5 pickers, not three'],
  ['```\n├── src/  ← the late shift (3 pickers)\n```', 'src/pickers/ has 5 pickers, not 3'],
  ['We keep 3 small hand written pickers.', 'src/pickers/ has 5 pickers, not 3'],
  ['En `src/pickers/` hay 3 recolectores.', 'src/pickers/ has 5 recolectores, not 3'],
  ['Weights come from `https://scale.orchard.test/v1`.', 'src/client.ts:1 has "https://scale.orchard.test/v2"'],
  ['Crates are under `/vault4/bins`.', 'store.yaml:1 has "/vault5/bins"'],
  ['Fruit is graded by sorter-small-2.', 'src/client.ts:2 has "sorter-large-3"'],
  ['The ping gives up early (`--max-time 3`).', 'bin/ping.sh:1 has "--max-time 8"'],
];
const ACCEPTED = [
  'Added 3 pickers for the late crop.',
  '```\n├── rota/  ← the late shift (3 pickers)\n```',
  'Start with a `dry-run`.',
  'Spares are under `/vault4/bins.local/*`.',
  'Scales post to `/crates/weigh-in`.',
  '| Use | Never |\n|-|-|\n| the big one | `sorter-small-2` |',
  'There are 3 pickers. Quince and fig are done by hand.',
  'The season runs on four pickers.',
  '2024-03-02: the ping ran with `--max-time 3`.',
  'The ping went from `--max-time 3` to 8.',
];

describe('notes that were right when they were written', () => {
  const notes = [...REPORTED.map(([note]) => note), ...ACCEPTED];
  const pathOf = (note) => `.claude/rules/${String.fromCharCode(97 + notes.indexOf(note))}.md`;
  const noteFiles = Object.fromEntries(notes.map((note) => [pathOf(note), `${note}\n`]));

  function findingsAfter(...commits) {
    const { findings } = checkRule('no-stale-value', projectWithHistory(...commits));
    return (note) => findings.filter(({ path }) => path === pathOf(note)).map(({ message }) => message);
  }

  test('are reported once the code has moved on, unless they are still fair', () => {
    const messagesFor = findingsAfter({ ...BEFORE, ...noteFiles }, AFTER);
    for (const [note, message] of REPORTED)
      expect.soft(messagesFor(note), note).toEqual([expect.stringContaining(message)]);
    for (const note of ACCEPTED) expect.soft(messagesFor(note), note).toEqual([]);
  });

  test('are not judged when git got them after the change', () => {
    const messagesFor = findingsAfter(BEFORE, AFTER, noteFiles);
    expect(notes.filter((note) => messagesFor(note).length > 0)).toEqual([]);
  });
});

test('a folder that was renamed, and a constant that was changed, each get one finding', () => {
  const code = (folder, size) => ({
    'bin/pack.sh': `cd ${folder} && make\n`,
    'crate.ts': `const CRATE_SIZE = ${size};\n`,
  });
  const project = projectWithHistory(
    {
      ...code('src/press', 8),
      'src/press/a.c': 'int a;',
      'CLAUDE.md': '- Build in `src/press`.\n- `crate.ts` has `CRATE_SIZE = 8`.\n',
    },
    { ...code('src/mill', 12), 'src/press/a.c': null, 'src/mill/a.c': 'int a;' },
  );
  rmSync(project.path('src/press'), { recursive: true });
  expect(project.findings()).toEqual(['CLAUDE.md:1 no-stale-reference', 'CLAUDE.md:2 no-stale-value']);
});
