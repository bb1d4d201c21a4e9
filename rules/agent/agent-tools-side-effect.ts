import { checkableAgent } from '../../src/project/agent-files.js';
import type { Agent } from '../../src/claude/agent.js';
import { grantedTools, readToolList, type ToolSpecifier } from '../../src/claude/tools.js';
import { defineRule } from '../../src/engine/rule.js';
import { PhraseList } from '../../src/language/phrase-list.js';
import type { Range } from '../../src/markdown/range.js';
import { listOf } from '../../src/base/phrases.js';
import { quote } from '../../src/secrets/quote.js';

const EDITING_TOOLS = ['Write', 'Edit'];
/** An agent with one of these could change files anyway. */
const WRITING_TOOLS = [...EDITING_TOOLS, 'NotebookEdit', 'Bash', 'PowerShell'];
/** Tools for which a pattern reads as a safeguard. `Agent(name)` is documented, and is not one of them. */
const GUARDED_TOOLS = ['Bash', 'Write', 'Edit'];

/** How an agent says that its job is to look and not to change. */
const ONLY_LOOKS = new PhraseList('read only, readonly, review*, audit*');
/** A prompt that speaks of its memory expects the agent to write there. */
const KEEPS_MEMORY = new PhraseList('memor*, memória*, mémoire*, gedächtnis, памят*, メモリ, 記憶, 记忆, 메모리');
const ORDER_TO_WRITE = /(?:^[\W\d]{0,12}|[.,] (?:then )?| and )(?:write|save|create|update|edit|fix|apply)\b/im;
const OTHER_ORDERS_TO_WRITE = new PhraseList(`
  escribe, corrige, escreva, corrija, schreibe, behebe, écris, écrivez, запиши, исправь, 写入, 寫入, 書き出, 修正して, 작성하`);

export default defineRule({
  id: 'agent-tools-side-effect',
  summary: 'Know when a field gives or takes more tools than it seems to.',
  explanation: `
- \`memory:\` adds Write and Edit to an agent's \`tools\`, and not only for its memory folder. This is reported for a
  reviewer, auditor or read-only agent that could not otherwise change a file, and whose prompt neither tells it to
  write nor speaks of its memory. \`disallowedTools: Write, Edit\` takes them away again: the agent
  then reads its memory and cannot add to it.
- A pattern in \`disallowedTools\`, such as \`Bash(rm *)\`, removes the whole tool.
- A pattern in \`tools\`, such as \`Bash(git diff *)\`, grants the whole tool.

Patterns belong under \`permissions\` in a settings file.`,
  severity: 'warn',
  appliesTo: ['agent'],
  messages: {
    memory:
      '"memory" gives this read-only agent {{tools}}, for any file. To keep it read-only, drop "memory" or add "disallowedTools: Write, Edit".',
    removesAll:
      '{{pattern}} takes all of {{tool}} from this agent, not only the calls that match. Put the pattern under "permissions.deny" in settings.',
    grantsAll:
      '{{pattern}} gives this agent all of {{tool}}, not only the calls that match. Limit it with "permissions" in settings, or a PreToolUse hook.',
  },
  examples: {
    reported: {
      '.claude/agents/auditor.md':
        '---\nname: auditor\ndescription: Audits code.\ntools: Read, Grep\nmemory: local\n---\n',
    },
    accepted: {
      '.claude/agents/auditor.md': '---\nname: auditor\ndescription: Audits code.\ntools: Read, Grep\n---\n',
    },
  },
  *check(context) {
    const agent = checkableAgent(context);
    if (!agent || agent.skipped) return;
    const { document, fields } = agent;
    const granted = context.project.session.toolsOf(agent);

    const memory = document.field('memory');
    const isReadOnly = grantedTools(fields, false)?.every((tool) => !WRITING_TOOLS.includes(tool));
    const added = EDITING_TOOLS.filter((tool) => granted?.includes(tool));
    if (memory && isReadOnly && added.length > 0 && isMeantOnlyToLook(agent)) {
      yield { range: [memory.keyRange[0], memory.valueRange[1]], messageId: 'memory', data: { tools: listOf(added) } };
    }

    const wanted = grantedTools({ tools: fields.tools }, false);
    for (const { name, text, range } of patternsIn(agent, 'disallowedTools')) {
      const isLost = granted?.includes(name) === false && (wanted?.includes(name) ?? true);
      if (isLost) yield { range, messageId: 'removesAll', data: { pattern: quote(text), tool: name } };
    }
    for (const { name, text, range } of patternsIn(agent, 'tools')) {
      const isGained = GUARDED_TOOLS.includes(name) && granted?.includes(name);
      if (isGained) yield { range, messageId: 'grantsAll', data: { pattern: quote(text), tool: name } };
    }
  },
});

function isMeantOnlyToLook({ name, fields, body }: Agent): boolean {
  const onlyLooks =
    ONLY_LOOKS.isIn(`${name} ${String(fields.description)}`.replaceAll('-', ' ')) || /\bread-only\b/i.test(body);
  const keepsMemory = /MEMORY\.md|agent-memory/.test(body) || KEEPS_MEMORY.isIn(body);
  return onlyLooks && !keepsMemory && !ORDER_TO_WRITE.test(body) && !OTHER_ORDERS_TO_WRITE.isIn(body);
}

/** The first pattern for each tool that the list does not also name whole. */
function patternsIn({ document }: Agent, key: string): (ToolSpecifier & { range: Range })[] {
  const field = document.field(key);
  if (!field) return [];
  const list = readToolList(field.value);
  const isWhole = ({ name, text }: ToolSpecifier): boolean => /^(?:\(\*{0,2}\))?$/.test(text.slice(name.length));
  const settled = new Set(list.filter(isWhole).map(({ name }) => name));
  return list.flatMap((specifier) => {
    if (settled.has(specifier.name)) return [];
    settled.add(specifier.name);
    const at = document.slice(field.valueRange).indexOf(specifier.text);
    const start = field.valueRange[0] + at;
    return [{ ...specifier, range: at === -1 ? field.valueRange : ([start, start + specifier.text.length] as const) }];
  });
}
