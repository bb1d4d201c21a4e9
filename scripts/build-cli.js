import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.js';
import { withExampleProject } from './example-project.js';

const dist = new URL('../dist/', import.meta.url);

async function bundle(entryPoint, name) {
  const { outputFiles, metafile } = await build({
    ...bundleOptions,
    entryPoints: [entryPoint],
    format: 'iife',
    globalName: 'program',
    define: { 'import.meta.url': 'programUrl' },
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    write: false,
  });
  // A script that V8 restores from its cache cannot use `import()`, so src/cli.ts lends it one.
  const code = outputFiles[0].text.replaceAll(/(?<![\w$.@])import\(/g, 'importModule(');
  writeFileSync(new URL(name, dist), `(function (require, programUrl, importModule) {${code}return program;\n})`);
  return metafile;
}

/** Builds dist/cli.js, the two bundles that it starts, and V8's compiled form of those. Returns the larger one's metafile. */
export async function buildCli() {
  await build({ ...bundleOptions, entryPoints: ['src/cli.ts'], outdir: 'dist' });
  await bundle('src/cli/main.ts', 'main.js');
  const metafile = await bundle('src/cli/work.ts', 'work.js');

  const warmUp = `
    process.argv.push('memlint');
    const { saveCodeCache } = await import(${JSON.stringify(new URL('cli.js', dist))});
    if (process.exitCode === 2) throw new Error('The built program does not run.');
    saveCodeCache();
    process.exitCode = 0;`;
  withExampleProject(({ cwd, env }) => {
    execFileSync(process.execPath, ['--input-type=module', '--eval', warmUp], {
      cwd,
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  });
  return metafile;
}
