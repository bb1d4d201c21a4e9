// These are public, so they import nothing: a user's compiler reads them.

export interface TextEdit {
  range: [number, number];
  text: string;
}

/** ESLint's `LintMessage`. */
export interface LintMessage {
  ruleId: string | null;
  severity: 1 | 2;
  message: string;
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
  messageId?: string;
  fatal?: true;
  /** Left out for a fix that changes other files too, and for one whose text holds a credential. */
  fix?: TextEdit;
  suggestions?: { messageId: string; desc: string; fix: TextEdit }[];
}

/** `directive` for a comment, `file` for the baseline. */
export interface Suppression {
  kind: 'directive' | 'file';
  justification: string;
}

/** ESLint's `LintResult`. */
export interface LintResult {
  filePath: string;
  messages: LintMessage[];
  suppressedMessages: (LintMessage & { suppressions: Suppression[] })[];
  errorCount: number;
  fatalErrorCount: number;
  warningCount: number;
  fixableErrorCount: number;
  fixableWarningCount: number;
  /** The text, with credentials masked, when it has findings and no `output`. */
  source?: string;
  /** The text after fixing, when that changed it. Left out if it holds a credential: a mask must not be saved. */
  output?: string;
  usedDeprecatedRules: never[];
}
