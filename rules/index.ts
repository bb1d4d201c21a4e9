// Written by `npm run generate`.
import type { Rule } from '../src/engine/rule.js';
import agentInheritance from './agent/agent-inheritance.js';
import agentLoads from './agent/agent-loads.js';
import agentProjectMemory from './agent/agent-project-memory.js';
import agentSchema from './agent/agent-schema.js';
import agentUniqueName from './agent/agent-unique-name.js';
import agentUnknownName from './agent/agent-unknown-name.js';
import frontmatterQuoting from './agent/frontmatter-quoting.js';
import indexMaxSize from './memory/index-max-size.js';
import noContradiction from './memory/no-contradiction.js';
import noDuplicateInstruction from './memory/no-duplicate-instruction.js';
import noDuplicateMemory from './memory/no-duplicate-memory.js';
import noStaleReference from './memory/no-stale-reference.js';
import noVagueMemory from './memory/no-vague-memory.js';
import importResolves from './project/import-resolves.js';
import noHomePath from './project/no-home-path.js';
import noSecrets from './project/no-secrets.js';

// prettier-ignore
export const rules: readonly Rule[] = [
  agentInheritance,
  agentLoads,
  agentProjectMemory,
  agentSchema,
  agentUniqueName,
  agentUnknownName,
  frontmatterQuoting,
  indexMaxSize,
  noContradiction,
  noDuplicateInstruction,
  noDuplicateMemory,
  noStaleReference,
  noVagueMemory,
  importResolves,
  noHomePath,
  noSecrets,
];
