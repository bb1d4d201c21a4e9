import { readCjk } from './cjk.js';
import { createToken, type Lexicon, type Role, type Token } from './lexicon.js';

/** Inline code, a word with whatever joins its parts, a run of CJK, or any other character. */
const PIECE =
  /`[^`]+`|(?:--?|[.@$~/]{1,3})?[\w\u00C0-\u1FFF]+(?:(?:[-./'@]|:\/\/|,(?=\d{3}\b))[\w\u00C0-\u1FFF]+)*(?:\+\+|#|\/|\(\))?|[\u3041-\u30FF\u3400-\u9FFF]+|[\uAC00-\uD7AF]+|--|[-=]>|\S/g;
/** Names that would pass for grammar in lower case. */
const GO = /(?<![\w`./-])Go(?![\w`./-]| (?:to|through|with|for|ahead|back|via|in|into|over)\b)/g;
const REQUEST = /(?<!`)\b(?:GET|PUT)(?= \/)/g;
const NOT_ASCII = /[^ -~]/;
const QUANTITY = /^(\d[\d.]*)([a-z]{1,3})$/;

const MARKS = new Map<string, Role>([
  [',', 'comma'],
  ['、', 'comma'],
  [':', 'colon'],
  ['=', 'colon'],
  ['|', 'colon'],
  ['-', 'dash'],
  ['--', 'dash'],
  ['–', 'dash'],
  ['—', 'dash'],
  [';', 'stop'],
  ['.', 'stop'],
  ['!', 'stop'],
  ['。', 'stop'],
  ['(', 'bracket'],
  [')', 'bracket'],
]);

const SIGNS = new Map([
  ...Array.from('❌✗✘✖⛔', (mark): [string, string] => [mark, 'never']),
  ['%', 'percent'],
  ['&', 'and'],
  ['<', 'maximum'],
  ['≤', 'maximum'],
  ['>', 'minimum'],
  ['≥', 'minimum'],
  ['→', 'to'],
  ['->', 'to'],
  ['=>', 'to'],
  ['?', 'whether'],
]);

/** Before a number, these set a limit. */
const BOUNDS = new Map([
  ['under', 'maximum'],
  ['below', 'maximum'],
  ['within', 'maximum'],
  ['above', 'minimum'],
]);

/** The tokens of an entry's text. Markup, case and full-width forms make no difference. */
export function tokenize(text: string, lexicon: Lexicon): Token[] {
  const plain = NOT_ASCII.test(text) ? text.normalize('NFKC').replaceAll('’', "'").replaceAll('🚫', '❌') : text;
  const tokens: Token[] = [];
  let previous = '';
  for (const piece of plain.replace(REQUEST, '`$&`').replace(GO, 'golang').toLowerCase().match(PIECE) ?? []) {
    const mark = MARKS.get(piece);
    const sign = piece === '+' && /\d$/.test(previous) ? 'minimum' : SIGNS.get(piece);
    if (mark) {
      if (previous !== 'e.g' && previous !== 'i.e') tokens.push(createToken(mark, piece));
    } else if (sign !== undefined) tokens.push(lexicon.read(sign));
    else if (piece.length > 2 && piece.startsWith('`')) {
      for (const word of piece.slice(1, -1).split(' '))
        if (word) tokens.push(lexicon.readCode(word.replace(/\b\(\)$/, '')));
    } else if (piece.endsWith('()')) tokens.push(lexicon.readCode(piece.slice(0, -2)));
    else if (piece >= '\u3041' && piece < '\uD7B0') for (const token of readCjk(piece)) tokens.push(token);
    else if (piece.length > 1 || /[\w\u00C0-\u1FFF]/.test(piece)) addWord(piece, tokens, lexicon);
    previous = piece;
  }
  return joinPhrases(tokens, lexicon);
}

function addWord(word: string, tokens: Token[], lexicon: Lexicon): void {
  const quantity = word < ':' ? QUANTITY.exec(word) : null;
  if (quantity) {
    const [, amount = '', unit = ''] = quantity;
    tokens.push(lexicon.read(amount), lexicon.read(unit === 's' ? 'second' : unit));
  } else if (word.includes('-') && /^[a-z\d][a-z\d-]*[a-z]$/.test(word)) {
    // "squash-merge" is also written as two words, but the "no" of "no-console" negates nothing.
    for (const part of word.split('-')) tokens.push(part === 'no' ? lexicon.read('non') : lexicon.read(part));
  } else if (word === 'filename' || word === 'filenames') tokens.push(lexicon.read('file'), lexicon.read('name'));
  else tokens.push(lexicon.read(word));
}

function joinPhrases(tokens: readonly Token[], lexicon: Lexicon): Token[] {
  const joined: Token[] = [];
  let next = 0;
  tokens.forEach((token, at) => {
    if (at < next) return;
    const bound = tokens[at + 1]?.role === 'number' ? BOUNDS.get(token.word) : undefined;
    const phrase = bound === undefined ? lexicon.phraseAt(tokens, at) : { length: 1, token: lexicon.read(bound) };
    joined.push(phrase?.token ?? token);
    next = at + (phrase?.length ?? 1);
  });
  return joined;
}
