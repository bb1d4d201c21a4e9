import { defineRule } from '../../../src/engine/rule.js';
import { quote } from '../../../src/secrets/quote.js';
import { conflictsIn } from './conflicts.js';

export default defineRule({
  id: 'no-contradiction',
  summary: 'Keep memory in line with itself and with the instructions that load with it.',
  explanation: `
Given two notes that disagree, Claude may follow either. The rule reports only what it can show: two short sentences that
are the same but for one of these.

- **The value of a setting:** a port, a version, a limit, a duration or a named constant.
- **A rival tool:** npm and pnpm, Jest and Vitest, tabs and spaces.
- **A "never":** one forbids the very thing that the other orders.

A memory is compared with the same instructions as in \`no-duplicate-instruction\`, and with the other memories of its
folder. People write the instructions, so the memory is reported. Of two memories, the later is.

Notes under headings that name different things do not disagree, nor do those of topics that are named for different folders.
Nor does history, a list of versions, a bound such as "3.10+", or the same value in another unit. Finding a disagreement
that is put in other words takes a reader. There is no fix, since either side may be the one that is out of date.`,
  severity: 'warn',
  appliesTo: ['index', 'topic'],
  supersedes: ['no-duplicate-memory', 'prefer-instructions'],
  messages: {
    opposite: 'Says the opposite of {{place}}: {{other}}. Correct the one that is out of date.',
    choice: 'Chooses another tool than {{place}}: {{other}}. Correct the one that is out of date.',
    value: 'Gives another value than {{place}}: {{other}}. Correct the one that is out of date.',
  },
  examples: {
    reported: {
      'CLAUDE.md': '- The preview server listens on port 4173.\n',
      '<memory>/MEMORY.md': '- Preview server: port 5000\n',
    },
    accepted: {
      'CLAUDE.md': '- The preview server listens on port 4173.\n',
      '<memory>/MEMORY.md': '- The mail catcher listens on port 1080.\n',
    },
  },
  *check({ document, file, project }) {
    if (!file.memoryFolder) return;
    for (const { own, other } of conflictsIn(document, file.memoryFolder, project)) {
      yield {
        range: own.passage.range,
        messageId: own.kind,
        data: {
          place: project.cite(other.passage.document, other.passage.range[0]),
          other: quote(other.sentence.replace(/\.$/, '')),
        },
      };
    }
  },
});
