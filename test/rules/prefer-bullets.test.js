import { expect, test } from 'vitest';
import { checkIndex, reportedNotes } from '../support/wording.js';

const RULE = 'prefer-bullets';

test('reports prose, and suggests a bullet for each sentence with its markup and line ends', () => {
  const text =
    '## Search\r\n\r\nRun `a. B` nightly, e.g. At two. **It is slow. Very.** Typos are\r\noff. See [this. One](x.md).\r\n';
  const [finding] = checkIndex(RULE, text).findings;
  expect(finding.suggestions[0].output).toBe(
    '## Search\r\n\r\n- Run `a. B` nightly, e.g. At two.\r\n- **It is slow. Very.** Typos are\r\n  off.\r\n- See [this. One](x.md).\r\n',
  );
});

test('accepts a short paragraph, a long bullet and prose in a topic', () => {
  const prose = 'The index is rebuilt nightly. Typos are off. Synonyms are on.\n';
  expect(checkIndex(RULE, `Rebuilt nightly. Takes an hour.\n\n- ${prose}`).findings).toEqual([]);
  expect(reportedNotes(RULE, [prose])).toEqual([]);
});

test('reports many notes under no heading, but not links', () => {
  const list = (line) => Array.from({ length: 21 }, (_, index) => `- ${line(index)}\n`).join('');
  const notes = list((index) => `Shard ${index} is in eu-west-1`);
  expect(checkIndex(RULE, `# Memory\n${notes}`).findings).toMatchObject([{ line: 2, messageId: 'ungrouped' }]);
  expect(checkIndex(RULE, `## Shards\n${notes}`).findings).toEqual([]);
  expect(
    checkIndex(
      RULE,
      list((index) => `[Shard ${index}](s${index}.md)`),
    ).findings,
  ).toEqual([]);
});
