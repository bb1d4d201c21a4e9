import { remember } from '../../../src/base/memo.js';
import { count } from '../../../src/base/phrases.js';
import { replace } from '../../../src/engine/edit.js';
import { defineRule, withDoubtful } from '../../../src/engine/rule.js';
import { isAccount } from '../../../src/project/accounts.js';
import { isInDoubt } from '../../../src/project/doubts.js';
import { mayBeTemplate } from '../../../src/project/templates.js';
import { staleConstants } from './constants.js';
import { staleCounts } from './counts.js';
import { droppedDependencies } from './dropped.js';
import { editedValues } from './edited.js';
import { staleLengths, staleLines } from './lines.js';
import { staleManagers } from './managers.js';
import { staleMeasures } from './measures.js';
import { outgrownCounts } from './outgrown.js';
import { staleOwnVersion } from './own-version.js';
import { MESSAGES, type Check, type StaleValue } from './stale-value.js';
import { isAboutNow, opensWithDate, statementsIn } from './statements.js';
import { staleVersions } from './versions.js';

const CHECKS: readonly Check[] = [
  staleConstants,
  staleMeasures,
  staleVersions,
  staleOwnVersion,
  staleManagers,
  staleLines,
  staleLengths,
  staleCounts,
  droppedDependencies,
];

/** These ask what has changed since a note was right. */
const CHECKS_OF_CHANGE: readonly Check[] = [outgrownCounts, editedValues];

/** Every edit shifts a line or a count, and the name beside it still finds the place. */
const DRIFTING = new Set<StaleValue['messageId']>(['line', 'pastEnd', 'count']);

export default defineRule({
  id: 'no-stale-value',
  summary: 'Keep the constants, versions, counts and line numbers in memory and instructions current.',
  explanation: `
Claude takes a value in a note on trust, and writes code, tests and advice to match it. This rule compares these kinds
of value with the project, in notes of any language.

- **A constant or setting**, as in \`MAX_RETRIES = 3\`, whose one definition gives another value. Any programming language
  and settings file counts, and so does an environment variable's default. A name that is no constant is reported only
  if the note names its settings file, or git shows that the definition once had the note's value.
- **A port, timeout or limit** in the note's own words, as in "the upload timeout is 30 s", when git shows that a name made
  of those words had that number and has another now. A port is also reported when the settings file that the note names
  has another, or when it has left the source altogether.
- **A release** of a dependency, runtime or database that no manifest allows: the major version, or two numbers for Python,
  Go, Rust, Ruby, PHP and packages before 1.0. The note has to give it as part of the project's stack, or git has to show
  that the project once used it. The manifests are those of npm, Python, Go, Cargo, Gradle, Maven, NuGet, Composer, Bundler
  and Docker. The project's own version is reported when git shows that a manifest has moved on from it.
- **A dependency** that a note lists with the stack or quoted before it went, when git shows that it left the manifests and the source does not name it.
- **A package manager** that a note names or installs with, when the project's lockfiles are all another's. A command
  that the project's own scripts or workflows run is accepted.
- **A replaced value**, such as an address, a model's id or \`--max-time 3\`, when a commit changed it in a line that is
  otherwise the same, and the source has it nowhere now.
- **A place** such as \`src/queue.ts:40\`, when the code quoted beside it is more than 15 lines away, or the file is shorter.
- **A count** of what a folder holds or of a file's tables or endpoints, when the note names the folder, lists the
  things, or was right when it was written. A file's length is reported when it is out by half and by 50 lines.

These are accepted:

- A name that has several values, or a computed one. Tests and migrations may have their own.
- A value to try, as in "set \`MAX_RETRIES = 0\`", unless git shows that the definition had it.
- One amount in two units, such as 30 seconds and 30000, and a note that gives the present value too.
- Whatever a note describes as past, planned, forbidden or an example, and [records](../history.md#records).

A value that a note gives in passing is [doubtful](../history.md#doubtful-findings), above all a line number or a count.

Each cause is reported once a file. Without history, the rule reports what the tree alone proves.

The present value is a suggestion and not a fix, since the code may be what is wrong, and the words around a value may
depend on it. A count that a list follows gets none.`,
  severity: 'warn',
  appliesTo: ['index', 'topic', 'instructions', 'context'],
  supersedes: ['no-stale-symbol'],
  usesHistory: true,
  hasSuggestions: true,
  ...withDoubtful('a value that a note gives in passing, or as it tells of the past'),
  messages: MESSAGES,
  examples: {
    reported: {
      '<memory>/MEMORY.md': '- Uploads give up after `MAX_RETRIES = 3`.\n- Stack: React 18, Vite 7\n',
      'package.json': '{ "dependencies": { "react": "^19.1.0", "vite": "^7.0.0" } }\n',
      'src/upload.ts': 'export const MAX_RETRIES = 5;\n',
    },
    accepted: {
      '<memory>/MEMORY.md': '- Uploads give up after `MAX_RETRIES = 5`.\n- Stack: React 19, Vite 7\n',
      'package.json': '{ "dependencies": { "react": "^19.1.0", "vite": "^7.0.0" } }\n',
      'src/upload.ts': 'export const MAX_RETRIES = 5;\n',
    },
  },
  *check(context) {
    const { document, project } = context;
    if (mayBeTemplate(context)) return;
    const found = statementsIn(document)
      .filter(({ start }) => !isAccount(context, start))
      .flatMap((statement) =>
        [...CHECKS, ...(opensWithDate(statement) ? [] : CHECKS_OF_CHANGE)].flatMap((check) => [
          ...check(statement, project),
        ]),
      )
      .filter(({ range }) => isAboutNow(document, range));
    // What the tree proves comes first, so that a clone without history reports each of its findings in the same place.
    found.sort((a, b) => Number(a.needsHistory ?? false) - Number(b.needsHistory ?? false));
    const byCause = new Map<string, StaleValue[]>();
    const ends = new Set<number>();
    for (const stale of found) {
      // Two checks may read one number.
      if (!ends.has(stale.range[1])) remember(byCause, stale.cause, () => []).push(stale);
      ends.add(stale.range[1]);
    }

    for (const [first, ...others] of byCause.values()) {
      if (!first) continue;
      const { range, messageId, data, update } = first;
      const updates = [first, ...others].flatMap((each) => each.update ?? []);
      const fix = updates.map((each) => replace(document, each.range, each.text));
      const change = { text: update?.text ?? '', others: count(updates.length - 1, 'more place') };
      const suggestion = { messageId: updates.length > 1 ? 'updateAll' : 'update', data: change, fix } as const;
      const isDoubtful = [first, ...others].every((each) =>
        isInDoubt(context, each.range, { strong: [DRIFTING.has(each.messageId)] }),
      );
      yield { range, messageId, data, isDoubtful, suggestions: update ? [suggestion] : [] };
    }
  },
});
