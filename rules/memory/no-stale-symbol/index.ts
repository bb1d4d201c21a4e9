import { remember } from '../../../src/base/memo.js';
import { shortListOf } from '../../../src/base/phrases.js';
import { replace } from '../../../src/engine/edit.js';
import { defineRule, withDoubtful } from '../../../src/engine/rule.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import { isRecordFile } from '../../../src/language/records.js';
import { lastAt } from '../../../src/markdown/range.js';
import { mayBeTemplate } from '../../../src/project/templates.js';
import { excerpt } from '../../../src/secrets/quote.js';
import { isDoubtful } from './doubts.js';
import { staleSymbols, type StaleSymbol } from './stale-symbols.js';

export default defineRule({
  id: 'no-stale-symbol',
  summary: 'Keep the names and quoted code in memory and instructions current.',
  explanation: `
Claude looks for a function, class, constant, table or variable that a note names, or writes code that uses it. This rule
reports a name or a piece of quoted code that the project's source once had and has no more, with the commit that removed
it. It goes by tokens, so it works for any programming language and for notes in any language. A name that survives only in
comments, documents or an old migration is gone. So is one that has since left the file which its note is about, or
that the file now only imports.

A name that the source never had is accepted, since it may be a library's or a plan's. So are these:

- Whatever a note calls removed, planned, forbidden, an example or another project's, and [records](../history.md#records). What
  stands in a plan or under a heading such as "Roadmap" is checked where git shows that the name went after it was written.
- A method that overrides another, whose name is a framework's.
- A library's name that the project only used, unless the note says which file uses it and git shows that it has since left.

A name that a note gives in passing is [doubtful](../history.md#doubtful-findings). So is a quoted call or signature
when its file still declares the function, and quoted code whose names and values are all still in its file.

The names that one note has lost share a finding. A commit shows a new name when it puts a like one in the same line,
or changes only the name in a function's first line or in several places. That is a suggestion and not a fix, since
what the note says of it may have changed too.

The rule needs git's history. Without it, only names that a migration drops are reported.`,
  severity: 'warn',
  appliesTo: ['index', 'topic', 'instructions', 'context'],
  usesHistory: true,
  hasSuggestions: true,
  ...withDoubtful('a name that a note gives in passing, or as it tells of the past'),
  messages: {
    removed: '"{{name}}" was removed from {{path}} in {{commit}}.{{others}} Update or remove the note.',
    renamed: '"{{name}}" became "{{successor}}" in {{path}} in {{commit}}.{{others}} Update the note.',
    moved: '"{{name}}" left {{path}} in {{commit}}, and is now in {{home}}.{{others}} Update the note.',
    dropped: '"{{name}}" was dropped by {{path}}.{{others}} Update or remove the note.',
    rename: 'Change it to "{{successor}}".',
  },
  examples: {
    past: { 'src/fares.ts': 'export function priceTransfer(leg: Leg) {}\n' },
    reported: {
      '<memory>/MEMORY.md': '- `priceTransfer()` rounds each leg down.\n',
      'src/fares.ts': 'export function quoteTransfer(leg: Leg) {}\n',
    },
    accepted: {
      '<memory>/MEMORY.md': '- `quoteTransfer()` rounds each leg down. It replaced `priceTransfer()`.\n',
      'src/fares.ts': 'export function quoteTransfer(leg: Leg) {}\n',
    },
  },
  *check(context) {
    const { document } = context;
    if (mayBeTemplate(context) || isRecordFile(document)) return;
    const all = [...staleSymbols(context)];
    const byNote = new Map<number, StaleSymbol[]>();
    for (const stale of all) {
      const entry = lastAt(document.entries, stale.range[0]);
      const start = entry && stale.range[0] < entry.range[1] ? entry.range[0] : stale.spanStart;
      remember(byNote, start, () => []).push(stale);
    }

    for (const together of byNote.values()) {
      const sure = together.find((each) => !isDoubtful(context, each));
      const first = sure ?? together[0];
      if (!first) continue;
      const { text, range, path, commit, isDropped, successor, home } = first;
      const rest = [...new Set(together.map((each) => each.text))].filter((each) => each !== text);
      const names = rest.map((each) => `"${excerpt(each)}"`);
      const data = {
        name: excerpt(text),
        path,
        commit: commit ? describeCommit(commit) : '',
        successor: successor ?? '',
        home: home ?? '',
        others: rest.length > 0 ? ` ${shortListOf(names, 'name')} went too.` : '',
      };
      const mentions = all.filter((each) => each.text === text);
      const fix = successor ? mentions.map((each) => replace(document, each.range, successor)) : undefined;
      yield {
        range,
        messageId: isDropped ? 'dropped' : home ? 'moved' : successor ? 'renamed' : 'removed',
        data,
        isDoubtful: !sure,
        suggestions: fix ? [{ messageId: 'rename', data, fix }] : [],
      };
    }
  },
});
