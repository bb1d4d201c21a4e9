import { basename, dirname, join } from 'node:path';
import { spansIn } from '../../../src/code/quotes.js';
import { relativePath } from '../../../src/files/paths.js';
import { nameKey, WIKI_LINK } from '../../../src/markdown/wiki-links.js';
import type { MemoryFolder } from '../../../src/project/project-file.js';
import type { FileInProject, Project } from '../../../src/project/project.js';
import { topicFields } from '../../../src/project/topic-fields.js';
import { fateOf, type StalePath } from './fate.js';

const namesOf = (project: Project, folder: MemoryFolder): ReadonlySet<string> =>
  project.once(namesOf, folder.directory, () => {
    const names = project.topicsOf(folder).flatMap((topic) => [basename(topic.path), topicFields(topic).name ?? '']);
    return new Set(names.map(nameKey));
  });

/** A link and the name of its file often join their words differently. Neither has an ending here. */
const spellingsOfName = (name: string): string[] => [
  ...new Set([name.replace(/\.md$/, ''), nameKey(name), nameKey(name).replaceAll('-', '_')]),
];

/** Each `[[name]]` whose topic git shows has gone. Claude also links to topics that it has yet to write. */
export function* deadTopicLinksIn({ document, file, project }: FileInProject): Generator<StalePath> {
  const { memoryFolder } = file;
  if (!memoryFolder || !document.text.includes('[[')) return;
  const folder = relativePath(project.root, dirname(document.path));
  for (const { text, range, setting } of spansIn(document)) {
    for (const { 1: written = '', index } of setting === 'prose' ? text.matchAll(WIKI_LINK) : []) {
      if (namesOf(project, memoryFolder).has(nameKey(written))) continue;
      const paths = spellingsOfName(written.trim()).map((name) => `${name}.md`);
      const path = paths.find((each) => fateOf(project, `/${folder}/${each}`));
      // An index, or a topic that git ignores now, may still lie there.
      if (!path || project.source.stat(join(dirname(document.path), path))) continue;
      const start = range[0] + index + '[['.length;
      const fate = fateOf(project, `/${folder}/${path}`);
      yield { path, range: [start, start + written.length], form: 'file', setting: 'topic', missing: undefined, fate };
    }
  }
}
