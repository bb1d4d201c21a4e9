/** Folders and files that a build, a run or each person makes, whether or not `.gitignore` says so. */
export const MADE_LOCALLY =
  /(?:^|\/)(?:node_modules|vendor|dist|build|out|outputs?|target|obj|coverage|reports|artifacts|_*generated_*|gen|tmp|temp|logs?|\.?cache|\.?venv|\.git|\.next|worktrees|agent-memory-local)(?:\/|$)|(?:^|\/)\.env\b|\.(?:local|gen|generated|g)\.\w+$|\.(?:log|jsonl|db|sqlite3?|pid|sock|env|pem|key)$|(?:^|\/)(?:credentials|secrets)\.(?:json|ya?ml|toml)$/;

/** Claude Code's own places, which notes name as where something would go. */
export const CLAUDE_PLACE = /(?:^|\/)\.claude\/(?:[a-z-]+|settings\.json|CLAUDE\.md)$/;

/** A part that the reader is meant to fill in. */
export const STAND_IN_PART =
  /(?:^|[/_.-])(?:foo|bar|baz|x{3,}|xyz|some|your|my|name|example)(?=[/_.-]|$)|(?:^|\/)(?:My|Your|Foo|Some|Example|Xxx)[A-Z.]|(?:^|\/)[A-Z][a-z]+Name[/.]|path\/to\/|(?<![A-Za-z])v?(?:N+|X+|YYYY\w*)(?![A-Za-z])|[a-z]{2}N+\.\w+$|(?:^|\/)(?:file|filename|[A-Za-z])\.\w+$/;

/** Where projects keep their own files. A path from one of these is the project's even if the folder is gone. */
export const USUAL_ROOTS: ReadonlySet<string> = new Set(
  'src app apps packages scripts docs test tests config migrations'.split(' '),
);
