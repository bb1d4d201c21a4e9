import { basename, dirname, posix } from 'node:path';
import { remember } from '../../../src/base/memo.js';
import { relativePath, toPosix } from '../../../src/files/paths.js';
import type { Document } from '../../../src/markdown/document.js';
import { decodePercents } from '../../../src/markdown/links.js';
import { nameKey, WIKI_LINK } from '../../../src/markdown/wiki-links.js';
import { topicFields } from '../../../src/project/topic-fields.js';

/** Text as names are compared: in one case and Unicode form, without escapes and with forward slashes. */
const fold = (text: string): string =>
  decodePercents(text)
    .normalize()
    .toLowerCase()
    .replace(/\\(?=[_()[\] ])/g, '')
    .replaceAll('\\', '/');

const MAX_PATH_LENGTH = 300;
const PATH_CHARACTER = /[\w./~-]/;
/** `adr-*.md`, or `adr-*` in backticks. */
const PATTERN = /(?<![\w-])([\w-]+)\*(?:\.md|`)/g;
/** `s1-*`…`s9-*`, or `adr-001.md` to `adr-014.md`. */
const SERIES = /(?<![\w-])([a-z][a-z_-]{0,30})(\d+)[\w*.`-]{0,40}? ?(?:…|\.{2,3}|–|to|through) ?`?\1(\d+)/g;
const NUMBERED = /^([a-z][a-z_-]*)(\d+)/;
const BACKTICKED_STEM = /`([a-z\d]+[-_][\w-]+)`/g;

/** Finds the topics of one folder that a text names, in time that does not grow with their number. */
export class TopicMentions {
  readonly #directory: string;
  readonly #byFileName = new Map<string, Document[]>();
  readonly #byName = new Map<string, Document[]>();
  readonly #byFolder = new Map<string, Document[]>();
  readonly #byPrefix = new Map<string, Document[]>();
  readonly #bySeries = new Map<string, Document[]>();
  readonly #lengths: readonly number[];

  constructor(directory: string, topics: readonly Document[]) {
    this.#directory = directory;
    for (const topic of topics) {
      const file = (map: Map<string, Document[]>, key: string): void => {
        remember(map, key, () => []).push(topic);
      };
      const [path, fileName] = [fold(relativePath(directory, topic.path)), fold(basename(topic.path))];
      file(this.#byFileName, fileName);
      for (const name of new Set([fileName, path, fold(topicFields(topic).name ?? fileName)])) {
        file(this.#byName, nameKey(name));
      }
      for (const folder of path.split('/').slice(0, -1)) file(this.#byFolder, folder);
      file(this.#bySeries, NUMBERED.exec(fileName)?.[1] ?? '');
      for (const { index } of fileName.matchAll(/[-_]/g)) file(this.#byPrefix, fileName.slice(0, index + 1));
    }
    this.#lengths = [...new Set(Array.from(this.#byFileName.keys(), (name) => name.length))].sort((a, b) => b - a);
  }

  /** What text in a memory file at `from` names: by path, by `[[name]]`, or with a folder, a pattern or a range. */
  inMemory(source: string, from: string): Document[] {
    const text = fold(source);
    const lookUp = (pattern: RegExp, map: ReadonlyMap<string, Document[]>, keyOf = (key: string) => key): Document[] =>
      [...new Set(Array.from(text.matchAll(pattern), ([, key = '']) => keyOf(key)))].flatMap(
        (key) => map.get(key) ?? [],
      );
    const here = fold(toPosix(dirname(from)));
    return [
      ...this.#byPath(text, (written, path) => this.#isOwnPath(written, path) || leadsTo(written, here, path)),
      ...lookUp(WIKI_LINK, this.#byName, nameKey),
      ...lookUp(BACKTICKED_STEM, this.#byName, nameKey),
      ...lookUp(/(?<![\w-])([\w-]+)\/(?![\w./\-\P{ASCII}])/gu, this.#byFolder),
      ...lookUp(/\]\((?:\.\/)?([\w-]+)\)/g, this.#byFolder),
      ...lookUp(PATTERN, this.#byPrefix),
      ...this.#inSeries(text),
    ];
  }

  /** What text outside the folder names. A bare file name there means a file of the project, so it takes a path. */
  byFullPath(source: string): Document[] {
    return this.#byPath(fold(source), (written, path) => this.#isOwnPath(written, path));
  }

  /** Only a range of file names counts: "steps s1 to s9" names none. */
  #inSeries(text: string): Document[] {
    if (!text.includes('*') && !text.includes('.md')) return [];
    return [...text.matchAll(SERIES)].flatMap(([written, prefix = '', from, to]) =>
      (/\*|\.md/.test(written) ? (this.#bySeries.get(prefix) ?? []) : []).filter(({ path }) => {
        const number = Number(NUMBERED.exec(fold(basename(path)))?.[2]);
        return number >= Number(from) && number <= Number(to);
      }),
    );
  }

  /** True for a path through the memory folder, wherever that lay on the writer's machine. */
  #isOwnPath(written: string, path: string): boolean {
    return `/${written}`.endsWith(path.slice(fold(toPosix(dirname(this.#directory))).length));
  }

  /** A name may hold spaces, and CJK prose has none around it, so names are matched backwards from each `.md`. */
  #byPath(text: string, matches: (written: string, path: string) => boolean): Document[] {
    const found: Document[] = [];
    for (const { index } of text.matchAll(/\.md(?![a-z\d])/g)) {
      const end = index + '.md'.length;
      for (const length of this.#lengths) {
        let start = end - length;
        const topics = start >= 0 ? this.#byFileName.get(text.slice(start, end)) : undefined;
        if (!topics || /[a-z\d][-_.]?$/.test(text.slice(Math.max(start - 2, 0), start))) continue;
        if (text[start - 1] === '/') {
          while (end - start < MAX_PATH_LENGTH && PATH_CHARACTER.test(text[start - 1] ?? '')) start--;
        }
        const written = text.slice(start, end);
        for (const topic of topics) if (matches(written, fold(toPosix(topic.path)))) found.push(topic);
        break;
      }
    }
    return found;
  }
}

const leadsTo = (written: string, folder: string, path: string): boolean =>
  posix.join(folder, written) === path || path.endsWith(written);
