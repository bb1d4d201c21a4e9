import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../rules/index.js';
import { Config } from '../src/engine/config.js';
import { applySuppressions } from '../src/engine/suppressions.js';
import { Document } from '../src/markdown/document.js';
import { agent, createProject } from './support/project.js';

const lint = (text, args) =>
  createProject({ 'CLAUDE.md': text })
    .findings(args)
    .map((finding) => finding.replace('CLAUDE.md:', ''));

test.each([
  ['<!-- memlint-disable-next-line import-resolves -->\n@a.md\n@b.md\n', ['3 import-resolves']],
  ['<!-- memlint-disable-next-line memlint/import-resolves -- made by the build -->\r\n@a.md\r\n', []],
  ['<!-- memlint-disable-next-line -->\n\n@a.md\n', []],
  ['- @a.md <!-- memlint-disable-line -->\n- @b.md\n', ['2 import-resolves']],
  [
    '@a.md\n\n<!-- memlint-disable -->\n@b.md\n\n<!-- memlint-enable import-resolves -->\n@c.md\n',
    ['1 import-resolves', '7 import-resolves'],
  ],
  ['@a.md\n\n<!-- memlint-disable-file import-resolves -->\n', []],
  ['```\n<!-- memlint-disable -->\n```\n\n`<!-- memlint-disable -->` @a.md\n', ['5 import-resolves']],
])('%j', (text, expected) => {
  expect(lint(text)).toEqual(expected);
});

test('frontmatter takes the # form, and JSON keeps the reason', () => {
  const fields =
    '# memlint-disable-next-line agent-unknown-name -- read by our router\nteam: web\ncolor: teal # memlint-disable-line';
  const [result] = JSON.parse(createProject({ '.claude/agents/a.md': agent(fields) }).run(['-f', 'json']).stdout);
  expect(result.messages).toEqual([]);
  expect(result.suppressedMessages.map(({ suppressions }) => suppressions[0].justification)).toEqual([
    'read by our router',
    '',
  ]);
});

test('a suppressed finding is not fixed', () => {
  const text = agent('background: no # memlint-disable-line');
  const project = createProject({ '.claude/agents/a.md': text });
  project.run(['--fix']);
  expect(project.read('.claude/agents/a.md')).toBe(text);
});

test('an unused or misspelt comment is reported', () => {
  const project = createProject({
    'CLAUDE.md': '<!-- memlint-disable import-resolves -->\n\n<!-- memlint-disable import-resolve -->\n',
  });
  const { status, stdout } = project.run();
  expect(status).toBe(0);
  expect(stdout).toContain("Unused memlint-disable directive (no problems were reported from 'import-resolves')");
  expect(stdout).toContain(
    'There is no rule "import-resolve", so this comment does not suppress it. Did you mean "import-resolves"?',
  );
  expect(project.run(['--report-unused-disable-directives']).status).toBe(1);
});

test('--no-inline-config ignores the comments', () => {
  expect(lint('<!-- memlint-disable -->\n@a.md\n', ['--no-inline-config'])).toEqual(['2 import-resolves']);
});

test('any run of comments suppresses what a reading from the top says it does', () => {
  const ids = ['agent-loads', 'agent-schema', 'import-resolves'];
  const config = new Config(rules, '/', { reportUnusedDisableDirectives: 'off' });
  const comment = fc.record({
    kind: fc.constantFrom('disable', 'enable', 'disable-next-line'),
    named: fc.subarray(ids),
  });
  const property = fc.property(
    fc.array(fc.oneof(comment, fc.constantFrom(...ids)), { maxLength: 30 }),
    fc.constantFrom('\n', '\r\n'),
    (lines, eol) => {
      const [findings, expected, disabled] = [[], [], new Set()];
      let [text, nextLine] = ['', []];
      for (const line of lines) {
        if (typeof line === 'string') {
          findings.push({ ruleId: line, severity: 'error', range: [text.length, text.length + 1], message: '' });
          if (!disabled.has(line) && !nextLine.includes(line)) expected.push(findings.at(-1));
          [text, nextLine] = [`${text}note${eol}`, []];
          continue;
        }
        const named = line.named.length > 0 ? line.named : ids;
        if (line.kind !== 'disable-next-line')
          for (const id of named) disabled[line.kind === 'disable' ? 'add' : 'delete'](id);
        nextLine = line.kind === 'disable-next-line' ? named : [];
        text += `<!-- memlint-${line.kind} ${line.named.join(', ')} -->${eol}`;
      }
      const document = new Document({ path: '/a.md', realPath: '/a.md', text, encoding: 'utf-8' });
      const result = applySuppressions(document, findings, config);
      expect(result.findings).toEqual(expected);
      expect(result.suppressed).toHaveLength(findings.length - expected.length);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
