import { agentText, json, off, on, worktree } from './builders.js';

const settings = ({ user, project, local, env }) => ({
  env,
  files: {
    '<memory>/MEMORY.md': 'MARK_auto',
    ...(user && { '~/.claude/settings.json': json(user) }),
    ...(project && { '.claude/settings.json': json(project) }),
    ...(local && { '.claude/settings.local.json': json(local) }),
  },
});
const at = (folder) => json({ autoMemoryDirectory: folder });
const offBeside = (more) => settings({ project: { ...off, ...more } });
const command = { type: 'command', command: 'true' };

export default {
  'location-subdirectory': { files: { 'sub/x': '' }, cwd: 'sub' },
  'location-outside-git': { files: { 'sub/x': '' }, cwd: 'sub', git: false },
  'location-worktree': {
    files: { x: '', '<memory>/MEMORY.md': 'MARK_auto' },
    setup: 'git add . && git commit -qm x && git worktree add -q ../tree',
    cwd: '../tree',
  },
  'location-symlink': { setup: 'ln -s project ../link', cwd: '../link' },
  'location-punctuation': { folder: 'my_app.v2 x' },
  'location-non-ascii': { folder: '项目é😀' },
  'location-config-dir': {
    env: { CLAUDE_CONFIG_DIR: '$HOME/config' },
    files: { '~/config/CLAUDE.md': 'MARK_config', '~/config/agents/a.md': agentText('a') },
  },
  'location-project-dir-name': { env: { CLAUDE_CONFIG_DIR: '$HOME/config', CLAUDE_CODE_PROJECT_DIR_NAME: 'shop' } },
  'location-setting-home': settings({ user: { autoMemoryDirectory: '~/notes' } }),
  'location-setting-absolute': settings({ local: { autoMemoryDirectory: '$PROJECT/.claude/memory' } }),
  'location-setting-relative': settings({ local: { autoMemoryDirectory: '.claude/memory' } }),
  'switch-user-off': settings({ user: off }),
  'switch-project-over-user': settings({ user: off, project: on }),
  'switch-project-off': settings({ user: on, project: off }),
  'switch-local-over-project': settings({ project: off, local: on }),
  'switch-env-forces-on': settings({ project: off, env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '0' } }),
  'switch-env-forces-off': settings({ project: on, env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' } }),
  'switch-env-word': settings({ env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: 'true' } }),
  'switch-string-is-ignored': settings({ project: { autoMemoryEnabled: 'false' } }),
  'switch-comment-voids-settings': {
    files: { '<memory>/MEMORY.md': 'MARK_auto', '.claude/settings.json': `// note\n${json(off)}` },
  },
  'subfolder-ignores-root-settings': {
    files: { 'sub/x': '', '<memory>/MEMORY.md': 'MARK_auto', '.claude/settings.json': json(off) },
    cwd: 'sub',
  },
  'subfolder-reads-root-local-settings': {
    files: { 'sub/x': '', '<memory>/MEMORY.md': 'MARK_auto', '.claude/settings.local.json': json(off) },
    cwd: 'sub',
  },
  'subfolder-root-local-settings-win': {
    files: { '.claude/settings.local.json': at('~/root'), 'sub/.claude/settings.local.json': at('~/sub') },
    cwd: 'sub',
  },
  'subfolder-local-settings-fill-in': {
    files: { '.claude/settings.local.json': '{}', 'sub/.claude/settings.local.json': at('~/sub') },
    cwd: 'sub',
  },
  'subfolder-skips-settings-between': {
    files: { 'sub/.claude/settings.local.json': at('~/sub'), 'sub/deep/x': '' },
    cwd: 'sub/deep',
  },
  'subfolder-of-a-repository-at-home': {
    folder: 'home',
    files: { '.claude/settings.local.json': at('~/root'), 'sub/x': '' },
    cwd: 'sub',
  },
  'worktree-reads-main-local-settings': {
    files: { x: '', '.claude/settings.local.json': at('~/main') },
    setup: worktree('../tree', 'x'),
    cwd: '../tree',
  },

  'location-bare-repository': {
    files: { x: '' },
    setup:
      'git add . && git commit -qm x && git clone -q --bare . ../bare.git && git -C ../bare.git worktree add -q ../tree',
    cwd: '../tree',
  },
  'location-nested-repository': { files: { 'sub/x': '' }, setup: 'git init -q sub', cwd: 'sub' },
  'location-decomposed-accent': { folder: 'e\u0301' },
  'location-dir-name-needs-config-dir': { env: { CLAUDE_CODE_PROJECT_DIR_NAME: 'shop' } },
  'location-dir-name-with-a-dot': { env: { CLAUDE_CONFIG_DIR: '$HOME/config', CLAUDE_CODE_PROJECT_DIR_NAME: 'a.b' } },
  'location-dir-name-too-long': {
    env: { CLAUDE_CONFIG_DIR: '$HOME/config', CLAUDE_CODE_PROJECT_DIR_NAME: 'x'.repeat(65) },
  },
  'location-config-dir-from-user-settings': settings({ user: { env: { CLAUDE_CONFIG_DIR: '$HOME/config' } } }),
  'location-config-dir-moves-instructions': {
    files: {
      '~/.claude/settings.json': json({ env: { CLAUDE_CONFIG_DIR: '$HOME/config' } }),
      '~/.claude/CLAUDE.md': 'MARK_old',
      '~/config/CLAUDE.md': 'MARK_new',
      '~/config/agents/a.md': agentText('a'),
    },
  },
  'location-config-dir-from-project-settings': settings({ project: { env: { CLAUDE_CONFIG_DIR: '$HOME/config' } } }),
  'location-setting-is-home': settings({ local: { autoMemoryDirectory: '~/' } }),
  'location-setting-above-home': settings({ local: { autoMemoryDirectory: '~/..' } }),
  'location-setting-is-normalised': settings({ local: { autoMemoryDirectory: '~/a/../b/' } }),
  'location-bad-setting-hides-a-good-one': settings({
    user: { autoMemoryDirectory: '~/notes' },
    local: { autoMemoryDirectory: 'notes' },
  }),

  'switch-env-is-trimmed': settings({ env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: ' On ' } }),
  'switch-env-no': settings({ project: off, env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: 'No' } }),
  'switch-env-unknown-word': settings({ env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '2' } }),
  'switch-env-in-settings-wins': settings({
    project: { env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: 1 } },
    env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '0' },
  }),
  'switch-instructions-off': {
    files: { 'CLAUDE.md': 'MARK_claude', '<memory>/MEMORY.md': 'MARK_auto' },
    env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' },
  },

  'settings-bom': { files: { '.claude/settings.json': `\uFEFF${json(off)}` } },
  'settings-trailing-comma': { files: { '.claude/settings.json': '{"autoMemoryEnabled":false,}' } },
  'settings-voided-by-a-quoted-switch': settings({
    project: { autoMemoryEnabled: 'false', autoMemoryDirectory: '~/notes' },
  }),
  'settings-voided-by-a-wrong-type': offBeside({ cleanupPeriodDays: '7' }),
  'settings-voided-by-null': offBeside({ autoMemoryDirectory: null }),
  'settings-voided-by-excludes': offBeside({ claudeMdExcludes: '**/x.md' }),
  'settings-voided-by-a-mode': offBeside({ permissions: { defaultMode: 'ask' } }),
  'settings-voided-by-a-guard-hook': offBeside({ hooks: { PreToolUse: [{ matcher: 'Bash', ...command }] } }),
  'settings-survive-other-mistakes': offBeside({
    unknown: 1,
    theme: 5,
    permissions: { allow: [5] },
    hooks: { PostToolUse: [command] },
  }),
};
