import type { Range } from '../markdown/range.js';
import type { Fix } from './edit.js';
import type { FileInProject } from '../project/project.js';
import type { FileKind } from '../project/project-file.js';

export type Severity = 'off' | 'warn' | 'error';

/** The values of a message's `{{placeholders}}`. The engine makes users' text in them safe to print. */
export type MessageData = Readonly<Record<string, string | number>>;

export interface Problem<MessageId extends string = string> {
  readonly range: Range;
  readonly messageId: MessageId;
  readonly data?: MessageData;
  /** True for a kind that owners often leave. It is reported only with the rule's option `doubtful`. */
  readonly isDoubtful?: boolean;
  /** Applied by `--fix`, so it loses no information and guesses at no intent. */
  readonly fix?: () => Fix | undefined;
  /** Changes to this one file that a person has to choose. */
  readonly suggestions?: readonly Suggestion<MessageId>[];
}

export interface Suggestion<MessageId extends string = string> {
  readonly messageId: MessageId;
  readonly data?: MessageData;
  readonly fix: Fix;
}

export interface RuleContext extends FileInProject {
  /** Valid by the rule's `options` schema. Empty when none are set. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** A small project, by path from its root. `<memory>/` is the auto memory folder and `~/` the home. */
export type Example = Readonly<Record<string, string>>;

export interface Rule<MessageId extends string = string> {
  readonly id: string;
  /** One line. */
  readonly summary: string;
  /** What the rule reports, why that matters and what the fix does, in Markdown. */
  readonly explanation: string;
  /** Errors are facts about what Claude Code will do. Warnings are judgements. */
  readonly severity: Severity;
  /** The severity in the `strict` preset, where that differs. */
  readonly strict?: Severity;
  /** The options that the `strict` preset sets. */
  readonly strictOptions?: RuleContext['options'];
  readonly appliesTo: readonly FileKind[];
  /** Rules whose findings are dropped where they start inside one of this rule's. It counts only while this one is on. */
  readonly supersedes?: readonly string[];
  /** True when some of its findings rest on git's history, so that a clone with less of it has fewer. */
  readonly usesHistory?: boolean;
  readonly fixable?: boolean;
  readonly hasSuggestions?: boolean;
  /** The JSON Schema of each option, by name. */
  readonly options?: Readonly<Record<string, object>>;
  readonly messages: Readonly<Record<MessageId, string>>;
  /** Shown on the rule's page and run as tests, with `options` set. `past` is what an earlier commit held. */
  readonly examples: {
    readonly reported: Example;
    readonly accepted: Example;
    readonly past?: Example;
    readonly options?: object;
  };
  check(context: RuleContext): Iterable<Problem<NoInfer<MessageId>>>;
}

/** For the definition of a rule that has doubtful problems. `which` names them. */
export const withDoubtful = (which: string): Pick<Rule, 'options' | 'strictOptions'> => ({
  options: { doubtful: { description: `Also report ${which}.`, type: 'boolean', default: false } },
  strictOptions: { doubtful: true },
});

export const defineRule = <MessageId extends string>(rule: Rule<MessageId>): Rule<MessageId> => rule;

/** What stands before a rule's id in reports, as it would in ESLint. */
export const RULE_PREFIX = 'memlint/';

export const bareRuleId = (id: string): string => (id.startsWith(RULE_PREFIX) ? id.slice(RULE_PREFIX.length) : id);
