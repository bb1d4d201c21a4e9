import { dependenciesMatching, type Ecosystem } from './ecosystem.js';

const IMAGE =
  /^[ \t]*(?:FROM(?: --\S+)?|image:)[ \t]+["']?(?:[\w.-]+\/)*(?<name>[\w.-]+):(?<version>[\w.-]+)(?![\w.$-])/gm;

/** Images are where a project states its database's version, and often its runtime's. */
export const docker: Ecosystem = {
  files: /^Dockerfile(?:\.\w+)?$|^(?:docker-)?compose(?:[.-][\w-]+)?\.ya?ml$/,
  read: (text) => ({ dependencies: dependenciesMatching(text, IMAGE) }),
  titles: { PostgreSQL: ['postgres'], MongoDB: ['mongo'], Go: ['golang'] },
  countsMinor: ['python', 'golang', 'ruby', 'php', 'rust'],
};
