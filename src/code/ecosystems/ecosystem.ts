import { isRecord } from '../../claude/values.js';

/** A package, or a language's own runtime, that a manifest asks for. */
export interface Dependency {
  readonly name: string;
  /** As written: `^5.2.0`, `>=3.11`, `~> 8.1`. Empty when any version will do. */
  readonly requirement: string;
}

/** What one file declares. */
export interface Manifest {
  /** The package's own. */
  readonly name?: string | undefined;
  readonly version?: string | undefined;
  readonly dependencies?: readonly Dependency[];
  /** The scripts or targets that it defines. A `*` stands for any text, so a file that may define anything has `*`. */
  readonly commands?: readonly string[];
  /** The package manager that it asks for by name. */
  readonly manager?: string | undefined;
}

export interface Lockfile {
  readonly name: string;
  readonly manager: string;
  /** Where the file gives a package's version, as the first group. `name` is escaped already. */
  readonly locates?: (name: string) => string;
}

/** A command line's request for one of the project's commands. */
export interface Call {
  readonly name: string;
  /** Which word of the line that is. */
  readonly at: number;
  /** The package or folder that the line picks, as written. */
  readonly place?: string | undefined;
  /** A file beside the manifest that is run when it does not define the command. */
  readonly fallback?: string | undefined;
  /** True when notes say it of any project, as they do `npm start`, so that git has to show that this one had it. */
  readonly isProverbial?: boolean;
  /** True when the line would also run a dependency's program of that name. */
  readonly mayBeProgram?: boolean;
  /** True when the words are a command even in running text, as `npm run` is and `make` is not. */
  readonly isUnmistakable?: boolean;
}

export interface Runner {
  readonly programs: readonly string[];
  /** What a message calls the file, and a command in it. */
  readonly file: string;
  readonly noun: string;
  /** `words` starts with one of the programs. */
  calls(words: readonly string[]): Call[];
}

export interface Ecosystem {
  /** Matches the base names of its manifests. */
  readonly files: RegExp;
  /** May throw when the text is not well formed. */
  read(text: string, fileName: string): Manifest;
  readonly lockfiles?: readonly Lockfile[];
  /** Packages by the name that people write, where that is not the package's own. */
  readonly titles?: Readonly<Record<string, readonly string[]>>;
  /** Dependencies whose releases go by two numbers, as in Python 3.12. */
  readonly countsMinor?: readonly string[];
  readonly runner?: Runner;
}

/** The table at a path in parsed JSON, TOML or YAML. Empty when there is none. */
export function tableAt(value: unknown, ...path: string[]): Readonly<Record<string, unknown>> {
  const found = path.reduce((table, key) => (isRecord(table) ? table[key] : undefined), value);
  return isRecord(found) ? found : {};
}

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const textsOf = (value: unknown): string[] => [value].flat().filter((each) => typeof each === 'string');

/** Reads `name = "1.2"` and `name = { version = "1.2" }`. */
export const dependenciesIn = (table: Readonly<Record<string, unknown>>): Dependency[] =>
  Object.entries(table).map(([name, value]) => ({
    name,
    requirement: textOf(value) ?? textOf(tableAt(value).version) ?? '',
  }));

/** `pattern` has the groups `name` and `version`. Give `name` where it has only the second. */
export const dependenciesMatching = (text: string, pattern: RegExp, name = ''): Dependency[] =>
  Array.from(text.matchAll(pattern), ({ groups }) => ({
    name: groups?.name ?? name,
    requirement: groups?.version ?? '',
  }));

/** For a language level, which any later compiler also builds. */
export const orLater = ({ name, requirement }: Dependency): Dependency => ({ name, requirement: `>=${requirement}` });

export const withoutXmlComments = (text: string): string => text.replace(/<!--[\s\S]*?(?:-->|$)/g, '');

/** The words after the program that are not flags, and the value of each flag in `valued`. */
export function readArguments(
  words: readonly string[],
  valued: readonly string[],
): { operands: { name: string; at: number }[]; valueOf: (...flags: string[]) => string | undefined } {
  const operands = [];
  const values = new Map<string, string | undefined>();
  for (let at = 1; at < words.length && words[at] !== '--'; at++) {
    const name = words[at] ?? '';
    const [flag = '', value] = name.split('=');
    if (valued.includes(flag)) values.set(flag, value ?? words[++at]);
    else if (!name.startsWith('-') && value === undefined) operands.push({ name, at });
  }
  return { operands, valueOf: (...flags) => flags.map((flag) => values.get(flag)).find(Boolean) };
}

/** XML with each reference to one of its own elements filled in. The first group of `reference` is that one's name. */
export function withProperties(xml: string, reference: RegExp): string {
  const properties = new Map(Array.from(xml.matchAll(/<([\w.-]+)>([^<]+)<\//g), ([, key, value]) => [key, value]));
  return xml.replace(reference, (unknown, key: string) => properties.get(key) ?? unknown);
}
