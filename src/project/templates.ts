import { isInside, relativePath } from '../files/paths.js';
import type { FileInProject } from './project.js';

/** Instructions, or a whole `.claude` folder, that a project keeps for others, for its tests or with others' code. */
const KEPT_FOR_OTHERS =
  /(?:^|\/)(?:templates?|skills|fixtures|testdata|vendor|third_party)\/(?:.+\/)?(?:\.claude\/|(?:CLAUDE|AGENTS)\.md$)/;

/** Whether a file's notes may be about some other project's code. A `MEMORY.md` outside a memory folder may be, too. */
export const mayBeTemplate = ({ file, project }: FileInProject): boolean =>
  file.memoryFolder?.kind === 'loose' ||
  (isInside(project.root, file.path) && KEPT_FOR_OTHERS.test(relativePath(project.root, file.path)));
