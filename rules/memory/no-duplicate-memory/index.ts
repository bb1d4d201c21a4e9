import { citeOriginals, describeRun, rangeOfRun } from '../../../src/compare/runs.js';
import { removalOfAll } from '../../../src/edits/entry-removal.js';
import { defineRule } from '../../../src/engine/rule.js';
import { repeatsIn } from './repeats.js';

export default defineRule({
  id: 'no-duplicate-memory',
  summary: 'Keep each memory in one place.',
  explanation: `
When two entries of a memory folder say the same, Claude updates one and the other goes stale. The rule finds an entry
that is in a list or in the index twice, a passage that was copied, and a topic that says little besides what another
does. Close rewordings count. It reports the later of two, with the index counting as first, or the one that says less.
Repeats that stand together are one finding.

These are not duplicates:

- An index line that sums up a topic, a topic's \`description\`, or a "see also" line.
- The same remark under headings that name different things, or a line of a form that is filled in many times.
- A sentence that one topic says in passing and another explains.
- Anything in a dated log, review or archive.

Which copy to keep is a choice, so removal is a suggestion.`,
  severity: 'warn',
  appliesTo: ['index', 'topic'],
  hasSuggestions: true,
  messages: {
    repeats: '{{repeats}} {{place}}. Keep one of the two, so that they cannot drift apart.',
    remove: 'Remove this entry.',
    removeAll: 'Remove these {{count}} entries.',
  },
  examples: {
    reported: {
      '<memory>/MEMORY.md':
        '- Restart the worker after editing a queue name.\n- After changing queue names, restart the worker.\n',
    },
    accepted: {
      '<memory>/MEMORY.md': '- [Queues](queues.md) — restart the worker after editing a queue name\n',
      '<memory>/queues.md': 'Restart the worker after editing a queue name.\n',
    },
  },
  *check({ document, file, project }) {
    if (!file.memoryFolder) return;
    for (const run of repeatsIn(document, file.memoryFolder, project)) {
      const entries = run.map(({ note }) => note.entry);
      const removal = removalOfAll(entries, document, project);
      const suggestion = { messageId: run.length > 1 ? 'removeAll' : 'remove', data: { count: run.length } } as const;
      yield {
        range: rangeOfRun(run),
        messageId: 'repeats',
        data: { repeats: describeRun(run), place: citeOriginals(run, project) },
        suggestions: removal ? [{ ...suggestion, fix: removal.fix }] : [],
      };
    }
  },
});
