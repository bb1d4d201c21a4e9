import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const root = dirname(import.meta.dirname);
const RULE = '-'.repeat(80);

const packageFolder = (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];

/** Writes the licence of every package that has code in the bundles, as those licences ask. */
export function buildNotices(metafiles) {
  const bundled = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0));
  // The validators are ajv's work, and come bundled already, with each module named in a comment.
  const validators = readFileSync(join(root, 'src/engine/validators.js'), 'utf8');
  const compiled = Array.from(validators.matchAll(/^\/\/ (.*node_modules\/.*)$/gm), ([, path]) => path);
  const folders = [...bundled, ...compiled, 'node_modules/ajv'].flatMap((path) => packageFolder(path) ?? []);
  const notices = new Set(Array.from(new Set(folders), (folder) => noticeOf(resolve(root, folder))));
  const text = ["memlint's bundles hold code from these packages.", ...[...notices].sort()].join(`\n\n${RULE}\n`);
  writeFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
