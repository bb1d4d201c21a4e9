import { MEMORY_TOOLS, TOOL_ALIASES, TOOLS } from './facts.js';

/** One item of a tool list, such as `Read` or `Bash(git diff *)`. */
export interface ToolSpecifier {
  readonly text: string;
  /** The part before any parenthesis, as written. */
  readonly name: string;
}

/** Reads `tools` or `disallowedTools`: names parted by commas or spaces, or a list of those. */
export function readToolList(value: unknown): ToolSpecifier[] {
  return [value]
    .flat()
    .filter((item) => typeof item === 'string')
    .flatMap((item) => item.match(/[^\s,(]+(?:\([^)]*\)?)?/g) ?? [])
    .map((text) => ({ text, name: text.split('(')[0] ?? text }));
}

const currentName = ({ name }: ToolSpecifier): string => TOOL_ALIASES.get(name) ?? name;

/** MCP tools count as known: only a running server can say which there are. */
export const isKnownTool = (name: string): boolean =>
  TOOLS.includes(name) || TOOL_ALIASES.has(name) || name.startsWith('mcp__');

/** The plain names of an agent's tools, or null when nothing limits them. */
export function grantedTools(fields: Readonly<Record<string, unknown>>, hasMemory: boolean): string[] | null {
  const allowed = readToolList(fields.tools).map(currentName);
  const removed = readToolList(fields.disallowedTools).map(currentName).filter(isKnownTool);
  const allowsAll = fields.tools === undefined || allowed.includes('*');
  if (allowsAll && removed.length === 0) return null;
  const granted = allowsAll ? TOOLS : [...allowed.filter(isKnownTool), ...(hasMemory ? MEMORY_TOOLS : [])];
  return [...new Set(granted)].filter((name) => !removed.includes(name));
}
