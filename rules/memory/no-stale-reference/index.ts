import { defineRule, withDoubtful } from '../../../src/engine/rule.js';
import { isRecordFile } from '../../../src/language/records.js';
import { mayBeTemplate } from '../../../src/project/templates.js';
import { COMMAND_MESSAGES, missingCommands } from './commands.js';
import { PATH_MESSAGES, pathProblems } from './path-problems.js';

export default defineRule({
  id: 'no-stale-reference',
  summary: 'Keep the paths and commands in memory and instructions current.',
  explanation: `
Code moves and notes do not. Claude trusts a path or a command that it reads in memory or instructions, and spends
turns looking for what is gone.

A path is reported when no file or folder of the project ends in it, and either it starts in one of the project's folders or
git shows that it was deleted or moved. The message gives the commit, and where a renamed file went. That covers:

- Bare file names, and scripts that a command runs.
- Drawn or indented trees, where a name is looked for below the folder that it is drawn in.
- Links in instructions, which go by their whole path, and the globs in a rule's \`paths\`.
- A \`[[link]]\` in memory, once git shows that its topic has gone. Claude also links to topics that it has yet to write.
- Paths in code, in a glob or braces, behind an alias, or written from the top of a disk.

A command is reported when no manifest defines what it runs, or the workspace or folder that it picks does not: a script
of npm, pnpm, Yarn, Bun, Composer, uv, Poetry, PDM or Pipenv, a target of make, a recipe of just, or a task of Task. So is
\`python -m\` with a module that one of the project's packages lacks. A bare \`npm start\` is reported once git shows
that its script has gone.

A command is reported once a file. Neighbouring mentions of one path, or of one missing folder, share a finding. These are accepted:

- Paths that git ignores, build output, and anything in a submodule or a dependency.
- A file whose template is there, such as \`app.yml.example\`, and a path that only leaves out \`src\` and the packages below it.
- Routes, templates such as \`out/<id>.json\`, and a name in a module, such as \`app/conf.load\`.
- Whatever its sentence, heading or column describes as removed, planned, optional, generated or an example.
- What stands in a plan or under a heading such as "Roadmap", unless git shows that the path went after that was written.
- [Records](../history.md#records), agents, which are often written for any project, and other links in memory, which \`no-broken-link\` checks.

A path that a note names in passing is [doubtful](../history.md#doubtful-findings), unless it is a file or folder that
the fix can follow and the note came first. Doubtful too are a bare name that several files had, and a file that the program still
names, unless it is a source file that git shows has gone.

The fix follows a rename that git proves: one file of that name moved, and kept at least 80% of its content. A looser match is a
suggestion. So is a path in quotation marks, within two lines of the new one, or in a sentence about another project, a tag, a
branch, what will be or a removal. A note that also names the new place, as "Rename \`a.ts\` to \`b.ts\`" does, is never
rewritten. A file that only has a similar name is never offered.`,
  severity: 'warn',
  appliesTo: ['index', 'topic', 'instructions', 'context'],
  usesHistory: true,
  fixable: true,
  hasSuggestions: true,
  ...withDoubtful('a path that a note names in passing, or as it tells of the past'),
  messages: { ...PATH_MESSAGES, ...COMMAND_MESSAGES },
  examples: {
    reported: {
      '<memory>/MEMORY.md': '- Sessions are signed in `src/auth/session.ts`.\n- Run `npm run check` before a commit.\n',
      'package.json': '{ "scripts": { "lint": "eslint ." } }\n',
      'src/auth/cookie.ts': 'export {};\n',
    },
    accepted: {
      '<memory>/MEMORY.md': '- Sessions are signed in `auth/cookie.ts`.\n- Run `npm run lint` before a commit.\n',
      'package.json': '{ "scripts": { "lint": "eslint ." } }\n',
      'src/auth/cookie.ts': 'export {};\n',
    },
  },
  *check(context) {
    const { document, project } = context;
    if (mayBeTemplate(context) || isRecordFile(document)) return;
    yield* missingCommands(document, project);
    yield* pathProblems(context);
  },
});
