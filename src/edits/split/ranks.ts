import { basename } from 'node:path';
import { remember } from '../../base/memo.js';
import { callsFinished } from '../../language/done.js';
import { isRecord, isRecordFile, namesRecord } from '../../language/records.js';
import type { Document } from '../../markdown/document.js';
import { blocksIn, isBullet, isDivision, labelOf, sectionsIn, summaryOf } from '../../markdown/outline.js';
import type { Block, Division, Part } from '../../markdown/outline.js';
import { lastAt } from '../../markdown/range.js';
import { plainText } from '../../markdown/tree.js';
import { topicFields } from '../../project/topic-fields.js';
import { findCorrections, type Correction } from './corrections.js';
import { episodesAmong } from './episodes.js';
import { ADVICE_HEADING, isNotice, OBSOLETE, OPEN_WORK, ORDER, ORDERS_HEADING, POINTS_DOWN } from '../cue-words.js';
import type { Ties } from './ties.js';

/** In the order in which they leave an index. */
export const RANK = {
  /** A log, a review, finished work, or what is marked obsolete. */
  record: 0,
  /** What was learnt on one day or one ticket. */
  episode: 1,
  notes: 2,
  links: 3,
  /** Advice from one day or one ticket. */
  lesson: 4,
  /** Conventions, pitfalls and work that is still open. */
  advice: 5,
  orders: 6,
  /** A line whose correction stands elsewhere. Out of the index, it could be read without it. */
  corrected: 7,
  /** A correction or a notice that is about text elsewhere, which would mislead without it. */
  correction: 8,
} as const;

export type Rank = (typeof RANK)[keyof typeof RANK];

/** In a longer note, "never" is more often part of a story than an order. */
const LONGEST_ORDER = 400;
const LONGEST_INTRO = { characters: 1500, paragraphs: 3 };
const MOSTLY = 0.6;
/** The share of orders that makes a section advice, whatever its heading. */
const MANY_ORDERS = 0.4;

/** Says how much Claude needs each part of an index at the start, and what a part cannot be read without. */
export class Ranks {
  readonly #index: Document;
  readonly #ties: Ties;
  readonly #isEpisode: (title: string) => boolean;
  readonly #texts = new Map<Block, string>();
  readonly #ranks = new Map<Part, Rank>();
  readonly #corrections = new Map<Block, Correction[]>();

  constructor(index: Document, ties: Ties) {
    this.#index = index;
    this.#ties = ties;
    this.#isEpisode = episodesAmong(index.tree.children.filter(({ type }) => type === 'heading').map(plainText));
    for (const pair of findCorrections(ties.outline.blocks, (block) => this.#textOf(block))) {
      for (const block of [pair.correction, pair.corrected]) remember(this.#corrections, block, () => []).push(pair);
    }
  }

  /** The rank of a part that would move from under some headings. */
  of(part: Part, within: readonly Division[]): Rank {
    const own = this.#ownRank(part);
    const above = within
      .filter(({ label }) => label?.type !== 'heading' || label.depth > 1)
      .map((each) => this.#headingRank(each));
    if (own === RANK.record || above.includes(RANK.record)) return this.#tiedRank(part) ?? RANK.record;
    const isUnderOrders = above.some((rank) => rank !== undefined && rank >= RANK.advice);
    const isPlain = own === RANK.notes || own === RANK.links;
    return this.#tiedRank(part) ?? (isUnderOrders && isPlain ? RANK.advice : own);
  }

  /** The share of some parts' notes that are orders. */
  ordersIn(parts: readonly Part[]): number {
    return this.#shareOf(parts, (block) => this.#isOrder(block));
  }

  isLinkList(parts: readonly Part[]): boolean {
    return this.#shareOf(parts, (block) => this.#linkedTopic(block) !== undefined) > MOSTLY;
  }

  isCorrected(block: Block): boolean {
    return this.#corrections.get(block)?.some(({ corrected }) => corrected === block) ?? false;
  }

  /** What a link's topic may be grouped by: the first word of its file's name, and its `type`. */
  subjectsOf(part: Part): string[] {
    const topic = isDivision(part) ? undefined : this.#linkedTopic(part);
    if (!topic) return [];
    const type = typeOf(topic);
    const words = basename(topic.path, '.md').toLowerCase().split(/[-_ ]/);
    return [words.find((word) => word !== type && /^\D{2}/.test(word)), type].flatMap((word) => word ?? []);
  }

  /**
   * The blocks that the rest of a division is to be read under: its opening paragraphs, orders above its subsections,
   * and notices such as "All below is obsolete". Under a document's title, where a date or a version often stands, a
   * paragraph has to give an order or point down.
   */
  introsIn({ children }: Division, isTitle: boolean): Set<Block> {
    const blocks = children.filter((part): part is Block => !isDivision(part));
    const proseEnd = children.findIndex((part) => isDivision(part) || !this.#isProse(part));
    const opening = blocks.slice(0, proseEnd <= LONGEST_INTRO.paragraphs ? Math.max(proseEnd, 0) : 0);
    const hasSubsections = children.some((part) => isDivision(part) && part.label?.type === 'heading');
    return new Set([
      ...opening.filter((block) => !isTitle || this.#isOrder(block) || POINTS_DOWN.isIn(this.#textOf(block))),
      ...(hasSubsections && !isTitle ? blocks.filter((block) => this.#isOrder(block)) : []),
      ...children.flatMap((part) => blocksIn(part).slice(-1)).filter((block) => this.#isNotice(block)),
    ]);
  }

  #ownRank(part: Part): Rank {
    return remember(this.#ranks, part, () => (isDivision(part) ? this.#sectionRank(part) : this.#blockRank(part)));
  }

  #blockRank(block: Block): Rank {
    const topic = this.#linkedTopic(block);
    const entry = lastAt(this.#index.entries, block.range[1] - 1);
    if (topic && ['feedback', 'user'].includes(typeOf(topic) ?? '')) return RANK.orders;
    if (OBSOLETE.isIn(summaryOf(block) ?? '')) return RANK.record;
    if (this.#isOrder(block)) return RANK.orders;
    if (entry && entry.range[0] >= block.range[0] && isRecord(this.#index, entry)) return RANK.record;
    if (topic) return isRecordFile(topic) ? RANK.record : RANK.links;
    return RANK.notes;
  }

  #sectionRank(section: Division): Rank {
    const heading = this.#headingRank(section);
    const [first] = section.children;
    if (heading === RANK.orders || heading === RANK.record) return heading;
    if (first && !isDivision(first) && !isBullet(first) && this.#shouts(first)) return RANK.orders;
    // A write-up often has only its subject in the heading, and "Review: approved" in the first subheading.
    if (first && isDivision(first) && this.#headingRank(first) === RANK.record && (heading ?? 0) < RANK.lesson)
      return RANK.record;
    if (heading !== undefined) return heading;
    const mostly = (rank: Rank): boolean => this.#shareOf([section], (each) => this.#ownRank(each) === rank) > MOSTLY;
    if (mostly(RANK.record)) return RANK.record;
    if (mostly(RANK.orders)) return RANK.orders;
    const holdsAdvice = sectionsIn(section).some((each) => this.#ownRank(each) >= RANK.advice);
    if (holdsAdvice || this.ordersIn([section]) >= MANY_ORDERS) return RANK.advice;
    return this.isLinkList([section]) ? RANK.links : RANK.notes;
  }

  /** What a section's own heading says of it. */
  #headingRank(section: Division): Rank | undefined {
    const title = labelOf(section);
    const isEpisode = this.#isEpisode(title);
    if (ORDER.isIn(title)) return RANK.orders;
    if (namesRecord(title) || callsFinished(title) || OBSOLETE.isIn(title)) return RANK.record;
    if (ORDERS_HEADING.isIn(title)) return isEpisode ? RANK.lesson : RANK.orders;
    if (ADVICE_HEADING.isIn(title) || OPEN_WORK.isIn(title)) return isEpisode ? RANK.lesson : RANK.advice;
    return isEpisode ? RANK.episode : undefined;
  }

  /** Set for a part that holds one end of a tie and not the other. */
  #tiedRank(part: Part): Rank | undefined {
    const blocks = new Set(blocksIn(part));
    const pairs = [...blocks].flatMap((block) => this.#corrections.get(block) ?? []);
    const endsInNotice = [...blocks].slice(-1).some((block) => this.#isNotice(block));
    if (endsInNotice || pairs.some(({ corrected }) => !blocks.has(corrected))) return RANK.correction;
    return pairs.some(({ correction }) => !blocks.has(correction)) ? RANK.corrected : undefined;
  }

  #shareOf(parts: readonly Part[], holds: (block: Block) => boolean): number {
    const notes = parts.flatMap(blocksIn).filter(({ nodes }) => nodes.some(({ type }) => type !== 'heading'));
    return notes.filter(holds).length / Math.max(notes.length, 1);
  }

  #textOf(block: Block): string {
    return remember(this.#texts, block, () => block.nodes.map(plainText).join(' ').trim());
  }

  #linkedTopic(block: Block): Document | undefined {
    return isBullet(block) ? this.#ties.topicOf(block) : undefined;
  }

  #isOrder(block: Block): boolean {
    const text = this.#textOf(block);
    return text.length <= LONGEST_ORDER && ORDER.isIn(text);
  }

  #isProse(block: Block): boolean {
    const isText = block.nodes.some(({ type }) => type === 'paragraph' || type === 'blockquote');
    const isShort = block.range[1] - block.range[0] <= LONGEST_INTRO.characters;
    return isText && isShort && !isBullet(block) && summaryOf(block) === undefined;
  }

  #isNotice(block: Block): boolean {
    const isAlone = block.nodes.every(({ type }) => ['paragraph', 'blockquote', 'thematicBreak'].includes(type));
    return isAlone && this.#isProse(block) && isNotice(this.#textOf(block));
  }

  /** True for a block that opens with a heading of orders in all but its markup, such as "**Read first**". */
  #shouts({ nodes: [node] }: Block): boolean {
    const paragraph = node?.type === 'blockquote' ? node.children[0] : node;
    const lead = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined;
    const text = lead?.type === 'strong' ? plainText(lead) : '';
    return (
      ORDER.isIn(text) || (node?.type === 'blockquote' && (ADVICE_HEADING.isIn(text) || ORDERS_HEADING.isIn(text)))
    );
  }
}

/** Claude Code also starts a topic's file name with its type. */
const typeOf = (topic: Document): string | undefined =>
  topicFields(topic).type ?? /^(?:user|feedback|project|reference)(?=[-_])/.exec(basename(topic.path))?.[0];
