import { basename, sep } from 'node:path';
import type { Agent } from '../claude/agent.js';
import { declaredInheritance } from '../claude/inheritance.js';
import { InstructionLoader } from '../claude/instructions.js';
import type { Session } from '../claude/session.js';
import type { MemoryFolder } from '../engine/project-file.js';
import type { Project } from '../engine/project.js';
import { resolveLinks } from '../files/disk.js';
import { isInside } from '../files/paths.js';
import type { Document } from '../markdown/document.js';

/** The instructions that whoever reads a memory folder also has. */
export interface LoadedWith {
  readonly documents: readonly Document[];
  /** The agent whose memory it is. */
  readonly agent: Agent | undefined;
  /** False when it is not known who reads the folder, so that the main conversation's instructions stand in. */
  readonly isCertain: boolean;
  /** Those of the documents that reach the agent only if memlint's hook is installed. */
  readonly viaHook: ReadonlySet<Document>;
}

const PROSE = /\.(?:md|mdc|mdx|markdown|txt)$/i;

export const loadedWith = (folder: MemoryFolder, project: Project): LoadedWith =>
  project.once(loadedWith, folder.directory, () => {
    const session = sessionOf(folder, project);
    const agent = folder.kind === 'agent' ? ownerOf(folder, session, project) : undefined;
    const declared = agent && declaredInheritance(agent, session.launch.cwd);
    const inherits = !agent || (declared?.instructions === true && !agent.omitsInherited);
    const context = new InstructionLoader(session.launch, session.documents);
    if (declared?.contextFile !== undefined && isInside(project.root, declared.contextFile)) {
      context.add(declared.contextFile, 'project');
    }
    const viaHook = new Set(context.files.map(({ document }) => document));
    const inherited = session.instructions.filter(({ scope }) => inherits || scope === 'managed');
    // CLAUDE.md may import the memory itself, which then repeats nothing by being there.
    const directory = resolveLinks(project.source, folder.directory);
    const isOwn = ({ realPath }: Document): boolean =>
      folder.kind === 'loose' ? realPath === project.indexOf(folder)?.realPath : isInside(directory, realPath);
    const documents = [...inherited.map(({ document }) => document), ...viaHook, ...(agent ? [agent.document] : [])];
    return {
      documents: documents.filter((document) => PROSE.test(document.path) && !document.fault && !isOwn(document)),
      agent,
      isCertain: folder.kind === 'auto' || folder.kind === 'named' || agent !== undefined,
      viaHook,
    };
  });

/** Memory under `web/.claude` is read by Claude Code started in `web`. */
function sessionOf({ directory, kind }: MemoryFolder, project: Project): Session {
  const at = `${directory}${sep}`.lastIndexOf(`${sep}.claude${sep}`);
  const cwd = directory.slice(0, at);
  return kind !== 'auto' && at > 0 && isInside(project.root, cwd) ? project.sessionAt(cwd) : project.session;
}

function ownerOf({ directory }: MemoryFolder, session: Session, project: Project): Agent | undefined {
  const owners = project.once(ownerOf, session.launch.cwd, () => {
    const agents = [...session.agents.values()];
    return new Map(agents.map((agent) => [agent.name.replace(/[^\w-]/g, '-'), agent]));
  });
  return owners.get(basename(directory));
}
