import { foldTitle, versionsOf, type Declaration, type Version } from '../../../src/code/ecosystems/dependencies.js';
import { npm } from '../../../src/code/ecosystems/npm.js';
import { hadVersion } from '../../../src/code/ecosystems/past.js';
import { allows, numbersOf, readRequirement } from '../../../src/code/ecosystems/versions.js';
import { endsIn } from '../../../src/language/excuses/index.js';
import { dependenciesOf } from '../../../src/project/dependencies.js';
import type { Project } from '../../../src/project/project.js';
import type { StaleValue } from './stale-value.js';
import { rangeIn, type Statement } from './statements.js';
import { BUILT_WITH, STACK } from './words.js';

/** A dependency's name in a note, and the version after it if there is one. */
interface Mention {
  readonly title: string;
  readonly offset: number;
  readonly declarations: readonly Declaration[];
  readonly version?: { readonly written: string; readonly offset: number; readonly isMinimum: boolean } | undefined;
}

const WORD = /(?<![\w./@-])[@.]?[a-z](?:[\w./-]*\w)?/gi;
const MAX_TITLE_WORDS = 3;
const MAY_HAVE_VERSION = /[a-z)][\s`@:|(（>=≥~^]+v?\d/i;
const VERSION =
  /^(`?(?:@|[ \t]{0,40}[:|(（][ \t]{0,40}|\s{1,4})`?(>= ?|≥ ?|[~^]|==)?v?)(\d{1,3}(?:\.\d+)*)(?:\.x)?(\+)?(?![\w%/–-]|[.,:]\d)/;
/** A table gives the version in the next cell. */
const REMARK_IN_CELL = /^ \([^()|\d]+\)(?= *\|)/;
/** In a list of what a project is built with, no sentence goes on after the version. */
const ENDS_ITEM = /^(?:\.x)?\+?`?\s*(?:$|[,;+/·|()（）、，。—–-]|\.\B|(?:and|with|LTS)\b)/;

function mentionsIn(text: string, byTitle: ReadonlyMap<string, readonly Declaration[]>): Mention[] {
  const words = [...text.matchAll(WORD)];
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length; at++) {
    const offset = words[at]?.index ?? 0;
    for (let length = Math.min(MAX_TITLE_WORDS, words.length - at); length > 0; length--) {
      const last = words[at + length - 1];
      const end = (last?.index ?? 0) + (last?.[0].length ?? 0);
      const title = text.slice(offset, end);
      const declarations = byTitle.get(foldTitle(title));
      if (!declarations) continue;
      const from = end + (REMARK_IN_CELL.exec(text.slice(end, end + 120))?.[0].length ?? 0);
      const [, gap = '', bound = '', written, plus] = VERSION.exec(text.slice(from, from + 120)) ?? [];
      const isMinimum = plus !== undefined || /[>≥]/.test(bound);
      // A lone 0 counts a tool's errors.
      const version =
        written === undefined || written === '0' ? undefined : { written, offset: from + gap.length, isMinimum };
      mentions.push({ title, offset, declarations, version });
      at += length - 1;
      break;
    }
  }
  return mentions;
}

/** The numbers that tell one release from another: the first, or two for Python, for Go and before 1.0. */
function releaseOf(version: string, { ecosystem, name }: Declaration): number[] {
  const numbers = numbersOf(version);
  return numbers.slice(0, numbers[0] === 0 || ecosystem.countsMinor?.includes(name) ? 2 : 1);
}

/** What the project has instead, if no manifest allows the version that a note gives. */
function refutation(project: Project, { declarations, version }: Mention): Version | undefined {
  const versions: Version[] = [];
  for (const declaration of version ? declarations : []) {
    const release = releaseOf(version?.written ?? '', declaration);
    const own = versionsOf(project.manifests, declaration);
    if (!own || own.some(({ range }) => allows(range, release))) return undefined;
    versions.push(...own);
  }
  // "18 or later" is true of a project that has 19. It is false only of one that refuses to run on 18.
  return version?.isMinimum ? versions.find(({ range }) => range.fixed === 0) : versions[0];
}

/** A product's next release may be another package, as JUnit 5 is `junit-jupiter`. On npm, relatives are plugins with numbers of their own. */
function hasRelativeAt(
  byTitle: ReadonlyMap<string, readonly Declaration[]>,
  { title, declarations }: Mention,
  [major, minor]: readonly number[],
): boolean {
  if (declarations.some(({ ecosystem }) => ecosystem === npm) || minor !== undefined) return false;
  const relatives = [...byTitle].flatMap(([other, each]) => (other.startsWith(foldTitle(title)) ? each : []));
  return relatives.some(({ requirement }) => readRequirement(requirement)?.[0]?.lowest[0] === major);
}

function isUnderStackLabel({ text, entry }: Statement, offset: number): boolean {
  const label = /^[^:：]{0,40}[:：]/.exec(text.slice(0, offset))?.[0];
  const labels = [label, entry?.parent?.text, entry?.headings.at(-1)?.text, ...(entry?.columns ?? [])];
  return labels.some((each) => each !== undefined && each.length < 60 && STACK.isIn(each));
}

/** Dependencies and runtimes that a note gives another release than the manifests do. */
export function* staleVersions(statement: Statement, project: Project): Generator<StaleValue> {
  const { text, isCode } = statement;
  if (!MAY_HAVE_VERSION.test(text)) return;
  const byTitle = dependenciesOf(project);
  const mentions = byTitle.size > 0 ? mentionsIn(text, byTitle) : [];
  for (const mention of mentions) {
    const { title, offset, version, declarations } = mention;
    const actual = refutation(project, mention);
    const [declaration] = declarations;
    if (!actual || !version || !declaration) continue;
    const release = releaseOf(version.written, declaration);
    const present = actual.range.lowest.slice(0, release.length).join('.');
    // A note that gives the present release too is comparing the two.
    if (new RegExp(String.raw`(?<![\d.])${present}(?!\d)`).test(text.slice(Math.max(0, offset - 40), offset + 100)))
      continue;

    const ahead = (release[0] ?? 0) - (actual.range.lowest[0] ?? 0);
    if (ahead > 0 && hasRelativeAt(byTitle, mention, release)) continue;

    const end = version.offset + version.written.length;
    // "Node 20+" beside a feature's name says since when that works.
    const hasCompany =
      !text.startsWith('+', end) && mentions.some((other) => other !== mention && Math.abs(other.offset - offset) < 60);
    const rest = text.slice(end, end + 20);
    const isListed =
      (ENDS_ITEM.test(rest) && (hasCompany || isUnderStackLabel(statement, offset))) ||
      endsIn(text.slice(Math.max(0, offset - 30), offset), BUILT_WITH);
    // "Vite 6 dropped that option" stays true.
    if (!isListed && /^(?:\.x)?\+?`? [a-z]/.test(rest) && !ENDS_ITEM.test(rest)) continue;
    // "Node 18+" outside a list of the stack says since when something works.
    if (!isListed && version.isMinimum && !/>|≥/.test(text.slice(offset, version.offset))) continue;
    // Elsewhere it may be any remark about that release, unless this project once used it.
    // One far ahead of the project's is counted another way, as a platform's is from its client library's.
    const isProven = !isCode && isListed && ahead <= 1;
    if (!isProven && !declarations.some((each) => hadVersion(project.history, each, release))) continue;

    const places = version.written.split('.').length;
    const updated = /\d+(?:\.\d+)*/.exec(actual.written)?.[0].split('.').slice(0, places).join('.') ?? present;
    yield {
      range: [statement.start + offset, statement.start + end],
      messageId: 'version',
      data: { title, was: version.written, version: actual.written, path: actual.path },
      cause: `${declaration.name} ${release.join('.')}`,
      needsHistory: !isProven,
      update: { range: rangeIn(statement, version.offset, version.written), text: updated },
    };
  }
}
