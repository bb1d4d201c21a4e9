import { passageRemoval } from '../../../src/edits/passage-removal.js';
import { defineRule, withDoubtful } from '../../../src/engine/rule.js';
import { quote } from '../../../src/secrets/quote.js';
import { passagesIn, type Passage } from './passages.js';

/** The others stand in, or above, notes that may well last. */
const REMOVABLE = new Set<Passage['kind']>(['section', 'record', 'changes', 'tasks', 'entry', 'testRun']);

/** These cost only by loading at every start, which what lies past the limit of an index does not. */
const HISTORY = new Set<Passage['kind']>(['record', 'testRun', 'figure', 'testReport']);

export default defineRule({
  id: 'no-session-context',
  summary: 'Keep the current task, progress reports and test counts out of memory.',
  explanation: `
Memory is read in later sessions, which take "currently fixing the login form" or "45 tests pass" as still true. In any
memory file the rule reports:

- a section or a note about the work at hand, such as "Current task" or "Currently working on the export";
- a dated status report, or a whole file such as \`project_status.md\` that is one;
- the branch that the work is on, or a note that a named branch or pull request is not merged yet;
- how many tests there are or pass, a measured coverage, or the result of a build, also inside a longer note or a pointer;
- a list of changes, such as "Files modified" or "Tests added"; and
- a task list in which some boxes are ticked.

An index loads at every start, so there it also reports what was done and not what was learned: "Recent changes", a dated
review, "Next steps", a "Status" that says how far each part has come, and any section that is mostly changes, counts of
tests or finished steps. Sections in a row that are each named for a day are one finding. Past the point where
Claude Code stops reading an index, such a record is left alone.

In a topic file, a dated log, a review and the write-up of one ticket are history. Their figures and lists of changes are
left alone, as are those in feedback, and the figures with which a plan or a finished step ends.
Any other topic gets one finding for its test figures, and one for its changes. A figure inside a longer note is
[doubtful](../history.md#doubtful-findings) there.

A section or a list is one finding, with a suggestion to remove it. The rule leaves alone a section of links, of lessons
or of rules, a tracker that is kept as a table, a digest that opens by naming its topic file, a condition ("if a deploy
is in progress"), a goal ("keep coverage at 80%") and a quotation. It knows the usual headings and phrases of English,
Chinese, Japanese, Korean, Spanish, Portuguese, German, French and Russian.`,
  severity: 'warn',
  appliesTo: ['index', 'topic'],
  supersedes: ['no-speculation', 'no-vague-memory', 'organize-by-topic', 'prefer-bullets', 'prefer-instructions'],
  hasSuggestions: true,
  ...withDoubtful('test figures inside a longer note of a topic file'),
  messages: {
    entry:
      '{{text}} is true only for now, but later sessions will read it as current. Keep what it taught, or delete it.',
    branch:
      '{{text}} says that a branch has not landed, and will still say so after it has. Update or delete that part.',
    session:
      '{{text}} speaks of "this session", which a later session will take for its own. Give the date, or delete that part.',
    testRun: '{{text}} gives the result of one test run or build, which the next change outdates. Delete it.',
    figure: '{{text}} gives the figures of one test run, which the next new test outdates. Delete that part.',
    testReport:
      'The section {{text}} is mostly figures of one test run, which the next new test outdates. Delete the figures.',
    changes:
      'The section {{text}} lists what one piece of work touched, which git already records. Keep what it taught, and delete the rest.',
    section:
      'The section {{text}} holds passing state, which later sessions will read as current. Move what lasts under its subject and delete the rest.',
    record:
      'The section {{text}} records past work, and loads at every start. Keep what it taught, and delete the rest or move it to a topic file.',
    title: '{{text}} calls this work unfinished, and will still do so after it is done. Update or delete it.',
    statusFile:
      'This file is a status report, which later sessions will read as current. Move what lasts under its subject and delete the rest.',
    tasks:
      'This task list tracks work under way, which later sessions will read as current. Move it to a plan or an issue.',
    remove: 'Remove this passage.',
  },
  examples: {
    reported: {
      '<memory>/MEMORY.md':
        '## Current task\n\n- Move the PDF export to a queue\n\n## Files modified\n\n- `export.ts`\n- `queue.ts`\n',
    },
    accepted: {
      '<memory>/MEMORY.md': '## Exports\n\n- PDF exports run on a queue, since they outlast the 30 s timeout\n',
    },
  },
  *check({ document, file, project }) {
    const isIndex = file.kinds.has('index');
    const cut = isIndex && file.memoryFolder ? project.loadIndex(document, file.memoryFolder).cut : undefined;
    for (const { kind, range, text } of passagesIn(document, isIndex)) {
      if (cut && range[0] >= cut.offset && HISTORY.has(kind)) continue;
      const fix = REMOVABLE.has(kind) && passageRemoval(document, range);
      yield {
        range,
        messageId: kind,
        data: { text: quote(text) },
        isDoubtful: !isIndex && kind === 'figure',
        suggestions: fix ? [{ messageId: 'remove', fix }] : [],
      };
    }
  },
});
