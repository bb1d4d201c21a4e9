// Holds the model against the recorded answers of the real client.
import { describe, expect, test } from 'vitest';
import { predict } from './predict.js';
import { RECORDINGS, recordedAnswers } from './recordings.js';
import { withSandbox } from './sandbox.js';

/** The answers were recorded on Linux. These depend on file names that differ only in case or in Unicode form. */
const LINUX_ONLY = ['hierarchy-misplaced', 'location-decomposed-accent'];

// The projects are set up with a POSIX shell and symbolic links.
describe.skipIf(process.platform === 'win32').each(RECORDINGS)('the model agrees with $title', (recording) => {
  const answers = recordedAnswers(recording);
  const projects = Object.entries(recording.projects);

  test.each(projects.filter(([name]) => process.platform === 'linux' || !LINUX_ONLY.includes(name)))(
    '%s',
    (name, define) => {
      const definition = define();
      expect(withSandbox(definition, (sandbox) => predict(sandbox, definition))).toEqual(answers[name]);
    },
  );
});
