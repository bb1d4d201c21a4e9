import { lines } from './builders.js';

const wide = (count, filler, width = 249) => lines(1, count, [89, 90, 99, 100, 101], width, filler);
const index = (text) => ({ files: { '<memory>/MEMORY.md': text } });

export default {
  'index-200-lines': index(lines(1, 200).join('\n') + '\n'),
  'index-201-lines': index(lines(1, 201).join('\n')),
  'index-blank-edges': index('\n\n\n' + lines(1, 200).join('\n') + '\n\n\n'),
  'index-blank-lines-count': index(lines(1, 150, [100, 101]).join('\n\n')),
  'index-frontmatter': index('---\nname: MARK_front\na: 1\n---\n' + lines(1, 201).join('\n')),
  'index-bom-frontmatter': index('\ufeff---\nname: MARK_front\n---\n' + lines(1, 201).join('\n')),
  'index-rule-pair-at-top': index('---\nMARK_between rules\n---\nMARK_after\n'),
  'index-block-comment': index('<!--\nMARK_comment\n\n-->\n' + lines(1, 201).join('\n')),
  'index-comment-between-bullets': index([...lines(1, 100), '<!-- MARK_comment -->', ...lines(101, 201)].join('\n')),
  'index-comment-between-blanks': index(
    [...lines(1, 100), '', '<!-- MARK_comment -->', '', ...lines(101, 201)].join('\n'),
  ),
  'index-comments-that-stay': index(
    '- a <!-- MARK_inline --> b\n  <!-- MARK_inItem -->\n\n```\n<!-- MARK_fenced -->\n```\n\n<!-- MARK_gone --> MARK_after\n\n<!-- MARK_unclosed\n',
  ),
  'index-crlf': index(lines(1, 201).join('\r\n')),
  'index-25000-characters': index(wide(100, 'x').join('\n') + 'x'),
  'index-25001-characters': index(wide(100, 'x').join('\n') + 'xx'),
  'index-crlf-counts-twice': index(wide(100, 'x').join('\r\n')),
  'index-cjk-is-not-bytes': index(wide(90, '漢').join('\n')),
  'index-emoji-count-twice': index(
    lines(1, 150, [48, 49, 50, 51, 52, 53])
      .map((line) => line + '😀'.repeat(240))
      .join('\n'),
  ),
  'index-one-long-line': index(`- ${'x'.repeat(24000)} MARK_early ${'x'.repeat(6000)} MARK_late`),
  'index-utf16': index(Buffer.from('\ufeff- MARK_wide\n', 'utf16le')),
  'index-topics-stay-out': {
    files: { '<memory>/MEMORY.md': 'MARK_auto @t.md [t](t.md)', '<memory>/t.md': 'MARK_topic' },
  },
  'index-in-the-repository-is-not-loaded': { files: { 'MEMORY.md': 'MARK_a', '.claude/memory/MEMORY.md': 'MARK_b' } },
  'index-short-line-before-a-long-one': index(`MARK_short\nMARK_long ${'x'.repeat(30_000)}`),
  'index-bom-shields-a-comment': index('\uFEFF<!-- MARK_kept -->\n\n<!-- MARK_gone -->\nMARK_text'),
  'index-utf16-counts-twice': index(
    Buffer.from(`\uFEFF---\na: MARK_front\n---\n${lines(1, 100, [45, 55], 249).join('\n')}`, 'utf16le'),
  ),
  'index-invisible-characters': index('MARK_a\u200Bb \u0007 MARK_c\u200Dd\rMARK_e'),
  'index-over-4-mib': index(`MARK_first\n${'x'.repeat(4 * 2 ** 20)}`),
  'index-paths-do-not-scope-it': index('---\npaths: src/**\n---\nMARK_auto'),
  'index-crlf-counts-once-beside-a-comment': index(['<!-- note -->', ...wide(100, 'x')].join('\r\n')),
  'index-blank-lines-go-with-a-comment': index([...lines(1, 100), '<!-- a -->', '', '', ...lines(101, 201)].join('\n')),
  'index-imported-loads-once': {
    files: {
      '~/.claude/CLAUDE.md': '@~/notes/MEMORY.md',
      '~/notes/MEMORY.md': lines(1, 201).join('\n'),
      '~/.claude/settings.json': '{"autoMemoryDirectory":"~/notes"}',
    },
  },
};
