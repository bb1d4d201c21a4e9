import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.js';
import { compileSchemas } from './compile-schemas.js';

compileSchemas();
rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
await build({
  ...bundleOptions,
  entryPoints: ['src/cli.ts'],
  outdir: 'dist',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
});
