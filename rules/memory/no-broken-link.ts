import { count } from '../../src/base/phrases.js';
import { replace, type Edit } from '../../src/engine/edit.js';
import { defineRule } from '../../src/engine/rule.js';
import { isRecord } from '../../src/language/records.js';
import { targetRange } from '../../src/markdown/links.js';
import { lastAt } from '../../src/markdown/range.js';
import { rangeOf } from '../../src/markdown/tree.js';
import { isOvertaken } from '../../src/project/accounts.js';
import { findBrokenLinks, type BrokenLink } from '../../src/project/broken-links.js';
import { excerpt } from '../../src/secrets/quote.js';

export default defineRule({
  id: 'no-broken-link',
  summary: 'Link only to files and headings that are there.',
  explanation: `
Claude follows a link in its memory when it needs the detail, and a broken one leaves it with the link's text alone.
Inline links, images and link definitions are checked, and \`#headings\` in Markdown files.

A link may work from its own file or from the project's root. Windows separators, percent-encoding, a \`:12\` line
number and either Unicode form of an accent are all understood. These are not reported:

- web addresses, and paths outside the project or ignored by git, which differ from one person to the next;
- \`[[name]]\` with no such topic, which Claude writes on purpose to mark a note it has yet to make;
- a missing file in a topic's dated log, review or archive, which tells how things once were, or below a quotation at
  the top that has a date or tells of a removal.

Links that only start from the wrong folder get one finding a file, and a fix. Such a link leads to exactly one file
from a folder higher up in the memory, or from the project's root once its \`../\` are dropped. Or, from a file at
the top of the memory, it gives the end of the path of the one topic of that name, as \`cache.md\` does of \`topics/cache.md\`.

Any other broken link has no fix, because the line may be the only record left. A topic of the same name in another
place or spelling, or a heading that is nearly the same, gets a suggestion.`,
  severity: 'error',
  appliesTo: ['index', 'topic'],
  fixable: true,
  hasSuggestions: true,
  messages: {
    file: 'There is no "{{path}}", so Claude finds nothing behind this link. Restore the file or correct the link.',
    heading: '{{file}} has no heading "#{{fragment}}". Correct the link.',
    folder: '"{{path}}" starts from the wrong folder, so Claude finds nothing behind it. Write "{{meant}}".{{others}}',
    relink: 'Link to "{{meant}}".',
  },
  examples: {
    reported: { '<memory>/MEMORY.md': '- [Cache](cache.md) — eviction rules\n' },
    accepted: {
      '<memory>/MEMORY.md': '- [Cache](cache.md#eviction) — eviction rules\n',
      '<memory>/cache.md': '## Eviction\n\n- Entries expire after 15 minutes.\n',
    },
  },
  *check({ document, file, project }) {
    if (!file.memoryFolder) return;
    const relink = ({ link, meant }: BrokenLink): Edit[] => {
      const range = targetRange(link, document);
      return range && meant ? [replace(document, range, meant)] : [];
    };
    const broken = findBrokenLinks(document, file.memoryFolder, project);
    const misplaced = new Set(broken.filter((each) => each.isFromWrongFolder && relink(each).length > 0));
    const [first] = misplaced;
    if (first) {
      const others =
        misplaced.size > 1 ? ` The same goes for ${count(misplaced.size - 1, 'more link')} in this file.` : '';
      yield {
        range: rangeOf(first.link.node),
        messageId: 'folder',
        data: { path: excerpt(first.link.path, 120), meant: excerpt(first.meant ?? '', 120), others },
        fix: () => [...misplaced].flatMap(relink),
      };
    }

    for (const each of broken.filter((one) => !misplaced.has(one))) {
      const { link, target, meant = '' } = each;
      const range = rangeOf(link.node);
      const entry = file.kinds.has('topic') && !meant ? lastAt(document.entries, range[0]) : undefined;
      if (entry && (isRecord(document, entry) || (!entry.quoted && !target && isOvertaken(document)))) continue;
      const fix = relink(each);
      yield {
        range,
        messageId: target ? 'heading' : 'file',
        data: {
          path: excerpt(link.path, 120),
          fragment: excerpt(link.fragment),
          file: !target || target === document ? 'This file' : project.display(target.path),
        },
        suggestions: fix.length > 0 ? [{ messageId: 'relink', data: { meant }, fix }] : [],
      };
    }
  },
});
