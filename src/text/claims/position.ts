import { ATTRIBUTES } from '../words/rivals.js';
import { choicesIn, type Choice } from './choices.js';
import { isOrder, type Claim } from './claim.js';
import { wordSet, type Lexicon, type Token } from './lexicon.js';
import { mentions, type Passage } from './passage.js';
import { quantitiesIn, type Quantity } from './quantities.js';
import { isPast, scopesIn, type Scope } from './setting.js';

/** A clause that takes a side, with what another could disagree with. */
export interface Position {
  readonly claim: Claim;
  /** The whole entry. */
  readonly passage: Passage;
  /** The words that it is about, without the light ones. */
  readonly words: readonly Token[];
  readonly terms: ReadonlySet<string>;
  /** The parts of the project that it, an earlier clause or its headings name. */
  readonly scopes: readonly Scope[];
  readonly choices: readonly Choice[];
  readonly quantities: readonly Quantity[];
  /** The path or proper name that it ends on: "Migrations live in `db/migrate`". */
  readonly named: Token | undefined;
  /** True when it is worded as an order or a permission, and not as an observation. */
  readonly orders: boolean;
  /** True when it does not open its sentence, so that its subject may be in the clause before. */
  readonly continues: boolean;
}

const MAX_WORDS = 14;

const attributes = wordSet(ATTRIBUTES);
const NAMING_LINKS = new Set([
  'in',
  'to',
  'from',
  'at',
  'on',
  'under',
  'with',
  'via',
  'using',
  'use',
  'uses',
  'by',
  'as',
]);

/** The positions of an entry. History, questions, asides and what follows from a condition take none. */
export function positionsOf(passage: Passage, text: string, lexicon: Lexicon): Position[] {
  const positions: Position[] = [];
  if (passage.setting.unbinding) return positions;
  let scopes = passage.setting.scopes;
  for (const [index, claim] of passage.claims.entries()) {
    const { about, tokens } = claim;
    if (tokens.some((token) => isPast(token) || token.word === 'whether' || token.word === 'some')) continue;
    const words = about.filter(({ light }) => !light);
    if (words.length === 0 || words.length > MAX_WORDS || claim.isAside) continue;
    const choices = choicesIn(about, (term) => mentions(passage, term), lexicon);
    const own = scopesIn(about.filter((token) => !choices.some((choice) => choice.token === token)));
    if (own.length > 0) scopes = [...new Set([...scopes, ...own])];
    positions.push({
      claim,
      passage,
      words,
      terms: new Set(about.map(({ term }) => term)),
      scopes,
      choices,
      quantities: quantitiesIn(tokens),
      named: namedIn(tokens, text),
      orders: isOrder(claim),
      continues: passage.claims[index - 1]?.sentence === claim.sentence,
    });
    if (claim.conditional) break;
  }
  return positions;
}

function namedIn(tokens: readonly Token[], text: string): Token | undefined {
  const at = tokens.findLastIndex(
    ({ term, light, word }) => term && !light && !/^(?:directory|folder|branch|region)$/.test(word),
  );
  const [token, link] = [tokens[at], tokens[tokens[at - 1]?.word === 'the' ? at - 2 : at - 1]];
  if (!token || !link || link.code) return undefined;
  if (link.role !== 'copula' && link.role !== 'colon' && !NAMING_LINKS.has(link.word)) return undefined;
  const isSetting =
    (link.role === 'copula' || link.role === 'colon') &&
    !/(?:ed|ing|ble)$/.test(token.word) &&
    tokens.slice(0, at).some(({ word }) => attributes().has(word));
  if (isSetting && token.role === 'word') return token;
  const isProper =
    token.role === 'word' &&
    text.includes(` ${token.word.charAt(0).toUpperCase()}${token.word.slice(1)}`) &&
    link.role !== 'colon';
  return (token.role === 'name' && !/^\d/.test(token.word)) || isProper ? token : undefined;
}
