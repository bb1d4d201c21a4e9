import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { readEntries } from '../src/markdown/entries.js';
import { descendants, parseMarkdown, rangeOf } from '../src/markdown/tree.js';
import { REPOSITORY } from './support/project.js';

const reference = unified().use(remarkParse).use(remarkGfm);
const outline = (tree) => Array.from(descendants(tree), (node) => [node.type, node.value, node.url, ...rangeOf(node)]);

const SAMPLE = `# Cache 😀

Rules for **字** and \`code\`:

- [Eviction](eviction.md "title") — wrapped
  over two lines <!-- note -->
  - nested with [a reference][ref]
- [ ] a task

> Quoted.

| Key | Value |
|---|---|
| ttl | 60 |

<!-- block -->

[ref]: ./ref.md
`;
const pages = readdirSync(join(REPOSITORY, 'docs/rules')).map((name) => [
  name,
  readFileSync(join(REPOSITORY, 'docs/rules', name), 'utf8'),
]);

test.each([['a sample', SAMPLE], ['the sample with CRLF', SAMPLE.replaceAll('\n', '\r\n')], ...pages])(
  '%s parses as it does in remark',
  (_, text) => {
    expect(outline(parseMarkdown(text))).toEqual(outline(reference.parse(text)));
  },
);

test('an entry is read whole, with its heading and parent', () => {
  const entries = readEntries(parseMarkdown(SAMPLE));
  expect(entries.map(({ text, parent }) => [text, parent && entries.indexOf(parent)])).toEqual([
    ['Rules for 字 and `code`:', undefined],
    ['Eviction — wrapped over two lines', 0],
    ['nested with a reference', 1],
    ['a task', 0],
    ['Quoted.', undefined],
    ['ttl | 60', undefined],
  ]);
  expect(entries[2].headings.map(({ text }) => text)).toEqual(['Cache 😀']);
});
