import { lazy } from '../../../src/base/memo.js';
import { foldTitle } from '../../../src/code/ecosystems/dependencies.js';
import { droppingOf } from '../../../src/code/ecosystems/past.js';
import { orderOf } from '../../../src/code/note-age.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import { dependenciesOf, packageNamesIn } from '../../../src/project/dependencies.js';
import type { Project } from '../../../src/project/project.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, textsAbove, type Statement } from './statements.js';
import { STACK } from './words.js';

const ENDS_ITEM = /^`?(?: v?\d[\w.]{0,12})? *(?:$|[,+/|()（、，;])/;

/** Libraries that a note lists as part of the stack, or quotes, and that the project has since given up. */
export function* droppedDependencies(statement: Statement, project: Project): Generator<StaleValue> {
  const { text, isCode } = statement;
  const byTitle = dependenciesOf(project);
  if (byTitle.size === 0) return;
  const words = packageNamesIn(text);
  const isList = lazy(
    () =>
      words.filter(([word]) => byTitle.has(foldTitle(word))).length > 1 ||
      [text.slice(0, 30), ...textsAbove(statement).slice(0, 1), ...(statement.entry?.columns ?? [])].some((label) =>
        STACK.isIn(label),
      ),
  );
  for (const { 0: name, index } of words) {
    const after = text.slice(index + name.length, index + name.length + 120);
    const isListed = isCode
      ? /^\s*"?$/.test(text.slice(0, index)) && /^"? ?[:=]/.test(after)
      : ENDS_ITEM.test(after) && isList();
    const isQuoted = !isCode && text[index - 1] === '`' && after.startsWith('`');
    if (!(isListed || isQuoted) || byTitle.has(foldTitle(name))) continue;
    const dropping = droppingOf(project.history, name);
    // It may have become part of another package, or of the project itself.
    if (!dropping || [name, name.toLowerCase()].some((spelling) => project.code.has(spelling))) continue;
    // Elsewhere than in the stack, a newer note may be telling why it went.
    if (
      !isListed &&
      orderOf(project.history, statement.document, statement.start + index, dropping.commit) !== 'before'
    )
      continue;
    yield {
      range: rangeIn(statement, index, name),
      messageId: 'dropped',
      data: { name, path: dropping.fact, commit: describeCommit(dropping.commit) },
      cause: `dropping ${foldTitle(name)}`,
      needsHistory: true,
    };
  }
}
