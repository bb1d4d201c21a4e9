import { distance } from 'fastest-levenshtein';
import { dirname } from 'node:path';
import { skillNames } from '../../../src/claude/skills.js';
import { findFatalHook, type Agent } from '../../../src/claude/agent.js';
import {
  COLORS,
  GUARD_EVENTS,
  MISTAKEN_TOOL_KEYS,
  MODEL_ALIASES,
  OTHER_HOOK_EVENTS,
  OTHER_MODEL_ALIASES,
  REMOVED_TOOLS,
  RETIRED_TOOLS,
  TOOLS,
} from '../../../src/claude/facts.js';
import { isKnownTool, readToolList } from '../../../src/claude/tools.js';
import { isRecord } from '../../../src/claude/values.js';
import type { AgentFolder } from '../../../src/project/project-file.js';
import type { Project } from '../../../src/project/project.js';
import { remember } from '../../../src/base/memo.js';
import type { Range } from '../../../src/markdown/range.js';
import { nearest } from '../../../src/base/nearest.js';
import { AGENT_KEYS } from '../../../src/project/agent-files.js';

export interface UnknownName {
  readonly kind: 'key' | 'tool' | 'model' | 'color' | 'event' | 'skill';
  readonly name: string;
  readonly range: Range;
  /** The known name that it is a slip for. */
  readonly match: string | undefined;
}

/** This many agents in a folder do not make the same slip by chance. */
const CONVENTION_SIZE = 4;

export function unknownNames(project: Project, agent: Agent): readonly UnknownName[] {
  // An agent with no tool that it can use does not start, which `agent-tools-ignored` reports.
  const toolKeys = project.session.canStart(agent) ? ['tools', 'disallowedTools'] : ['disallowedTools'];
  return [...unknownKeys(agent), ...unknownTools(agent, toolKeys), ...unknownValues(agent), ...unknownEvents(agent)];
}

/** A skill may come from a plugin, a person's home or Claude Code itself, so only a slip for one of the project's counts. */
export function misspeltSkills(project: Project, { document }: Agent, folder: AgentFolder): UnknownName[] {
  const field = document.field('skills');
  if (!field) return [];
  const { launch, documents } = project.session;
  const home = dirname(folder.directory);
  const known = project.once(skillNames, home, () => skillNames(home, launch, documents));
  const written = document.slice(field.valueRange);
  return readToolList(field.value).flatMap(({ name }): UnknownName[] => {
    const match = known.has(name) ? undefined : nearest(name.replace(/\.md$/, ''), known);
    if (match === undefined || !isSlip(name, match)) return [];
    const word = [...written.matchAll(/[^\s,"'[\]]+/g)].find(([text]) => text === name);
    if (!word) return [];
    const start = field.valueRange[0] + word.index;
    return [{ kind: 'skill', name, range: [start, start + name.length], match }];
  });
}

/** Skills come in families, such as `go-patterns` and `vue-patterns`, whose names lie closer than those of tools. */
function isSlip(name: string, match: string): boolean {
  const [written, right] = [name, match].map((each) => each.toLowerCase().replace(/\.md$|[^\p{L}\p{N}]/gu, ''));
  const letters = (text = ''): string => text.split('').sort().join('');
  return distance(written ?? '', right ?? '') <= 1 || letters(written) === letters(right);
}

/** Another program's palette or set of events is one convention, however many names it has. */
const signatureOf = ({ kind, name }: UnknownName): string =>
  kind === 'color' || kind === 'event' ? kind : `${kind} ${name}`;

/** The agents of a folder that share an unknown name, if they are enough to make it a convention. */
export function conventionOf(
  project: Project,
  folder: AgentFolder,
  unknown: UnknownName,
): readonly Agent[] | undefined {
  const users = project.once(conventionOf, folder.directory, () => {
    const bySignature = new Map<string, Agent[]>();
    for (const agent of project.agentsIn(folder).filter(({ skipped }) => !skipped)) {
      const unmatched = unknownNames(project, agent).filter(({ match }) => match === undefined);
      for (const signature of new Set(unmatched.map(signatureOf)))
        remember(bySignature, signature, () => []).push(agent);
    }
    return bySignature;
  });
  const agents = users.get(signatureOf(unknown)) ?? [];
  return agents.length >= CONVENTION_SIZE ? agents : undefined;
}

function unknownKeys({ document, fields, skipped }: Agent): UnknownName[] {
  // A key that keeps the agent from loading is not ignored, and `agent-loads` reports it.
  const fatal = skipped === 'hooks' ? findFatalHook(fields)?.path[0] : undefined;
  const unused = AGENT_KEYS.filter((key) => !(key in fields));
  return (document.frontmatter?.fields ?? [])
    .filter(({ key }) => key !== fatal)
    .filter(({ key }) => !AGENT_KEYS.includes(key) && !MISTAKEN_TOOL_KEYS.has(key) && !/^(?:x-|[_$])/.test(key))
    .map(({ key, keyRange }) => ({ kind: 'key', name: key, range: keyRange, match: nearest(key, unused) }));
}

function unknownTools({ document }: Agent, keys: readonly string[]): UnknownName[] {
  return keys.flatMap((key) => {
    const field = document.field(key);
    if (!field) return [];
    const written = document.slice(field.valueRange);
    let from = 0;
    const names = readToolList(field.value).map(({ name }) => name);
    return names.flatMap((name): UnknownName[] => {
      const at = written.indexOf(name, from);
      if (at !== -1) from = at + name.length;
      const successors = RETIRED_TOOLS.get(name) ?? [];
      const isHarmless = REMOVED_TOOLS.has(name) || successors.some((each) => names.includes(each));
      if (name === '*' || isKnownTool(name) || isHarmless) return [];
      if (at === -1) return [{ kind: 'tool', name, range: field.valueRange, match: undefined }];
      const range = [field.valueRange[0] + at, field.valueRange[0] + from] as const;
      return [{ kind: 'tool', name, range, match: successors[0] ?? bracketed(name) ?? nearest(name, TOOLS) }];
    });
  });
}

/** `Bash:git*` is meant as `Bash(git*)`. */
function bracketed(name: string): string | undefined {
  const [, tool = '', pattern = ''] = /^(\w+):([^()]+)$/.exec(name) ?? [];
  return isKnownTool(tool) ? `${tool}(${pattern})` : undefined;
}

function unknownEvents({ document, fields: { hooks }, skipped, scope }: Agent): UnknownName[] {
  const field = document.field('hooks');
  if (!field || !isRecord(hooks) || skipped === 'hooks' || scope === 'plugin') return [];
  const events = [...GUARD_EVENTS, ...OTHER_HOOK_EVENTS];
  return Object.keys(hooks)
    .filter((name) => !events.includes(name))
    .map((name): UnknownName => {
      const value = document.frontmatter?.locate(['hooks', name]) ?? field.valueRange;
      const at = document.text.lastIndexOf(`${name}:`, value[0]);
      if (at < field.valueRange[0]) return { kind: 'event', name, range: field.keyRange, match: undefined };
      // A hook that is not a list would not run under the right name either.
      const match = Array.isArray(hooks[name]) ? nearest(name, events) : undefined;
      return { kind: 'event', name, range: [at, at + name.length], match };
    });
}

/** Providers and gateways name models freely, but an ID always has a version or a path in it. */
const isModelId = (name: string): boolean => /[\d/]|^claude-/.test(name) && !/\s/.test(name);

function unknownValues({ document }: Agent): UnknownName[] {
  const checks = [
    [
      'model',
      MODEL_ALIASES,
      (name: string) => [...MODEL_ALIASES, ...OTHER_MODEL_ALIASES].includes(name.toLowerCase()) || isModelId(name),
    ],
    ['color', COLORS, (name: string) => COLORS.includes(name)],
  ] as const;
  return checks.flatMap(([kind, known, accepts]) => {
    const field = document.field(kind);
    if (typeof field?.value !== 'string' || accepts(field.value)) return [];
    return [{ kind, name: field.value, range: field.valueRange, match: nearest(field.value, known) }];
  });
}
