// npm runs this after `npm ci` in a checkout, before it packs, and in the clone that it makes to install from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = dirname(import.meta.dirname);
process.chdir(root);

// npm hands --global on to the clone. It would then install a link to that, and delete what the link leads to.
const { npm_config_global: global, npm_config_location: location, npm_config_install_links: copies } = process.env;
if (process.env._PACOTE_NO_PREPARE_ && (global === 'true' || location === 'global') && copies !== 'true') {
  console.error('memlint: a global install from git needs `npm install --global --install-links <url>`.');
  process.exit(1);
}

// With --global the clone gets no build tools, and neither does the checkout of a GitHub action.
if (!existsSync(join(root, 'node_modules/esbuild'))) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(?:global|location|prefix)$/i.test(name),
  );
  execSync('npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund', {
    env: Object.fromEntries(inherited),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

if (existsSync(join(root, '.git'))) {
  const { default: installHooks } = await import('husky');
  installHooks();
}

await import('./build.js');
