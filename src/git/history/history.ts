import type { Environment } from '../../base/environment.js';
import { lazy, remember } from '../../base/memo.js';
import type { Checkout } from '../../files/checkout.js';
import { CacheFile } from './cache.js';
import { diffsOf, gitReader, messagesOf, stagedDiff, type Diff, type GitReader } from './diffs.js';
import { Past } from './past.js';
import { Search, searcherOf, type Answer, type Inquiry, type ReadCommits } from './search.js';

/** How far back memlint looks. Merges do not count. */
export const MAX_COMMITS = 2000;

/** Why some of a project's history cannot be asked. */
export type HistoryGap = 'absent' | 'shallow' | 'partial' | 'long';

/** A project's commits, and the one being made. git is started only when something is asked. */
export class History {
  readonly past: Past;
  readonly #checkout: Checkout;
  readonly #env: Environment;
  readonly #git: GitReader;
  readonly #searches = new Map<unknown, Search<unknown>>();
  readonly #stagedSearches = new Map<unknown, (query: string) => Answer<unknown> | undefined>();

  /** One more than are read, if there are more. */
  readonly #commits = lazy(() => {
    if (!this.#checkout.isRepository) return [];
    const { text } = this.#git(['rev-list', '--no-merges', `--max-count=${MAX_COMMITS + 1}`, 'HEAD', '--']);
    return text.split('\n').filter(Boolean);
  });
  readonly #isPartial = lazy(
    () => !this.#git(['config', '--get-regexp', String.raw`^(extensions\.partialclone|remote\..*\.promisor)$`]).failed,
  );
  readonly #hasStaged = lazy(() => this.#checkout.isRepository && stagedDiff(this.#git, ['--name-only']).text !== '');
  readonly #isShallow = lazy(() => this.#git(['rev-parse', '--is-shallow-repository']).text.startsWith('true'));

  constructor(checkout: Checkout, env: Environment) {
    this.#checkout = checkout;
    this.#env = env;
    this.#git = gitReader(checkout.root, env);
    this.past = new Past(this.#git, () => new CacheFile(env, checkout.mainRoot, 'past'));
  }

  get root(): string {
    return this.#checkout.root;
  }

  /** Whether anything has been asked. */
  get wasAsked(): boolean {
    return this.#searches.size > 0;
  }

  get gap(): HistoryGap | undefined {
    if (!this.#checkout.isRepository) return 'absent';
    const isLong = this.#commits().length > MAX_COMMITS;
    if (this.#isShallow() && !isLong) return 'shallow';
    if (this.#isPartial() || [...this.#searches.values()].some(({ hasUnread }) => hasUnread)) return 'partial';
    return isLong ? 'long' : undefined;
  }

  /** The newest commit that has an answer to a query. */
  latest<Fact>(inquiry: Inquiry<Fact>, query: string): Answer<Fact> | undefined {
    return this.staged(inquiry, query) ?? (this.#searchFor(inquiry).latest(query) as Answer<Fact> | undefined);
  }

  /** The answer in the changes that are staged. */
  staged<Fact>(inquiry: Inquiry<Fact>, query: string): Answer<Fact> | undefined {
    const search = remember(this.#stagedSearches, inquiry, () =>
      searcherOf(inquiry, this.#hasStaged() ? [stagedDiff(this.#git, inquiry.options)] : []),
    );
    return search(query) as Answer<Fact> | undefined;
  }

  /** The messages of the commits, newest first, merges among them. */
  messages(): Diff[] {
    return this.#checkout.isRepository ? messagesOf(this.#git, MAX_COMMITS) : [];
  }

  /** Keeps the answers for the next run. */
  save(): void {
    for (const search of this.#searches.values()) search.save();
    this.past.save();
  }

  #searchFor(inquiry: Inquiry<unknown>): Search<unknown> {
    return remember(this.#searches, inquiry, () => {
      const commits = this.#commits().slice(0, MAX_COMMITS);
      // What a shallow or partial clone can show changes as it fetches more.
      const isSettled = commits.length > 0 && !this.#isShallow() && !this.#isPartial();
      const cache = isSettled ? new CacheFile<never>(this.#env, this.#checkout.mainRoot, inquiry.name) : undefined;
      return new Search(inquiry, commits, (ids) => this.#read(inquiry, ids), cache);
    });
  }

  #read({ options, withoutContents }: Inquiry<unknown>, ids: readonly string[]): ReturnType<ReadCommits> {
    if (ids.length === 0) return { diffs: [], unread: [] };
    const whole = this.#isPartial() ? { diffs: [], unread: ids } : diffsOf(this.#git, ids, options);
    if (!withoutContents) return whole;
    const rest = diffsOf(this.#git, whole.unread, withoutContents);
    return { diffs: [...whole.diffs, ...rest.diffs], unread: rest.unread };
  }
}
