import { rmSync } from 'node:fs';
import { buildCli } from './build-cli.js';
import { compileSchemas } from './compile-schemas.js';

compileSchemas();
rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
await buildCli();
