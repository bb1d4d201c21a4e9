// Asks the published Claude Code afresh and rewrites observed/.
// usage: node test/conformance/record.js [pattern]    A pattern keeps the answers whose names it does not match.
import { writeFileSync } from 'node:fs';
import { ask } from './observe.js';
import { RECORDINGS, recordedAnswers } from './recordings.js';

const pattern = new RegExp(process.argv[2] ?? '');

for (const recording of RECORDINGS) {
  const known = recordedAnswers(recording);
  const rows = Object.entries(recording.projects).map(([name, define]) => {
    const answer = name in known && !pattern.test(name) ? known[name] : ask(define());
    return `  ${JSON.stringify(name)}: ${JSON.stringify(answer)}`;
  });
  writeFileSync(recording.file, `{\n${rows.join(',\n')}\n}\n`);
}
