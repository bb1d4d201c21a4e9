import { dirname } from 'node:path';
import { Folders } from '../code/folders.js';
import { isInside, relativePath } from '../files/paths.js';
import type { Document } from '../markdown/document.js';
import type { Project } from './project.js';

/** The project's folders, listed once for all rules. */
export const foldersOf = (project: Project): Folders => project.once(Folders, '', () => new Folders(project.paths()));

/** The folder that a document's notes are about, from the root. */
export const baseOf = ({ root }: Project, { path }: Document): string =>
  isInside(root, path) ? relativePath(root, dirname(path)).replace(/(?:^|\/)\.claude(?:\/.*)?$/, '') : '';
