import { basename, join } from 'node:path';
import { INDEX_MAX_LINES, INDEX_NAME } from '../claude/facts.js';
import { findDirectives } from '../engine/directives.js';
import { applyEdits, createFile, type Edit, type Fix } from '../engine/edit.js';
import type { MemoryFolder } from '../project/project-file.js';
import type { Project } from '../project/project.js';
import { resolveLinks } from '../files/disk.js';
import { remember } from '../base/memo.js';
import { relativePath } from '../files/paths.js';
import { cutOff } from '../markdown/cut-values.js';
import type { Document } from '../markdown/document.js';
import { wordsOf } from '../language/tokenize.js';
import { phrasesIn } from '../language/word-list.js';
import { isBullet, isDivision, isTitle, labelOf, sectionsIn, type Block, type Division } from '../markdown/outline.js';
import { plainText } from '../markdown/tree.js';
import { maskQuotation } from '../secrets/document-secrets.js';
import { isNotice, LINKS_HEADING, OBSOLETE } from './cue-words.js';
import { Ties } from './split/ties.js';
import { topicFields } from '../project/topic-fields.js';
import { covering, loadDraft, pointerTo, shorten, titleOf, withoutAsides } from './pointers.js';

const HOOK_LENGTH = 150;

/** One fix, which all the topics that it adds share, so that they are added in one pass. */
export interface Additions {
  readonly topics: ReadonlySet<Document>;
  readonly fix: Fix;
}

/** Where new lines go, and what they need around them to be a list of their own or more of the one above. */
interface Place {
  readonly offset: number;
  readonly before: string;
  readonly marker: string;
  readonly after: string;
}

/** Gives as many topics a line in the index as fit, making the index if there is none. */
export function addToIndex(topics: readonly Document[], folder: MemoryFolder, project: Project): Additions | undefined {
  const index = project.indexOf(folder);
  if (index && project.loadIndex(index, folder).cut) return undefined;
  const path = join(resolveLinks(project.source, folder.directory), INDEX_NAME);
  const file = index ?? { path, realPath: path, encoding: 'utf-8', text: '', eol: topics[0]?.eol ?? '\n' };
  const top: Place = { offset: 0, before: '', marker: '-', after: '' };
  const placeOf = index?.text.trim() ? placesIn(index, folder, project) : (): Place => top;
  const lines = topics
    .slice(0, INDEX_MAX_LINES)
    .map((topic) => ({ place: placeOf(topic), line: lineFor(topic, folder) }));

  const editsFor = (amount: number): Edit[] => {
    const byPlace = new Map<Place, string[]>();
    for (const { place, line } of lines.slice(0, amount)) remember(byPlace, place, () => []).push(line);
    return Array.from(byPlace, ([{ offset, before, marker, after }, added]) => {
      const text = before + added.map((line) => `${marker} ${line}${file.eol}`).join('') + after;
      return index ? { path: file.realPath, range: [offset, offset], text } : createFile(path, text);
    });
  };
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (loadDraft(file, applyEdits(file.text, editsFor(middle)), folder).cut) high = middle - 1;
    else low = middle;
  }
  return low > 0 ? { topics: new Set(topics.slice(0, low)), fix: editsFor(low) } : undefined;
}

/** True when a comment in the topic switches a rule off on its first line, so that a shared fix must leave the topic out. */
export const optsOutOf = (ruleId: string, topic: Document): boolean =>
  findDirectives(topic).some(({ kind, range, ruleIds }) => {
    const coversTop = (kind === 'disable' || kind === 'disable-line') && topic.position(range[0]).line === 1;
    return (kind === 'disable-file' || coversTop) && (ruleIds.length === 0 || ruleIds.includes(ruleId));
  });

/** As its writer meant it, with any words that YAML takes for a comment. */
function wholeField(topic: Document, key: 'name' | 'description'): string | undefined {
  const field = topic.frontmatter?.fields.findLast((each) => each.key === key);
  return topicFields(topic)[key]?.concat(field ? cutOff(topic, field) : '');
}

/** Made of the topic's own title, and its description or else its subheadings. */
function lineFor(topic: Document, { directory }: MemoryFolder): string {
  const [name, description] = [wholeField(topic, 'name'), wholeField(topic, 'description')];
  const first = topic.tree.children.find(({ type }) => type !== 'html');
  const heading = first?.type === 'heading' ? plainText(first) : '';
  const namesFile = first?.type === 'heading' && (first.depth === 1 || name === undefined);
  const stem = basename(topic.path, '.md');
  const title = titleOf((namesFile && heading) || (name ?? stem), topic) || stem;
  const hook =
    description === undefined
      ? covering(subheadingsOf(topic), HOOK_LENGTH)
      : shorten(maskQuotation(description, topic), HOOK_LENGTH);
  return pointerTo(title, relativePath(directory, topic.path), hook === title ? '' : hook);
}

/** Those of the highest level that has more than one: a lone subheading says no more than the title does. */
function subheadingsOf(topic: Document): string[] {
  const headings = topic.tree.children.filter((node) => node.type === 'heading');
  const levels = [1, 2, 3].map((level) => headings.filter(({ depth }) => depth === level));
  return (levels.find((level) => level.length > 1) ?? []).map((each) => withoutAsides(titleOf(plainText(each), topic)));
}

/**
 * A heading lends its meaning to what is below it, so a topic joins only links whose heading names its type or says
 * nothing, as "Topic files" does. In an index with no such list it goes above the first section.
 */
function placesIn(index: Document, folder: MemoryFolder, project: Project): (topic: Document) => Place {
  const ties = new Ties(index, folder, project);
  const { root, blocks, unclosed } = ties.outline;
  const textOf = (block: Block): string => (isBullet(block) ? '' : block.nodes.map(plainText).join(' '));
  const notice = blocks.find((block) => block === unclosed || isNotice(textOf(block)));
  const end = notice?.range[0] ?? Infinity;

  const plainWords = new Set(phrasesIn(LINKS_HEADING));
  const lastLinks = new Map<string | undefined, Block>();
  const visit = (division: Division): void => {
    const words = isTitle(division, root) ? [] : wordsOf(withoutAsides(labelOf(division)));
    const telling = words.filter((word) => !plainWords.has(word)).map((word) => word.replace(/s$/, ''));
    const isPlain = telling.length === 0;
    let isObsolete = false;
    for (const part of division.children) {
      if (isDivision(part)) {
        if (isPlain && !isObsolete) visit(part);
        continue;
      }
      isObsolete ||= OBSOLETE.isIn(textOf(part));
      const opensWithLink = isBullet(part) && /^[-*+] [ *]{0,3}\[/.test(index.slice(part.range));
      const topic = opensWithLink && !isObsolete && part.range[0] < end ? ties.topicOf(part) : undefined;
      if (!topic) continue;
      if (isPlain) lastLinks.set(undefined, part).set(topicFields(topic).type, part);
      else lastLinks.set(telling.join(' '), part);
    }
  };
  visit(root);

  const [title] = sectionsIn(root);
  const { children } = title && isTitle(title, root) ? title : root;
  const stops = [children.find(isDivision)?.head, notice];
  const next = blocks.find((block) => stops.includes(block) || OBSOLETE.isIn(textOf(block)));
  const opening = next ? blocks[blocks.indexOf(next) - 1] : blocks.findLast((block) => !ties.isCompanion(block));
  const places = new Map<Block | undefined, Place>();
  return (topic) => {
    const block = lastLinks.get(topicFields(topic).type) ?? lastLinks.get(undefined) ?? opening;
    return remember(places, block, () => placeAfter(block, index));
  };
}

function placeAfter(block: Block | undefined, index: Document): Place {
  const { eol, text } = index;
  if (!block) return { offset: 0, before: '', marker: '-', after: eol };
  const lines = index.slice(block.range);
  const last = block.range[0] + lines.trimEnd().length;
  const [, offset] = index.wholeLines([last - 1, last]);
  const marker = isBullet(block) ? /^[-*+](?= )/.exec(lines)?.[0] : undefined;
  const lineEnd = /[\r\n]/.test(text[offset - 1] ?? '') ? '' : eol;
  const runsOn = offset === block.range[1] && offset < text.length && !/^[-*+] /.test(text.slice(offset, offset + 2));
  return { offset, before: lineEnd + (marker ? '' : eol), marker: marker ?? '-', after: runsOn ? eol : '' };
}
