import { basename } from 'node:path';
import type { Document } from '../markdown/document.js';
import { AGENT_MAX_BYTES, AGENT_MEMORY_FOLDERS, AGENT_NAME_MAX_LENGTH } from './facts.js';
import { findBrokenGuard } from './guards.js';
import { supports } from './launch.js';
import type { AgentList } from './plugins.js';
import { isRecord, type Rejection } from './values.js';

export type AgentScope = 'project' | 'user' | 'managed' | 'plugin';
export type MemoryScope = keyof typeof AGENT_MEMORY_FOLDERS;

/** Why Claude Code reads none of a file's fields. */
export type Unread = 'extension' | 'utf-16' | 'bom' | 'no-frontmatter' | 'unclosed' | 'yaml';

/** Why Claude Code does not take a file for an agent. */
export type Skip = Unread | 'size' | 'hooks' | 'name' | 'name-form' | 'description' | 'unlisted';

/** What Claude Code makes of one file in an agents folder. */
export interface Agent {
  readonly document: Document;
  readonly scope: AgentScope;
  /** The file's own name when it gives no usable one. */
  readonly name: string;
  /** Empty when the frontmatter is `unread`. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly unread: Unread | undefined;
  /** A plugin's agent whose frontmatter is unread still loads, with every tool. */
  readonly skipped: Skip | undefined;
  readonly memory: MemoryScope | undefined;
  /** True when `omitClaudeMd` drops the instructions and the auto memory index. */
  readonly omitsInherited: boolean;
  /** Literal: imports are not expanded and comments stay. */
  readonly body: string;
}

export function readAgent(document: Document, scope: AgentScope, version: string | undefined, list?: AgentList): Agent {
  const unread = whyUnread(document, scope, version);
  const fields = unread ? {} : (document.frontmatter?.data ?? {});
  const { name, memory, omitClaudeMd } = fields;
  const unlisted = list?.paths.has(document.path) === false ? 'unlisted' : undefined;
  const pluginSkip = unread === 'extension' ? unread : unlisted;
  return {
    document,
    scope,
    name:
      isText(name) || (scope === 'plugin' && typeof name === 'number')
        ? String(name)
        : basename(document.path).replace(/\.\w+$/, ''),
    fields,
    unread,
    skipped: scope === 'plugin' ? pluginSkip : (unread ?? whyInvalid(document, fields)),
    memory:
      typeof memory === 'string' && Object.hasOwn(AGENT_MEMORY_FOLDERS, memory) ? (memory as MemoryScope) : undefined,
    omitsInherited: (omitClaudeMd === true || omitClaudeMd === 'true') && supports(version, 'omitClaudeMd'),
    body: document.text.slice(document.frontmatter?.range[1] ?? 0).trim(),
  };
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

function whyUnread(document: Document, scope: AgentScope, version: string | undefined): Unread | undefined {
  if (!(scope === 'plugin' ? document.path.toLowerCase() : document.path).endsWith('.md')) return 'extension';
  if (document.encoding.startsWith('utf-16')) return 'utf-16';
  if (!document.frontmatter) return /^---[^\S\n]*\n/.test(document.text) ? 'unclosed' : 'no-frontmatter';
  if (document.encoding === 'utf-8-bom' && !supports(version, 'agentMayHaveBom')) return 'bom';
  return document.frontmatter.error ? 'yaml' : undefined;
}

function whyInvalid(document: Document, fields: Agent['fields']): Skip | undefined {
  const { name, description } = fields;
  if (!isText(name)) return 'name';
  if (/^-|[:\uFE13\uFE55\uFF1A]/.test(name) || name.length > AGENT_NAME_MAX_LENGTH) return 'name-form';
  if (!isText(description)) return 'description';
  if (Buffer.byteLength(document.text) > AGENT_MAX_BYTES) return 'size';
  return findFatalHook(fields) ? 'hooks' : undefined;
}

/** Hooks are the one optional field whose wrong value makes Claude Code skip an agent. */
export function findFatalHook(fields: Agent['fields']): Rejection | undefined {
  if (!fields.hooks || isRecord(fields.hooks)) return findBrokenGuard(fields);
  return { path: ['hooks'], reason: 'must be a set of events' };
}

/** The name of the folder that holds an agent's own memory. */
export const memoryFolderName = ({ name }: Agent): string => name.replace(/[^\w-]/g, '-');
