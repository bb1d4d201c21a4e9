import { join } from 'node:path';
import { lazy } from '../files/memo.js';
import { ancestorsOf, isInside } from '../files/paths.js';
import { walk } from '../files/walk.js';
import type { Document } from '../markdown/document.js';
import type { Documents } from '../markdown/documents.js';
import { readAgent, type Agent, type AgentScope } from './agent.js';
import { findAutoMemory, type AutoMemory } from './auto-memory.js';
import { AGENT_MEMORY_FOLDERS, INDEX_NAME } from './facts.js';
import { loadInstructions, type InstructionFile } from './instructions.js';
import type { Launch } from './launch.js';
import { readSettings, type SettingsFile } from './settings.js';
import { grantedTools } from './tools.js';

/** Claude Code started in one folder. Each part is worked out when first asked for. */
export class Session {
  readonly launch: Launch;
  readonly documents: Documents;

  readonly #settings = lazy(() => readSettings(this.launch));
  readonly #autoMemory = lazy(() => findAutoMemory(this.launch, this.settings));
  readonly #instructions = lazy(() => loadInstructions(this.launch, this.documents, this.settings));
  readonly #agentFiles = lazy(() => this.#findAgents());
  readonly #agents = lazy(
    () => new Map(this.agentFiles.filter(({ skipped }) => !skipped).map((agent) => [agent.name, agent])),
  );

  constructor(launch: Launch, documents: Documents) {
    this.launch = launch;
    this.documents = documents;
  }

  /** Strongest first. */
  get settings(): readonly SettingsFile[] {
    return this.#settings();
  }

  get autoMemory(): AutoMemory {
    return this.#autoMemory();
  }

  /** The auto memory index, if auto memory is on and has one. */
  get autoIndex(): Document | undefined {
    const { enabled, directory, mayRead } = this.autoMemory;
    return enabled && mayRead && directory !== undefined ? this.documents.open(join(directory, INDEX_NAME)) : undefined;
  }

  /** What loads at startup, in order, with imports. */
  get instructions(): readonly InstructionFile[] {
    return this.#instructions();
  }

  /** Every file in the user's and the project's agents folders, skipped and overridden ones too. */
  get agentFiles(): readonly Agent[] {
    return this.#agentFiles();
  }

  /** The agents that can be spawned, by name. */
  get agents(): ReadonlyMap<string, Agent> {
    return this.#agents();
  }

  /** The folder of an agent's own memory, if it gets one. */
  memoryDirectoryOf({ memory, name }: Agent): string | undefined {
    if (!memory || !this.autoMemory.enabled) return undefined;
    const base = memory === 'user' ? this.launch.user?.configDirectory : join(this.launch.cwd, '.claude');
    return base && join(base, AGENT_MEMORY_FOLDERS[memory], name.replace(/[^\w-]/g, '-'));
  }

  toolsOf(agent: Agent): string[] | null {
    return grantedTools(agent.fields, agent.memory !== undefined && this.autoMemory.enabled);
  }

  /** Weakest first: the user's agents, then each folder from the project's root down. */
  #findAgents(): Agent[] {
    const { cwd, repository, source, user, version } = this.launch;
    const inFolder = (directory: string, scope: AgentScope): Agent[] =>
      walk(source, join(directory, 'agents'))
        .filter((path) => path.endsWith('.md'))
        .flatMap((path) => this.documents.open(path) ?? [])
        .map((document) => readAgent(document, scope, version));
    const folders = ancestorsOf(cwd).filter((folder) =>
      repository ? isInside(repository.root, folder) : !(user && isInside(folder, user.home)),
    );
    return [
      ...(user ? inFolder(user.configDirectory, 'user') : []),
      ...folders.reverse().flatMap((folder) => inFolder(join(folder, '.claude'), 'project')),
    ];
  }
}
