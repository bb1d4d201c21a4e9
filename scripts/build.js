import { rmSync, writeFileSync } from 'node:fs';
import { buildCli } from './build-cli.js';
import { buildLibrary } from './build-library.js';
import { buildNotices } from './build-notices.js';
import { compileSchemas } from './compile-schemas.js';

compileSchemas();
rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
buildNotices(await Promise.all([buildCli(), buildLibrary()]));
// The command line beside it is CommonJS.
writeFileSync(new URL('../dist/lib/package.json', import.meta.url), '{ "type": "module" }\n');
