import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.js';

export async function buildCli() {
  await build({
    ...bundleOptions,
    entryPoints: ['src/cli.ts'],
    outdir: 'dist',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
  });
}
