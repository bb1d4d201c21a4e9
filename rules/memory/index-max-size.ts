import { INDEX_MAX_CHARACTERS, INDEX_MAX_LINES } from '../../src/claude/facts.js';
import { defineRule } from '../../src/engine/rule.js';
import { count, formatNumber } from '../../src/text/phrases.js';

const LIMITS = { lines: `${INDEX_MAX_LINES}-line`, characters: `${formatNumber(INDEX_MAX_CHARACTERS)}-character` };

const notes = (amount: number): string =>
  Array.from({ length: amount }, (_, index) => `- Shard ${index + 1} listens on port ${7001 + index}.\n`).join('');

export default defineRule({
  id: 'index-max-size',
  summary: 'Keep MEMORY.md within what Claude Code loads.',
  explanation: `
Claude Code loads the first 200 lines of an index, and at most 25,000 characters of them. Claude adds new notes at
the end, so the newest are the first to be lost. In auto memory, frontmatter and block comments do not count; in an
agent's memory they do.`,
  severity: 'error',
  appliesTo: ['index'],
  messages: {
    cut: 'Claude Code stops reading here, at its {{limit}} limit, and never loads {{lost}}. Move detail into topic files.',
    wouldCut:
      'If Claude Code is pointed at this index, it stops reading here, at its {{limit}} limit, and loses {{lost}}.',
  },
  examples: {
    get reported() {
      return { '<memory>/MEMORY.md': notes(203) };
    },
    accepted: {
      '<memory>/MEMORY.md': '- [Shards](shards.md) — the port of each shard\n',
      '<memory>/shards.md': notes(2),
    },
  },
  *check({ document, file, project }) {
    const folder = file.memoryFolder;
    const cut = folder && project.loadIndex(document, folder).cut;
    if (!cut) return;
    const entries = document.entries.filter(({ range }) => range[1] > cut.offset).length;
    yield {
      range: [cut.offset, Math.max(cut.offset, document.lineAt(cut.offset)[1])],
      messageId: folder.kind === 'auto' || folder.kind === 'agent' ? 'cut' : 'wouldCut',
      data: {
        limit: LIMITS[cut.limit],
        lost: entries > 0 ? `the last ${count(entries, 'entry', 'entries')}` : 'the rest',
      },
    };
  },
});
