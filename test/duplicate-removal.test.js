import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEntries } from '../src/markdown/entries.js';
import { descendants, parseMarkdown, plainText } from '../src/markdown/tree.js';
import { createProject } from './support/project.js';
import { checkRule } from './support/rule.js';

const RULE = 'Never edit the generated clients.';
const COPIES = [`- ${RULE}`, `* ${RULE}`, `  - ${RULE}`, ` - ${RULE}`, RULE];
const OTHERS = [
  '',
  '',
  '- fact',
  '  - detail',
  '2. step',
  'prose',
  '## Notes',
  '---',
  '===',
  '    code',
  '> quote',
  '-',
];

/** All but the copies: each entry with what it stands under, and each block that is no entry. */
function meaningOf(text) {
  const tree = parseMarkdown(text);
  const entries = readEntries(tree).filter((entry) => entry.text !== RULE);
  const blocks = [...descendants(tree)].filter(({ type }) => ['heading', 'code', 'thematicBreak'].includes(type));
  return [
    entries.map(({ node, text, parent, headings, quoted }) => [node.type, text, parent?.text, headings.length, quoted]),
    blocks.map((node) => [node.type, node.value ?? plainText(node)]),
  ];
}

test('removing copies of an instruction leaves the rest of any Markdown as it read', () => {
  const line = fc.oneof(fc.constantFrom(...COPIES), fc.constantFrom(...OTHERS), fc.constantFrom(...OTHERS));
  const texts = fc.sample(
    fc.array(line, { minLength: 2, maxLength: 7 }).map((lines) => `${lines.join('\n')}\n`),
    { seed: 7, numRuns: 600 },
  );
  const topics = Object.fromEntries(texts.map((text, number) => [`memory/t${number}.md`, text]));
  const project = createProject({ 'CLAUDE.md': `- ${RULE}\n`, 'memory/MEMORY.md': '', ...topics });

  const fixed = Object.entries(checkRule('no-duplicate-instruction', project).fix());

  expect(fixed.length).toBeGreaterThan(50);
  for (const [path, text] of fixed)
    expect.soft(meaningOf(text), JSON.stringify(topics[path])).toEqual(meaningOf(topics[path]));
}, 60_000);
