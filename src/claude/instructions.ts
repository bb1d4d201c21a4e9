import { join } from 'node:path';
import picomatch from 'picomatch';
import { ancestorsOf, isInside, toPosix } from '../files/paths.js';
import { isFile } from '../files/source.js';
import { walk } from '../files/walk.js';
import type { Document } from '../markdown/document.js';
import type { Documents } from '../markdown/documents.js';
import { IMPORT_MAX_HOPS } from './facts.js';
import { findMentions, isImportable, resolveImport } from './imports.js';
import { supports, type Launch } from './launch.js';
import type { SettingsFile } from './settings.js';

export type InstructionScope = 'managed' | 'user' | 'project' | 'local';

export interface InstructionFile {
  readonly document: Document;
  readonly scope: InstructionScope;
  readonly importedBy: Document | undefined;
  /** 0 for a file that is not imported. */
  readonly hops: number;
}

/** Collects instruction files with their imports, each file once. */
export class InstructionLoader {
  readonly files: InstructionFile[] = [];
  readonly #seen = new Set<string>();
  readonly #launch: Launch;
  readonly #documents: Documents;
  readonly #isExcluded: (path: string) => boolean;

  constructor(launch: Launch, documents: Documents, isExcluded: (path: string) => boolean = () => false) {
    this.#launch = launch;
    this.#documents = documents;
    this.#isExcluded = isExcluded;
  }

  add(path: string, scope: InstructionScope, importedBy?: Document, hops = 0): void {
    if (!isFile(this.#launch.source, path) || (scope !== 'managed' && this.#isExcluded(path))) return;
    const document = this.#documents.open(path);
    if (!document || this.#seen.has(document.realPath)) return;
    this.#seen.add(document.realPath);
    this.files.push({ document, scope, importedBy, hops });
    if (hops === IMPORT_MAX_HOPS) return;
    const { cwd, source, user } = this.#launch;
    for (const { paths } of findMentions(document)) {
      const target = paths
        .flatMap((written) => resolveImport(written, document, user?.home) ?? [])
        // A project's import from outside the working directory waits for approval.
        .filter((candidate) => scope === 'user' || scope === 'managed' || isInside(cwd, candidate))
        .find((candidate) => isFile(source, candidate));
      if (target !== undefined && isImportable(target)) this.add(target, scope, document, hops + 1);
    }
  }

  addRules(directory: string, scope: InstructionScope): void {
    for (const path of walk(this.#launch.source, directory)) {
      const document = path.endsWith('.md') ? this.#documents.open(path) : undefined;
      if (document && !rulePaths(document)) this.add(path, scope);
    }
  }
}

/** The globs that make a rule load on demand. Undefined when it loads at startup. */
export function rulePaths(document: Document): string[] | undefined {
  const globs = [document.frontmatter?.data.paths].flat().filter((glob) => typeof glob === 'string');
  return globs.some((glob) => !['', '**'].includes(glob.trim())) ? globs : undefined;
}

/** The instructions that load at startup, in order. */
export function loadInstructions(
  launch: Launch,
  documents: Documents,
  settings: readonly SettingsFile[],
): InstructionFile[] {
  const { cwd, source, user, version } = launch;
  const loader = new InstructionLoader(launch, documents, excludesOf(settings));
  for (const [directory, scope] of [
    [user?.managedDirectory, 'managed'],
    [user?.configDirectory, 'user'],
  ] as const) {
    if (directory === undefined) continue;
    loader.add(join(directory, 'CLAUDE.md'), scope);
    loader.addRules(join(directory, 'rules'), scope);
  }

  const folders = ancestorsOf(cwd).slice(0, -1).reverse();
  const hasClaudeMd = folders
    .flatMap((folder) => ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'].map((name) => join(folder, name)))
    .some((path) => isFile(source, path) && !(user && path === join(user.configDirectory, 'CLAUDE.md')));
  const name = hasClaudeMd || !supports(version, 'agentsMd') ? 'CLAUDE.md' : 'AGENTS.md';
  for (const folder of folders) {
    loader.add(join(folder, name), 'project');
    loader.add(join(folder, '.claude', name), 'project');
    loader.addRules(join(folder, '.claude', 'rules'), 'project');
    loader.add(join(folder, 'CLAUDE.local.md'), 'local');
  }
  return loader.files;
}

function excludesOf(settings: readonly SettingsFile[]): (path: string) => boolean {
  const globs = settings
    .flatMap(({ values }): unknown[] => (Array.isArray(values.claudeMdExcludes) ? values.claudeMdExcludes : []))
    .filter((glob) => typeof glob === 'string')
    .filter(Boolean);
  const matches = picomatch(globs, { dot: true });
  return (path) => matches(toPosix(path));
}
