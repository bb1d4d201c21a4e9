// npm runs this after `npm ci` in a checkout, before it packs, and in the clone that it makes to install from git.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = dirname(import.meta.dirname);
process.chdir(root);

// For `npm install -g`, npm hands --global on to its clone, which then gets no build tools.
if (!existsSync(join(root, 'node_modules/esbuild'))) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(?:global|location|prefix)$/i.test(name));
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
