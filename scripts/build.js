import { rmSync } from 'node:fs';
import { buildCli } from './build-cli.js';
import { buildLibrary } from './build-library.js';
import { buildNotices } from './build-notices.js';
import { compileSchemas } from './compile-schemas.js';

compileSchemas();
rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
buildNotices(await Promise.all([buildCli(), buildLibrary()]));
