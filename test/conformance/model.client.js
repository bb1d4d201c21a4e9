// Holds the model against the real client. CONFORMANCE_SEEDS, such as "1001-1100", picks other random projects.
import { describe, expect, test } from 'vitest';
import { cases } from './cases.js';
import { observe, summarize, VERSION } from './observe.js';
import { predict, sessionIn } from './predict.js';
import { seeded } from './recordings.js';
import { withSandbox } from './sandbox.js';

const [first, last = first] = (process.env.CONFORMANCE_SEEDS || '1-25').split('-').map(Number);

function compare(definition, skip) {
  withSandbox(definition, (sandbox) => {
    const { enabled, mayRead } = sessionIn(sandbox).autoMemory;
    skip(enabled && !mayRead, 'memlint does not follow a committed setting out of the project');
    // The client writes to the sandbox, so the model goes first.
    const predicted = predict(sandbox, definition, VERSION);
    expect(predicted).toEqual(summarize(sandbox, observe(sandbox, definition)));
  });
}

describe(`Claude Code ${VERSION}`, () => {
  for (const [name, definition] of Object.entries(cases)) test(name, ({ skip }) => compare(definition, skip));
  for (const [name, define] of Object.entries(seeded(first, last))) test(name, ({ skip }) => compare(define(), skip));

  test('the folder of a long path ends in a hash of it', () => {
    withSandbox({ folder: `${'a'.repeat(220)}é😀` }, (sandbox) => {
      expect(`${sessionIn(sandbox).autoMemory.directory}/`).toBe(observe(sandbox).memoryDirectory);
    });
  });
});
