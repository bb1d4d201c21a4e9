// A random project for a seed, in the shape that createSandbox() and observe() take.
import { posix } from 'node:path';
import { randomAgent } from './agent.js';
import { createDice, saved } from './dice.js';
import { randomIndex, randomInstructions } from './markdown.js';

const INSTRUCTION_FILES = {
  ...{ 'CLAUDE.md': 0.55, '.claude/CLAUDE.md': 0.15, 'CLAUDE.local.md': 0.15, 'AGENTS.md': 0.35 },
  ...{ '.claude/AGENTS.md': 0.05, '.claude/rules/a.md': 0.4, '.claude/rules/deep/b.md': 0.2, '../CLAUDE.md': 0.08 },
  ...{ 'app/CLAUDE.md': 0.2, 'app/AGENTS.md': 0.15, 'app/.claude/rules/c.md': 0.15, 'app/web/CLAUDE.local.md': 0.1 },
  ...{ '../home/.claude/CLAUDE.md': 0.25, '../home/.claude/rules/d.md': 0.15 },
};
const SETTINGS_FILES = [
  ...['~/.claude/settings.json', '.claude/settings.json', '.claude/settings.local.json'],
  ...['app/.claude/settings.json', 'app/.claude/settings.local.json'],
];
const AGENT_FOLDERS = [
  '.claude/agents',
  '.claude/agents',
  '.claude/agents/team',
  '~/.claude/agents',
  'app/.claude/agents',
];
const AGENT_MEMORY_FOLDERS = [
  ...['.claude/agent-memory', '.claude/agent-memory-local', '~/.claude/agent-memory', 'app/.claude/agent-memory'],
];

function addInstructions(dice, files, path, depth = 0) {
  const importPath = () => {
    const known = Object.keys(files).filter((name) => name.endsWith('.md'));
    const name = `${dice.pick('a', 'a', 'a', 'a_b', 'a b', 'é')}${known.length}${dice.pick('.md', '.md', '.md', '.txt', '.mdx', '')}`;
    const isNew = dice.chance(0.85);
    const target = isNew
      ? posix.join(dice.pick('.', '.', 'docs', 'app', 'app/web', '../home'), name)
      : dice.pick(...known);
    if (isNew && !(target in files)) addInstructions(dice, files, target, depth + 1);
    const relative = posix.relative(posix.join('/project', posix.dirname(path)), posix.join('/project', target));
    const written = dice.pick(relative, relative, relative, `./${relative}`, target, `$PROJECT/${target}`);
    const fromHome = written.replace(/^(?:\.\.\/)+home\//, '~/');
    return dice.chance(0.7) ? fromHome.replaceAll(' ', '\\ ') : fromHome;
  };
  files[path] = '';
  files[path] = randomInstructions(dice, depth < 6 ? importPath : undefined);
}

function randomSettings(dice) {
  const settings = Object.assign(
    {},
    ...dice.times(1, 2, () =>
      dice.pick(
        { autoMemoryEnabled: dice.pick(true, true, false, false, 'false') },
        { autoMemoryDirectory: dice.pick('~/notes', '~/notes/', '$PROJECT/.claude/memory', 'notes', '~', '') },
        {
          claudeMdExcludes: [dice.pick('**/CLAUDE.md', '**/rules/**', '**/docs/*', '$PROJECT/AGENTS.md', 'CLAUDE.md')],
        },
        dice.pick(
          { model: 'sonnet' },
          { unknown: 1 },
          { cleanupPeriodDays: '7' },
          { permissions: { allow: ['Read'] } },
        ),
        { env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: dice.pick('1', '0', '') } },
      ),
    ),
  );
  const text = JSON.stringify(settings, null, 2);
  return saved(dice, dice.chance(0.9) ? text : dice.pick(`// note\n${text}`, text.replace(/\n\}$/, ',\n}'), ''));
}

function randomStart(dice) {
  const worktree = (path) => ({
    setup: `git add ${dice.pick('.', 'app')} && git commit -qm x && git worktree add -q ${path}`,
    cwd: posix.join(path, dice.pick('.', '.', 'app')),
  });
  return dice.pick(
    ...[{}, {}, {}, {}, { cwd: 'app' }, { cwd: 'app' }, { cwd: 'app/web' }],
    { git: false, cwd: dice.pick('.', 'app') },
    () => worktree(dice.pick('../tree', '.claude/worktrees/tree')),
    dice.pick({ setup: 'ln -s project ../link', cwd: '../link' }, { setup: 'git init -q app', cwd: 'app/web' }),
  );
}

export function randomProject(seed) {
  const dice = createDice(seed);
  const files = { 'app/web/index.js': '' };
  for (const [path, probability] of Object.entries(INSTRUCTION_FILES)) {
    if (dice.chance(probability)) addInstructions(dice, files, path);
  }
  const start = randomStart(dice);
  // The sandbox's random root must not decide where an index is cut, so no index holds a path.
  files['<memory>/MEMORY.md'] = randomIndex(dice);
  files['~/notes/MEMORY.md'] = dice.mark();
  files['.claude/memory/MEMORY.md'] = dice.mark();
  for (const path of SETTINGS_FILES) if (dice.chance(0.2)) files[path] = randomSettings(dice);

  const spawn = dice.times(1, 3, (index) => {
    const name = dice.pick('tidy', 'tidy', 'Log_Keeper', 'v1.2 helper') + index;
    dice.times(1, 2, () => (files[`${dice.pick(...AGENT_FOLDERS)}/${index}.md`] = randomAgent(dice, name)));
    for (const folder of AGENT_MEMORY_FOLDERS) {
      const path = `${folder}/${name.replace(/[. ]/g, '-')}/MEMORY.md`;
      if (dice.chance(0.7)) files[path] = dice.chance(0.3) ? randomIndex(dice) : dice.mark();
    }
    return name;
  });
  const env = dice.chance(0.1)
    ? { CLAUDE_CODE_DISABLE_AUTO_MEMORY: dice.pick('1', '0', 'true', 'false', 'no', '') }
    : {};
  // The client reads agents while it applies a project's `env`, so whether `memory:` adds tools varies from run to run.
  const isRacy = SETTINGS_FILES.some(
    (path) => !path.startsWith('~') && /env/.test(String(files[path]).replaceAll('\0', '')),
  );
  return { files, spawn: isRacy ? [] : spawn, env, ...start };
}
