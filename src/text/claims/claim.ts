import { ORDERING_WORDS } from '../words/grammar.js';
import { wordSet, type Token } from './lexicon.js';

/** `do` also stands for a plain statement of fact, and `dont` for its denial. */
export type Stance = 'do' | 'dont' | 'may' | 'neednt';

/** What one clause says. */
export interface Claim {
  readonly tokens: readonly Token[];
  readonly stance: Stance;
  /** The words that it is about. */
  readonly about: readonly Token[];
  /** The words of what it turns down: "print" in "use the logger instead of print". */
  readonly rejected: readonly Token[];
  /** Which sentence of its entry it is in. */
  readonly sentence: number;
  /** True when it holds only under a condition: "unless", "if", "when". */
  readonly conditional: boolean;
  /** True in brackets, unless it negates: "(never npm)" is a rule, and "(npm)" a remark. */
  readonly isAside: boolean;
}

const ordering = wordSet(ORDERING_WORDS);
const RELATIVE = new Set(['that', 'which', 'who', 'whose']);
const PREFERENCE = /^(?:prefer|favou?r|choose|pick)/;

/** The clauses of an entry. `forbidden` says that its heading or parent negates it. */
export function readClaims(tokens: readonly Token[], forbidden = false): Claim[] {
  const claims: Claim[] = [];
  let [start, sentence, terms] = [0, 0, 0];
  const close = (end: number): void => {
    const claim = terms > 0 && readClaim(tokens.slice(start, end), sentence, forbidden && claims.length === 0);
    if (claim)
      claims.push(tokens[start - 1]?.word === '(' && claim.stance === 'do' ? { ...claim, isAside: true } : claim);
    [start, terms] = [end + 1, 0];
  };
  tokens.forEach((token, at) => {
    if (token.term) terms++;
    else if (endsClause(token, tokens[at + 1], tokens[start], terms)) close(at);
    if (token.role === 'stop' && token.word !== ';') sentence++;
  });
  close(tokens.length);
  return claims;
}

function endsClause({ role }: Token, next: Token | undefined, first: Token | undefined, terms: number): boolean {
  if (role === 'stop') return true;
  if (role === 'reason' || role === 'bracket') return terms > 0 && next?.word !== 'not';
  // After one word, a dash ends a label, not a clause.
  if (role === 'dash') return terms > 1 || (terms > 0 && first?.role === 'negation');
  if (role !== 'comma' && role !== 'conjunction') return false;
  if (first?.role === 'condition' || first?.role === 'order') return false;
  if (next?.role === 'negation') return next.word !== 'not' && terms > 0;
  return terms > 0 && (next?.word === 'use' || next?.word === 'always' || next?.word === 'prefer');
}

function readClaim(tokens: readonly Token[], sentence: number, forbidden: boolean): Claim {
  const about: Token[] = [];
  const rejected: Token[] = [];
  const seen = { negation: false, opposite: false, permission: false, option: false, condition: false };
  let [isRejecting, isSubordinate] = [false, false];
  let previous: Token | undefined;
  const hasPreference = tokens.some(({ word }) => PREFERENCE.test(word));

  for (const [at, token] of tokens.entries()) {
    const { role, word } = token;
    const setsAside =
      previous?.role === 'comma' ||
      previous?.role === 'bracket' ||
      previous?.role === 'conjunction' ||
      previous?.role === 'reason';
    const prefers =
      (word === 'over' ||
        (word === 'to' && about.length > 0 && tokens[at + 2] === undefined && tokens[0]?.word === 'prefer')) &&
      hasPreference;
    const lacks = word === 'no' && previous?.word === 'with';
    if (role === 'contrast' || prefers || lacks || (word === 'not' && setsAside && about.length > 0))
      isRejecting = true;
    else if (role === 'negation' || role === 'without' || token.opposes) {
      // What a condition denies is part of the condition.
      if (
        isSubordinate &&
        !/^(?:never|avoid|don't)$/.test(word) &&
        previous?.role !== 'duty' &&
        previous?.word !== 'do'
      ) {
        about.push({ ...token, role: 'name', term: 'not', light: false });
      } else if (role !== 'negation') seen.opposite = !seen.opposite;
      else if (previous?.role !== 'negation') {
        const next = tokens[at + 1];
        if (next?.role === 'duty' && next.word !== 'must') seen.option = true;
        else seen.negation = true;
      }
    } else if (role === 'condition') {
      isSubordinate = about.length > 0 || !RELATIVE.has(word);
      seen.condition ||= !RELATIVE.has(word);
    } else if (role === 'permission' || role === 'option') seen[role] ||= !isSubordinate;
    else if (role === 'comma' || role === 'colon') isSubordinate = false;
    if (rejected.length > 0 && (role === 'preposition' || role === 'order' || role === 'colon')) isRejecting = false;
    if (role === 'comma' && about.length === 0) isRejecting = false;
    if (token.term) (isRejecting ? rejected : about).push(token);
    previous = token;
  }

  const stance = stanceOf({ ...seen, negation: seen.negation || forbidden }, tokens);
  return { tokens, stance, about, rejected, sentence, conditional: seen.condition, isAside: false };
}

/** "Never use X" under "Don'ts" is said twice, but "never skip X" is undone. */
function stanceOf(
  {
    negation,
    opposite,
    permission,
    option,
  }: Readonly<Record<'negation' | 'opposite' | 'permission' | 'option', boolean>>,
  tokens: readonly Token[],
): Stance {
  if (option) return negation === opposite ? 'neednt' : 'do';
  // "Only X is allowed" orders X.
  if (permission && !negation && !tokens.some(({ word }) => word === 'only')) return opposite ? 'neednt' : 'may';
  return negation === opposite ? 'do' : 'dont';
}

/** Whether a clause is worded as an order or a permission, and not as an observation or a label. */
export function isOrder({ stance, tokens }: Claim): boolean {
  const afterLabel = tokens.findIndex(({ role }) => role === 'colon' || role === 'dash') + 1;
  const opens = (token: Token | undefined): boolean => token !== undefined && !token.code && ordering().has(token.word);
  return (
    stance === 'may' ||
    tokens.some(({ word }) => word === 'encouraged' || word === 'preferred') ||
    opens(tokens[0]) ||
    opens(tokens[afterLabel]) ||
    tokens.some(({ role, word }) => role === 'duty' || (role === 'filler' && word > '\u3000'))
  );
}
