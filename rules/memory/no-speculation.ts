import { passageRemoval } from '../../src/edits/passage-removal.js';
import { defineRule } from '../../src/engine/rule.js';
import { cues } from '../../src/language/cues/index.js';
import { isShown, mainClaimOf, phrasesOfTitle, withoutAsides } from '../../src/language/main-claim.js';
import { isRecord } from '../../src/language/records.js';
import type { Document } from '../../src/markdown/document.js';
import { isLinkLine, type Entry } from '../../src/markdown/entries.js';
import { groupsOf } from '../../src/markdown/entry-groups.js';
import { rangeOf } from '../../src/markdown/tree.js';
import { quote } from '../../src/secrets/quote.js';

/** A longer note holds facts beside its guess. */
const LONGEST_GUESS = 200;
/** "Is likely to break" is a forecast, and "is probably fine" is a verdict. Neither waits to be checked. */
const FORECAST = /^\w+ likely to\b/i;
const VERDICT = /^ (?:fine|ok|okay|enough|sufficient|acceptable|worth|best|better|overkill)\b/i;

function isGuess(entry: Entry, document: Document): boolean {
  if (entry.text.length > LONGEST_GUESS || entry.parent || entry.quoted || entry.node.type === 'tableRow') return false;
  const claim = withoutAsides(mainClaimOf(entry.text));
  const doubts = cues('guess').rangesIn(claim);
  if (!doubts.some(([start, end]) => !FORECAST.test(claim.slice(start)) && !VERDICT.test(claim.slice(end))))
    return false;
  const isOpen = !cues('general').isIn(claim) && !cues('settled').isIn(entry.text);
  return isOpen && !isLinkLine(entry) && !isShown(entry) && !isRecord(document, entry);
}

export default defineRule({
  id: 'no-speculation',
  summary: 'Verify a guess before saving it.',
  explanation: `
A later session cannot see how little stood behind a note, and builds on it. The rule reports a short note whose first
sentence is an open guess: "I suspect", "probably", "might be due to". A section such as "Theories" is one finding.

It leaves alone a real possibility ("\`email\` may be null"), a diagnosis under a condition ("if it hangs, the lock is
probably stale"), a hedge in brackets or in a detail of a longer note, a doubt that the note settles, a quotation, and
anything in a dated log or review. It knows the usual phrases of the same nine languages as \`no-session-context\`.`,
  severity: 'warn',
  appliesTo: ['index', 'topic'],
  supersedes: ['no-vague-memory', 'prefer-bullets', 'prefer-instructions'],
  hasSuggestions: true,
  messages: {
    entry: '{{text}} is a guess, which later sessions will build on. Check it and state the result, or delete it.',
    section:
      'The section {{text}} holds guesses, which later sessions will build on. Check them and state the results, or delete it.',
    remove: 'Remove this passage.',
  },
  examples: {
    reported: { '<memory>/MEMORY.md': '- The slow start is probably the font cache\n' },
    accepted: {
      '<memory>/MEMORY.md': '- Building the font cache adds 4 s to the first start\n- `email` may be null\n',
    },
  },
  *check({ document }) {
    const sections = groupsOf(document).filter(
      ({ kind, title, entries }) =>
        kind === 'section' &&
        cues('guesses').isAllOf(phrasesOfTitle(title)[0] ?? '') &&
        entries.every((entry) => !isRecord(document, entry) && !cues('settled').isIn(entry.text)),
    );
    const covered = new Set(sections.flatMap(({ entries }) => entries));
    const passages = [
      ...sections.map(({ range, title }) => ({ messageId: 'section' as const, range, text: title })),
      ...document.entries
        .filter((entry) => !covered.has(entry) && isGuess(entry, document))
        .map(({ node, text }) => ({ messageId: 'entry' as const, range: rangeOf(node), text })),
    ];
    for (const { messageId, range, text } of passages) {
      const fix = passageRemoval(document, range);
      yield { range, messageId, data: { text: quote(text) }, suggestions: fix ? [{ messageId: 'remove', fix }] : [] };
    }
  },
});
