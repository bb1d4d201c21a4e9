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
      '- `weighCrate()` で毎朝すべての木箱の重さを量ってから倉庫へ移動する。',
    ];
    expect(reported('no-stale-symbol', notes, older)).toEqual(notes);
  });

  test('is accepted where a note calls it gone or unwanted', () => {
    const notes = [
      '- `weighCrate()` (TODO)',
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
      '## 수정한 파일\n\n- `weighCrate()`',
      '## Cambios recientes en el muelle\n\n- `weighCrate()` redondea',
    ];
    expect(reported('no-stale-symbol', notes, newer)).toEqual([]);
  });

  test('is accepted in an older note whose clause ends by calling it gone', () => {
    const notes = ['- The clumsy `weighCrate()` of the first harbour office is gone.'];
    expect(reported('no-stale-symbol', notes, older)).toEqual([]);
  });
});

test('an index is told of a topic that it points to in vain', () => {
  const notes = [
    '- Detailed tolls → `tolls.md`',
    '- Ver la lista completa en `tolls.md`.',
    '- Voir `tolls.md` pour la liste.',
    '- Полный список см. в `tolls.md`.',
    '- 详见 `tolls.md`。',
    '- 全件は `tolls.md` を参照。',
    '- 전체 목록은 `tolls.md` 참고.',
  ];
  const others = ['- El informe se llama `tolls.md`.'];
  expect(reported('no-stale-reference', [...notes, ...others], createProject)).toEqual(notes);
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
    const past = ['- Bug: antes `scales.ts` sumaba `tare + 12`.', '- Bug : avant, `scales.ts` ajoutait `tare + 12`.'];
    expect(reported('no-stale-status', [...open, ...past], mended)).toEqual(open);
  });

  test('is no condition for a word that means "if" in another language', () => {
    const claims = ['- `dock.ts` no existe, y se nota.', '- `dock.ts` is missing, so the crane falls back.'];
    const notes = [...claims, '- Se `dock.ts` não existe, gere outro.', '- Falls `dock.ts` fehlt, neu bauen.'];
    expect(reported('no-stale-status', notes, (files) => createProject({ ...BEFORE, ...files }))).toEqual(claims);
  });

  test('does not call a file missing by saying that it is unused, or by denying something else', () => {
    const claims = ['- Bug: there is no `dock.ts`.', '- Bug: falta `dock.ts`.'];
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
      '- #41 仍未关闭。',
      '- #41 はオープン中。',
      '- #41은 열려 있음.',
    ];
    const closing = (files) => {
      const project = projectWithHistory({ ...BEFORE, ...files });
      commitEach(project, AFTER).git('commit', '--amend', '-m', 'Fixes #41');
      return project;
    };
    expect(reported('no-stale-status', [...notes, '- La tarea #41 no está abierta.'], closing)).toEqual(notes);
  });
});

test('a line is cited with its counter after it, and a length is not a line', () => {
  const notes = [
    '- `weighCrate()` 在 `scales.ts` 第 3 行。',
    '- `weighCrate()`（`scales.ts` 3行目）',
    '- `weighCrate()` (`scales.ts` 3-5행)',
    '- `weighCrate()`: línea 3 de `scales.ts`',
  ];
  const build = (files) => createProject({ 'src/scales.ts': `${'\n'.repeat(40)}function weighCrate() {}\n`, ...files });
  const lengths = ['- `weighCrate()`（`scales.ts` 3行）'];
  expect(reported('no-stale-value', [...notes, ...lengths], build)).toEqual(notes);
});

test('a count may have a counter and no noun', () => {
  const cranes = (names) => Object.fromEntries(names.map((name) => [`src/cranes/${name}.ts`, '']));
  const project = projectWithHistory(
    { ...cranes(['east', 'west', 'north']), ...indexesOf(['- `src/cranes/`（3個）']) },
    cranes(['south', 'spare']),
  );
  expect(checkRule('no-stale-value', project).messages).toEqual([expect.stringContaining('has 5 entries, not 3')]);
});

test('a status report may name its subject last', () => {
  const reports = [
    '## Estado de la Fase 2\n\n- Añadido el peaje\n- 58 pruebas pasan',
    '## Status da Fase 2\n\n- Adicionado o pedágio\n- 58 testes passando',
    '## État de la phase 2\n\n- Ajouté le péage\n- 58 tests passent',
  ];
  const files = indexesOf([...reports, '## Estado del pedido\n\n- Un pedido pasa de abierto a pagado']);
  expect(checkRule('no-session-context', files).findings.map(({ text }) => text)).toEqual(reports);
});
