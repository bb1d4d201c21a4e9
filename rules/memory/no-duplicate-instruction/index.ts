import { loadedWith } from '../../../src/compare/loaded-with.js';
import { citeOriginals, describeRun, rangeOfRun } from '../../../src/compare/runs.js';
import { removalOfAll } from '../../../src/edits/entry-removal.js';
import { defineRule, withDoubtful } from '../../../src/engine/rule.js';
import { copiedBlocksIn } from './blocks.js';
import { isRedundant } from './redundancy.js';
import { repeatsIn } from './repeats.js';
import { isSlight } from './slight.js';

export default defineRule({
  id: 'no-duplicate-instruction',
  summary: 'Keep out of memory what the instructions already say.',
  explanation: `
A memory that repeats an instruction costs context twice, and stays behind when the instruction changes. The rule finds
copies and rewordings in any language: wrapping, markup, word order and inflection make no difference. Repeats that stand
together, such as a copied section, are one finding. "Mostly repeats" means that the memory has a few words of its own,
which you may want to move to the instruction. A code block is reported when it has three lines or more, and the
instructions have four in five of them, comments aside. It has no fix.

These are not reported:

- An entry that changes a number, negates, or adds facts of its own.
- The result of a check, beside the instruction to make that check.
- A line that leads to a topic, and anything in a dated log, review or archive.
- A line or two of reminder inside a topic, which is read only on demand.

A short fact or two amid a file's own notes is [doubtful](../history.md#doubtful-findings), since the notes around it lean on
it. So is a list that shares only a few terms with the instructions, or most of whose entries add something. In an index,
an order or a long note is reported even alone.

A translation is found only by the names that it keeps. An entry of over 4,000 characters is not compared.

Auto memory is compared with the instructions that load at startup. An agent's memory is compared with what that agent
starts with: its own prompt, and its \`projectMemory\` file or the instructions, unless it opts out of them.

\`--fix\` removes a finding's entries only when all of these hold for each. Otherwise removal is a suggestion.

- It is a word-for-word copy, and both files are in the repository. Auto memory is shared by every branch and may hold
  the last copy.
- The instruction is sure to load with it, without memlint's hook.
- The headings and parents above the two do not change their sense.
- It has no nested content, link, checkbox or step number to lose, and the Markdown around it reads as before.`,
  severity: 'warn',
  appliesTo: ['index', 'topic'],
  supersedes: ['no-duplicate-memory', 'prefer-instructions'],
  fixable: true,
  hasSuggestions: true,
  ...withDoubtful('a short fact or two that stand among other notes'),
  messages: {
    repeats: '{{repeats}} {{place}}, which Claude already loads.',
    repeatsForAgent: '{{repeats}} {{place}}, which the "{{agent}}" agent already starts with.',
    mayRepeat: '{{repeats}} {{place}}. Keep it only if this file is read without that one.',
    remove: 'Remove this entry.',
    removeAll: 'Remove these {{count}} entries.',
  },
  examples: {
    reported: {
      'CLAUDE.md': '- Never edit the generated clients by hand.\n',
      '<memory>/MEMORY.md': '- Generated clients must not be modified manually.\n',
    },
    accepted: {
      'CLAUDE.md': '- Never edit the generated clients by hand.\n',
      '<memory>/MEMORY.md': '- The generated clients come from `make sdk`, which needs Docker.\n',
    },
  },
  *check(context) {
    const { document, file, project } = context;
    const folder = file.memoryFolder;
    if (!folder) return;
    const { agent, isCertain } = loadedWith(folder, project);
    const messageId = agent ? 'repeatsForAgent' : isCertain ? 'repeats' : 'mayRepeat';
    const runs = repeatsIn(document, folder, project);
    const repeats = runs.flat().length;
    for (const run of runs) {
      const entries = run.map(({ note }) => note.entry);
      const removal = removalOfAll(entries, document, project);
      const isFixable = removal && run.every((match) => isRedundant(match, file, project)) && removal.isSafe();
      const suggestion = { messageId: run.length > 1 ? 'removeAll' : 'remove', data: { count: run.length } } as const;
      yield {
        range: rangeOfRun(run),
        messageId,
        data: { repeats: describeRun(run), place: citeOriginals(run, project), agent: agent?.name ?? '' },
        isDoubtful: isSlight(context, run, repeats),
        fix: () => (isFixable ? removal.fix : undefined),
        suggestions: removal && !isFixable ? [{ ...suggestion, fix: removal.fix }] : [],
      };
    }
    for (const { range, copies, isWhole } of copiedBlocksIn(document, folder, project)) {
      // A copied section has its finding already.
      if (runs.map(rangeOfRun).some(([start, end]) => start < range[0] && range[0] < end)) continue;
      const subject = `This code ${isWhole ? '' : 'mostly '}repeats`;
      yield {
        range,
        messageId,
        data: { repeats: subject, place: citeOriginals(copies, project), agent: agent?.name ?? '' },
      };
    }
  },
});
