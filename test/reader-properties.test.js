// What holds of the frontmatter reader, the import reader and the index cut on any text.
// To fuzz: FUZZ_SEED=2 FUZZ_RUNS=200000 npx vitest run test/reader-properties.test.js --testTimeout 0
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findImports, findMentions } from '../src/claude/imports.js';
import { loadIndex } from '../src/claude/index-cut.js';
import { Document } from '../src/markdown/document.js';
import { readFrontmatter } from '../src/markdown/frontmatter.js';
import { quoteYaml } from '../src/markdown/yaml-text.js';

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 1000);
const holds = (arbitrary, check, share = 1) =>
  fc.assert(fc.property(arbitrary, check), { seed, numRuns: numRuns * share });

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));
const documentOf = (text, encoding = 'utf-8') => new Document({ path: '/a.md', realPath: '/a.md', text, encoding });
const crlf = (text) => text.replaceAll('\n', '\r\n');

describe('the frontmatter reader', () => {
  const yaml = textOf(
    [
      ...'ab1 \t\n\n\r:#-,?"\'[]{}&*!|>%@`\\é😀\u00A0\u2028\uFEFF\u0007',
      ...['\nname: ', '\ntools:', '\n  ', '\n- ', ': ', ' #', '---', '...', '&a ', '*a', '<<: ', '!!str ', '\\u'],
      ...['__proto__', 'toString', 'null', '\r\n', '? ', '!!binary ', '|-\n  '],
    ],
    24,
  );

  test('gives fields in order and inside the fences, or an error and no field', () => {
    holds(yaml, (inner) => {
      const text = `---\n${inner}\n---\nBody\n`;
      const { data, fields, error, locate, yamlRange } = readFrontmatter(text);
      const offsets = [yamlRange[0], ...fields.flatMap(({ keyRange }) => keyRange), yamlRange[1]];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      for (const { key, valueRange } of fields) {
        const ends = [yamlRange[0], ...valueRange, yamlRange[1]];
        expect(ends).toEqual(ends.toSorted((a, b) => a - b));
        expect(locate([key, 0, 'a'])?.[1] ?? 0).toBeLessThanOrEqual(yamlRange[1]);
      }
      expect(Object.getPrototypeOf(data)).toBe(Object.prototype);
      if (!error) return;
      expect([data, fields]).toEqual([{}, []]);
      expect(error.offset).toBeGreaterThanOrEqual(yamlRange[0]);
      expect(error.offset).toBeLessThanOrEqual(yamlRange[1]);
    });
  });

  test('reads back every one-line value that a fix quotes', () => {
    holds(fc.oneof(yaml, fc.string({ unit: 'binary' })), (text) => {
      const value = text.replace(/[\0\r\n]/g, '');
      fc.pre(!value.includes('---'));
      expect(readFrontmatter(`---\ndescription: ${quoteYaml(value)}\nname: a\n---\n`).data).toEqual({
        description: value,
        name: 'a',
      });
    });
  });
});

describe('the import reader', () => {
  const markdown = textOf(
    [
      ...'a.,  \n\n\t`*_\\[]()<>#|é😀\u00A0',
      ...[
        '@',
        '@a.md',
        ' @b/c.md',
        ' @~/d',
        '\\ ',
        '\n- ',
        '\n> ',
        '\n    ',
        '\n```\n',
        '<!--',
        '-->',
        '&amp;',
        '---\n',
      ],
    ],
    24,
  );

  test('places each mention on its word, and tries each of its paths', () => {
    holds(fc.tuple(markdown, fc.constantFrom('utf-8', 'utf-8-bom')), ([text, encoding]) => {
      const document = documentOf(text, encoding);
      const imports = findImports(document);
      for (const { range, word, paths } of findMentions(document)) {
        expect(document.slice(range)).toBe(`@${word}`);
        expect(imports).toEqual(expect.arrayContaining([...paths]));
      }
    });
  });

  test('finds the same imports with CRLF', () => {
    holds(markdown, (text) => {
      expect(findImports(documentOf(crlf(text)))).toEqual(findImports(documentOf(text)));
    });
  });

  test('finds none in a code fence', () => {
    holds(markdown, (text) => {
      expect(findImports(documentOf(`~~~\n${text}\n~~~\n`))).toEqual([]);
    });
  });
});

describe('the index cut', () => {
  const line = fc.oneof(
    { weight: 8, arbitrary: fc.nat(260).map((length) => `- ${'é😀ab'.repeat(length / 5)}.`) },
    fc.constantFrom('', '## Notes', '<!-- hidden -->', '\n<!--\nhidden\n-->\n'),
  );
  const index = fc
    .record({
      head: fc.constantFrom('', '\n\n', '---\nname: a\n---\n'),
      lines: fc.array(line, { minLength: 150, maxLength: 280, size: 'max' }),
      save: fc.constantFrom(String, crlf),
      kind: fc.constantFrom('auto', 'agent'),
    })
    .map(({ head, lines, save, kind }) => ({ text: save(`${head}${lines.join('\n')}\n`), kind }));

  test('comes exactly when a limit is passed, and leaves no more than the limits', () => {
    const limits = new Set();
    holds(
      index,
      ({ text, kind }) => {
        const loaded = loadIndex(documentOf(text), kind);
        limits.add(loaded.cut?.limit);
        expect(loaded.cut !== undefined).toBe(loaded.lines > 200 || loaded.characters > 25_000);
        expect(loaded.text.trimEnd().split('\n').length).toBeLessThanOrEqual(200);
        expect(loaded.text.length).toBeLessThanOrEqual(25_000);
      },
      0.2,
    );
    expect(limits).toEqual(new Set([undefined, 'lines', 'characters']));
  });

  test('falls at the start of a line, with every entry above it loaded and none below', () => {
    const entriesIn = (text) => text.match(/^- .*/gm) ?? [];
    holds(
      index,
      ({ text, kind }) => {
        const { text: loaded, cut } = loadIndex(documentOf(text), kind);
        expect(entriesIn(loaded)).toEqual(entriesIn(text.slice(0, cut?.offset)));
        if (cut) expect(text.slice(cut.offset - 1, cut.offset + 1)).toMatch(/\n/);
      },
      0.2,
    );
  });
});
