// What the real client does with a topic whose description YAML would cut at a "#".
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { observe } from './observe.js';
import { createSandbox } from './sandbox.js';

const WORDS = 'Berths of ticket #12 and their tides';
const TOPIC = `---\nname: berths\ndescription: ${WORDS}\nmetadata:\n  type: project\n---\nDeep water.\n`;

test.each([
  ['<memory>', `"${WORDS}"`],
  ['.claude/agent-memory/pilot', WORDS],
])('a topic in %s is read whole, and is saved with the description %s', (folder, saved) => {
  const sandbox = createSandbox({ files: { [`${folder}/old.md`]: TOPIC } });
  onTestFinished(sandbox.remove);
  const [old, added] = ['old', 'new'].map((name) => sandbox.path(`${folder}/${name}.md`));
  const calls = [
    { name: 'Read', input: { file_path: old } },
    { name: 'Edit', input: { file_path: old, old_string: 'Deep', new_string: 'Shallow' } },
    { name: 'Write', input: { file_path: added, content: TOPIC.replace('Deep', 'Shallow') } },
  ];
  const { mainAtEnd } = observe(sandbox, { calls, args: ['--permission-mode', 'acceptEdits'] });
  expect(mainAtEnd.text).toContain(`3\tdescription: ${WORDS}`);
  for (const path of [old, added]) {
    expect(readFileSync(path, 'utf8').split('\n')).toEqual(
      expect.arrayContaining([`description: ${saved}`, 'Shallow water.']),
    );
  }
});
