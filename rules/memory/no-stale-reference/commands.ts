import { join, posix } from 'node:path';
import type { Call, Ecosystem, Manifest, Runner } from '../../../src/code/ecosystems/ecosystem.js';
import { ECOSYSTEMS, type Located } from '../../../src/code/ecosystems/index.js';
import { hadScript } from '../../../src/code/ecosystems/past.js';
import { moveOf } from '../../../src/code/moves.js';
import { isExcused } from '../../../src/language/excuses/index.js';
import { wordSet } from '../../../src/language/word-list.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Range } from '../../../src/markdown/range.js';
import type { Project } from '../../../src/project/project.js';
import { commandLinesIn, type CommandLine } from './command-lines.js';

export const COMMAND_MESSAGES = {
  script: 'No {{file}} has a "{{script}}" {{noun}}, so this command fails. Update or remove the note.',
  workspace: '"{{workspace}}" has no "{{script}}" {{noun}}, so this command fails. Update or remove the note.',
  module: 'The project has no Python module "{{module}}", so this command fails. Update or remove the note.',
};

interface MissingCommand {
  readonly range: Range;
  readonly messageId: keyof typeof COMMAND_MESSAGES;
  readonly data: Readonly<Record<string, string>>;
  /** The same for each mention of one command. */
  readonly cause: string;
}

const COMMAND_NAME = /^[a-z](?:[\w:-]*[a-z\d])?$/i;
/** Names that people give scripts, and that no dependency is likely to install as a program. */
const usualScripts = wordSet(`
  build dev start test lint format fmt typecheck type-check check clean deploy release preview watch coverage e2e
  generate codegen migrate seed bench docs verify validate setup`);
/** These programs' names are everyday words too, as in "make sure that it builds". */
const ALSO_WORDS = new Set(['make', 'just', 'task']);

const defines = ({ commands = [] }: Manifest, name: string): boolean =>
  commands.some((command) => {
    const [head = '', ...rest] = command.split('*');
    return rest.length === 0 ? command === name : name.startsWith(head) && name.endsWith(rest.at(-1) ?? '');
  });

const answers = (project: Project, manifest: Manifest & Located, { name, fallback }: Call): boolean =>
  defines(manifest, name) ||
  (fallback !== undefined && project.paths().has(posix.join(posix.dirname(manifest.path), fallback)));

const wasDefined = ({ history }: Project, manifests: readonly (Manifest & Located)[], name: string): boolean =>
  manifests.some(({ path, commands }) => commands && hadScript(history, path, name));

/** A program's name need not be its package's (`tsc`), so a name has to read as a script's, or to have been one. */
function isScriptName(project: Project, ecosystem: Ecosystem, name: string): boolean {
  const manifests = project.manifests.of(ecosystem);
  if (manifests.some(({ dependencies }) => dependencies?.some((each) => each.name === name))) return false;
  const isUsual = name.includes(':') || usualScripts().has(name);
  if (isUsual) return project.manifests.lockedVersions(ecosystem, name).length === 0;
  return wasDefined(project, manifests, name);
}

/** A note seldom says which folder a command runs in, so any manifest's commands count unless the line picks one. */
function manifestsFor(
  all: readonly (Manifest & Located)[],
  { place }: Call,
): { picked: boolean; manifests: typeof all } {
  const wanted = place?.replace(/^\.\/|\/$/g, '');
  if (wanted !== undefined && /^(?:\.\.|[/~$<])/.test(wanted)) return { picked: false, manifests: [] };
  const own = all.filter(
    ({ name, path }) => wanted !== undefined && (name === wanted || posix.dirname(path) === wanted),
  );
  // A Makefile takes targets from the files that it includes.
  const included = all.filter(({ path }) => path.endsWith('.mk'));
  return own.length > 0 ? { picked: true, manifests: [...own, ...included] } : { picked: false, manifests: all };
}

/** Whether git shows that a file left the root, and would know if it were back. */
const hasLost = ({ history, ignoreRules, root }: Project, name: string): boolean =>
  moveOf(history, `/${name}`) !== undefined && !ignoreRules.ignoresFile(join(root, name));

function missingCall(
  line: CommandLine,
  project: Project,
  ecosystem: Ecosystem,
  runner: Runner,
): MissingCommand | undefined {
  const { words, offsets, setting } = line;
  const mayBeSentence =
    ALSO_WORDS.has(words[0] ?? '') &&
    setting !== 'shell' &&
    words.length > 2 &&
    /^\p{L}+ \p{L}+ \p{L}+(?:[ ,.]|$)/u.test(words.join(' '));
  for (const call of runner.calls(words)) {
    const { name, at, place = '', mayBeProgram, isUnmistakable } = call;
    if (!COMMAND_NAME.test(name) || (setting === 'prose' && !isUnmistakable)) continue;
    const all = project.manifests.of(ecosystem).filter(({ commands }) => commands);
    const { picked, manifests } = manifestsFor(all, call);
    const hasLostFile = all.length === 0 && !place && hasLost(project, runner.file);
    if ((manifests.length === 0 && !hasLostFile) || manifests.some((each) => answers(project, each, call))) continue;
    if (mayBeSentence && at === 1) return undefined;
    if (call.isProverbial && !wasDefined(project, manifests, name)) continue;
    if (mayBeProgram && !isScriptName(project, ecosystem, name)) continue;
    return {
      range: [offsets[0] ?? 0, (offsets[at] ?? 0) + name.length],
      messageId: picked ? 'workspace' : 'script',
      data: { script: name, workspace: place, file: runner.file, noun: runner.noun },
      cause: `${runner.file} ${name}`,
    };
  }
  return undefined;
}

/** `python -m shop.jobs.sync`, where `shop` is a package of the project's and the module is not in it. */
function missingModule({ words, offsets }: CommandLine, project: Project): MissingCommand | undefined {
  const at = words.findIndex((_, index) => words[index - 1] === '-m' && /\bpython[\d.]*$/.test(words[index - 2] ?? ''));
  const module = words[at] ?? '';
  if (!/^\w+(?:\.\w+)+$/.test(module)) return undefined;
  const sources = project.once(missingModule, '', () =>
    [...project.paths()].filter((path) => /\.(?:py|pyx|pyi)$/.test(path)).map((path) => `/${path}`),
  );
  const [top] = module.split('.');
  const path = `/${module.replaceAll('.', '/')}`;
  if (!sources.some((each) => each.endsWith(`/${top}/__init__.py`) || each.startsWith(`/${top}/`))) return undefined;
  if (sources.some((each) => each.includes(`${path}.py`) || each.includes(`${path}/`))) return undefined;
  const range: Range = [offsets[at - 2] ?? 0, (offsets[at] ?? 0) + module.length];
  return { range, messageId: 'module', data: { module }, cause: `python -m ${module}` };
}

/** The scripts, targets, recipes, tasks and modules that a document's commands run and the project does not define. */
export function* missingCommands(document: Document, project: Project): Generator<Omit<MissingCommand, 'cause'>> {
  const reported = new Set<string>();
  for (const line of commandLinesIn(document)) {
    const ecosystem = ECOSYSTEMS.find(({ runner }) => runner?.programs.includes(line.words[0] ?? ''));
    const missing =
      (ecosystem?.runner && missingCall(line, project, ecosystem, ecosystem.runner)) ?? missingModule(line, project);
    if (!missing) continue;
    const { cause, ...problem } = missing;
    if (reported.has(cause) || isExcused(document, problem.range)) continue;
    reported.add(cause);
    yield problem;
  }
}
