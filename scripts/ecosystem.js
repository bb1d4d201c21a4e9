// Lints each project in a folder with the built command line, and shows how the findings differ from an earlier run.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';

const USAGE = `Usage: npm run ecosystem -- FOLDER [options]

  --against FILE  Compare with this saved run. By default, the last run over the same folder.
  --save FILE     Save this run here. By default, under .ecosystem/, which git ignores.
  --list RULE     Print every finding of a rule. May be repeated.`;

const repository = dirname(import.meta.dirname);
const cli = join(repository, 'dist/cli.js');
/** npm runs a script at the package's root, and says where it was called from. */
const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '.', path);
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function lintProject(folder, project, home) {
  const { error, status, stdout, stderr } = spawnSync(process.execPath, [cli, '--no-personal', '-f', 'json', '.'], {
    cwd: join(folder, project),
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: home, USERPROFILE: home },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error || !stdout || (status !== 0 && status !== 1)) {
    return [{ path: project, line: 0, rule: 'crash', message: error?.message ?? stderr.trim() }];
  }
  return JSON.parse(stdout).flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, line, message }) => ({
      path: relative(folder, filePath).replaceAll(sep, '/'),
      line,
      rule: ruleId?.replace('memlint/', '') ?? 'no rule',
      message,
    })),
  );
}

function lintProjects(folder, projects) {
  const home = mkdtempSync(join(tmpdir(), 'memlint-home-'));
  try {
    return projects.flatMap((project) => lintProject(folder, project, home));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** The findings that `others` lacks. One that only moved to another line is the same finding. */
function missingFrom(others, findings) {
  const unmatched = (wanted, pool, keyOf) => {
    const counts = new Map();
    for (const finding of pool) counts.set(keyOf(finding), (counts.get(keyOf(finding)) ?? 0) + 1);
    return wanted.filter((finding) => {
      const left = counts.get(keyOf(finding)) ?? 0;
      counts.set(keyOf(finding), left - 1);
      return left <= 0;
    });
  };
  const anywhere = ({ path, rule, message }) => JSON.stringify([path, rule, message]);
  const inPlace = (finding) => `${finding.line}${anywhere(finding)}`;
  return unmatched(unmatched(findings, others, inPlace), unmatched(others, findings, inPlace), anywhere);
}

function printCounts(columns) {
  const all = Object.values(columns).flat();
  const rules = [...new Set(all.map(({ rule }) => rule))].sort();
  const width = Math.max('total'.length, ...rules.map(({ length }) => length));
  const printRow = (name, cells) =>
    console.log(name.padEnd(width) + cells.map((cell) => `${cell}`.padStart(10)).join(''));
  const countsOf = (keep) => Object.values(columns).map((findings) => findings.filter(keep).length);
  printRow('rule', Object.keys(columns));
  for (const rule of rules)
    printRow(
      rule,
      countsOf((finding) => finding.rule === rule),
    );
  printRow('total', countsOf(Boolean));
}

function printFindings(title, mark, findings) {
  if (findings.length > 0) console.log(`\n${title}`);
  for (const { path, line, rule, message } of findings) console.log(`${mark} ${path}:${line} ${rule}: ${message}`);
}

function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { against: { type: 'string' }, save: { type: 'string' }, list: { type: 'string', multiple: true } },
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  if (!isFolder(fromCaller(positionals[0]))) throw new Error(`${positionals[0]} is not a folder.`);
  if (!existsSync(cli)) throw new Error('There is no build to run. Run `npm run build` first.');
  const folder = realpathSync(fromCaller(positionals[0]));
  const projects = readdirSync(folder)
    .filter((name) => !name.startsWith('.') && isFolder(join(folder, name)))
    .sort();
  if (projects.length === 0) throw new Error(`There are no projects in ${folder}.`);

  const name = `${createHash('sha256').update(folder).digest('hex').slice(0, 12)}.json`;
  const savedAt = values.save ? fromCaller(values.save) : join(repository, '.ecosystem', name);
  const against = values.against ? fromCaller(values.against) : savedAt;
  const earlier = values.against || existsSync(against) ? JSON.parse(readFileSync(against, 'utf8')).findings : null;
  if (earlier !== null && !Array.isArray(earlier)) throw new Error(`${against} is not a saved run.`);

  const findings = lintProjects(folder, projects);
  const changes = earlier && { new: missingFrom(earlier, findings), gone: missingFrom(findings, earlier) };
  printCounts({ findings, ...changes });
  const crashes = findings.filter(({ rule }) => rule === 'crash');
  printFindings('Could not be linted', '!', crashes);
  for (const id of values.list ?? [])
    printFindings(
      id,
      ' ',
      findings.filter(({ rule }) => rule === id),
    );
  printFindings('New', '+', changes?.new ?? []);
  printFindings('Gone', '-', changes?.gone ?? []);

  mkdirSync(dirname(savedAt), { recursive: true });
  writeFileSync(savedAt, `${JSON.stringify({ folder, projects, findings }, undefined, 2)}\n`);
  console.log(
    `\nProjects: ${projects.length}. ${earlier ? '' : 'No earlier run to compare with. '}Saved in ${savedAt}`,
  );
  return crashes.length > 0 ? 1 : 0;
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
