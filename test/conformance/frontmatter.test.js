// What the recorded answers cannot show: positions, the quick path and the guards.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFrontmatter } from '../../src/markdown/frontmatter.js';
import { readPlainFields } from '../../src/markdown/frontmatter-plain.js';

function read(yaml) {
  const text = `---\n${yaml}\n---\n`;
  const frontmatter = readFrontmatter(text);
  const lineOf = (offset) => text.slice(offset).split('\n')[0];
  return {
    ...frontmatter,
    at: (range) => text.slice(...range),
    errorLine: frontmatter.error && lineOf(text.lastIndexOf('\n', frontmatter.error.offset - 1) + 1),
  };
}

test('positions hold after a repair that changes the length of lines', () => {
  const { data, fields, locate, at } = read('a: say: "\\x"  \ntools:\n\t- Read\n\t- Bash\nb:\t*very*\nc: plain');
  expect(data).toEqual({ a: 'say: "\\x"', tools: ['Read', 'Bash'], b: '*very*', c: 'plain' });
  expect(fields.map(({ keyRange, valueRange, repaired }) => [at(keyRange), at(valueRange), repaired])).toEqual([
    ['a', 'say: "\\x"', true],
    ['tools', '- Read\n\t- Bash', false],
    ['b', '*very*', true],
    ['c', 'plain', false],
  ]);
  expect(at(locate(['tools', 1]))).toBe('Bash');
});

test('each of two repeated keys keeps its own value, and the last wins', () => {
  const { data, fields } = read('tools: [Read]\ntools: [Bash]');
  expect(fields.map(({ value }) => value)).toEqual([['Read'], ['Bash']]);
  expect(data.tools).toEqual(['Bash']);
});

test('an error blames the line that is wrong, and not a sound block that the repair breaks', () => {
  expect(read('prompt: |\n  Trim.\ndescription: Use when: logs grow').errorLine).toBe(
    'description: Use when: logs grow',
  );
});

test('the quick path reads what the parser would', () => {
  const piece = fc.constantFrom(...'aaabb  :#-,"\'[]{}&*!|>%@`\\\t\r\u00A0\u2028é1.', 'true', 'Null', ': ', ' #');
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('').replaceAll('---', ''));
  const value = fc.oneof(
    text,
    text.map((inner) => `a${inner}`),
    text.map((inner) => `"${inner}"`),
    text.map((inner) => `2026-01-15${inner}`),
    fc.constantFrom('1e10-1f-2', '2026-01-15T10:30:00Z', '0b1c9e42-7a1d-4c', '2026-01-15:'),
  );
  const key = fc.constantFrom('name', 'a-b', 'x1', 'true');
  const pair = fc.tuple(key, value).map((parts) => parts.join(': '));
  const nested = fc
    .tuple(key, fc.constantFrom(':', ': '), fc.constantFrom('\n  ', '\n   ', '\n'), fc.array(pair, { maxLength: 2 }))
    .map(([name, colon, indent, pairs]) => [name + colon, ...pairs].join(indent));
  const line = fc.oneof(pair, nested);
  let quick = 0;
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
      const yaml = lines.join('\n');
      const fields = readPlainFields(`${yaml}\n`, '---\n'.length);
      if (!fields) return;
      quick += 1;
      // A comment line changes nothing, but takes the parser.
      const parsed = read(`${yaml}\n# end`);
      expect(fields).toMatchObject(parsed.fields);
      const { data, locate } = read(yaml);
      expect(data).toEqual(parsed.data);
      for (const [name, inner] of Object.entries(data)) {
        const paths = typeof inner === 'object' ? Object.keys(inner).map((each) => [name, each]) : [];
        for (const path of paths) expect(locate(path)).toEqual(parsed.locate(path));
      }
    }),
    { numRuns: 6000, seed: 7 },
  );
  expect(quick).toBeGreaterThan(300);
});

test.each([
  ['flow nesting', `x: ${'['.repeat(30_000)}`, /nests more than 100/],
  ['block nesting', `x:\n${'- '.repeat(30_000)}a`, /nests more than 100/],
  ['nesting under keys', `x:\n  ${'{a: '.repeat(10_000)}`, /nests more than 100/],
  ['an alias to itself', 'x: &x [*x]', /refers to itself/],
  [
    'alias growth',
    `k0: &k0 [1]\n${Array.from({ length: 30 }, (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i},`.repeat(9)}]`).join('\n')}`,
    /alias/,
  ],
  ['length', `x: ${'a'.repeat(65_533)}`, /65,536/],
])('gives up on %s with a reason', (_name, yaml, reason) => {
  const { error, data } = read(yaml);
  expect(error.message).toMatch(reason);
  expect(data).toEqual({});
});

test('reads frontmatter of exactly the longest length', () => {
  expect(read(`x: ${'a'.repeat(65_532)}`).data.x).toHaveLength(65_532);
});
