import { execFileSync } from 'node:child_process';
import { defineConfig } from 'vitest/config';

// The tests have a throwaway home, so npm is told here how the person who started them reaches the registry.
const settings = ['userconfig', 'globalconfig', 'cache', 'registry'].map((name) => [
  `npm_config_${name}`,
  execFileSync('npm', ['config', 'get', name], { encoding: 'utf8' }).trim(),
]);
const network = Object.entries(process.env).filter(([name]) => /_proxy$|^NODE_EXTRA_CA_CERTS$|^SSL_CERT_/i.test(name));

export default defineConfig({
  test: {
    include: ['test/install/*.install.js'],
    setupFiles: ['test/support/isolate.js'],
    provide: {
      npmEnv: {
        ...Object.fromEntries([...settings, ...network]),
        npm_config_prefer_offline: 'true',
        npm_config_audit: 'false',
      },
    },
    testTimeout: 900_000,
    hookTimeout: 300_000,
  },
});
