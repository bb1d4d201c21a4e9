import { causeOf } from '../base/errors.js';
import { remember } from '../base/memo.js';
import type { FileSource, FileStatus } from '../files/source.js';
import { decode, encode, type DecodedText } from '../files/text.js';
import { Document, type Fault } from './document.js';
import { findExcess } from './limits.js';

/** Documents by path. Sources over the same files share one, so that each file is parsed once. */
export type DocumentCache = Map<string, Document>;

/** Opens the files of a source as documents. */
export class Documents {
  readonly #source: FileSource;
  readonly #cache: DocumentCache;

  constructor(source: FileSource, cache: DocumentCache = new Map()) {
    this.#source = source;
    this.#cache = cache;
  }

  /** Never throws: a file that cannot be read has a `fault`. Undefined for a folder, or when there is nothing to open. */
  open(path: string): Document | undefined {
    const status = this.#source.stat(path);
    if (!status || status.kind === 'directory' || status.kind === 'outside') return undefined;
    return remember(this.#cache, path, () => this.#read(path, status));
  }

  #read(path: string, { kind, realPath }: FileStatus): Document {
    try {
      if (kind === 'broken-link') throw new Error('it is a link that leads nowhere, or in a loop');
      if (kind === 'locked') throw new Error('it is a folder that you may not open');
      if (kind === 'special') throw new Error('it is a pipe, socket or device');
      const bytes = this.#source.read(path);
      const decoded = decode(bytes);
      return new Document({ path, realPath, ...decoded, fault: findFault(decoded, bytes) });
    } catch (error) {
      const fault = { message: `Cannot read this file: ${causeOf(error)}.`, offset: 0, isParsable: false };
      return new Document({ path, realPath, text: '', encoding: 'utf-8', fault });
    }
  }
}

function findFault(decoded: DecodedText, bytes: Uint8Array): Fault | undefined {
  const { text } = decoded;
  if (text.includes('\0')) {
    const message =
      'There is a NUL byte here, so this file is not checked. Delete the byte or, if the file is UTF-16, save it as UTF-8.';
    return { message, offset: text.indexOf('\0'), isParsable: false };
  }
  const excess = findExcess(text);
  if (excess) return { ...excess, isParsable: false };
  if (text.includes('\uFFFD') && !encode(decoded).equals(bytes)) {
    const name = decoded.encoding.startsWith('utf-8') ? 'UTF-8' : 'UTF-16';
    const message = `This file is not valid ${name}, so Claude reads some of its characters as "\uFFFD". Save it as UTF-8.`;
    return { message, offset: text.indexOf('\uFFFD'), isParsable: true };
  }
  return undefined;
}
