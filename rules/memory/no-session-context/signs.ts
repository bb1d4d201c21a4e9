import { cues } from '../../../src/language/cues/index.js';
import { callsFinished } from '../../../src/language/done.js';
import { mainClaimOf, openingOf, sentencesOfOpening, withoutAsides } from '../../../src/language/main-claim.js';
import { workItemIn } from '../../../src/language/records.js';
import { tokenize, wordsOf, type Token } from '../../../src/language/tokenize.js';
import { isLinkLine, type Entry } from '../../../src/markdown/entries.js';
import { isAtWork } from './at-work.js';
import { testFigureIn } from './test-results.js';

/**
 * What an entry shows of one moment's work.
 *
 * - `task`: what the writer is doing now.
 * - `session`: speaks of "this session" in passing.
 * - `branch`: that a named branch or pull request has not landed.
 * - `testRun`: how many tests there are or pass, how much they cover, or how a build ended.
 * - `testCount`: how many tests some part has. Like progress, it counts only in numbers.
 * - `progress`: a change, a count or a finished step. One is often part of a lasting note, so it counts only in numbers.
 */
export type Sign = 'task' | 'session' | 'branch' | 'testRun' | 'testCount' | 'progress';

export type SignReader = (entry: Entry) => Sign | undefined;

const BRANCH_OR_PULL_REQUEST = /\b(?:feat|feature|fix|chore|refactor|hotfix)\/[\w-]|\bbranch:? `|\b[PM]R ?[#!]?\d/i;
const OPENS_WITH_COMMIT = /^`?(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,10}(?![\w-])/;
/** With a noun after it, as in "this session cookie", it is a session of the product. */
const THIS_SESSION = /\b(?:in|during|before|from) this (?:session|conversation)(?! \w)/i;
const WORK_BRANCH = /^`?(?:feat|feature|fix|bugfix|chore|refactor|hotfix|impl)\/\w+-[\w.-]+(?![^\s`,])/;
const CLEAN =
  /^(?:[✅✓✔] ?)?(?:pass(?:ed|ing)?|success(?:ful)?|green|clean|ok|(?:0|zero) err\w+)(?! [a-z])\b|^[✅✓✔]$/i;

/** "Status: done" has the label "Status" and the value "done". Without a label, all is value. */
function splitLabel(text: string): { label: string; value: string } {
  const [, label = '', value = text] = /^([^:：`]{1,40})[:：]\s*(\S.*)$/.exec(text) ?? [];
  return { label, value };
}

function isTask(claim: string): boolean {
  const { label, value } = splitLabel(claim);
  if (isAtWork(claim) || isAtWork(value)) return true;
  if (/^branch$/i.test(label)) return WORK_BRANCH.test(value);
  if (cues('status').isAllOf(label.replace(/^current /i, ''))) {
    return cues('underWay').isIn(withoutAsides(value)) || (cues('workItem').opens(value) && /\d/.test(value));
  }
  if (!cues('underWay').isAllOf(label) && !cues('nextSteps').isAllOf(label)) return false;
  // "In progress: the state of a claimed job" defines a term, and "In progress: `47fc9ee4`" gives its value.
  return BRANCH_OR_PULL_REQUEST.test(value) || (wordsOf(value).length > 1 && !/^(?:an?|the) /i.test(value));
}

const isUnmerged = (sentence: string): boolean =>
  BRANCH_OR_PULL_REQUEST.test(sentence) && cues('unmerged').isIn(sentence) && !cues('general').isIn(sentence);

/** "Build: SUCCESS" and "Lint: 0 errors". */
function isCheckResult(claim: string): boolean {
  const { label, value } = splitLabel(claim);
  return CLEAN.test(value) && (cues('check').opens(label) || cues('tests').isAllOf(label));
}

function isProgress(entry: Entry, text: string, tokens: readonly Token[]): boolean {
  const { label, value } = splitLabel(text);
  const isFinished = callsFinished(text, tokens);
  return (
    cues('changed').opens(value) ||
    cues('changed').opens(text, tokens) ||
    (/\d/.test(label) && cues('changed').closes(label)) ||
    (/^\p{L}.*\d/u.test(label) && cues('finished').opens(value)) ||
    OPENS_WITH_COMMIT.test(text) ||
    /^(?:[PM]R ?)?[#!]\d/.test(text) ||
    (isFinished && (workItemIn(text) ?? Infinity) <= (tokens.find(({ kind }) => kind === 'word')?.offset ?? 0)) ||
    (cues('status').closes(label) && (isFinished || /^\W*[A-Z]{4}/.test(value))) ||
    (entry.node.type === 'listItem' && entry.node.checked === true)
  );
}

/** Whether an entry is a rule or a condition, which holds whenever the case arises. */
export const isGeneral = ({ text }: Entry): boolean => cues('general').isIn(mainClaimOf(text));

export function signOf(entry: Entry): Sign | undefined {
  const figure = testFigureIn(entry.text)?.figure;
  const hasResult = figure === 'result' && !/^why\b/i.test(entry.text);
  // A pointer's other words sum up another file, which is judged for itself.
  if (isLinkLine(entry)) return hasResult ? 'testRun' : undefined;
  const claim = mainClaimOf(entry.text);
  const isFact = !isGeneral(entry);
  if (isFact && isTask(claim)) return 'task';
  if (isFact && sentencesOfOpening(entry.text).some(isUnmerged)) return 'branch';

  const text = openingOf(entry.text);
  const tokens = tokenize(text);
  if (isFact && THIS_SESSION.test(text) && !cues('lasting').isIn(text, tokens)) return 'session';
  if (hasResult || (isFact && isCheckResult(claim))) return 'testRun';
  if (isFact && figure && testFigureIn(text)) return 'testCount';
  return isProgress(entry, text, tokens) ? 'progress' : undefined;
}
