import { npm } from '../../../src/code/ecosystems/npm.js';
import { python } from '../../../src/code/ecosystems/python.js';
import type { Ecosystem, Lockfile } from '../../../src/code/ecosystems/ecosystem.js';
import { moveOf } from '../../../src/code/moves.js';
import type { Project } from '../../../src/project/project.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, type Statement } from './statements.js';
import { PACKAGE_MANAGER } from './words.js';

const MANAGER = /(?<![\w./@-])(?:npm|pnpm|yarn|bun|uv|poetry|pdm|pipenv)(?![\w/-]|\.\w)/gi;
/** Installs what the manifest lists, and so writes that manager's lockfile. With a package's name it may be for users. */
const INSTALLS = /^ (?:install|ci|i|sync)(?: --(?!global|no-)[\w-]+)*[ \t]*(?:$|[`#&;])/;
const USES_PROJECT = /^ (?:run|add|test|build|dev|start|lint)\b(?! -g| --global)/;

/** The one manager that the project's lockfiles and manifests are for, and a file that shows it. */
function managerOf({ manifests }: Project, ecosystem: Ecosystem): { manager: string; path: string } | undefined {
  const signs = [...manifests.lockfilesOf(ecosystem), ...manifests.of(ecosystem)].flatMap(({ manager, path }) =>
    manager ? { manager, path } : [],
  );
  return signs.every(({ manager }) => manager === signs[0]?.manager) ? signs[0] : undefined;
}

/** Notes that name, or install with, another package manager than the one whose lockfile the project has. */
export function* staleManagers(statement: Statement, project: Project): Generator<StaleValue> {
  const { text, isCode } = statement;
  const mentions = [...text.matchAll(MANAGER)];
  for (const { 0: written, index } of mentions) {
    const name = written.toLowerCase();
    const ecosystem = npm.runner?.programs.includes(name) ? npm : python;
    const actual = project.once(ecosystem, 'manager', () => managerOf(project, ecosystem));
    if (!actual || mentions.some(([other]) => other.toLowerCase() === actual.manager)) continue;

    const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
    const isCommand = isCode ? /(?:^|[$&;])\s*$/.test(before) : before.endsWith('`');
    const [installs] = (isCommand ? INSTALLS.exec(after) : null) ?? [];
    const isNamed = !isCode && mentions.length === 1 && PACKAGE_MANAGER.isIn(before.slice(-30));
    if (!isNamed && !installs && !(isCommand && USES_PROJECT.test(after))) continue;
    // The project's own scripts, images or workflows may use that manager for a part of it.
    if (!isNamed && project.code.has(name + (/^ \w+/.exec(after)?.[0] ?? ''))) continue;
    const isProven = isNamed || installs !== undefined;
    const hadLockfile = ({ manager, name: file }: Lockfile): boolean =>
      manager === name && moveOf(project.history, file) !== undefined;
    if (!isProven && !ecosystem.lockfiles?.some(hadLockfile)) continue;

    const range = rangeIn(statement, index, written);
    // The managers' commands differ, except for these.
    const isSameCommand = isNamed || (ecosystem === npm ? /^ (?:install|run)\b/ : /^ run\b/).test(after);
    yield {
      range,
      messageId: 'manager',
      data: { was: name, ...actual },
      cause: name,
      needsHistory: !isProven,
      update: isSameCommand ? { range, text: actual.manager } : undefined,
    };
  }
}
