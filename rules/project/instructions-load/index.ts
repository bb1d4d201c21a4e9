import { basename, dirname, extname, join } from 'node:path';
import { findHiddenByLocal, findHider, isInInstructionsPlace } from '../../../src/project/hidden-instructions.js';
import { rulePaths } from '../../../src/claude/instructions.js';
import { isMisread } from '../../../src/claude/visible-text.js';
import { replace } from '../../../src/engine/edit.js';
import { defineRule, type Problem, type RuleContext } from '../../../src/engine/rule.js';
import { relativePath } from '../../../src/files/paths.js';
import { isFile } from '../../../src/files/source.js';
import type { Document } from '../../../src/markdown/document.js';
import type { Project } from '../../../src/project/project.js';
import { patternsOf } from '../../../src/claude/rule-globs.js';
import { listOf } from '../../../src/base/phrases.js';
import { quote } from '../../../src/secrets/quote.js';
import { findDeadPatterns } from './dead-patterns.js';

const EVERYWHERE = 'so this rule loads at every start, for all files';

const messages = {
  misplacedLocal: 'Claude Code never loads a CLAUDE.local.md inside ".claude". Move it up to {{place}}.',
  wrongCase:
    'Claude Code does not load this file where names are case-sensitive, as on Linux. Rename it to "{{name}}".',
  extension: 'Claude Code loads only rules that end in ".md". Rename this to "{{name}}".',
  hidden: 'Claude Code does not load this file, because {{hider}} takes its place. Add "@{{path}}" to {{hider}}.',
  hides: 'This file stops Claude Code from loading the AGENTS.md beside it. Add "@AGENTS.md" here to keep both.',
  utf16: 'Claude Code reads this UTF-16 file as UTF-8, so its text arrives garbled. Save it as UTF-8.',
  wrongKey: `Claude Code ignores "{{key}}", ${EVERYWHERE}. Rename it to "paths".`,
  unparsed: `The frontmatter is not valid YAML, ${EVERYWHERE}. Put each glob in quotes.`,
  notFirst: `Frontmatter counts only between a "---" on line 1 and another, ${EVERYWHERE}.`,
  notGlobs: `"paths" holds no glob that Claude Code can read, ${EVERYWHERE}. Write a list of quoted globs.`,
  empty: `"paths" is empty, ${EVERYWHERE}. List the files that it is for, or remove the key.`,
  miswritten: 'Claude Code matches no file with {{written}}, so this rule does not load there. Write {{right}}.',
  gone: 'This rule never loads: no file matches its "paths", and there is no folder {{folder}}. Correct them, or remove the rule.',
  notARule: '"paths" works only under .claude/rules, so it does not limit this file. Move the file there.',
  rename: 'Change it to "paths".',
  respell: 'Change it to {{right}}.',
};

type LoadProblem = Problem<keyof typeof messages>;

/** What other editors, and people who guess, call `paths`. */
const SCOPE_KEY = /^(?:globs?|appl(?:y|ies)[-_]?to|paths?|file[-_]?(?:match[-_]?)?patterns?)$/i;
const SCOPE_LINE = /^(?:paths|globs)[ \t]*:/m;

export default defineRule({
  id: 'instructions-load',
  summary: 'Make sure that instructions load, and only where they are meant to.',
  explanation: `
Files that look like instructions and never reach Claude:

- \`.claude/CLAUDE.local.md\`, \`claude.md\` in the wrong case, and \`.mdc\` files under \`.claude/rules\`.
- An \`AGENTS.md\` hidden by a \`CLAUDE.local.md\`, or by a \`CLAUDE.md\` that only points to it or has five lines or
  fewer. A full \`CLAUDE.md\` beside a full \`AGENTS.md\` is taken as deliberate.
- A file saved as UTF-16.

Rules that load at every start though they name the files that they are for:

- \`globs\` or \`applyTo\` in place of \`paths\`, unless the rule says \`alwaysApply: true\`.
- Frontmatter that does not parse, is not closed or does not start on line 1.
- \`paths\` that is empty, or stands in a \`CLAUDE.md\`.

Rules that never load for the files that they name:

- A pattern that starts with \`./\`, has backslashes for slashes, or holds a folder such as \`[id]\` unescaped.
- \`paths\` that match no file and all lead through a folder that is not there, unless git ignores it.`,
  severity: 'warn',
  supersedes: ['no-stale-reference'],
  appliesTo: ['stray', 'instructions'],
  hasSuggestions: true,
  messages,
  examples: {
    reported: { '.claude/rules/db.md': '---\nglobs: "db/**"\n---\nEvery migration needs a rollback.\n' },
    accepted: {
      '.claude/rules/db.md': '---\npaths: "db/**"\n---\nEvery migration needs a rollback.\n',
      'db/001.sql': 'CREATE TABLE fares (id int);\n',
    },
  },
  *check(context) {
    const { document, file, project } = context;
    if (!document.text.trim()) return;
    const name = basename(document.path);
    const range = document.lineAt(0);
    if (file.kinds.has('stray')) yield* checkStray(context);
    else if (isMisread(document)) yield { range, messageId: 'utf16' };
    else if (file.kinds.has('rule')) yield* checkScope(document, project);
    else if (name === 'CLAUDE.local.md' && findHiddenByLocal(document, project)) yield { range, messageId: 'hides' };
    else if (name === 'CLAUDE.md' && rulePaths(document)) {
      yield { range: document.field('paths')?.keyRange ?? range, messageId: 'notARule' };
    }
  },
});

function* checkStray({ document, project }: RuleContext): Generator<LoadProblem> {
  const { path } = document;
  const [name, folder, range] = [basename(path), dirname(path), document.lineAt(0)];
  if (name === 'AGENTS.md') {
    const hider = findHider(document, project);
    const data = hider && { hider: project.display(hider.path), path: relativePath(dirname(hider.path), path) };
    if (data) yield { range, messageId: 'hidden', data };
  } else if (/^claude\.local\.md$/i.test(name) && basename(folder) === '.claude') {
    const place = project.display(join(dirname(folder), 'CLAUDE.local.md'));
    yield { range, messageId: 'misplacedLocal', data: { place } };
  } else if (/^claude(?:\.local)?\.md$/i.test(name)) {
    const right = `CLAUDE${name.slice('claude'.length).toLowerCase()}`;
    if (isInInstructionsPlace(path, project)) yield { range, messageId: 'wrongCase', data: { name: right } };
  } else {
    const right = `${basename(name, extname(name))}.md`;
    // With a `.md` beside it, this one is another editor's copy.
    if (!isFile(project.source, join(folder, right))) yield { range, messageId: 'extension', data: { name: right } };
  }
}

function* checkScope(document: Document, project: Project): Generator<LoadProblem> {
  const { frontmatter, text } = document;
  const items = rulePaths(document);
  if (items) {
    yield* checkPatterns(document, items, project);
  } else if (!frontmatter) {
    // A fence further down, under a title or in a code block, is an example.
    const head = /^\s*(?:<!--[^>]*>\s*)?---[ \t]*\r?\n(?:[^\r\n]+\r?\n){1,20}/.exec(text)?.[0] ?? '';
    if (SCOPE_LINE.test(head)) yield { range: document.lineAt(head.indexOf('---')), messageId: 'notFirst' };
  } else if (frontmatter.error) {
    const range = document.lineAt(frontmatter.error.offset);
    if (SCOPE_LINE.test(document.slice(frontmatter.yamlRange))) yield { range, messageId: 'unparsed' };
  } else if (frontmatter.data.alwaysApply !== true) {
    const field = frontmatter.fields.find(({ key, value }) => SCOPE_KEY.test(key) && narrows(value));
    if (!field) {
      const paths = document.field('paths');
      const isEmpty = paths && ![paths.value].flat().some(Boolean);
      if (isEmpty) yield { range: paths.keyRange, messageId: 'empty' };
      return;
    }
    const { key, keyRange, valueRange } = field;
    if (key === 'paths') {
      yield { range: valueRange, messageId: 'notGlobs' };
    } else {
      const rename = { messageId: 'rename', fix: [replace(document, keyRange, 'paths')] } as const;
      const suggestions = 'paths' in frontmatter.data ? [] : [rename];
      yield { range: keyRange, messageId: 'wrongKey', data: { key }, suggestions };
    }
  }
}

function* checkPatterns(document: Document, items: readonly string[], project: Project): Generator<LoadProblem> {
  const dead = findDeadPatterns(document, items, project);
  const range = document.field('paths')?.valueRange;
  if (!dead || !range) return;
  if (dead.cause === 'gone') {
    yield { range, messageId: 'gone', data: { folder: quote(dead.folder) } };
    return;
  }
  const shown = dead.patterns.slice(0, 3);
  const data = {
    written: listOf(
      shown.map(({ written }) => quote(written)),
      'or',
    ),
    // In YAML's single quotes, a backslash is plain.
    right: listOf(shown.map(({ right }) => `'${right}'`)),
  };
  const rights = new Map(dead.patterns.map(({ written, right }) => [written, right]));
  const list = JSON.stringify(items.flatMap(patternsOf).map((pattern) => rights.get(pattern) ?? pattern));
  const fix = [replace(document, [range[0], range[0] + document.slice(range).trimEnd().length], list)];
  const suggestions = document.slice(range).includes('#') ? [] : ([{ messageId: 'respell', data, fix }] as const);
  yield { range, messageId: 'miswritten', data, suggestions };
}

/** False for nothing, and for a glob that matches every file. */
const narrows = (value: unknown): boolean =>
  [value].flat().some((glob) => (typeof glob === 'string' ? /[^\s*/,]/.test(glob) : Boolean(glob)));
