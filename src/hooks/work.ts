// What a hook call needs once it has something to do: the parsers, git and the rules.
import type * as PostToolUse from './post-tool-use.js';
import type * as SubagentStart from './subagent-start.js';

export interface HookWork {
  readonly subagentStart: () => Promise<typeof SubagentStart>;
  readonly postToolUse: () => Promise<typeof PostToolUse>;
}

export const hookWork: HookWork = {
  subagentStart: () => import('./subagent-start.js'),
  postToolUse: () => import('./post-tool-use.js'),
};
