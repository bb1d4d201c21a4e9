#!/usr/bin/env node
// Starts the bundled program from V8's compiled form of it, which the build saves beside it. That, and importing
// nothing as an ES module, takes about 40% off a usual run.
import type * as Program from './cli/main.js';

const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { join } = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');

/** What scripts/build-cli.js wraps the bundle in. */
type Start = (
  require: NodeJS.Require,
  url: string,
  importModule: (specifier: string) => Promise<unknown>,
) => typeof Program;

const filename = join(import.meta.dirname, 'program.js');
const cachePath = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
const start = script.runInThisContext() as Start;
const { main } = start(createRequire(filename), import.meta.url, (specifier) => import(specifier));

process.exitCode = await main(process.argv.slice(2));

/** For the build, which calls it after a sample run has compiled the code that a lint needs. */
export function saveCodeCache(): void {
  writeFileSync(cachePath, script.createCachedData());
}
