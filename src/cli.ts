#!/usr/bin/env node
// Starts the bundled program from V8's compiled form of it, which the build saves beside it. Node's own modules are
// not imported, because loading one as an ES module costs milliseconds.
import type * as Main from './cli/main.js';
import type * as Work from './cli/work.js';

const fs = process.getBuiltinModule('node:fs');
const path = process.getBuiltinModule('node:path');
const { createRequire } = process.getBuiltinModule('node:module');
const { Script } = process.getBuiltinModule('node:vm');

/** What scripts/build-cli.js wraps a bundle in. */
type Start = (require: NodeJS.Require, url: string, importModule: (specifier: string) => Promise<unknown>) => unknown;

const scripts = new Map<string, InstanceType<typeof Script>>();

function load(name: string): unknown {
  const filename = path.join(import.meta.dirname, name);
  const cachePath = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
  const cachedData = fs.existsSync(cachePath) ? fs.readFileSync(cachePath) : undefined;
  const script = new Script(fs.readFileSync(filename, 'utf8'), { filename, cachedData });
  scripts.set(cachePath, script);
  const start = script.runInThisContext() as Start;
  return start(createRequire(filename), import.meta.url, (specifier) => import(specifier));
}

const { main } = load('main.js') as typeof Main;
let work: typeof Work | undefined;

process.exitCode = await main(process.argv.slice(2), () => (work ??= load('work.js') as typeof Work));

/** For the build, which calls it after a sample run has compiled the code that a lint needs. */
export function saveCodeCache(): void {
  for (const [cachePath, script] of scripts) fs.writeFileSync(cachePath, script.createCachedData());
}
