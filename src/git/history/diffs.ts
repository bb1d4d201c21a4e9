import { spawnSync } from 'node:child_process';
import type { Environment } from '../../base/environment.js';
import { programPath } from '../../files/program.js';

export interface Commit {
  /** Empty for the commit that is being made. */
  readonly id: string;
  /** In seconds. */
  readonly time: number;
  /** As in `2026-03-02`. */
  readonly date: string;
}

/** As a message names it: `3f2a91c (2026-03-02)`. */
export const describeCommit = ({ id, date }: Commit): string => (id ? `${id.slice(0, 7)} (${date})` : 'this commit');

/** What git printed of one commit's changes. */
export interface Diff {
  readonly commit: Commit;
  readonly text: string;
}

/** Runs git, and returns what it printed even if it then failed. */
export type GitReader = (args: readonly string[], input?: string) => { text: string; failed: boolean };

/** A partial clone fetches what it lacks, unless it is told not to or, before git 2.45, has no protocol to do it by. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '', GIT_LITERAL_PATHSPECS: '0', GIT_DIFF_OPTS: '' };
const SETTINGS = ['core.fsmonitor=false', 'core.quotePath=false', 'core.bigFileThreshold=512k'];
const NO_PROGRAMS = ['--no-ext-diff', '--no-textconv', '--ignore-submodules'];

const COMMITS_AT_ONCE = 500;
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024;
const MAX_FAILURES = 10;

export const gitReader =
  (root: string, env: Environment): GitReader =>
  (args, input) => {
    const options = { cwd: root, env: { ...env, ...OFFLINE }, input, maxBuffer: MAX_OUTPUT_BYTES };
    const result = spawnSync(
      programPath('git', env),
      [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args],
      options,
    );
    return { text: (result.stdout as Buffer | null)?.toString() ?? '', failed: result.status !== 0 };
  };

/** git stops at an object that it lacks, so the reading goes on after that commit. `unread` are those it passed over. */
export function diffsOf(
  git: GitReader,
  ids: readonly string[],
  options: readonly string[],
): { diffs: Diff[]; unread: string[] } {
  const command = ['diff-tree', '--stdin', '--always', '-r', '--format=%x00%x01%H %ct %cd', '--date=short'];
  const diffs: Diff[] = [];
  const unread: string[] = [];
  let next = 0;
  while (next < ids.length && unread.length < MAX_FAILURES) {
    const batch = ids.slice(next, next + COMMITS_AT_ONCE);
    const { text, failed } = git([...command, ...NO_PROGRAMS, ...options], `${batch.join('\n')}\n`);
    const printed = text.split('\0\x01').slice(1).map(readDiff);
    if (!failed) {
      diffs.push(...printed);
      next += batch.length;
      continue;
    }
    // The last one may be cut short, or may be whole and stand before the one that failed.
    diffs.push(...printed.slice(0, -1));
    const suspect = Math.max(batch.indexOf(printed.at(-1)?.commit.id ?? ''), 0);
    const id = batch[suspect] ?? '';
    const alone = git([...command, ...NO_PROGRAMS, ...options], `${id}\n`);
    if (alone.failed) unread.push(id);
    else diffs.push(...alone.text.split('\0\x01').slice(1).map(readDiff));
    next += suspect + 1;
  }
  return { diffs, unread: [...unread, ...ids.slice(next)] };
}

function readDiff(output: string): Diff {
  const [header = '', id = '', time = '', date = ''] = /^(\w+) (\d+) ([\d-]+)[\0\n]*/.exec(output) ?? [];
  return { commit: { id, time: Number(time), date }, text: output.slice(header.length) };
}

/** The file that one part of a diff with `--no-prefix` changes or deletes. Empty if no line of it changed. */
export function pathOfPatch(patch: string): string {
  const head = patch.slice(0, patch.indexOf('\n@@ ') + 1);
  const [, from = '', to = ''] = /\n--- "?([^\t\n"]+)"?\t?\n\+\+\+ "?([^\t\n"]+)/.exec(head) ?? [];
  return to === '/dev/null' ? from : to;
}

const SIDES = { removed: /(?:\n-.*\r?)+/g, added: /(?:\n\+.*\r?)+/g };

/** The lines of some hunks that went or that came, without their marks. Each starts with a line break. */
export const sideOf = (hunks: string, side: keyof typeof SIDES): string =>
  (hunks.match(SIDES[side])?.join('') ?? '').replace(/\n./g, '\n');

/** A file's patch without its header. */
export const hunksOf = (patch: string): string => patch.slice(patch.indexOf('\n@@ '));

export const stagedDiff = (git: GitReader, options: readonly string[]): Diff => ({
  commit: { id: '', time: Infinity, date: '' },
  text: git(['diff-index', '--cached', ...NO_PROGRAMS, 'HEAD', ...options]).text,
});

/** Each `text` is a commit's message. */
export function messagesOf(git: GitReader, count: number): Diff[] {
  const { text } = git([
    'rev-list',
    `--max-count=${count}`,
    '--format=%x00%x01%H %ct %cd%n%B',
    '--date=short',
    'HEAD',
    '--',
  ]);
  return text.split('\0\x01').slice(1).map(readDiff);
}
