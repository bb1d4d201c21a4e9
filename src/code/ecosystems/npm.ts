import { wordSet } from '../../language/word-list.js';
import { dependenciesIn, readArguments, tableAt, textOf, type Call, type Ecosystem } from './ecosystem.js';

/** What pnpm, Yarn or Bun does itself, and so never looks up among a package's scripts. */
const builtIns = wordSet(`
  a access add approve-builds audit autoclean bin cache cat-file cat-index catalog check ci clean completion config
  constraints create dedupe deploy dlx doctor env exec explain fetch find-hash generate-lock-entry global help i
  ignored-builds import info init install install-test it licenses link list ll ln login logout ls m multi node npm
  outdated owner pack patch patch-commit patch-remove plugin pm policies prune publish r rb rebuild recursive remove
  repl rm root search self-update server set setup stage store t tag team un uninstall unlink unplug up update upgrade
  upgrade-interactive version versions view whoami why workspace workspaces x`);

const PICKS_PACKAGE = ['--workspace', '--filter', '-F', '--prefix', '-C', '--dir', '--cwd'];
const SECTIONS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies', 'engines'];

function calls(words: readonly string[]): Call[] {
  const [manager] = words;
  if (words.includes('--if-present')) return [];
  // pnpm's `-w` takes no value: it means the workspace's root.
  const picks = [...PICKS_PACKAGE, ...(manager === 'pnpm' ? [] : [manager === 'yarn' ? 'workspace' : '-w'])];
  const { operands, valueOf } = readArguments(words, picks);
  const isRun = ['run', 'run-script'].includes(operands[0]?.name ?? '');
  const script = operands[isRun ? 1 : 0];
  // npm has a script of its own for each of these names.
  if (!script || script.name === 'env' || script.name === 'restart') return [];
  const isOwn = builtIns().has(script.name) || (manager === 'bun' && ['test', 'build'].includes(script.name));
  if (!isRun && (manager === 'npm' ? !['test', 'start'].includes(script.name) : isOwn)) return [];
  const call = { ...script, place: valueOf(...picks), mayBeProgram: manager !== 'npm', isUnmistakable: isRun };
  if (script.name !== 'start') return [call];
  return [{ ...call, fallback: manager === 'bun' ? undefined : 'server.js', isProverbial: !isRun }];
}

export const npm: Ecosystem = {
  files: /^(?:package\.json|\.nvmrc|\.node-version)$/,
  read(text, fileName) {
    if (fileName !== 'package.json') return { dependencies: [{ name: 'node', requirement: text.trim() }] };
    const json = tableAt(JSON.parse(text));
    const [manager, version = ''] = textOf(json.packageManager)?.split(/[@+]/) ?? [];
    return {
      name: textOf(json.name),
      version: textOf(json.version),
      manager,
      dependencies: [
        ...SECTIONS.flatMap((section) => dependenciesIn(tableAt(json, section))),
        ...(manager ? [{ name: manager, requirement: version }] : []),
      ],
      commands: Object.keys(json).length > 0 ? Object.keys(tableAt(json, 'scripts')) : ['*'],
    };
  },
  lockfiles: [
    { name: 'package-lock.json', manager: 'npm', locates: (name) => `node_modules/${name}": \\{\\s+"version": "(.+)"` },
    { name: 'npm-shrinkwrap.json', manager: 'npm' },
    { name: 'pnpm-lock.yaml', manager: 'pnpm', locates: (name) => `^  '?/?${name}@(\\d[\\d.]*)` },
    { name: 'yarn.lock', manager: 'yarn', locates: (name) => `^"?${name}@.*\\s+version:? "?(\\d[\\d.]*)` },
    { name: 'bun.lock', manager: 'bun', locates: (name) => `\\["${name}@(\\d[\\d.]*)` },
    { name: 'bun.lockb', manager: 'bun' },
  ],
  titles: {
    Angular: ['@angular/core'],
    'Chakra UI': ['@chakra-ui/react'],
    Docusaurus: ['@docusaurus/core'],
    'Expo SDK': ['expo'],
    Mantine: ['@mantine/core'],
    'Material UI': ['@mui/material'],
    MUI: ['@mui/material'],
    NestJS: ['@nestjs/core'],
    Playwright: ['@playwright/test'],
    Prisma: ['@prisma/client'],
    'React Query': ['@tanstack/react-query'],
    'React Router': ['react-router-dom'],
    SvelteKit: ['@sveltejs/kit'],
    Tailwind: ['tailwindcss'],
    'TanStack Query': ['@tanstack/react-query', '@tanstack/vue-query'],
    Turborepo: ['turbo'],
  },
  runner: { programs: ['npm', 'pnpm', 'yarn', 'bun'], file: 'package.json', noun: 'script', calls },
};
