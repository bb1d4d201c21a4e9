import { readYaml, type YamlReading } from './frontmatter-yaml.js';
import type { Range } from './range.js';

export type { Field } from './frontmatter-yaml.js';

/** Frontmatter as Claude Code reads it. */
export interface Frontmatter extends YamlReading {
  /** From the opening fence to the start of the body. */
  readonly range: Range;
  /** The text between the fences. */
  readonly yamlRange: Range;
  /** Set when a `---` inside a value ended the frontmatter before its author's closing fence. */
  readonly earlyEnd: EarlyEnd | undefined;
}

export interface EarlyEnd {
  readonly range: Range;
  /** The top-level keys between it and the closing fence, which Claude Code takes for body text. */
  readonly lostKeys: readonly string[];
}

const FENCE = '---';

export function readFrontmatter(text: string): Frontmatter | undefined {
  const start = /^---[^\S\n]*\n/.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  // Claude Code closes at the next three dashes, wherever in a line they stand.
  const end = text.indexOf(FENCE, start);
  if (end === -1) return undefined;
  const after = end + FENCE.length;
  const bodyStart = after + (/^\s*/.exec(text.slice(after))?.[0].length ?? 0);
  return {
    ...readYaml(text.slice(start, end), start),
    range: [0, bodyStart],
    yamlRange: [start, end],
    earlyEnd: text[end - 1] === '\n' ? undefined : findEarlyEnd(text, end),
  };
}

function findEarlyEnd(text: string, end: number): EarlyEnd | undefined {
  const closing = text.indexOf(`\n${FENCE}`, end);
  if (closing === -1) return undefined;
  const lostKeys = [...text.slice(end, closing).matchAll(/\n([A-Z][\w-]*):/gi)].map(([, key = '']) => key);
  return { range: [end, end + FENCE.length], lostKeys };
}
