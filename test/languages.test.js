// What the rules about out-of-date notes do in English, they do in the other languages that they have cues for.
import { describe, expect, test } from 'vitest';
import { commitEach, projectWithHistory } from './support/history.js';
import { createProject } from './support/project.js';
import { checkRule } from './support/rule.js';

/** Each note gets an index of its own. */
const indexesOf = (notes) =>
  Object.fromEntries(notes.map((note, at) => [`.claude/agent-memory/a${at + 10}/MEMORY.md`, `${note}\n`]));

function reported(id, notes, build) {
  const files = indexesOf(notes);
  return [...new Set(checkRule(id, build(files)).findings.map(({ path }) => files[path].trimEnd()))];
}

const BEFORE = { 'src/scales.ts': 'export function weighCrate(id) {}\n', 'src/dock.ts': 'export {};\n' };
const AFTER = { 'src/scales.ts': null };
const older = (files) => projectWithHistory({ ...BEFORE, ...files }, AFTER);
const newer = (files) => projectWithHistory(BEFORE, AFTER, files);

describe('a name that has gone', () => {
  test('is reported beside a word that is a cue only in another language', () => {
    const notes = [
      '- La balanza es `weighCrate()`.',
      '- `weighCrate()` pesa todo el lote.',
      '- `weighCrate()` has a lint suppression.',
      '- `weighCrate()` does the unit substitution.',
    ];
    expect(reported('no-stale-symbol', notes, newer)).toEqual(notes);
  });

  test('is reported in an older note when the cue is as far off as it would be in letters', () => {
    const notes = [
      '- 旧码头的货物每天早上都要先经过海关检查再交给 `weighCrate()` 称重。',
      '- 按计划 12 用 `weighCrate()` 称重。',
      '- `weighCrate()` works out the total of the load whenever a crate is removed.',
    ];
    expect(reported('no-stale-symbol', notes, older)).toEqual(notes);
  });

  test('is accepted where a note calls it gone or unwanted', () => {
    const notes = [
      '- `weighCrate()` (TODO)',
      '- `weighCrate()` (todo)',
      '- Suppression : `weighCrate()`',
      '- `weighCrate()` is now called `weigh()`.',
      '- Una bilancia, ad es. `weighCrate()`.',
      '- `weighCrate()` a disparu.',
      '- `weighCrate()`는 없어졌다.',
      '- No hace falta `weighCrate()`.',
      '- `weighCrate()` ya no se usa.',
      '- `weighCrate()` nao existe.',
      '- A balanca nao precisa de `weighCrate()`.',
      '- `weighCrate()` не нужен.',
      '## Umbenennungen\n\n- `weighCrate()`',
      '## 反模式\n\n- 每次都调用 `weighCrate()`',
    ];
    expect(reported('no-stale-symbol', notes, newer)).toEqual([]);
  });

  test('is accepted in an older note whose last word, the verb, calls it gone', () => {
    const notes = ['- `weighCrate()` は、重さを量るのが遅いため、来月には削除する。'];
    expect(reported('no-stale-symbol', notes, older)).toEqual([]);
  });
});

describe('a bug or a gap', () => {
  const mended = (files) =>
    projectWithHistory(
      { 'src/scales.ts': 'const net = tare + 12;\n', ...files },
      { 'src/scales.ts': 'const net = tare;\n' },
    );

  test('is open when it is called not fixed', () => {
    const open = [
      '- Bug, not fixed: `scales.ts` adds `tare + 12`.',
      '## Probleme (nicht behoben)\n\n- `scales.ts` addiert `tare + 12`.',
      '## Problèmes non corrigés\n\n- `scales.ts` ajoute `tare + 12`.',
      '## Проблемы (не исправлены)\n\n- `scales.ts` прибавляет `tare + 12`.',
      '- Fehler: `tare + 12` in `scales.ts` ersetzen.',
      '- 버그 (미완료): `scales.ts`가 `tare + 12`를 더함.',
    ];
    const closed = [
      '- Bug, fixed: `scales.ts` adds `tare + 12`.',
      '## Probleme (behoben)\n\n- `scales.ts`: `tare + 12`',
    ];
    expect(reported('no-stale-status', [...open, ...closed], mended)).toEqual(open);
  });

  test('is open when it happens before something, and past when it was so before', () => {
    const open = [
      '- Bug: `scales.ts` suma `tare + 12` antes de redondear.',
      '- Bug: `scales.ts` soma `tare + 12` antes do envio.',
      "- Bug : `scales.ts` ajoute `tare + 12` avant d'arrondir.",
    ];
    const past = [
      '- Bug: antes `scales.ts` sumaba `tare + 12`.',
      '- Bug : avant, le fichier `scales.ts` ajoutait `tare + 12`.',
    ];
    expect(reported('no-stale-status', [...open, ...past], mended)).toEqual(open);
  });

  test('is no condition for a word that means "if" in another language', () => {
    const claims = ['- `dock.ts` no existe, y se nota.'];
    const notes = [...claims, '- Se seu `dock.ts` não existe, gere outro.', '- Neu bauen, falls dort `dock.ts` fehlt.'];
    expect(reported('no-stale-status', notes, (files) => createProject({ ...BEFORE, ...files }))).toEqual(claims);
  });

  test('does not call a file missing by saying that it is unused, or by denying something else', () => {
    const claims = [
      '- Bug: there is no `dock.ts`.',
      '- Bug: there is no `dock.ts` in the repo yet.',
      '- Bug: falta `dock.ts`.',
    ];
    const others = [
      '- Bug: `dock.ts` is never imported.',
      '- Bug: the crane does not use `dock.ts`.',
      '- Bug: la grúa no usa `dock.ts`.',
      '- Bug: we promise no `dock.ts` rewrite.',
    ];
    const together = (files) => projectWithHistory({ 'README.md': '' }, { ...BEFORE, ...files });
    expect(reported('no-stale-status', [...claims, ...others], together)).toEqual(claims);
  });

  test('is a ticket that is still called open', () => {
    const notes = [
      '- La tarea #41 sigue abierta.',
      '- La story #41 reste ouverte.',
      '- Story #41 ist noch offen.',
      '- #41 仍未合并。',
      '- #41 は未マージ。',
      '- #41은 미해결.',
    ];
    const closing = (files) => {
      const project = projectWithHistory({ ...BEFORE, ...files });
      commitEach(project, AFTER).git('commit', '--amend', '-m', 'Fixes #41');
      return project;
    };
    expect(
      reported(
        'no-stale-status',
        [
          ...notes,
          '- La tarea #41 no está abierta.',
          '- #41 はオープンソース版の話。',
          '- #41: в работе с датами только UTC.',
        ],
        closing,
      ),
    ).toEqual(notes);
  });
});

test('a row of data is no line of the source', () => {
  const notes = ['- `scales.ts` の `weighCrate()` は表の2行目から読む。', '- `scales.ts` 1000행 단위로 읽는다.'];
  const build = (files) => createProject({ 'src/scales.ts': `${'\n'.repeat(40)}function weighCrate() {}\n`, ...files });
  expect(reported('no-stale-value', notes, build)).toEqual([]);
});

test('a measure is no count of a folder', () => {
  const cranes = (names) => Object.fromEntries(names.map((name) => [`src/cranes/${name}.ts`, '']));
  const grown = (files) =>
    projectWithHistory({ ...cranes(['east', 'west', 'north']), ...files }, cranes(['south', 'spare']));
  const counts = ['- `src/cranes/` has 3 drivers.'];
  const measures = [
    '- Whatever is in `src/cranes/` is tried 3 times.',
    '- `src/cranes/` may wait 3 seconds.',
    '- `src/cranes/` lifts 1,003 crates.',
    '- `src/cranes/` の同時実行数は3個。',
  ];
  expect(reported('no-stale-value', [...counts, ...measures], grown)).toEqual(counts);
});

test('a lasting section is no status report for a word of its title', () => {
  const notes = [
    '## Gestión de estado\n\n- Implementado con un almacén por muelle.\n- Los selectores van junto al almacén.',
    '## Architektur (Stand: 2026-03-02)\n\n- Der Hafenserver ist ein Monolith.',
    '## テストの更新\n\n- スナップショットは作り直す。',
    '## Nicht committet\n\n- Die Schlüssel des Hafens bleiben lokal.',
  ];
  expect(reported('no-session-context', notes, createProject)).toEqual([]);
});
