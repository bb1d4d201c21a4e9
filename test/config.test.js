import { readFileSync, symlinkSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { agent, createProject } from './support/project.js';

const files = {
  '.claude/agents/a.md': agent('background: no', 'a'),
  '.claude/agents/old/b.md': agent('background: no', 'b'),
};
const withConfig = (config, more) =>
  createProject({
    ...files,
    ...more,
    'memlint.config.json': typeof config === 'string' ? config : JSON.stringify(config),
  });
const [A, B] = ['.claude/agents/a.md:4 agent-schema', '.claude/agents/old/b.md:4 agent-schema'];

test.each(['off', 0, ['off'], [0, {}]])('a rule is set to %j, with or without its prefix', (setting) => {
  expect(withConfig({ rules: { 'agent-schema': setting } }).findings()).toEqual([]);
  expect(withConfig({ rules: { 'memlint/agent-schema': setting } }).findings()).toEqual([]);
});

test('package.json can hold the configuration, and a dependency on memlint is not one', () => {
  const manifest = { devDependencies: { memlint: '1.0.0' } };
  expect(createProject({ ...files, 'package.json': JSON.stringify(manifest) }).findings()).toEqual([A, B]);
  const configured = { ...manifest, memlint: { rules: { 'agent-schema': 'warn' } } };
  expect(createProject({ ...files, 'package.json': JSON.stringify(configured) }).run().status).toBe(0);
});

test.each([
  [['.claude/agents/old'], [A]],
  [['./.claude/agents/old/'], [A]],
  [['**/b.md'], [A]],
  [['.claude/**', '!**/b.md'], [B]],
])('ignores %j', (ignores, expected) => {
  expect(withConfig({ ignores }).findings()).toEqual(expected);
});

test('an override beats the rules, and --rule beats both', () => {
  const project = withConfig({
    rules: { 'agent-schema': 'off' },
    overrides: [{ files: '**/old/*', rules: { 'agent-schema': 'error' } }],
  });
  expect(project.findings()).toEqual([B]);
  expect(project.findings(['--rule', 'agent-schema: 2'])).toEqual([A, B]);
});

test('-c replaces the configuration of the project', () => {
  expect(withConfig({ ignores: ['**'] }, { 'ci.json': '{"ignores":["**/a.md"]}' }).findings(['-c', 'ci.json'])).toEqual(
    [B],
  );
});

test('a byte order mark, comments and a trailing comma are accepted', () => {
  expect(withConfig('\uFEFF{\r\n  // old agents\r\n  "ignores": ["**/b.md"],\r\n}').findings()).toEqual([A]);
});

test.each([
  ['{\n  "rules": {\n}', 'memlint.config.json:3:2: This is not valid JSON: close brace expected.'],
  ['[]', 'The configuration must be a set of keys and values, not a list.'],
  [{ ignore: [] }, 'There is no key "ignore". Did you mean "ignores"?'],
  [{ ignores: 'docs' }, '"ignores" must be a list, not "docs".'],
  [
    { rules: { 'agent-schema': 'warning' } },
    '"rules.agent-schema" must be "off", "warn", "error", 0, 1 or 2, not "warning".',
  ],
  [{ rules: { 'agent-load': 'off' } }, 'There is no rule "agent-load". Did you mean "agent-loads"?'],
  [
    { rules: { 'agent-unknown-name': ['warn', { allowed: [] }] } },
    'There is no key "rules.agent-unknown-name[1].allowed".',
  ],
  [{ overrides: [{ rules: {} }] }, '"overrides[0].files" is missing.'],
  [{ claudeCodeVersion: 2.1 }, '"claudeCodeVersion" must be written like "2.1.271", not 2.1.'],
])('%j is refused', (config, message) => {
  expect(withConfig(config).run()).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('the published schemas work in a validator that knows nothing of memlint', () => {
  const compile = (name) =>
    new Ajv({ strictTypes: false, strictTuples: false }).compile(
      JSON.parse(readFileSync(new URL(`../schema/${name}.schema.json`, import.meta.url), 'utf8')),
    );
  const [isConfig, isAgent] = [compile('config'), compile('agent')];
  expect(isConfig({ rules: { 'agent-schema': ['warn'], 'memlint/agent-loads': 0 } })).toBe(true);
  expect(isConfig({ rules: { nonesuch: 'warn' } })).toBe(false);
  expect(isAgent({ name: 'a', description: 'b', inheritMemory: false, projectMemory: 'docs/a.md' })).toBe(true);
  expect(isAgent({ name: 'a', description: 'b', inheritMemory: 'no' })).toBe(false);
});

test('a glob may start with a slash, as in .gitignore', () => {
  expect(withConfig({ ignores: ['/.claude/agents/old'] }).findings()).toEqual([A]);
});

test('a configuration that links outside the project is refused, not passed over', () => {
  const project = createProject({ ...files, '~/shared.json': '{}' });
  symlinkSync(project.path('~/shared.json'), project.path('memlint.config.json'));
  expect(project.run([])).toMatchObject({ status: 2, stderr: expect.stringContaining('links outside the project') });
});
