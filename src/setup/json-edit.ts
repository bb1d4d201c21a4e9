// Adds and removes one member of a JSON text. jsonc-parser's own `modify` formats the neighbouring lines afresh, so
// only its tree is used, and taking a member out again gives back the very bytes.
import { parseTree, type JSONPath, type Node } from 'jsonc-parser';

const endOf = ({ offset, length }: Node): number => offset + length;

const splice = (text: string, start: number, end: number, added = ''): string =>
  text.slice(0, start) + added + text.slice(end);

/** Of repeated keys the last counts, as in `JSON.parse`. */
const memberOf = (container: Node | undefined, step: string | number): Node | undefined =>
  typeof step === 'number'
    ? container?.children?.[step]
    : container?.children?.findLast(({ type, children }) => type === 'property' && children?.[0]?.value === step);

const valueOf = (member: Node | undefined): Node | undefined =>
  member?.type === 'property' ? member.children?.[1] : member;

const nodeAt = (text: string, path: JSONPath): Node | undefined =>
  path.reduce((node: Node | undefined, step) => valueOf(memberOf(node, step)), parseTree(text));

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';

/** Appends an item to the list at `path`, making the list and the objects above it where they are missing. */
export function appendItem(text: string, path: readonly string[], item: unknown): string {
  let [depth, value] = [path.length, item];
  for (; depth > 0 && !nodeAt(text, path.slice(0, depth)); depth--) {
    value = depth === path.length ? [value] : { [path[depth] ?? '']: value };
  }
  const container = nodeAt(text, path.slice(0, depth));
  if (!container) return text;
  const key = path[depth];
  const last = container.children?.at(-1);
  const isOneLine = !text.trim().includes('\n') && text.includes('"');
  const unit = isOneLine ? '' : (/^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ');
  const eol = isOneLine ? '' : text.includes('\r\n') ? '\r\n' : '\n';
  const outer = indentAt(text, container.offset);
  const isLastOnOwnLine = last && text.slice(container.offset, last.offset).includes('\n');
  const inner = isLastOnOwnLine ? indentAt(text, last.offset) : outer + unit;
  const label = key === undefined ? '' : `${JSON.stringify(key)}:${isOneLine ? '' : ' '}`;
  const member = eol + inner + label + JSON.stringify(value, undefined, unit).replaceAll('\n', eol + inner);
  if (last) return splice(text, endOf(last), endOf(last), `,${member}`);
  return splice(text, container.offset + 1, endOf(container) - 1, member + eol + outer);
}

export function removeMember(text: string, path: JSONPath): string {
  const container = nodeAt(text, path.slice(0, -1));
  const member = memberOf(container, path.at(-1) ?? 0);
  if (!container?.children || !member) return text;
  const index = container.children.indexOf(member);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];
  if (previous) return splice(text, endOf(previous), endOf(member));
  return next ? splice(text, member.offset, next.offset) : splice(text, container.offset + 1, endOf(container) - 1);
}

export const isEmptyAt = (text: string, path: JSONPath): boolean => nodeAt(text, path)?.children?.length === 0;
