import { Folders } from '../code/folders.js';
import type { Project } from './project.js';

/** The project's folders, listed once for all rules. */
export const foldersOf = (project: Project): Folders => project.once(Folders, '', () => new Folders(project.paths()));
