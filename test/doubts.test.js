import { describe, expect, test } from 'vitest';
import { commitEach, projectWithHistory } from './support/history.js';
import { createProject } from './support/project.js';
import { checkRule } from './support/rule.js';

const FOLDER = '.claude/agent-memory/builder';
const INDEX = `${FOLDER}/MEMORY.md`;
const BEFORE = { 'src/scales.ts': 'export function weighCrate(id) {}\n', 'src/dock.ts': 'export {};\n' };
const AFTER = { 'src/scales.ts': null };
const PREAMBLE = 'The night shift stacks the drums by the gate, where the day shift counts and labels them. '.repeat(2);

/** How a rule treats a project: it reports it, reports it only with `doubtful`, or accepts it. */
function verdict(id, project) {
  if (checkRule(id, project).findings.length > 0) return 'reported';
  return checkRule(id, project, { options: { doubtful: true } }).findings.length > 0 ? 'doubtful' : 'accepted';
}

describe.each([
  ['no-stale-symbol', '`weighCrate()`'],
  ['no-stale-reference', '`src/scales.ts`'],
])('%s', (id, name) => {
  const older = (file, text) => verdict(id, projectWithHistory({ ...BEFORE, [`${FOLDER}/${file}`]: text }, AFTER));
  const newer = (text) => verdict(id, projectWithHistory(BEFORE, AFTER, { [INDEX]: text }));

  test.each([
    ['reported', 'crates.md', `- ${PREAMBLE}Each is weighed (by ${name}).\n`],
    ['doubtful', 'crates.md', `- ${PREAMBLE}Since DOCK-41 each is weighed (by ${name}).\n`],
    ['doubtful', 'crates-plan.md', `- ${PREAMBLE}Each is weighed (by ${name}).\n`],
    ['reported', 'crates.md', `Crates come by sea.\n\n- Each is weighed by ${name}.\n`],
    ['doubtful', 'crates.md', `> Since 2026-02-11 the port weighs them.\n\n- Each is weighed by ${name}.\n`],
  ])('a note that came before the change is %s: %s %j', (expected, file, text) => {
    expect(older(file, text)).toBe(expected);
  });

  test.each([
    ['reported', `- Each crate is weighed by ${name}.\n`],
    ['doubtful', `- Each crate is weighed (by ${name}).\n`],
    ['doubtful', `- ${PREAMBLE}Each is weighed by ${name}.\n`],
    ['doubtful', `- Each crate is weighed by ${name}.\n\n## Tolls\n\n- We deleted ${name} for these.\n`],
  ])('a note that came after the change is %s: %j', (expected, text) => {
    expect(newer(text)).toBe(expected);
  });

  test('one plain mention is enough for a finding that several share', () => {
    expect(newer(`- Each is weighed (by ${name}), and ${name} rounds up.\n`)).toBe('reported');
  });
});

test.each([
  ['reported', '`src/tolls/`'],
  ['reported', '`docs/tolls.md`'],
  ['doubtful', '`docs/tolls/`'],
  ['doubtful', '`.github/tolls.md`'],
])('a path that git never had is %s: %s', (expected, path) => {
  const files = { ...BEFORE, 'docs/dock.md': '', '.github/labels.md': '', [INDEX]: `- Tolls are in ${path}.\n` };
  expect(verdict('no-stale-reference', projectWithHistory(files))).toBe(expected);
});

test.each([
  ['reported', '## Tolls\n\n1. Rates go in `src/tolls.ts`.\n'],
  ['doubtful', '## Adding a toll\n\n1. Rates go in `src/tolls.ts`.\n'],
  ['doubtful', 'The first run writes these:\n\n- `src/tolls.ts`\n'],
  ['doubtful', '- The build generates `src/tolls.ts`.\n\n## Rates\n\n- Look them up in `src/tolls.ts`.\n'],
])('a path that the notes around it have yet to make is %s: %j', (expected, note) => {
  expect(verdict('no-stale-reference', projectWithHistory({ ...BEFORE, 'CLAUDE.md': note }))).toBe(expected);
});

test.each([
  ['doubtful', 'src/tides.bin', 'src/dock.ts'],
  ['reported', 'src/tides.bin', 'src/dock.test.ts'],
  ['reported', 'src/tides.ts', 'src/dock.ts'],
])('a deleted file is %s when it is %s and %s still names it', (expected, path, user) => {
  const files = { [path]: 'high, low', [user]: `load('${path}');\n`, [INDEX]: `- Tides come from \`${path}\`.\n` };
  expect(verdict('no-stale-reference', projectWithHistory({ ...BEFORE, ...files }, { [path]: null }))).toBe(expected);
});

test.each([
  ['reported', '- `weighCrate()` is at `src/scales.ts:3`.\n'],
  ['doubtful', '- DOCK-41: `weighCrate()` is at `src/scales.ts:3`.\n'],
  ['reported', '- DOCK-41: `MAX_CRATES = 40`.\n'],
])('a value is %s: %j', (expected, note) => {
  const code = `export const MAX_CRATES = 60;${'\n'.repeat(80)}export function weighCrate(id) {}\n`;
  expect(verdict('no-stale-value', createProject({ 'src/scales.ts': code, [INDEX]: note }))).toBe(expected);
});

test.each([
  ['doubtful', '- `scales.ts` has `weighCrate(id: string)`.\n'],
  ['accepted', '- `stowCrate()` comes last.\n'],
])('code that has only changed its form is %s: %j', (expected, note) => {
  const project = projectWithHistory(
    { 'src/scales.ts': 'function weighCrate(id: string) {}\nfunction stowCrate() {}\n', [INDEX]: note },
    { 'src/scales.ts': 'function weighCrate(id: string, tare = 0) {}\nfunction _stowCrate() {}\n' },
  );
  expect(verdict('no-stale-symbol', project)).toBe(expected);
});

test.each([
  ['doubtful', 'const { rest = slack } = tide;\nwait(rest);\n'],
  ['reported', 'wait(tide.rest);\n'],
])('quoted code is %s once its file reads %j', (expected, code) => {
  const project = projectWithHistory(
    { [INDEX]: '- `dock.ts` calls `wait(tide.rest ?? slack)`.\n', 'dock.ts': 'wait(tide.rest ?? slack);\n' },
    { 'dock.ts': code },
  );
  expect(verdict('no-stale-symbol', project)).toBe(expected);
});

test.each([
  ['reported', ['src/a/routes.ts']],
  ['doubtful', ['src/a/routes.ts', 'src/b/routes.ts']],
])('a bare name is %s after the deletion of %j', (expected, paths) => {
  const files = (content) => Object.fromEntries(paths.map((path) => [path, content]));
  const project = projectWithHistory(
    { ...files('export {};\n'), [INDEX]: '- Tolls go in `routes.ts`.\n' },
    files(null),
  );
  expect(verdict('no-stale-reference', project)).toBe(expected);
});

test('a bare name that several files had is doubtful, even if one of them moved', () => {
  const [first, second] = ['export * from "./cranes";\n', 'export const tolls = [1, 2, 3];\n'];
  const project = projectWithHistory(
    { 'src/a/index.ts': first, 'src/b/index.ts': second },
    { 'src/a/index.ts': null, 'src/b/index.ts': null, 'src/all.ts': first, [INDEX]: '- Never add an `index.ts`.\n' },
  );
  expect(verdict('no-stale-reference', project)).toBe('doubtful');
});

test.each([
  ['reported', { 'src/scales.ts': null, 'src/weights.ts': BEFORE['src/scales.ts'] }],
  ['doubtful', AFTER],
])('a path that an older note gives in passing is %s after %j', (expected, change) => {
  const note = { [`${FOLDER}/crates-plan.md`]: `- ${PREAMBLE}Each is weighed (by \`src/scales.ts\`).\n` };
  expect(verdict('no-stale-reference', projectWithHistory({ ...BEFORE, ...note }, change))).toBe(expected);
});

test.each([
  ['reported', [{ ...BEFORE, 'docs/dock.md': '- Each is weighed (by `weighCrate()`).\n' }, AFTER]],
  ['doubtful', [BEFORE, AFTER, { 'docs/dock.md': '- Each is weighed (by `weighCrate()`).\n' }]],
])('an imported note is %s, as git dates it', (expected, steps) => {
  expect(verdict('no-stale-symbol', projectWithHistory({ 'CLAUDE.md': '@docs/dock.md\n' }, ...steps))).toBe(expected);
});

test('an imported note is dated in a clone that lies in a folder called memory', () => {
  const note = { 'CLAUDE.md': '@docs/dock.md\n', 'docs/dock.md': '- Each is weighed (by `weighCrate()`).\n' };
  const project = commitEach(createProject({}, { folder: 'agent-memory' }), { ...BEFORE, ...note }, AFTER);
  expect(verdict('no-stale-symbol', project)).toBe('reported');
});

const VISITS = [1, 2, 3, 4, 5].map((day) => `- The inspector came on 2026-01-0${day}.\n`).join('');

test.each([
  ['reported', '- Bug: `scales.ts` adds `tare + 12`.\n'],
  ['doubtful', `- Bug: \`scales.ts\` is out. ${PREAMBLE}Compare \`tare + 12\`.\n`],
  ['doubtful', `- Bug: \`scales.ts\` adds \`tare + 12\`.\n${VISITS}`],
  ['reported', `- Bug: \`scales.ts\` still adds \`tare + 12\`.\n${VISITS}`],
])('a fault whose code has gone is %s: %j', (expected, note) => {
  const project = projectWithHistory(
    { 'src/scales.ts': 'const net = tare + 12;\n', [`${FOLDER}/crates.md`]: note },
    { 'src/scales.ts': 'const net = tare;\n' },
  );
  expect(verdict('no-stale-status', project)).toBe(expected);
});

test.each([
  ['reported', 'const net = tare;\n'],
  ['doubtful', 'export const fudgeFactor = 12;\n'],
])('a fault with a name that has left its file is %s when another has %j', (expected, other) => {
  const project = projectWithHistory(
    { 'src/scales.ts': 'const fudgeFactor = 12;\n', [INDEX]: '- Bug: `scales.ts` adds a `fudgeFactor`.\n' },
    { 'src/scales.ts': 'export {};\n', 'src/dock.ts': other },
  );
  expect(verdict('no-stale-status', project)).toBe(expected);
});

test.each([
  ['one note', 'crates.md', `- Bug: \`scales.ts\` is out. ${PREAMBLE}Compare \`tare + 12\`. \`dock.ts\` is missing.\n`],
  [
    'an item',
    'crates.md',
    `- Bug: \`scales.ts\` is out. ${PREAMBLE}Compare \`tare + 12\`.\n  - \`dock.ts\` is missing.\n`,
  ],
  [
    'a log',
    'review-log.md',
    `- TODO: \`scales.ts\` is out. ${PREAMBLE}Compare \`tare + 12\`.\n- TODO: \`dock.ts\` is missing.\n`,
  ],
])('a doubtful fault does not hide a sure one in %s', (_, name, note) => {
  const project = projectWithHistory(
    { 'src/scales.ts': 'const net = tare + 12;\n', [`${FOLDER}/${name}`]: note },
    { 'src/scales.ts': 'const net = tare;\n', 'src/dock.ts': 'export {};\n' },
  );
  expect(checkRule('no-stale-status', project).messages).toEqual([expect.stringContaining('src/dock.ts exists')]);
});

const OWN_NOTES = ['Ropes fray', 'Gulls nest', 'Cranes rust', 'Barges list', 'Pilots wait', 'Tugs idle']
  .map((words, at) => `- ${words} at berth ${at + 2}\n`)
  .join('');

test.each([
  ['doubtful', '- Manifests are stored in `manifests/` as CSV\n', OWN_NOTES],
  ['reported', '- Manifests are stored in `manifests/` as CSV\n', ''],
  ['reported', '- Never edit the tide tables by hand.\n', OWN_NOTES],
])('a lone repeat is %s: %j', (expected, line, others) => {
  const project = createProject({ 'CLAUDE.md': line, '<memory>/MEMORY.md': line + others });
  expect(verdict('no-duplicate-instruction', project)).toBe(expected);
});

test('word-for-word copies that are strewn through much of a file are each reported', () => {
  const [first, second] = [
    '- Manifests are stored in `manifests/` as CSV\n',
    '- Tolls are billed by `tolls.ts` in cents\n',
  ];
  const project = createProject({ 'CLAUDE.md': first + second, '<memory>/MEMORY.md': first + OWN_NOTES + second });
  expect(checkRule('no-duplicate-instruction', project).findings).toMatchObject([{ line: 1 }, { line: 8 }]);
});

describe('repeats that stand together', () => {
  const INSTRUCTIONS = [
    'Cranes lift sealed drums onto the outer quay before dawn',
    'Pilots board inbound tankers beside the northern buoy',
    'Customs officers stamp every paper manifest inside the gatehouse',
    'Tugs: diesel, twin screw',
    'Ropes: hemp, tarred, spliced',
  ];
  const list = (lines) => lines.map((line) => `- ${line}\n`).join('');
  const OTHERS = list(Array.from({ length: 20 }, (_, at) => `Berth ${at + 2} takes barges`));

  test.each([
    ['reported', INSTRUCTIONS.slice(0, 3)],
    ['doubtful', INSTRUCTIONS.slice(0, 3).map((line, at) => (at > 0 ? `${line} during winter` : line))],
    ['doubtful', ['Tugs: diesel, twin screw', 'Ropes: tarred']],
  ])('are %s: %j', (expected, lines) => {
    const memory = `## Port\n\n${list(lines)}\n## Berths\n\n${OTHERS}`;
    const project = createProject({ 'CLAUDE.md': list(INSTRUCTIONS), '<memory>/MEMORY.md': memory });
    expect(verdict('no-duplicate-instruction', project)).toBe(expected);
  });
});

describe('a doubtful finding', () => {
  const NOTE = '- Each crate is weighed (by `weighCrate()`).';
  const build = (text, files = {}) => projectWithHistory(BEFORE, AFTER, { 'CLAUDE.md': `${text}\n`, ...files });
  const STRICT = { 'memlint.config.json': '{ "extends": "strict" }' };

  test('is reported by the strict preset', () => {
    expect(build(NOTE).findings()).toEqual([]);
    expect(build(NOTE, STRICT).findings()).toEqual(['CLAUDE.md:1 no-stale-symbol']);
  });

  test('keeps the comment that suppresses it in use', () => {
    const comment = ' <!-- memlint-disable-line no-stale-symbol -->';
    expect(build(NOTE + comment).findings()).toEqual([]);
    expect(build(`- Each crate is weighed.${comment}`).findings()).toEqual(['CLAUDE.md:1 null']);
  });
});
