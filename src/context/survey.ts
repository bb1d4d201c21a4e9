import { join } from 'node:path';
import { mainContext } from '../claude/context.js';
import { choiceIn, instructionChoice } from '../claude/instruction-choice.js';
import { areInstructionsOff } from '../claude/instructions.js';
import { mainModel } from '../claude/models.js';
import { CACHE_RATES, PRICES_DATE } from '../claude/prices.js';
import type { Session } from '../claude/session.js';
import { parseStrictly } from '../claude/values.js';
import type { Project } from '../project/project.js';
import { describePath } from '../engine/schema.js';
import type { Workspace } from '../project/workspace.js';
import { isFile } from '../files/source.js';
import { describeSharing, describeStranding, remedyFor, type Remedy } from './stranded-advice.js';
import { AgentSurvey, type AgentFigures } from './agents.js';
import { pricingOf, roundDollars, type Assumptions } from './cost.js';
import {
  describeMemory,
  describePart,
  findOnDemand,
  type LoadedFile,
  type MemoryFigures,
  type OnDemandFile,
} from './files.js';
import { tokensIn } from './tokens.js';

export interface AutoMemoryFigures extends MemoryFigures {
  readonly enabled: boolean;
  /** `path` is null for a variable of the shell's. The whole is null when auto memory is on by default. */
  readonly decidedBy: { readonly setting: string; readonly path: string | null } | null;
  /** The settings file whose `autoMemoryDirectory` chose the folder. */
  readonly locatedBy: string | null;
  /** False when a committed setting leads outside the project, so that the figures leave the folder out. */
  readonly readable: boolean;
  readonly stranded: readonly (Remedy & { readonly directory: string; readonly evidence: string })[];
  readonly sharedWith: { readonly path: string; readonly evidence: string } | null;
}

/** All that `memlint context` says, as plain data. It is also the form of `--json`. */
export interface ContextSurvey {
  readonly cwd: string;
  readonly root: string;
  /** Null for the newest release. */
  readonly claudeCodeVersion: string | null;
  readonly autoMemory: AutoMemoryFigures;
  /** What the main conversation starts with, in load order. */
  readonly files: readonly LoadedFile[];
  readonly tokens: number;
  readonly onDemand: readonly OnDemandFile[];
  /** The project's and the user's. */
  readonly agents: readonly AgentFigures[];
  /** The organisation's and the built-in ones. */
  readonly otherAgents: readonly AgentFigures[];
  /** The one that was asked about. */
  readonly agent?: AgentDetail;
  readonly assumptions: StatedAssumptions;
  /** What a reader would otherwise expect to have an effect. */
  readonly notes: readonly string[];
}

export interface StatedAssumptions extends Pick<Assumptions, 'turns' | 'spawns'> {
  /** The main conversation's, which `price` and `cacheRates` are of. */
  readonly model: string;
  readonly price: number;
  /** Multiples of `price`. */
  readonly cacheRates: { readonly write: { readonly low: number; readonly high: number }; readonly read: number };
  /** Null when `--price` sets one price for every model. */
  readonly pricesDate: string | null;
}

export interface AgentDetail extends AgentFigures {
  readonly files: readonly LoadedFile[];
  readonly memory: MemoryFigures | null;
}

export function surveyContext(
  workspace: Workspace,
  session: Session,
  assumptions: Assumptions,
  agentName?: string,
): ContextSurvey {
  const project = workspace.personal;
  const { cwd, root, version } = session.launch;
  const parts = mainContext(session);
  const survey = new AgentSurvey(project, session, assumptions);
  const agents = survey.all();
  const isOwn = ({ scope }: AgentFigures): boolean => scope === 'project' || scope === 'user';
  const named = agents.find(({ name, loaded }) => loaded && name === agentName);
  return {
    cwd,
    root,
    claudeCodeVersion: version ?? null,
    autoMemory: describeAutoMemory(workspace, session),
    files: parts.map((part) => describePart(project, part)),
    tokens: tokensIn(project, parts),
    onDemand: findOnDemand(workspace, session),
    agents: agents.filter(isOwn),
    otherAgents: agents.filter((agent) => !isOwn(agent)),
    ...(named && { agent: detailOf(named, survey, project, session) }),
    assumptions: stateAssumptions(session, assumptions),
    notes: notesOn(project, session),
  };
}

function stateAssumptions(session: Session, assumptions: Assumptions): StatedAssumptions {
  const { model, price } = pricingOf(mainModel(session), assumptions);
  const rate = (amount: number, usual: number): number => (price.input ? roundDollars(amount / price.input) : usual);
  return {
    turns: assumptions.turns,
    spawns: assumptions.spawns,
    model,
    price: price.input,
    cacheRates: {
      write: { low: rate(price.cacheWrite, CACHE_RATES.write), high: rate(price.cacheWrite1h, CACHE_RATES.write1h) },
      read: rate(price.cacheRead, CACHE_RATES.read),
    },
    pricesDate: assumptions.price === undefined ? PRICES_DATE : null,
  };
}

function detailOf(figures: AgentFigures, survey: AgentSurvey, project: Project, session: Session): AgentDetail {
  const agent = session.agents.get(figures.name);
  const directory = agent && session.memoryDirectoryOf(agent);
  return {
    ...figures,
    files: (survey.partsOf(figures.name) ?? []).map((part) => describePart(project, part)),
    memory: directory ? describeMemory(project, 'agent', directory, session.agentIndexOf(agent)) : null,
  };
}

function describeAutoMemory(workspace: Workspace, session: Session): AutoMemoryFigures {
  const project = workspace.personal;
  const { enabled, decidedBy, variableSetIn, directory, locatedBy, mayRead } = session.autoMemory;
  const isRead = enabled && mayRead;
  const isRoots = isRead && directory === project.session.autoMemory.directory;
  const misplaced = isRoots ? workspace.misplacedMemory : undefined;
  const shared = misplaced?.shared();
  const decider =
    typeof decidedBy === 'string'
      ? { setting: decidedBy, path: variableSetIn?.path ?? null }
      : decidedBy && { setting: 'autoMemoryEnabled', path: decidedBy.path };
  return {
    enabled,
    decidedBy: decider ?? null,
    ...describeMemory(project, 'auto', isRead ? directory : undefined, session.autoIndex),
    directory: directory ?? null,
    locatedBy: locatedBy?.path ?? null,
    readable: mayRead,
    stranded: (misplaced?.stranded() ?? []).map((stranded) => ({
      directory: stranded.directory,
      evidence: describeStranding(stranded, project),
      ...remedyFor(stranded, project),
    })),
    sharedWith: shared ? { path: shared.otherProject, evidence: describeSharing(shared) } : null,
  };
}

function notesOn(project: Project, { launch, settings }: Session): string[] {
  const notes = settings.flatMap(({ path, values, voidedBy }) => {
    const ignored = `Claude Code ignores all of ${project.display(path)}`;
    if (voidedBy) return [`${ignored}, because "${describePath(voidedBy.path)}" ${voidedBy.reason}.`];
    const text = Object.keys(values).length === 0 ? project.open(path)?.text.trim() : undefined;
    return text && parseStrictly(text) === undefined ? [`${ignored}, because it is not strict JSON.`] : [];
  });
  const deciding = settings.find(({ values }) => values.autoMemoryDirectory !== undefined);
  if (deciding && !project.sessionAt(launch.cwd).autoMemory.locatedBy && launch.user) {
    const place = project.display(deciding.path);
    notes.push(`"autoMemoryDirectory" in ${place} is ignored: it must be an absolute path, or one under "~/".`);
  }
  if (launch.cwd !== launch.root && isFile(launch.source, join(launch.root, '.claude', 'settings.json'))) {
    notes.push("Started in a subfolder, Claude Code ignores the root's .claude/settings.json and the hooks in it.");
  }
  const misplaced = settings.find((file) => (file.scope === 'project' || file.scope === 'local') && choiceIn(file));
  if (misplaced) {
    notes.push(`"instructionFiles" in ${project.display(misplaced.path)} is ignored: it works only in user settings.`);
  }
  if (instructionChoice(launch, settings) === 'managed-only') {
    notes.push('"instructionFiles": "managed-only" keeps out the project\'s instructions and your own.');
  }
  if (areInstructionsOff(launch, settings)) {
    notes.push('CLAUDE_CODE_DISABLE_CLAUDE_MDS keeps out all the instructions and the auto memory index.');
  }
  return notes;
}
