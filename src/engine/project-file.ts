/**
 * What a file is to Claude Code. One file can be several of these.
 *
 * - `agent`: any Markdown in an agents folder, so also a README.
 * - `instructions`: `CLAUDE.md` and its relatives, rules, and the Markdown that they import.
 * - `rule`: instructions under `.claude/rules`.
 * - `stray`: named like instructions, but never loaded as such.
 * - `context`: an agent's `projectMemory` file, and the Markdown that it imports.
 */
export type FileKind = 'agent' | 'instructions' | 'rule' | 'stray' | 'context' | 'index' | 'topic' | 'settings';

export interface MemoryFolder {
  readonly directory: string;
  /**
   * - `auto`: the project's auto memory.
   * - `agent`: one agent's, and named after it.
   * - `named`: any other folder called `memory`, with an index. It loads only if a setting or link points there.
   * - `loose`: just where some `MEMORY.md` lies. It has no topics, is not known to load and is never fixed.
   */
  readonly kind: 'auto' | 'agent' | 'named' | 'loose';
}

export interface AgentFolder {
  readonly directory: string;
  readonly scope: 'project' | 'user' | 'plugin';
}

export interface ProjectFile {
  readonly path: string;
  readonly kinds: ReadonlySet<FileKind>;
  /** True for a file that a clone of the project would not have. */
  readonly personal: boolean;
  /** Set for an `agent`. */
  readonly agentFolder: AgentFolder | undefined;
  /** Set for an `index` or a `topic`. */
  readonly memoryFolder: MemoryFolder | undefined;
}
