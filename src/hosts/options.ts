/** What the ESLint plugin, the remark plugin and the library all take. Paths are from the working directory. */
export interface HostOptions {
  /** Takes the place of the configuration's `extends`. */
  readonly preset?: 'recommended' | 'strict' | undefined;
  /** A configuration file to use in place of the project's. */
  readonly configFile?: string | undefined;
  /** The baseline, or its folder. By default `memlint-suppressions.json` at the project's root. */
  readonly suppressionsLocation?: string | undefined;
  /** False to read nothing but what every clone of the project has. */
  readonly personal?: boolean | undefined;
}

type Level = 'off' | 'warn' | 'error' | 0 | 1 | 2;

/** Settings by rule id, in ESLint's notation. */
export type Rules = Readonly<
  Record<string, Level | readonly [Level] | readonly [Level, Readonly<Record<string, unknown>>]>
>;

/** What the library and the remark plugin take besides. */
export interface Options extends HostOptions {
  /** Any folder of the project. By default the process's own. */
  readonly cwd?: string | undefined;
  /** Where `HOME`, `PATH` and Claude Code's variables are read. By default the process's own. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Set on top of the configuration, like `--rule`. */
  readonly rules?: Rules | undefined;
  /** Globs to leave out, besides the configuration's. */
  readonly ignores?: readonly string[] | undefined;
  /** False to ignore suppression comments. */
  readonly allowInlineConfig?: boolean | undefined;
  readonly reportUnusedDisableDirectives?: 'off' | 'warn' | 'error' | undefined;
}
