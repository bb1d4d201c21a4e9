// Asks the real client about random projects and compares the model with its answers.
// usage: node test/conformance/fuzz.js FIRST [LAST]    compares those seeds
//        node test/conformance/fuzz.js --show SEED     lays one project out on disk
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { startVitest } from 'vitest/node';
import { randomProject } from './random/project.js';
import { createSandbox } from './sandbox.js';

const { values, positionals } = parseArgs({ options: { show: { type: 'boolean' } }, allowPositionals: true });
const seeds = positionals.join('-');

if (!/^\d+(?:-\d+)?$/.test(seeds)) {
  console.error('usage: node test/conformance/fuzz.js FIRST [LAST] | --show SEED');
  process.exitCode = 2;
} else if (values.show) {
  const { cwd, home } = createSandbox(randomProject(Number(positionals[0])));
  console.log(`Claude Code starts in ${cwd} with HOME=${home}`);
} else {
  process.env.CONFORMANCE_SEEDS = seeds;
  const config = fileURLToPath(new URL('vitest.config.js', import.meta.url));
  await startVitest('test', ['model.client.js'], { config, run: true, testNamePattern: /seed-\d+$/ });
}
