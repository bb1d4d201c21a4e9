import { describe, expect, test } from 'vitest';
import { projectWithHistory } from '../support/history.js';
import { createProject } from '../support/project.js';
import { checkRule } from '../support/rule.js';

const staleIn = (note, files) =>
  checkRule('no-stale-reference', { 'CLAUDE.md': note, ...files }).findings.map(({ text }) => text);

describe.each([
  {
    name: 'make',
    files: {
      Makefile: 'include rules.mk\r\nOUT := dist\r\nbuild lint: deps\r\n\techo ship: done\r\ntest-%:\r\n',
      'rules.mk': 'deps:\n',
      'site/Makefile': 'serve:\n',
    },
    reported: ['make ship', 'make lint ship', 'make -C site lint', 'make -j 4 ship'],
    accepted: [
      'make',
      'make lint deps V=1',
      'make test-unit',
      'make serve',
      'make -f other ship',
      'make sure it builds',
      'make <goal>',
    ],
  },
  {
    name: 'just',
    files: { justfile: 'alias b := build\nmod docs\nport := "80"\n@build target="a:b":\n  cargo build\n' },
    reported: ['just ship', 'just port'],
    accepted: ['just build web', 'just b', 'just docs::serve', 'just --list', 'just a little slower'],
  },
  {
    name: 'Task',
    files: { 'Taskfile.yml': 'includes:\n  db: ./db\ntasks:\n  build:\n    aliases: [b]\n' },
    reported: ['task ship'],
    accepted: ['task build', 'task b', 'task db:reset', 'task -g ship'],
  },
  {
    name: 'Composer',
    files: { 'composer.json': '{ "scripts": { "lint": "pint" } }' },
    reported: ['composer run ship', 'composer test'],
    accepted: ['composer lint', 'composer install', 'composer validate', 'composer dump-autoload'],
  },
  {
    name: 'Python',
    files: {
      'pyproject.toml': '[project]\ndependencies = ["build"]\n[project.scripts]\nseed = "orchard.seed:main"\n',
      'src/orchard/__init__.py': '',
      'src/orchard/jobs/pick.py': '',
    },
    reported: ['uv run migrate', 'poetry run dev', 'python -m orchard.jobs.press'],
    accepted: [
      'uv run seed',
      'uv run pytest',
      'uv run build',
      'uv run coverage',
      'uv run check-wheel',
      'python3 -m orchard.jobs.pick',
      'python -m http.server',
    ],
  },
])('$name', ({ files, reported, accepted }) => {
  test.each(reported)('reports %s', (command) => {
    expect(staleIn(`Run \`${command}\`.`, files)).toEqual([command]);
  });

  test('accepts what is defined, built in or no command', () => {
    expect(staleIn(accepted.map((command) => `- \`${command}\``).join('\n'), files)).toEqual([]);
  });

  test('proves nothing without a manifest', () => {
    expect(staleIn(`Run \`${reported[0]}\`.`)).toEqual([]);
  });
});

test.each([
  { Makefile: '' },
  { Makefile: 'include $(SDK)/common\nlint:\n' },
  { Makefile: '$(eval $(call goals))\nlint:\n' },
  { Makefile: 'GOALS = lint\nGOALS += $(shell ls)\n$(GOALS):\n' },
  { Makefile: 'GOALS = $(wildcard cmd/*)\n$(GOALS):\n' },
  { Makefile: 'GOALS = $(notdir $(wildcard cmd/*))\n$(GOALS):\n' },
  { Makefile: 'GOALS = lint\ninclude more.mk\n$(GOALS):\n', 'more.mk': 'GOALS += ship\n' },
  { Makefile: 'GOALS = $(GOALS)\n$(GOALS):\n' },
  { Makefile: 'lint:\n', 'CMakeLists.txt': 'project(a)' },
])('%j may define any target', (files) => {
  expect(staleIn('Run `make ship`.', files)).toEqual([]);
});

test('a target that is a variable stands for its value', () => {
  const Makefile = 'NAME := press\nBIN = $(NAME) $(NAME)-dev # both\n$(BIN): main.go\n';
  expect(staleIn('- `make press`\n- `make press-dev`\n- `make ship`\n', { Makefile })).toEqual(['make ship']);
});

test('reports a command whose file has been deleted', () => {
  const project = projectWithHistory(
    { 'CLAUDE.md': '- `make ship`\n- `make -C ../hull weld`\n', Makefile: 'ship:\n' },
    { Makefile: null },
  );
  expect(checkRule('no-stale-reference', project).messages).toEqual([
    expect.stringMatching(/^No Makefile has a "ship"/),
  ]);
});

test('reports a command once, and not where the note excuses it', () => {
  const note = '- `make pack` wurde entfernt.\n- `make ship`\n\n```sh\n$ CI=1 make ship  # or make other\n```\n';
  expect(staleIn(note, { Makefile: 'lint:\n' })).toEqual(['make ship']);
});

test('history tells a script or a file that has gone from a program or a stand-in', () => {
  const manifest = (scripts) => JSON.stringify({ name: 'a', scripts }, null, 2);
  const project = createProject({
    'CLAUDE.md': '- `pnpm harvest`\n- `pnpm tsc`\n- `python weigh.py --all`\n- `./ship.sh now`\n- `python script.py`\n',
    'package.json': manifest({ harvest: 'node .' }),
    'weigh.py': 'print("weigh")\n',
    'ship.sh': 'echo ship\n',
  });
  project.commit();
  project.write({ 'package.json': manifest({}) });
  project.git('rm', '-q', 'ship.sh');
  project.git('mv', 'weigh.py', 'scales.py');
  project.commit();
  expect(checkRule('no-stale-reference', project).messages).toEqual([
    expect.stringContaining('No package.json has a "harvest" script'),
    expect.stringMatching(/^"weigh\.py" became "scales\.py" in [\da-f]{7}/),
    expect.stringMatching(/^"ship\.sh" was deleted in [\da-f]{7}/),
  ]);
});
