import { dependenciesByTitle } from '../code/ecosystems/dependencies.js';
import type { Project } from './project.js';

/** Each word of a text that could name a package. */
export const packageNamesIn = (text: string): RegExpExecArray[] => [
  ...text.matchAll(/(?<![\w./@-])@?[a-z][\w./-]{1,80}\w/gi),
];

/** The project's dependencies by their folded titles, read once for all rules. */
export const dependenciesOf = (project: Project): ReturnType<typeof dependenciesByTitle> =>
  project.once(dependenciesByTitle, '', () => dependenciesByTitle(project.manifests));
