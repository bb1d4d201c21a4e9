import { expect, test } from 'vitest';
import { checkIndex, reportedNotes } from '../support/wording.js';

const RULE = 'no-speculation';

test('reports an unverified guess', () => {
  const notes = [
    'The timeout is probably too low',
    'I think the cache might be the cause',
    "I'm not certain whether the SDK retries",
    'The limit is around 100 requests, I believe',
    'Perhaps nobody needs this script',
    'Hunch: the two bugs are the same',
    'It might be the antivirus',
    'The blank page is likely caused by the CSP header',
    '## Possible explanations (unverified)\n- Stale lock',
  ];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('reports the commonest phrases of other languages', () => {
  const notes = ['超时大概是代理的问题', 'おそらく証明書の期限切れ', 'Vermutlich liegt es am Proxy'];
  expect(reportedNotes(RULE, notes)).toEqual(notes);
});

test('accepts real possibilities, settled doubts, quotations and rules about guessing', () => {
  const notes = [
    'The list may be empty',
    'Requests might time out under load, so retry with backoff',
    'If it hangs, the lock is probably stale',
    "When the build fails with exit 137, it's probably memory",
    'Never write "probably" in a commit message',
    'Avoid words like maybe and perhaps',
    "Don't assume the file exists",
    'The user dislikes guesses',
    'The code assumes UTC',
    'We assume UTC everywhere',
    'The app appears to hang but is actually compiling',
    'The icon appears to the left of the title',
    'It seemed like a leak; turned out to be the cache',
    'The error looks like `E1234: bad state`',
    'Looks like this: `a=b`',
    'Hypothesis: use the `ci` profile for property tests',
    'Users are likely to paste rich text',
    'Large files are more likely to time out',
    'The most likely next token is chosen greedily',
    'A 409 could be due to a stale ETag; check the header',
    'Theory of operation is in `docs/theory.md`',
    'Unverified emails get a reminder after a day',
    'Status: unverified',
    'A payment may be pending, confirmed or failed',
    'Tests should pass; never skip them',
    'Emails may bounce and we do not know why until the webhook arrives',
    'The signature should be checked, not trusted',
    'Inputs may be hostile and are not validated by the gateway',
    'Possibly null fields are marked with `?`',
    'The `Maybe` type wraps optional values',
    'A dropped packet may cause a retransmit',
    'Deleting the folder could break the build',
    'The flag must be set before import',
    'An order can have zero lines',
    'Probable duplicates go to a review queue',
    'Suspect transactions are held for a day',
    '## Troubleshooting\n- Blank page: probably a missing base path',
  ];
  expect(reportedNotes(RULE, notes)).toEqual([]);
});

test('gives a section of guesses one finding, at its heading', () => {
  const { findings } = checkIndex(RULE, '## Theories\n- Probably the fan\n- Maybe the paste is dry\n');
  expect(findings).toMatchObject([{ line: 1, messageId: 'section' }]);
});

test('reads a hedge across a line break, with a curly apostrophe', () => {
  expect(checkIndex(RULE, '- I’m not\r\n  sure the hook runs\r\n').findings).toHaveLength(1);
});

test('tells a guess at a cause from a forecast', () => {
  const guess = 'The crash might be related to the image library';
  expect(
    reportedNotes(RULE, [
      guess,
      'The image library is likely to crash on big files',
      'The font cache seems likely to overflow',
    ]),
  ).toEqual([guess]);
});
