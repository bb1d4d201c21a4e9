import { expect, test } from 'vitest';
import { checkIndex, reportedNotes } from '../support/wording.js';

const RULE = 'no-speculation';

test('reports an unverified guess', () => {
  const notes = [
    'The timeout is probably too low',
    'It may be that the driver batches writes',
    "I'm not certain whether the SDK retries",
    'Could be a caching problem',
    'The vendor likely changed their API',
    'It looks as though the mock is never reset',
    "I have a feeling the index isn't used",
    'In theory this should work on ARM, never tried',
    'The limit is around 100 requests, I believe',
    'Suspect the clock on the runner drifts',
    'Perhaps nobody needs this script',
    "I don't think the cron job still runs",
    'Hunch: the two bugs are the same',
    "It's possible the token expired mid-run",
    'The header is ignored, or so it seems',
    'Tentatively blaming the new allocator',
    'The team may have switched to Yarn at some point',
    'My understanding is that billing runs monthly, but I could be wrong',
    'Judging by the name, `purge2` deletes drafts',
    "I'd imagine the mobile client caches this",
    'The 403 is maybe a scope thing',
    "Assuming the replica has the same grants; didn't check",
    'That error suggests the disk might be full',
    'It might be the antivirus',
    'The user might prefer tables',
    'Speculating here, but the lock could be per-process',
    '## Possible explanations (unverified)\n- Stale lock',
    "Don't know for sure, but the bucket is versioned",
    'Appears to be fixed by the restart',
    'Educated guess: 8 workers is the limit',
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
    'Maybe types wrap optional values',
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
