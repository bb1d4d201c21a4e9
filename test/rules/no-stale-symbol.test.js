import { describe, expect, test } from 'vitest';
import { commitEach, projectWithHistory } from '../support/history.js';
import { checkRule } from '../support/rule.js';

const INDEX = '.claude/agent-memory/builder/MEMORY.md';
const check = (...steps) => checkRule('no-stale-symbol', projectWithHistory(...steps));
const namesOf = ({ findings }) => findings.map(({ text }) => text);

test('reports a name that each language declared, with the commit that removed it', () => {
  const sources = {
    'a.ts': ['export async function weighCrate(id: string) {}', 'weighCrate'],
    'b.py': ['def stack_pallet(rows):\n    pass', 'stack_pallet'],
    'c.go': ['func (d *Dock) OpenHatch(n int) error {\n}', 'OpenHatch'],
    'd.rs': ['pub const MAX_BERTHS: usize = 4;', 'MAX_BERTHS'],
    'E.java': ['  public Tally countDrums(int bay) {\n  }', 'countDrums'],
    'f.rb': ['class TideTable\nend', 'TideTable'],
    'g.sh': ['LOCK_SUFFIX="x"', 'LOCK_SUFFIX'],
    'i.js': ['open(process.env.DOCK_GATE);', 'DOCK_GATE'],
    'j.tsx': ['const [openBay, setOpenBay] = useState(0);', 'openBay'],
    'k.swift': ['enum Tide { LowWater, HighWater }', 'HighWater'],
    'L.cs': ['  public Match FindBuoy(string s) {\n  }', 'FindBuoy'],
    'm.sh': ['LOG_TIDE() {\n}', 'LOG_TIDE'],
    'n.ts': ['  static moorBarge<T>(f: () => T): T {\n  }', 'moorBarge'],
    'h.css': ['.berthRow {\n}', 'berthRow'],
  };
  const files = (content) => Object.fromEntries(Object.entries(sources).map(([path, [code]]) => [path, content(code)]));
  const names = Object.values(sources).map(([, name]) => name);
  const note = names.map((name) => `- Use \`${name}\`.\n`).join('');
  const result = check(
    { [INDEX]: note, ...files((code) => `${code}\n`) },
    files(() => '\n'),
  );
  expect(namesOf(result)).toEqual(names);
  expect(result.messages[0]).toMatch(/^"weighCrate" was removed from a.ts in [\da-f]{7} \(2026-03-02\)\./);
});

test("takes no keyword, and no library's type, for a name that the project declared", () => {
  const note = '- Use `interface` for shapes.\n- Share one `RadioClient`.\n- Calls go through `harbourRadio`.\n';
  const result = check(
    {
      [INDEX]: note,
      'a.ts': 'export interface Crate {}\nconst field = {\n  interface: 1,\n};\n',
      'b.cs': '  static readonly RadioClient harbourRadio = new();\n',
    },
    { 'a.ts': null, 'b.cs': null },
  );
  expect(namesOf(result)).toEqual(['harbourRadio']);
});

describe('a name that is replaced in its line', () => {
  const after = (path, code, note) =>
    check(
      { [INDEX]: `- Look at \`${note}\`.\n`, [path]: `${code}\n` },
      { [path]: `${code.replace(/berth_?slot/i, 'Quay')}\n` },
    ).messages;

  test.each([
    ['a.go', 'type Dock struct {\n\tName string\n\tBerthSlot int\n}', 'Dock.BerthSlot'],
    ['a.go', 'type Dock interface {\n\tBerthSlot(ctx Context) error\n}', 'BerthSlot'],
    ['a.go', 'const (\n\tOpen Kind = iota\n\tBerthSlot\n)', 'BerthSlot'],
    ['a.rs', 'pub enum Place {\n    Yard,\n    Berthslot,\n}', 'Place::Berthslot'],
    ['a.rs', 'macro_rules! berth_slot {\n    () => {};\n}', 'berth_slot!'],
    ['A.java', 'public enum Place {\n    YARD,\n    BERTHSLOT\n}', 'Place.BERTHSLOT'],
    ['A.cs', 'public enum Place\n{\n    BerthSlot,\n}', 'BerthSlot'],
    ['A.cs', 'class Dock\n{\n    public bool BerthSlot => true;\n}', 'BerthSlot'],
    ['a.swift', 'enum Place {\n    case berthSlot(id: Int)\n}', '.berthSlot(id:)'],
    ['a.dart', 'class Dock {\n  factory Dock.berthSlot(Map m) => Dock();\n}', 'Dock.berthSlot'],
    ['a.php', 'class Dock {\n  protected array $berthSlot = [];\n}', '$berthSlot'],
    ['a.rb', 'class Dock\n  has_many :berth_slot, through: :quays\nend', 'berth_slot'],
    ['a.rb', 'class Dock\n  def berthslot?\n  end\nend', 'Dock#berthslot?'],
    ['a.py', 'class Dock(Base):\n    __tablename__ = "berth_slot"', 'berth_slot'],
    ['a.c', 'typedef struct {\n  int n;\n} berth_slot;', 'berth_slot'],
  ])('is reported in %s: %j', (path, code, note) => {
    expect(after(path, code, note)).toEqual([expect.stringMatching(/^"berth_?slot" /i)]);
  });

  test.each([
    ['a.ts', "enum Tide {\n  Low,\n}\nimport {\n  berthSlot,\n} from 'docks';"],
    ['A.java', 'enum Tide {\n  LOW;\n  void rise() {\n    berthSlot(3);\n  }\n}'],
    ['a.go', 'func moor() {\n\tberthSlot(3)\n}'],
    ['a.go', 'type Dock struct {\n\tberthSlot.Base\n}'],
    ['a.kt', 'class Dock : Frame() {\n  override fun berthSlot() {}\n}'],
    ['a.dart', 'class Dock extends Frame {\n  @override\n  void berthSlot() {}\n}'],
  ])('is accepted where %s has it from a library: %j', (path, code) => {
    const removed = code.replace(/\n[^\n]*@override/, '').replace(/\n.*berthSlot.*/, '');
    const project = projectWithHistory({ [INDEX]: '- Look at `berthSlot`.\n', [path]: code }, { [path]: removed });
    expect(checkRule('no-stale-symbol', project).messages).toEqual([]);
  });

  test.each([
    ['def berth_slot(id):\n  return id', 'became "Quay"'],
    ['const berth_slot = 4;\nlet a;\nmoor(berth_slot);', 'became "Quay"'],
    ['type Dock = {\n  berth_slot: string;\n};', 'was removed'],
  ])('in %j, %s', (code, verdict) => {
    const note = { [INDEX]: '- Look at `berth_slot`.\n' };
    const { messages } = check({ ...note, 'a.src': code }, { 'a.src': code.replaceAll('berth_slot', 'Quay') });
    expect(messages).toEqual([expect.stringContaining(verdict)]);
  });

  test("is no member of what is not the project's", () => {
    const { messages } = check(
      { [INDEX]: '- Commit `Cargo.lock`.\n- Use `Promise.all`.\n', 'a.ts': 'let lock = 1;\nlet all = Promise;\n' },
      { 'a.ts': 'let tide = Promise;\n' },
    );
    expect(messages).toEqual([]);
  });
});

describe('after a function has gone', () => {
  const BEFORE = { 'src/dock.ts': "import { useTide } from 'tides';\nexport function weighCrate(id) {}\n" };
  const AFTER = { 'src/dock.ts': '// weighCrate was slow.\n', 'docs/dock.md': 'Call `weighCrate`.\n' };
  const linesOf = (notes) => {
    const files = Object.fromEntries(notes.map((note, at) => [`.claude/rules/r${at + 10}.md`, `${note}\n`]));
    return check({ ...BEFORE, ...files }, AFTER).findings.map(({ path }) => files[path].trimEnd());
  };

  test('reports it in any language and any markup', () => {
    const notes = [
      '- `Dock.weighCrate(id)` rounds up.',
      '- Always go through weighCrate.',
      '- The steps are `lift/weighCrate/stow`.',
      '- Read `weighCrate.cache` first.',
      '## Roadmap\n\n- Batch the calls of `weighCrate`.',
      '- 重量は`weighCrate()`で計算する。',
      '- Вес считает `weighCrate`.',
      '- `weighCrate` rounds up; the manual override was removed.',
      '- Missing labels make `weighCrate` throw.',
      '- Upcoming loads go to `weighCrate`, a Future.',
      '- Odd loads (e.g. drums) go to `weighCrate`.',
      '\uFEFF## Dock\r\n\r\n- The weight comes\r\n  from `weighCrate`.',
      '```ts\nawait weighCrate(7);\n```',
    ];
    expect(linesOf(notes)).toEqual(notes);
  });

  test('accepts a note that allows for it, and names that were never the project’s own', () => {
    expect(
      linesOf([
        '- `weighCrate` was removed.',
        '- Use `scale()`, not `weighCrate`.',
        '- ~~`weighCrate`~~',
        '- See `tools/weighCrate.py` and `/api/weighCrate`.',
        '## Never do\n\n- Call `weighCrate`.',
        '## Session log\n\n- Tuned `weighCrate`.',
        '- Short names, e.g. `weighCrate`.',
        '- Kurze Namen, z. B. `weighCrate`.',
        '- A faster `weighCrate` is planned.',
        '- `weighCrate` 추가 예정.',
        '- We got rid of `weighCrate`.',
        '- Quitamos `weighCrate`.',
        '- `weighCrate` 已删除。',
        '- `weighCrate` は廃止。',
        '- `weighCrate` 삭제됨.',
        '- `weighCrate` fue eliminada.',
        '- `weighCrate` foi removida.',
        '- `weighCrate` wurde entfernt.',
        '- `weighCrate` a été supprimée.',
        '- `weighCrate` удалена.',
        '- Prefer `useTide` and `sortCargo`.',
      ]),
    ).toEqual([]);
  });

  test('trusts a later note that speaks of a change anywhere, and reads auto memory', () => {
    const project = projectWithHistory(BEFORE, AFTER, {
      [INDEX]: '- `weighCrate` rounds up. That is slow. So we deleted the scales.\n',
      '<memory>/MEMORY.md': '- `weighCrate` rounds up.\n',
    });
    expect(checkRule('no-stale-symbol', project).findings).toMatchObject([{ path: '<memory>/MEMORY.md' }]);
  });

  test('accepts it once it has come back', () => {
    const project = projectWithHistory({ ...BEFORE, [INDEX]: '- `weighCrate` rounds up.\n' }, AFTER);
    expect(
      checkRule('no-stale-symbol', commitEach(project, { 'lib/scales.ts': BEFORE['src/dock.ts'] })).findings,
    ).toEqual([]);
  });
});

test.each([
  ['`weigh()`', ['weigh']],
  ['`Scales`', ['Scales']],
  ['`Dock.weigh`', ['weigh']],
  ['`weigh`', []],
])('in auto memory, a name of one word such as %s has to look like code: %j', (name, expected) => {
  const project = projectWithHistory(
    { 'a.py': 'class Scales:\n  def weigh(self):\n    pass\n' },
    { 'a.py': 'class Dock:\n  pass\n' },
  );
  project.write({ '<memory>/MEMORY.md': `- Crates go through ${name}.\n` });
  expect(namesOf(checkRule('no-stale-symbol', project))).toEqual(expected);
});

test('suggests the new name for each mention, and gives the names of one note one finding', () => {
  const { findings } = check(
    {
      [INDEX]: '- `weighCrate` and `MAX_LOAD`.\n- Cache `weighCrate()`.\n',
      'a.ts': 'const MAX_LOAD = 9;\nfunction weighCrate(id) {}\n',
    },
    { 'a.ts': 'function weighCargo(id) {}\n' },
  );
  expect(findings).toMatchObject([
    {
      message: expect.stringMatching(/^"weighCrate" became "weighCargo" in a.ts in .*\. "MAX_LOAD" went too\./),
      fixable: false,
      suggestions: [{ output: '- `weighCargo` and `MAX_LOAD`.\n- Cache `weighCargo()`.\n' }],
    },
    { line: 2 },
  ]);
});

test('says where a name has gone that a note puts in a file', () => {
  const code = 'export function weighCrate(id) {}\n';
  const { messages } = check(
    { [INDEX]: '- `weighCrate` in `dock.ts` rounds up.\n', 'dock.ts': `${code}let a;\n`, 'scales.ts': 'let b;\n' },
    { 'dock.ts': 'let a;\n', 'scales.ts': `let b;\n${code}` },
  );
  expect(messages).toEqual([expect.stringMatching(/^"weighCrate" left dock.ts in .*, and is now in scales.ts\./)]);
});

test('reports a name that has left the file which its note is about, while others still have one like it', () => {
  const code = 'function onHoist() {}\n';
  const { messages } = check(
    {
      [INDEX]: '## CranePanel\n\n- The siren starts in `onHoist`.\n\n## Style\n\n- Keep `onHoist` short.\n',
      'CranePanel.ts': `${code}let a;\n`,
      'winch.ts': code,
    },
    { 'CranePanel.ts': 'let a;\n' },
  );
  expect(messages).toEqual([expect.stringMatching(/^"onHoist" was removed from CranePanel.ts in /)]);
});

test('a comment whose first line changed hides no later removal', () => {
  const source = (title, code) => `/* ${title}\n */\nlet a;\n${code}`;
  const result = check(
    { [INDEX]: '- Use `weighCrate`.\n', 'a.ts': source('Scales', 'function weighCrate() {}\n') },
    { 'a.ts': source('Dock', '') },
  );
  expect(namesOf(result)).toEqual(['weighCrate']);
});

test('a migration that drops a column does not drop its table', () => {
  const result = checkRule('no-stale-symbol', {
    [INDEX]: '- Loads are in `crate_loads`.\n- Sort by `net_mass`.\n- Group by `bay_code`.\n',
    'migrations/1.py': 'def upgrade():\n  op.drop_column("crate_loads", "net_mass")\n',
    'db/migrate/2.rb': 'remove_column :berths, :bay_code\n',
  });
  expect(namesOf(result)).toEqual(['net_mass', 'bay_code']);
});

test('reports quoted code only where the note says which file had it', () => {
  const result = check(
    {
      [INDEX]: '- `dock.ts` skips `berth.depth < 3`.\n- Write `berth.depth < 3` for shallows.\n',
      'dock.ts': 'if (berth.depth<3) go();\n',
    },
    { 'dock.ts': 'go(berth.depth);\n' },
  );
  expect(result.findings).toMatchObject([{ line: 1, text: 'berth.depth < 3' }]);
});

test.each([
  ['a.py', 'except CraneError:'],
  ['a.py', '    raise CraneError("jammed")'],
  ['a.py', '    assert CraneError(load)'],
  ['a.go', '\tdefer CraneError()'],
  ['a.swift', '    try CraneError(load)'],
  ['a.rb', '  CraneError :jammed'],
])('in %s, %j only uses a name', (path, line) => {
  expect(namesOf(check({ [INDEX]: '- Expect `CraneError`.\n', [path]: `${line}\n` }, { [path]: '\n' }))).toEqual([]);
});

test('a table is gone once a migration drops it, with or without history', () => {
  const result = checkRule('no-stale-symbol', {
    [INDEX]: '- Loads are in `crate_loads`.\n- Tides are in `tide_marks`.\n- Berths are in `berth_slots`.\n',
    'migrations/1.sql': 'CREATE TABLE crate_loads (id int);\nCREATE TABLE tide_marks (id int);\n',
    'migrations/2.sql':
      'DROP TABLE IF EXISTS crate_loads;\nDROP TABLE tide_marks;\nCREATE TABLE tide_marks (at date);\n',
    'migrations/3.py':
      'def upgrade():\n  op.create_table("berth_slots")\ndef downgrade():\n  op.drop_table("berth_slots")\n',
  });
  expect(result.messages).toEqual(['"crate_loads" was dropped by migrations/2.sql. Update or remove the note.']);
});

test.each(['-- +goose Down', '-- migrate:down', '-- +migrate Down\r', '-- Down Migration', '# --- !Downs'])(
  'what follows %j in a migration only undoes it',
  (mark) => {
    const result = checkRule('no-stale-symbol', {
      [INDEX]: '- Loads are in `crate_loads`.\n- Tides are in `tide_marks`.\n',
      'migrations/1.sql': `-- Slim down the schema\nDROP TABLE tide_marks;\nCREATE TABLE crate_loads (id int);\n${mark}\nDROP TABLE crate_loads;\n`,
    });
    expect(namesOf(result)).toEqual(['tide_marks']);
  },
);

test.each([
  ['2.sql', 'ALTER TABLE "crates" RENAME TO loads;', ['crates']],
  ['2.sql', 'DROP TABLE crates;', ['crates']],
  ['2.php', "Schema::dropIfExists('crates');", ['crates']],
  ['2.py', 'migrations.RenameField(model_name="dock", old_name="crates", new_name="loads")', ['crates']],
  ['2.sql', 'ALTER TABLE crates RENAME TO old;\nCREATE TABLE crates (id int);', []],
  ['2.ts', 'export const up = () => 1;\nexport const down = () => sql("ALTER TABLE crates RENAME TO old");', []],
  ['2.sql', 'ALTER TABLE crates RENAME COLUMN id TO code;', []],
])('after the migration %s, %j, a note has lost %j', (name, code, expected) => {
  const result = check(
    { [INDEX]: '- Loads are in `crates`.\n', 'migrations/1.sql': 'CREATE TABLE crates (id int);\n' },
    { [`migrations/${name}`]: `${code}\n` },
  );
  expect(namesOf(result)).toEqual(expected);
});

test('reports a note that was written after the migration', () => {
  const result = check(
    { 'migrations/1.sql': 'DROP TABLE old_loads;\n' },
    { 'migrations/2.sql': 'DROP TABLE crate_loads;\n' },
    { [INDEX]: '- Loads are in `crate_loads`.\n' },
  );
  expect(namesOf(result)).toEqual(['crate_loads']);
});

test('reports a module that was a file of its own, and a function of a script in a page', () => {
  const start = {
    [INDEX]: '- `load-crates` asks first.\n- `drawBerths()` paints the quay.\n- `left-handed` cranes are rare.\n',
    'src/load-crates.ts': 'export default () => 1;\n',
    'quay.html': '<script>\nfunction drawBerths() {}\n</script>\n',
  };
  const result = check(start, { 'src/load-crates.ts': null, 'quay.html': '<p>Quay</p>\n' });
  expect(namesOf(result)).toEqual(['load-crates', 'drawBerths']);
});

test('reads a class with its namespace', () => {
  const project = projectWithHistory(
    { 'CLAUDE.md': '- `Dock\\Guards\\TideCheck` runs first.\n', 'guards.php': 'class TideCheck {}\n' },
    { 'guards.php': 'class Berth {}\n' },
  );
  expect(checkRule('no-stale-symbol', project).findings).toMatchObject([{ text: 'TideCheck' }]);
});

test.each([
  ["import { soundDepth } from './lead';\nsoundDepth();\n", ['moved']],
  ["export { soundDepth } from './lead';\n", []],
  ["export * from './lead';\n", []],
])('a name has left a file that now has %j: %j', (code, expected) => {
  const declaration = 'export function soundDepth() {}\n';
  const project = projectWithHistory(
    { 'CLAUDE.md': '- `soundDepth` (`deck+/hull.ts`) is slow.\n', 'deck+/hull.ts': declaration },
    { 'deck+/hull.ts': code, 'deck+/lead.ts': declaration },
  );
  expect(checkRule('no-stale-symbol', project).findings.map(({ messageId }) => messageId)).toEqual(expected);
});

test("takes no name from a file's name that has a plus in it", () => {
  const project = projectWithHistory(
    { 'CLAUDE.md': '- See `HullTests+Leaks.swift`.\n', 'a.swift': 'class HullTests {}\n' },
    { 'a.swift': '' },
  );
  expect(checkRule('no-stale-symbol', project).findings).toEqual([]);
});
