import { resolve } from 'node:path';
import type { Agent } from './agent.js';
import { nativeAgentContext, type ContextPart } from './context.js';
import type { Session } from './session.js';

/** What an agent asks to start with, through `inheritProjectMemory`, `inheritMemory` and `projectMemory`. */
export interface Inheritance {
  readonly instructions: boolean;
  readonly autoMemory: boolean;
  /** The absolute path of the file that takes the instructions' place. */
  readonly contextFile: string | undefined;
}

const isOff = (value: unknown): boolean => value === false || value === 'false';

export function declaredInheritance({ fields }: Agent, root: string): Inheritance {
  const { inheritProjectMemory, inheritMemory, projectMemory } = fields;
  const hasFile = typeof projectMemory === 'string' && projectMemory.trim() !== '';
  return {
    instructions: !hasFile && !isOff(inheritProjectMemory),
    autoMemory: !isOff(inheritMemory),
    contextFile: hasFile ? resolve(root, projectMemory.replaceAll('\\', '/')) : undefined,
  };
}

/** Everything that an agent starts with. */
export const agentContext = (session: Session, agent: Agent): ContextPart[] => nativeAgentContext(session, agent);
