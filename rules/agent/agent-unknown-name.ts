import { AGENT_KEYS, checkableAgent } from '../../src/analysis/agent-files.js';
import { findFatalHook, type Agent } from '../../src/claude/agent.js';
import {
  COLORS,
  GUARD_EVENTS,
  MISTAKEN_TOOL_KEYS,
  MODEL_ALIASES,
  OTHER_HOOK_EVENTS,
  OTHER_MODEL_ALIASES,
  TOOLS,
} from '../../src/claude/facts.js';
import { isKnownTool, readToolList } from '../../src/claude/tools.js';
import { isRecord } from '../../src/claude/values.js';
import { replace } from '../../src/engine/edit.js';
import { defineRule } from '../../src/engine/rule.js';
import type { Range } from '../../src/markdown/range.js';
import { nearest } from '../../src/text/nearest.js';
import { listOf, quote } from '../../src/text/phrases.js';

const messages = {
  key: 'Claude Code ignores {{names}}.{{hint}}',
  tool: 'Claude Code has no tool called {{names}}, so that part of the list does nothing.{{hint}}',
  model: 'Claude Code has no model called {{names}}.{{hint}}',
  color: 'Claude Code has no colour called {{names}}.{{hint}}',
  event: 'Claude Code has no hook event called {{names}}, so those hooks never run.{{hint}}',
  rename: 'Change it to "{{match}}".',
};

interface UnknownName {
  readonly kind: Exclude<keyof typeof messages, 'rename'>;
  readonly name: string;
  readonly range: Range;
  readonly match: string | undefined;
}

const ADVICE = {
  key: ' What the agent should know belongs in its body.',
  tool: '',
  event: ' Events have names such as "PreToolUse" and "Stop".',
  model: ` Use ${listOf([...MODEL_ALIASES, 'a full model ID'], 'or')}.`,
  color: ` Use ${listOf(COLORS, 'or')}.`,
};

export default defineRule({
  id: 'agent-unknown-name',
  summary: 'Use keys, tools, models and colours that Claude Code knows.',
  explanation: `
Claude Code passes over a key, tool, colour or hook event that it does not know, so a slip such as \`omitClaudeMD\` does
nothing. These sets grow with each release, which is why this is a warning.

A name close to a known one is reported by itself, with a suggestion. A file's other unknown keys share one finding,
as do its other unknown tools. Keys that start with \`x-\` or \`_\`, MCP tools and anything shaped like a model ID are
accepted.`,
  severity: 'warn',
  appliesTo: ['agent'],
  hasSuggestions: true,
  options: {
    allow: {
      description: 'Keys, tools, models and colours to accept, such as keys that other programs read.',
      type: 'array',
      items: { type: 'string' },
    },
  },
  messages,
  examples: {
    reported: {
      '.claude/agents/finder.md': '---\nname: finder\ndescription: Finds code.\ntools: Read, Grpe\nmodle: haiku\n---\n',
    },
    accepted: {
      '.claude/agents/finder.md': '---\nname: finder\ndescription: Finds code.\ntools: Read, Grep\nmodel: haiku\n---\n',
    },
  },
  *check(context) {
    const agent = checkableAgent(context);
    if (!agent) return;
    const allowed = (context.options.allow ?? []) as string[];
    const unknown = [
      ...unknownKeys(agent),
      ...unknownTools(agent),
      ...unknownValues(agent),
      ...unknownEvents(agent),
    ].filter(({ name }) => !allowed.includes(name));

    for (const { kind, name, range, match } of unknown) {
      if (match === undefined) continue;
      const fix = [replace(context.document, range, match)];
      const data = { names: quote(name), hint: ` Did you mean "${match}"?` };
      yield { range, messageId: kind, data, suggestions: [{ messageId: 'rename', data: { match }, fix }] };
    }
    for (const kind of ['key', 'tool', 'model', 'color', 'event'] as const) {
      const group = unknown.filter((each) => each.kind === kind && each.match === undefined);
      const names = [...new Set(group.map(({ name }) => quote(name)))];
      const shown = names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names;
      if (group[0])
        yield {
          range: group[0].range,
          messageId: kind,
          data: { names: listOf(shown, kind === 'key' ? 'and' : 'or'), hint: ADVICE[kind] },
        };
    }
  },
});

function unknownKeys({ document, fields, skipped }: Agent): UnknownName[] {
  // A key that keeps the agent from loading is not ignored, and `agent-loads` reports it.
  const fatal = skipped === 'hooks' ? findFatalHook(fields)?.[0] : undefined;
  const unused = AGENT_KEYS.filter((key) => !(key in fields));
  return (document.frontmatter?.fields ?? [])
    .filter(({ key }) => key !== fatal)
    .filter(({ key }) => !AGENT_KEYS.includes(key) && !MISTAKEN_TOOL_KEYS.has(key) && !/^(?:x-|[_$])/.test(key))
    .map(({ key, keyRange }) => ({ kind: 'key', name: key, range: keyRange, match: nearest(key, unused) }));
}

function unknownTools({ document }: Agent): UnknownName[] {
  return ['tools', 'disallowedTools'].flatMap((key) => {
    const field = document.field(key);
    if (!field) return [];
    const written = document.slice(field.valueRange);
    let from = 0;
    return readToolList(field.value).flatMap(({ name }): UnknownName[] => {
      const at = written.indexOf(name, from);
      if (at !== -1) from = at + name.length;
      if (name === '*' || isKnownTool(name)) return [];
      if (at === -1) return [{ kind: 'tool', name, range: field.valueRange, match: undefined }];
      return [
        {
          kind: 'tool',
          name,
          range: [field.valueRange[0] + at, field.valueRange[0] + from],
          match: nearest(name, TOOLS),
        },
      ];
    });
  });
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
      return { kind: 'event', name, range: [at, at + name.length], match: nearest(name, events) };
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
