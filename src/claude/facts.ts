/** Every limit, name and version of Claude Code that memlint relies on. */

export const INDEX_NAME = 'MEMORY.md';
export const INDEX_MAX_LINES = 200;
/** UTF-16 code units, although the documentation says "25KB". */
export const INDEX_MAX_CHARACTERS = 25_000;

export const SLUG_MAX_LENGTH = 200;
export const IMPORT_MAX_HOPS = 4;
export const AGENT_NAME_MAX_LENGTH = 256;
/** The most that one hook command can hand to the model whole. */
export const HOOK_MAX_CHARACTERS = 10_000;

/** The first release with each behaviour. */
export const SINCE = {
  worktreesShareMemory: '2.1.63',
  agentMayHaveBom: '2.1.239',
  omitClaudeMd: '2.1.271',
  agentsMd: '2.1.277',
} as const;

export const MANAGED_DIRECTORIES: Readonly<Partial<Record<NodeJS.Platform, string>>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  linux: '/etc/claude-code',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** Where each `memory:` value keeps an agent's folder: under the user's config folder or the project's `.claude`. */
export const AGENT_MEMORY_FOLDERS = {
  user: 'agent-memory',
  project: 'agent-memory',
  local: 'agent-memory-local',
} as const;

/** The tools that `memory:` adds to an agent. */
export const MEMORY_TOOLS: readonly string[] = ['Read', 'Write', 'Edit'];

/** Each built-in agent, and whether it inherits the instructions and the auto memory index. */
export const BUILT_IN_AGENTS: ReadonlyMap<string, { readonly inherits: boolean }> = new Map([
  ['general-purpose', { inherits: true }],
  ['Explore', { inherits: false }],
  ['Plan', { inherits: false }],
]);

export const MODEL_ALIASES: readonly string[] = ['sonnet', 'opus', 'haiku', 'fable', 'inherit'];

export const COLORS: readonly string[] = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'pink', 'cyan'];

export const TOOLS: readonly string[] = `
  Agent Artifact AskUserQuestion Bash CronCreate CronDelete CronList Edit EnterPlanMode EnterWorktree
  ExitPlanMode ExitWorktree Glob Grep ListMcpResourcesTool LSP Monitor NotebookEdit PowerShell
  PushNotification Read ReadMcpResourceTool RemoteTrigger ScheduleWakeup SendMessage Skill TaskCreate
  TaskGet TaskList TaskOutput TaskStop TaskUpdate TeamCreate TeamDelete TodoWrite ToolSearch WebFetch
  WebSearch Workflow Write`
  .trim()
  .split(/\s+/);

/** Earlier names that still grant a tool. */
export const TOOL_ALIASES: ReadonlyMap<string, string> = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
  ['BashOutput', 'TaskOutput'],
]);

/** Keys that people write for a tool limit and Claude Code ignores, with the key that works. */
export const MISTAKEN_TOOL_KEYS: ReadonlyMap<string, string> = new Map([
  ['allowed-tools', 'tools'],
  ['allowed_tools', 'tools'],
  ['allowedTools', 'tools'],
  ['disallowed-tools', 'disallowedTools'],
  ['disallowed_tools', 'disallowedTools'],
]);

/** An import of one of these loads nothing. */
export const BINARY_EXTENSIONS: ReadonlySet<string> = new Set(
  '.png .jpg .jpeg .gif .webp .bmp .ico .pdf .zip .gz .tar .mp3 .mp4 .docx .xlsx .pptx'.split(' '),
);
