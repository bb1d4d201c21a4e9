import { agentIn } from '../../src/project/agent-files.js';
import { replace } from '../../src/engine/edit.js';
import { defineRule, type Problem, type RuleContext } from '../../src/engine/rule.js';
import { cutOff, HANGING_WORD } from '../../src/markdown/cut-values.js';
import type { Document } from '../../src/markdown/document.js';
import { strictValue } from '../../src/markdown/frontmatter-yaml.js';
import type { EarlyEnd, Field } from '../../src/markdown/frontmatter.js';
import { quoteYaml } from '../../src/markdown/yaml-text.js';
import { listOf } from '../../src/base/phrases.js';
import { quote } from '../../src/secrets/quote.js';

const messages = {
  repaired: 'The value of "{{key}}" is not valid YAML, and loads only because Claude Code repairs it. Quote it.',
  comment: '"#" starts a comment here, so "{{key}}" loses {{lost}}. Quote the value.',
  earlyEnd:
    'Claude Code ends the frontmatter at this "---", even inside quotes, and loses {{lost}}. Reword the value without it.',
  dash: 'Replace it with "—".',
};

type QuotingProblem = Problem<keyof typeof messages>;

export default defineRule({
  id: 'frontmatter-quoting',
  summary: 'Quote frontmatter values that YAML would misread.',
  explanation: `
Two things make Claude Code lose part of a value:

- \` #\` starts a comment, so \`Tracks ticket #12 rollout\` becomes \`Tracks ticket\`.
- \`---\` ends the frontmatter wherever it stands, and the fields below it are lost.

A memory topic has less at stake. Claude is told that its description decides when it is recalled, but sees every word once
it [opens the file](../what-claude-code-loads.md#auto-memory). So one that loses only a last remark, such as a ticket's
number, is left alone.

A value with \`: \` in it, or \`*\` at its start, is not valid YAML, but Claude Code repairs it and loses nothing. Other
tools do not, and the repair stops working when the value grows a second line. The option \`validYaml\`, which
\`strict\` sets, reports those in agents and rules.

The fix quotes the value and changes no word of it. Quotes do not protect \`---\`, so that gets a suggestion.`,
  severity: 'warn',
  appliesTo: ['agent', 'topic', 'rule'],
  fixable: true,
  hasSuggestions: true,
  options: {
    validYaml: {
      description: 'Also report a value that loads whole only because Claude Code repairs it.',
      type: 'boolean',
      default: false,
    },
  },
  strictOptions: { validYaml: true },
  messages,
  examples: {
    reported: {
      '.claude/agents/trimmer.md': '---\nname: trimmer\ndescription: Trims the logs of shard #2 each night\n---\n',
    },
    accepted: {
      '.claude/agents/trimmer.md': '---\nname: trimmer\ndescription: "Trims the logs of shard #2 each night"\n---\n',
    },
  },
  *check(context) {
    const { document, file, options } = context;
    const { fields = [], earlyEnd } = document.frontmatter ?? {};
    if (agentIn(context)?.skipped) return;
    if (earlyEnd) yield* checkEarlyEnd(context, earlyEnd);
    for (const field of fields) {
      const isCutShort = earlyEnd && document.lineAt(field.valueRange[1])[1] > earlyEnd.range[0];
      if (isCutShort) continue;
      if (!field.repaired) yield* checkComment(context, field);
      else if (options.validYaml && !file.kinds.has('topic')) yield* checkRepair(document, field);
    }
  },
});

function* checkRepair(document: Document, { key, value, valueRange }: Field): Generator<QuotingProblem> {
  const text = String(value);
  // One bad value makes Claude Code take every odd-looking one literally. Those are fine once it is fixed.
  if (strictValue(text) !== undefined) return;
  const fix = [replace(document, valueRange, quoteYaml(text))];
  yield { range: valueRange, messageId: 'repaired', data: { key }, fix: () => fix };
}

function* checkComment({ document, file }: RuleContext, field: Field): Generator<QuotingProblem> {
  const { key, valueRange } = field;
  const rest = ['name', 'description', 'initialPrompt'].includes(key) ? cutOff(document, field) : '';
  if (!rest) return;
  const [start, end] = valueRange;
  const written = document.slice(valueRange);
  if (file.kinds.has('topic') && isLastRemark(rest, written)) return;
  const whole = [start, end + rest.length] as const;
  yield {
    range: [whole[1] - rest.trimStart().length, whole[1]],
    messageId: 'comment',
    data: { key, lost: quote(rest) },
    fix: () => (written.includes('\n') ? undefined : [replace(document, whole, quoteYaml(written + rest))]),
  };
}

/** A few words, and a small share of a value that reads whole without them. */
const isLastRemark = (lost: string, kept: string): boolean =>
  lost.length < 30 && lost.length < kept.length / 2 && !HANGING_WORD.test(kept);

function* checkEarlyEnd({ document, file }: RuleContext, { range, lostKeys }: EarlyEnd): Generator<QuotingProblem> {
  // A lost tool limit is the worse consequence, and `agent-tools-ignored` reports it.
  if (file.kinds.has('agent') && lostKeys.some((key) => key === 'tools' || key === 'disallowedTools')) return;
  const lost = listOf(['the rest of the value', ...lostKeys.slice(0, 5).map(quote)]);
  const suggestions = [{ messageId: 'dash', fix: [replace(document, range, '—')] }] as const;
  yield { range, messageId: 'earlyEnd', data: { lost }, suggestions };
}
