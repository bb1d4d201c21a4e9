import { readArguments, type Ecosystem } from './ecosystem.js';

const VALUED_FLAGS = ['-C', '--directory', '-f', '--file', '-I', '-o', '-W'];
const RULE = /^(?![\t#])([^:=#\n]{1,2000})::?(?![:=])/gm;
/** These write a Makefile that is not in the repository. */
const GENERATORS = /^(?:CMakeLists\.txt|Makefile\.(?:am|in|PL)|configure(?:\.ac)?)$/;
/** Targets that come from a macro, from a file out of sight, or from the rule of last resort. */
const UNSEEN_TARGETS = /\$\(eval |^\.DEFAULT[ \t]*:|^[ \t]*[-s]?include (?!\S*env\S*$|.*\.d\)?$|[\w/*-]+\.mk$)/m;

const VARIABLE = /^[ \t]*(?:export |override )?(\w+)[ \t]*([:?+!]*)=[ \t]*([^#\n]*)/gm;

/** The names of the rules' targets, with each variable that the file sets once, to a short value, filled in. */
function targetsIn(text: string): string[] {
  const values = new Map<string, string>();
  const filled = (lines: string): string =>
    lines.replace(/\$[({]([^\n)}]*)[)}]|%/g, (_, name: string) => values.get(name) ?? '*');
  // An included file may add to any of them.
  for (const [, name = '', kind = '', written = ''] of /\.mk$/m.test(text) ? [] : text.matchAll(VARIABLE)) {
    const value = filled(written).trim();
    const isSettled = !values.has(name) && !/[+!]/.test(kind) && /^[^:=()]{1,200}$/.test(value);
    values.set(name, isSettled ? value : '*');
  }
  return [...filled(text).matchAll(RULE)].flatMap(([, names = '']) => names.trim().split(/\s+/));
}

export const make: Ecosystem = {
  files: /^(?:(?:GNUm|[Mm])akefile(?:\.\w+)?|CMakeLists\.txt|configure(?:\.ac)?)$|\.mk$/,
  read(text, fileName) {
    const lines = text.replace(/\\\n/g, ' ');
    if (GENERATORS.test(fileName) || UNSEEN_TARGETS.test(lines)) return { commands: ['*'] };
    // An included file that is not the project's own may define anything, and only its name tells.
    const isBorrowed = /^[ \t]*[-s]?include (?:\/|vendor\/|node_modules\/)/m.test(lines);
    return { commands: isBorrowed ? ['*'] : targetsIn(lines) };
  },
  runner: {
    programs: ['make', 'gmake'],
    file: 'Makefile',
    noun: 'target',
    calls(words) {
      const { operands, valueOf } = readArguments(words, VALUED_FLAGS);
      if (valueOf('-f', '--file')) return [];
      return operands.map((target) => ({ ...target, place: valueOf('-C', '--directory') }));
    },
  },
};
