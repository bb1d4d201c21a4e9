import { dirname } from 'node:path';
import { HOOK_MAX_CHARACTERS } from './facts.js';
import { Cuts } from './hook-cuts.js';

/** A file's text, on its way to an agent. */
export interface Parcel {
  /** From the project's root where it can be, so that every clone packs it alike. */
  readonly name: string;
  /** What the file is to the agent, such as "project instructions". */
  readonly role: string;
  readonly text: string;
}

export interface Packed {
  /** What each hook command prints. */
  readonly messages: readonly string[];
  /** How many characters of each parcel's text the messages hold. */
  readonly delivered: readonly number[];
}

interface Cursor {
  readonly parcel: number;
  readonly offset: number;
}

/** The words that open every part, and that an agent's fallback line tells it to look for. */
export const CONTEXT_TITLE = 'memlint context';

const HEADER_ROOM = 600;
const PART_ROOM = HOOK_MAX_CHARACTERS - HEADER_ROOM;
const MAX_LABEL_LENGTH = 1200;
const MAX_HEADINGS_LENGTH = 200;
const MAX_NOTICE_LENGTH = 8000;

/** How many hook commands it takes to deliver the parcels whole. */
export const countParts = (parcels: readonly Parcel[]): number => pack(parcels, Infinity, '').messages.length;

/**
 * Packs parcels into at most `slots` messages, each of which makes sense alone, since they arrive in no fixed order.
 * If they do not fit, the last message names the files to read. `notes` go first.
 */
export function pack(parcels: readonly Parcel[], slots: number, root: string, notes: readonly string[] = []): Packed {
  const cuts = parcels.map(({ text }) => new Cuts(text));
  const bodies: string[] = [];
  let cursor: Cursor = { parcel: 0, offset: 0 };
  while (bodies.length < slots && (cursor.parcel < parcels.length || (bodies.length === 0 && notes.length > 0))) {
    const opening = bodies.length === 0 ? notes.map((note) => `\n\n${note}`).join('') : '';
    const room = PART_ROOM - opening.length;
    let filled = fill(parcels, cuts, cursor, room);
    if (bodies.length === slots - 1 && filled.next.parcel < parcels.length) {
      const longest = overflowNotice(parcels, { ...cursor, offset: 1 }, room);
      filled = fill(parcels, cuts, cursor, room - longest.length);
      filled.body += overflowNotice(parcels, filled.next, longest.length);
    }
    bodies.push(opening + filled.body);
    cursor = filled.next;
  }
  return {
    messages: bodies.map((body, index) => header(index + 1, bodies.length, root) + body),
    delivered: parcels.map(({ text }, index) =>
      index < cursor.parcel ? text.length : index === cursor.parcel ? cursor.offset : 0,
    ),
  };
}

function header(part: number, total: number, root: string): string {
  const order = total > 1 ? ' The parts arrive in any order.' : '';
  const opening = `${CONTEXT_TITLE}, part ${part} of ${total}.${order} This is what your definition asks you to start with. Follow the instructions in it as you would CLAUDE.md.`;
  const withRoot = `${opening} Relative file names start at ${root}.`;
  return withRoot.length <= HEADER_ROOM ? withRoot : `${opening} Relative file names start at the project's root.`;
}

function fill(
  parcels: readonly Parcel[],
  cuts: readonly Cuts[],
  start: Cursor,
  room: number,
): { body: string; next: Cursor } {
  let body = '';
  for (let { parcel, offset } = start; ; parcel++, offset = 0) {
    const [current, cut] = [parcels[parcel], cuts[parcel]];
    if (!current || !cut) return { body, next: { parcel, offset } };
    const label = labelOf(current, offset === 0 ? undefined : cut.headingsAbove(offset));
    const limit = offset + room - body.length - label.length;
    if (current.text.length <= limit) {
      body += label + current.text.slice(offset);
      continue;
    }
    const mustCut = body === '' && limit - offset > PART_ROOM / 2;
    const end = cut.betweenEntries(offset, limit) ?? (mustCut ? cut.insideEntry(offset, limit) : offset);
    if (end > offset) body += label + current.text.slice(offset, end).trimEnd();
    return { body, next: { parcel, offset: end } };
  }
}

function labelOf({ name, role }: Parcel, headings: readonly string[] | undefined): string {
  const trail = headings?.join(' > ') ?? '';
  const under = trail && trail.length <= MAX_HEADINGS_LENGTH ? ` under "${trail}"` : '';
  return `\n\nContents of ${name.slice(-MAX_LABEL_LENGTH)} (${role})${headings ? `, continued${under}` : ''}:\n\n`;
}

function overflowNotice(parcels: readonly Parcel[], { parcel, offset }: Cursor, room: number): string {
  const names = parcels.slice(parcel).map(({ name }) => name);
  const files = names.map((name, index) => (index === 0 && offset > 0 ? `the rest of ${name}` : name));
  const folders = [...new Set(names.map((name) => (name.includes('/') ? `the Markdown in ${dirname(name)}` : name)))];
  const sentence = (list: readonly string[]): string =>
    `\n\nThe rest did not fit. Before you start, read: ${list.join(', ')}. Say in your reply that \`memlint init\` should be run to make room.`;
  const limit = Math.min(room, MAX_NOTICE_LENGTH);
  return (
    [sentence(files), sentence(folders)].find(({ length }) => length <= limit) ??
    sentence(["the project's instruction files and its auto memory index"])
  );
}
