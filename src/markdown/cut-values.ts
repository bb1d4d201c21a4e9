import type { Document } from './document.js';
import type { Field } from './frontmatter.js';

/** A `#` that is part of a sentence: it is attached to a word, or the words before it are left hanging. */
const ATTACHED_HASH = /^[ \t]+#[^\s#]/;
export const HANGING_WORD = /\b(?:a|an|and|as|by|for|in|of|or|the|to|with)$/i;

/** The end of a field's sentence that YAML takes for a comment, as " #12 rollout". Empty if it loses nothing. */
export function cutOff(document: Document, { value, repaired, valueRange: [start, end] }: Field): string {
  if (repaired || !document.slice([end, document.frontmatter?.yamlRange[1] ?? 0]).includes('#')) return '';
  const written = document.slice([start, end]);
  const rest = document.slice([end, document.lineAt(end)[1]]).trimEnd();
  if (/^["'|>[{&*!]/.test(written) || /#[ \t]*memlint-/.test(rest) || typeof value === 'object') return '';
  return ATTACHED_HASH.test(rest) || (rest.includes('#') && HANGING_WORD.test(written)) ? rest : '';
}
