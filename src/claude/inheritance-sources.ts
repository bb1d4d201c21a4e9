import { join } from 'node:path';
import { confine } from '../files/confine.js';
import { ancestorsOf, displayPath, isInside, isRooted } from '../files/paths.js';
import type { Agent } from './agent.js';
import { instructionPart, type ContextPart, type PartScope } from './context.js';
import type { Parcel } from './hook-parts.js';
import { findImports, leadsOutside } from './imports.js';
import { loadIndex } from './index-cut.js';
import type { Inheritance } from './inheritance.js';
import { InstructionLoader } from './instructions.js';
import type { Session } from './session.js';

export interface Gathered {
  readonly parts: readonly ContextPart[];
  /** A sentence for each thing that was asked for and is held back, so that no loss is silent. */
  readonly notes: readonly string[];
}

const NOTHING: Gathered = { parts: [], notes: [] };
const MAX_NOTES = 5;
const MAX_NAME_LENGTH = 200;

const ROLES: Partial<Record<PartScope, string>> = {
  user: "the user's private instructions for all projects",
  local: "the user's private instructions for this project",
  'auto-memory': "the user's auto memory index; its links start at its own folder",
};

export const parcelOf = ({ document, scope, text }: ContextPart, root: string): Parcel => ({
  name: displayPath(document.path, root),
  role: ROLES[scope] ?? 'project instructions',
  text,
});

/** Reads what an agent is owed. The text goes to a model, so nothing that came with a clone leads out of the project. */
export function gather(session: Session, agent: Agent, owed: Inheritance): Gathered {
  const found = [
    owed.instructions ? instructionsOf(session) : NOTHING,
    owed.contextFile === undefined ? NOTHING : contextFileOf(session, agent, owed.contextFile),
    owed.autoMemory ? indexOf(session) : NOTHING,
  ];
  const all = found.flatMap(({ parts }) => parts);
  const first = new Map(all.toReversed().map((part) => [part.document.realPath, part]));
  const unreadable = all.flatMap(({ document: { path, fault, text }, scope }) => {
    const name = displayPath(path, session.launch.root);
    if (fault && !text) return withheld(name, 'cannot be read');
    const mayImport = scope !== 'auto-memory' && text.includes('@');
    return fault?.isParsable === false && mayImport ? withheld(`the imports of ${name}`, 'memlint cannot parse') : [];
  });
  return {
    parts: all.filter((part) => part.text && first.get(part.document.realPath) === part),
    notes: [...found.flatMap(({ notes }) => notes), ...unreadable].slice(0, MAX_NOTES),
  };
}

const withheld = (name: string, why: string): string =>
  `You start without ${name.slice(0, MAX_NAME_LENGTH)}, which ${why}. Say so in your reply.`;

function instructionsOf({ instructions, launch: { cwd, root, source } }: Session): Gathered {
  const linkedAway = ancestorsOf(cwd)
    .filter((folder) => isInside(root, folder))
    .flatMap((folder) => ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'].map((name) => join(folder, name)))
    .filter((path) => source.stat(path)?.kind === 'outside');
  return {
    // The switch leaves an organisation's instructions in place.
    parts: instructions.filter(({ scope }) => scope !== 'managed').map(instructionPart),
    notes: linkedAway.map((path) => withheld(displayPath(path, root), 'leads outside the project')),
  };
}

function contextFileOf({ launch, documents }: Session, { fields }: Agent, path: string): Gathered {
  const { root } = launch;
  const source = confine(launch.source, root);
  const kind = isRooted(String(fields.projectMemory)) ? 'outside' : source.stat(path)?.kind;
  if (kind !== 'file') {
    const why = kind === 'outside' ? 'leads outside the project' : 'is not a file in the project';
    return { parts: [], notes: [withheld('your "projectMemory"', why)] };
  }
  // Its imports may lie anywhere in the project, whichever folder Claude Code started in.
  const loader = new InstructionLoader({ ...launch, cwd: root, source }, documents);
  loader.add(path, 'project');
  const outside = loader.files.flatMap(({ document }) =>
    findImports(document).filter((each) => leadsOutside(each, document, source, root)),
  );
  return {
    parts: loader.files.map((file) => ({ ...instructionPart(file), scope: 'context-file' })),
    notes: outside.map((each) => withheld(each, 'leads outside the project')),
  };
}

function indexOf(session: Session): Gathered {
  if (!session.autoMemory.enabled) return NOTHING;
  if (!session.autoMemory.mayRead) {
    return { parts: [], notes: [withheld('the auto memory index', 'a committed setting puts outside the project')] };
  }
  const document = session.autoIndex;
  if (!document) return NOTHING;
  return { parts: [{ document, scope: 'auto-memory', text: loadIndex(document, 'auto').text }], notes: [] };
}
