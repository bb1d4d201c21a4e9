import { saved } from './dice.js';

const DESCRIPTIONS = [
  ...['Use when: logs grow', 'Trims logs # old ones', 'Fixes #12', '*Very* good', '**Bold** start', '`npm` helper'],
  ...['"Quoted: fine"', "'It''s quoted'", "'It's broken'", '"a" and "b"', '"Say \\"hi\\""', '"C:\\docs"', '"Open'],
  ...['[beta] Trims', '[a, b]', '{todo}', '{{NAME}} helper', '@ops helper', '% of logs', '& more', '!important'],
  ...['> Trims', '- Trims', 'Examples:', 'before --- after', '"before --- after"', '42', 'true', 'null', '', '""'],
  ...['|\n  Trims: logs\n  on request', '>-\n  Trims\n\n  logs', '|\nTrims', '>\n\tTrims', '\n  Trims\n  logs'],
  ...['Trims\n  logs', 'Trims\nlogs', 'Trims\n  when: asked', 'When: asked\n  twice', '"Trims\n  logs"'],
  ...['"Trims\nlogs"', 'Trims:\\n<example>\\nuser: "go"\\n</example>', 'Trims\n\n<example>\nuser: go\n</example>'],
  ...['Trims\nContext: logs\nuser: "go"', '|\n  Trims\n  ---\n  logs', '整理：日志 😀', '&text Trims', '!!str Trims'],
];
const TOOLS = [
  ...['Read', 'Read, Bash', 'Read,Write,Edit', 'Read Bash', '[Read, Bash]', '["Read", "Edit"]', '"Read, Bash"'],
  ...['\n  - Read\n  - Bash', '\n- Bash', '\n\t- Read\n\t- Edit', '\n  - Read\n   - Bash', '\n  Read,\n  Bash'],
  ...['*', '"*"', '["*"]', 'Read, *', '', '[]', '""', 'all', 'bash, Read', 'Read; Bash', 'true', '{ Read: true }'],
  ...['Bash(git diff *), Read', 'Bash(git:*)', '[Bash(a, b), Read]', 'Read, Bash(git', 'Read # Bash', '[Read, Bash'],
  ...['"Read", "Bash"', '|\n  Read\n  Bash', '>\n  Read\n  Bash', 'mcp__db__query', 'Task, Grep', 'MultiEdit, LS'],
];
const HOOK = 'hooks:\n        - type: command\n          command: "true"';
const OTHER_FIELDS = [
  ...['model: sonnet', 'model: 5', 'color: "#fff"', 'color: #fff', 'maxTurns: many', 'effort: high', 'skills: [a]'],
  ...['# note', '', '# ------', 'allowed-tools: Read', 'note2: a: b', 'meta:\n  owner: a: b', 'meta:\n\towner: a'],
  ...['argument-hint: [a] [b]', 'tags: [\n  a,\n  b\n]', 'inheritMemory: false', '<<: { tools: Read }', 'stray text'],
  ...[`hooks:\n  PreToolUse:\n    - matcher: Bash\n      ${HOOK}`, 'hooks:\n  PreToolUse:\n    - command: "true"'],
  ...['hooks:\n  pre: echo', 'hooks: [lint]', 'hooks:', 'permissionMode: nonsense'],
];

export function randomAgent(dice, name) {
  const fields = [
    dice.chance(0.85) ? `name: ${name}` : dice.pick(`name: "${name}"`, `name: ${name} # id`, `name:${name}`, 'name: 7'),
    `description: ${dice.chance(0.45) ? 'Trims logs' : dice.pick(...DESCRIPTIONS)}`,
  ];
  const add = (field) => fields.splice(dice.between(0, fields.length), 0, field);
  if (dice.chance(0.65)) add(`tools: ${dice.pick(...TOOLS)}`);
  if (dice.chance(0.05)) add(`tools: ${dice.pick(...TOOLS)}`);
  if (dice.chance(0.2)) add(`disallowedTools: ${dice.pick(...TOOLS)}`);
  if (dice.chance(0.4))
    add(`memory: ${dice.pick('project', 'project', 'user', 'local', '"local"', 'Project', 'true')}`);
  if (dice.chance(0.25))
    add(`omitClaudeMd: ${dice.pick('true', 'true', 'True', '"true"', 'yes', 'false', 'true # on')}`);
  dice.times(0, 2, () => dice.chance(0.5) && add(dice.pick(...OTHER_FIELDS)));
  const open = dice.chance(0.92) ? '---' : dice.pick('--- ', '\n---', '----', '---yaml', '---\n', ' ---');
  const close = dice.chance(0.92) ? '---' : dice.pick('--- ', '----', '...', '  ---', '');
  const body = dice.pick(dice.mark, () => `<!-- ${dice.mark()} -->\n\n---\n\n${dice.mark()}`);
  return saved(dice, [open, ...fields, close, body].join('\n'));
}
