import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type FileSource, isFile } from './source.js';

/** `utf-8-bom` and both kinds of UTF-16 start with a byte order mark. */
export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be';

export interface DecodedText {
  /** Without the byte order mark. Bytes that are not valid in the encoding read as U+FFFD. */
  readonly text: string;
  readonly encoding: Encoding;
}

export function decode(bytes: Uint8Array): DecodedText {
  const marked = getBOMEncoding(bytes);
  return { text: legacyHookDecode(bytes), encoding: marked === 'utf-8' ? 'utf-8-bom' : (marked ?? 'utf-8') };
}

export function encode({ text, encoding }: DecodedText): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8-bom' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** For a file that only informs a judgement. Empty when it is missing or cannot be read. */
export function readText(source: FileSource, path: string): string {
  try {
    return isFile(source, path) ? decode(source.read(path)).text : '';
  } catch {
    return '';
  }
}
