import { keepingLast } from '../base/memo.js';
import { commentsIn } from '../claude/visible-text.js';
import type { Document } from '../markdown/document.js';
import type { Range } from '../markdown/range.js';
import { descendants, rangeOf } from '../markdown/tree.js';
import { bareRuleId } from './rule.js';

export type DirectiveKind = 'disable' | 'enable' | 'disable-line' | 'disable-next-line' | 'disable-file';

/** A suppression comment. */
export interface Directive {
  readonly kind: DirectiveKind;
  readonly range: Range;
  /** Empty for every rule. */
  readonly ruleIds: readonly string[];
  readonly justification: string;
}

const DIRECTIVE = /^memlint-(enable|disable(?:-line|-next-line|-file)?)(?=\s|$)/;

/** The line that a comment for one line covers. Formatters put a blank line after a comment, so those are passed over. */
export function lineCoveredBy({ kind, range }: Directive, document: Document): number | undefined {
  if (kind === 'disable-line') return document.position(range[0]).line;
  if (kind !== 'disable-next-line') return undefined;
  const text = /\S/g;
  text.lastIndex = document.wholeLines([range[1], range[1]])[1];
  return document.position(text.exec(document.text)?.index ?? document.text.length).line;
}

const coveredLinesOf = keepingLast((document: Document) =>
  findDirectives(document).flatMap((directive) => lineCoveredBy(directive, document) ?? []),
);

/** Whether a comment for one line covers any line of a range. That line then needs a finding of its own. */
export function isSingledOut(document: Document, [start, end]: Range): boolean {
  return coveredLinesOf(document).some(
    (line) => document.position(start).line <= line && line <= document.position(end).line,
  );
}

/** In the order of the text. A comment inside code is an example, not a directive. */
export function findDirectives(document: Document): Directive[] {
  if (!document.text.includes('memlint-')) return [];
  const directives: Directive[] = [];
  const add = (range: Range, comment: string): void => {
    const content = comment.trim();
    const match = DIRECTIVE.exec(content);
    if (!match) return;
    const [ids = '', ...reason] = `${content.slice(match[0].length)} `.split(/\s-{2,}\s/);
    const ruleIds = ids
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(bareRuleId);
    directives.push({ kind: match[1] as DirectiveKind, range, ruleIds, justification: reason.join(' -- ').trim() });
  };

  const yamlRange = document.frontmatter?.yamlRange ?? [0, 0];
  for (const { 0: comment, index } of document.slice(yamlRange).matchAll(/(?<!\S)#[ \t]*memlint-[^\r\n]*/g)) {
    add([yamlRange[0] + index, yamlRange[0] + index + comment.length], comment.slice(1));
  }
  for (const node of descendants(document.tree)) {
    if (node.type !== 'html') continue;
    for (const range of commentsIn(document.slice(rangeOf(node)), rangeOf(node)[0])) {
      add(range, document.slice(range).slice('<!--'.length, -'-->'.length));
    }
  }
  return directives;
}
