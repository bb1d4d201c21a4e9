// Personal memory never blocks a commit, but a commit is when its owner is looking.
import { MemlintError } from '../../base/errors.js';
import { count } from '../../base/phrases.js';
import { printable } from '../../base/printable.js';
import { loadIndex } from '../../claude/index-cut.js';
import { mentionsAny } from '../../code/changed-words.js';
import { Snippet } from '../../code/snippet.js';
import { lintFiles } from '../../engine/run.js';
import { rules } from '../../../rules/index.js';
import { openProject, type OpenProject } from '../../hosts/linter.js';
import { printError } from '../terminal.js';

const MAX_LISTED = 10;

function withWorkingTree(notice: (project: OpenProject) => void): void {
  try {
    notice(openProject());
  } catch (error) {
    // A configuration that is broken only on disk is no part of the commit.
    if (!(error instanceof MemlintError)) throw error;
  }
}

export function noticeLongIndex(): void {
  withWorkingTree(({ workspace, config }) => {
    const index = workspace.personal.session.autoIndex;
    if (!index || config.ignores(index.path)) return;
    const { cut } = loadIndex(index, 'auto');
    if (!cut || !config.rulesFor(index.path).some(({ rule }) => rule.id === 'index-max-size')) return;
    const place = printable(workspace.personal.cite(index, cut.offset));
    printError(
      `memlint: your auto memory is over its limit, so Claude stops reading at ${place}. Run \`memlint --fix\`.\n`,
    );
  });
}

const namesAny = (text: string, words: readonly string[]): boolean =>
  words.some((word) => text.includes(word) && new Snippet(word).isIn(text));

/** The out-of-date notes of auto memory that name something which the commit changes. */
export function noticeStaleMemory(words: readonly string[]): void {
  withWorkingTree(({ workspace, configWith }) => {
    const { personal } = workspace;
    const others = rules.filter(({ usesHistory }) => !usesHistory).map(({ id }) => [id, 'off'] as const);
    const files = workspace
      .files()
      .filter((file) => file.personal && file.memoryFolder?.kind === 'auto')
      .filter(({ path }) => mentionsAny(personal.open(path)?.text ?? '', words));
    const reports = lintFiles(workspace, configWith({ rules: Object.fromEntries(others) }), files);
    const lines = reports.flatMap(({ document, findings }) =>
      findings
        .filter(({ ruleId, range }) => ruleId !== undefined && namesAny(document.slice(range), words))
        .map(({ range, message }) => `  ${printable(personal.cite(document, range[0]))}  ${message}\n`),
    );
    if (lines.length === 0) return;
    const rest = lines.length > MAX_LISTED ? `  and ${lines.length - MAX_LISTED} more\n` : '';
    const notes = count(lines.length, 'note');
    printError(
      `memlint: this commit outdates ${notes} in your auto memory. Run \`memlint review\` after it.\n${lines.slice(0, MAX_LISTED).join('')}${rest}`,
    );
  });
}
