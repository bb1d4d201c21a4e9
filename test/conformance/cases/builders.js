// Shorthands for cases. Each returns what createSandbox() and observe() take.
export const json = JSON.stringify;

export const agentText = (name, fields = 'description: d', body = 'MARK_body') =>
  `---\nname: ${name}\n${fields}\n---\n${body}\n`;

export const inherited = { 'CLAUDE.md': 'MARK_claude', '<memory>/MEMORY.md': 'MARK_auto' };

/** Index lines `from`..`to`; only those in `marked` carry a mark. */
export const lines = (from, to, marked = [199, 200, 201], width = 0, filler = 'x') =>
  Array.from({ length: to - from + 1 }, (_, i) =>
    `- ${marked.includes(from + i) ? 'MARK_' : ''}line${from + i} `.padEnd(width, filler),
  );

/** Files that differ from each other and import nothing. */
export const marked = (...names) => Object.fromEntries(names.map((name, i) => [name, `MARK_file${i}`]));

export const hierarchy = {
  '~/.claude/CLAUDE.md': 'MARK_user',
  '~/.claude/rules/u.md': 'MARK_userRule',
  '../CLAUDE.md': 'MARK_parent',
  'CLAUDE.md': 'MARK_root @shared.md',
  'shared.md': 'MARK_import',
  '.claude/CLAUDE.md': 'MARK_dot',
  'CLAUDE.local.md': 'MARK_local',
  '.claude/rules/a/b.md': 'MARK_rule',
  'sub/CLAUDE.md': 'MARK_sub',
  'AGENTS.md': 'MARK_agentsMd',
};

export const [on, off] = [{ autoMemoryEnabled: true }, { autoMemoryEnabled: false }];

/** A `setup` that commits `paths` and checks them out in a linked worktree. */
export const worktree = (folder, paths = '.') =>
  `git add ${paths} && git commit -qm x && git worktree add -q ${folder}`;
