import { dirname } from 'node:path';
import { agentIn, isMeantAsAgent } from '../../src/project/agent-files.js';
import { findFatalHook, type Agent, type Skip } from '../../src/claude/agent.js';
import { AGENT_NAME_MAX_LENGTH, SINCE } from '../../src/claude/facts.js';
import { remove } from '../../src/engine/edit.js';
import { defineRule, type Problem, type RuleContext } from '../../src/engine/rule.js';
import { describePath } from '../../src/engine/schema.js';
import { relativePath } from '../../src/files/paths.js';
import { walk } from '../../src/files/walk.js';
import { describeValue } from '../../src/secrets/quote.js';

const messages = {
  extension: '{{effect}}: its name does not end in ".md". Rename it.',
  utf16: '{{effect}}: it is saved as UTF-16. Save it as UTF-8.',
  bom: `{{effect}}: before ${SINCE.agentMayHaveBom}, a byte order mark hides the frontmatter. Save it as UTF-8 without one.`,
  noFrontmatter: '{{effect}}: it has no frontmatter. Start it with "name" and "description" between two "---" lines.',
  notFirst: '{{effect}}: frontmatter counts only when line 1 is "---" and nothing else.',
  lineEnds: '{{effect}}: its lines end in a bare carriage return. Save it with LF or CRLF line ends.',
  unclosed: '{{effect}}: its frontmatter never ends. Add a "---" line after the last field.',
  yaml: '{{effect}}: its frontmatter is not valid YAML ({{cause}}). Quote the value, or indent all of it under "key: |".',
  excess: '{{effect}}: its frontmatter is too large ({{cause}}). Move most of it into the body.',
  unindented: '{{effect}}: a quoted value goes on here, at the start of a line. Indent every line after its first.',
  invisible:
    '{{effect}}: its frontmatter has an invisible character here ({{code}}). Delete it, or type a plain space.',
  earlyEnd: '{{effect}}: this "---" ends the frontmatter before "{{key}}". Reword the value without it.',
  missing: '{{effect}}: it has no "{{key}}". Add one.',
  notText: '{{effect}}: "{{key}}" must be text, and it is {{actual}}.',
  size: '{{effect}}: the file is over 1 MiB. Move most of it into files that the agent reads when it needs them.',
  hooks:
    '{{effect}}: "{{key}}" {{reason}}. Write hooks as "hooks: { PreToolUse: [{ matcher, hooks: [{ type, command }] }] }".',
  unlisted:
    'Claude Code skips this agent: "agents" in {{manifest}} replaces the folder, and does not list it. Add "./{{path}}" there.',
  refusedList:
    'Claude Code loads no agent of this plugin: "agents" in {{manifest}} holds {{item}}. List each file as "./{{path}}", or remove the key.',
  nameForm: `{{effect}}: a name cannot hold ":", start with "-" or run past ${AGENT_NAME_MAX_LENGTH} characters.`,
};

export default defineRule({
  id: 'agent-loads',
  summary: 'Make sure that Claude Code loads each agent.',
  explanation: `
Claude Code skips an agent file that it cannot read, and says nothing. In a plugin it loads the agent anyway,
without any of its fields, so an agent limited to \`Read\` gets every tool. It also skips a project agent whose
\`PreToolUse\` or \`PermissionRequest\` hook is malformed, rather than run it unguarded.

\`agents\` in a plugin's manifest replaces its \`agents\` folder, so a file that it leaves out is lost. If it names a
folder, or a path without \`./\`, all of them are, which is reported once.

READMEs, guides and context files in an agents folder are left alone. A file counts as an agent when it has an
agent's fields, or lies at the top of the folder and opens with "You are a…".

The fix removes blank space before the opening \`---\`.`,
  severity: 'error',
  appliesTo: ['agent'],
  fixable: true,
  messages,
  examples: {
    reported: {
      '.claude/agents/trimmer.md':
        '---\nname: trimmer\ndescription: Trims logs.\n<example>\nuser: trim it\n</example>\n---\nTrim the logs.\n',
    },
    accepted: {
      '.claude/agents/trimmer.md':
        '---\nname: trimmer\ndescription: |\n  Trims logs.\n  <example>\n  user: trim it\n  </example>\n---\nTrim the logs.\n',
    },
  },
  *check(context) {
    const agent = agentIn(context);
    const cause = agent?.skipped ?? agent?.unread;
    if (!agent || !cause || !isMeantAsAgent(context)) return;
    if (cause === 'unlisted') {
      yield* checkList(context);
      return;
    }
    const effect = agent.skipped
      ? 'Claude Code skips this agent'
      : 'Claude Code loads this plugin agent with every tool and none of its fields';
    const problem = findInvisible(agent, cause) ?? diagnose(agent, cause);
    yield { ...problem, data: { ...problem.data, effect } };
  },
});

function* checkList({ document, file, project }: RuleContext): Generator<Problem<keyof typeof messages>> {
  const folder = file.agentFolder;
  if (!folder?.list) return;
  const { manifest, refused } = folder.list;
  const range = document.field('name')?.valueRange ?? document.lineAt(0);
  const data = { manifest: project.display(manifest), path: relativePath(dirname(folder.directory), document.path) };
  if (!refused) {
    yield { range, messageId: 'unlisted', data };
    return;
  }
  const first = walk(project.source, folder.directory).find((path) => {
    const other = path.endsWith('.md') ? project.open(path) : undefined;
    return other !== undefined && isMeantAsAgent({ document: other, file, project });
  });
  if (first === document.path) {
    yield { range, messageId: 'refusedList', data: { ...data, item: describeValue(refused.item) } };
  }
}

/** A control character anywhere, or an odd space where YAML needs a plain one: in an indent, a key or after its colon. */
const INVISIBLE = /(?![\t\n\r])\p{Cc}|(?<=^[ \t]{0,40}(?:[\w-]{1,40}:?)?)(?! )[\p{Zs}\p{Cf}]/mu;

/** Text pasted from a web page or a chat looks right, so the YAML error alone would not help. */
function findInvisible({ document }: Agent, cause: Skip): Problem<'invisible'> | undefined {
  const { frontmatter } = document;
  const isUnread = cause === 'yaml' || ((cause === 'name' || cause === 'description') && !document.field(cause));
  const match = frontmatter && isUnread && INVISIBLE.exec(document.slice(frontmatter.yamlRange));
  if (!match) return undefined;
  const start = frontmatter.yamlRange[0] + match.index;
  const code = `U+${match[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return { range: [start, start + match[0].length], messageId: 'invisible', data: { code } };
}

function diagnose({ document, fields }: Agent, cause: Exclude<Skip, 'unlisted'>): Problem<keyof typeof messages> {
  const { text, frontmatter } = document;
  const range = document.lineAt(0);
  switch (cause) {
    case 'extension':
    case 'bom':
    case 'unclosed':
    case 'size':
      return { range, messageId: cause };
    case 'utf-16':
      return { range, messageId: 'utf16' };
    case 'no-frontmatter': {
      if (/^---\r(?!\n)/.test(text)) return { range, messageId: 'lineEnds' };
      if (!/^[ \t]*---/m.test(text) || !/\bname"? ?:/.test(text)) return { range, messageId: 'noFrontmatter' };
      const blank = /^\s+(?=---\r?\n)/.exec(text)?.[0].length;
      return { range, messageId: 'notFirst', fix: () => (blank ? [remove(document, [0, blank])] : undefined) };
    }
    case 'yaml': {
      const { message = '', offset = 0, isExcess } = frontmatter?.error ?? {};
      const closesLater = /["']\s*$/m.test(document.slice([offset, frontmatter?.yamlRange[1] ?? 0]));
      if (message.startsWith('Missing closing') && closesLater) {
        return { range: document.lineAt(offset), messageId: 'unindented' };
      }
      return {
        range: document.lineAt(offset),
        messageId: isExcess ? 'excess' : 'yaml',
        data: { cause: message.replace(/^\w/, (first) => first.toLowerCase()) },
      };
    }
    case 'hooks': {
      const { path = [], reason = '' } = findFatalHook(fields) ?? {};
      const start = frontmatter?.locate(path)?.[0];
      return { range: document.lineAt(start ?? 0), messageId: 'hooks', data: { key: describePath(path), reason } };
    }
    case 'name-form':
      return { range: document.field('name')?.valueRange ?? range, messageId: 'nameForm' };
    case 'name':
    case 'description': {
      const [field, earlyEnd, data] = [document.field(cause), frontmatter?.earlyEnd, { key: cause }];
      if (earlyEnd?.lostKeys.includes(cause)) return { range: earlyEnd.range, messageId: 'earlyEnd', data };
      if (!field) return { range, messageId: 'missing', data };
      const actual = fields[cause] === '' ? 'empty' : describeValue(fields[cause]);
      return { range: [field.keyRange[0], field.valueRange[1]], messageId: 'notText', data: { ...data, actual } };
    }
  }
}
