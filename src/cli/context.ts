import { mainContext, type ContextPart } from '../claude/context.js';
import { BUILT_IN_AGENTS } from '../claude/facts.js';
import { agentContext } from '../claude/inheritance.js';
import type { Session } from '../claude/session.js';
import { resolveLinks } from '../files/disk.js';
import { MemlintError } from '../files/errors.js';
import { openProject } from '../linter.js';
import { printable, printableLines } from '../text/printable.js';
import { formatHelp, HELP_FLAG, parseFlags } from './flags.js';
import { print } from './terminal.js';

const USAGE = 'Usage: memlint context [agent] [options]\n\nShows what Claude Code loads when it starts in this folder.';

const FLAGS = {
  print: { type: 'boolean', help: 'Write the loaded text alone' },
  json: { type: 'boolean', help: 'Write the figures as JSON' },
  ...HELP_FLAG,
} as const;

export function run(args: string[]): number {
  const { values, positionals } = parseFlags(args, FLAGS);
  if (values.help) {
    print(formatHelp(USAGE, FLAGS));
    return 0;
  }
  const project = openProject().workspace.personal;
  const session = project.sessionAt(resolveLinks(project.source, process.cwd()));
  const parts = partsOf(session, positionals[0]);
  if (values.print) {
    print(printableLines(parts.map(({ text }) => `${text}\n`).join('\n')));
  } else if (values.json) {
    const { enabled, directory } = session.autoMemory;
    const agents = session.agentFiles.map((agent) => ({
      name: agent.name,
      path: agent.document.path,
      loaded: session.agents.get(agent.name) === agent,
      tools: session.toolsOf(agent),
    }));
    print(`${JSON.stringify({ autoMemory: { enabled, directory }, agents }, undefined, 2)}\n`);
  } else {
    print(parts.map(({ document, scope }) => `${scope}  ${printable(project.display(document.path))}\n`).join(''));
  }
  return 0;
}

function partsOf(session: Session, name: string | undefined): ContextPart[] {
  if (name === undefined) return mainContext(session);
  const agent = session.agents.get(name);
  if (agent) return agentContext(session, agent);
  const builtIn = BUILT_IN_AGENTS.get(name);
  if (!builtIn) throw new MemlintError(`There is no agent "${name}".`);
  return builtIn.inherits ? mainContext(session) : [];
}
