import { makingOf } from '../../../src/code/moves.js';
import { orderOf } from '../../../src/code/note-age.js';
import { isProgram, isTest } from '../../../src/code/source-kinds.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import { sentencesOfOpening } from '../../../src/language/main-claim.js';
import { headOf } from '../../../src/language/records.js';
import { status } from '../../../src/language/status/index.js';
import { baseOf, foldersOf } from '../../../src/project/folders.js';
import type { Note, Refutation } from './refutation.js';

/** A sentence that opens "No end-to-end tests", and does not go on to say of what. */
const DENIES =
  /^(?:(?:gap|warning|note|tests|testing): )?(?:there (?:is|are) )?no ((?:[\w/-]+ ){0,2}?)(tests|test (?:suite|framework|runner|infrastructure)|CI(?:\/CD)?|linter)(?= (?:exists?|yet|at all|or|despite|pipeline|found|(?:is |are )?(?:configured|set up))\b|$| [—(-])/i;
/** These narrow nothing down. */
const ANY_KIND = /\b(?:automated|unit|formal|real) /gi;

/** What a young project is said to be without, and the files that would show it. */
const FILES = {
  tests: (path: string): boolean => isProgram(path) && isTest(path),
  CI: (path: string): boolean => /^\.(?:github\/workflows\/|gitlab-ci\.yml|circleci\/)|^Jenkinsfile$/.test(path),
  linter: (path: string): boolean =>
    /(?:^|\/)(?:eslint\.config\.|\.eslintrc|biome\.json|\.?ruff\.toml|\.golangci\.|\.rubocop\.yml)/.test(path),
};

/** The folders that narrow a note down: its file's own, and those that its rule's globs, heading or parent name. */
function scopeOf({ project, document, entry }: Note): string[] {
  const folders = foldersOf(project);
  const own = baseOf(project, document);
  const above = [own, /^paths:[\s\S]*/m.exec(headOf(document)), entry.headings.at(-1)?.text, entry.parent?.text].join(
    ' ',
  );
  return (above.match(/[\w-]+/g) ?? []).filter(
    (word) => !isTest(`${word.toLowerCase()}/`) && folders.endingIn(word).length > 0,
  );
}

/** Tests, CI or a linter that a note says the project is without, and that have all come since. */
export function gainedEquipment(note: Note): Refutation | undefined {
  const { project, document, entry } = note;
  for (const sentence of sentencesOfOpening(entry.text)) {
    const [, kind = '', written = status('untested').isAllOf(sentence) ? 'tests' : ''] = DENIES.exec(sentence) ?? [];
    if (!written) continue;
    const thing = /^test/i.test(written) ? 'tests' : /^ci/i.test(written) ? 'CI' : 'linter';
    // "route/integration" offers two words, of which one has to be in the path.
    const words = [...(kind.replace(ANY_KIND, '').match(/\S+/g) ?? []), ...scopeOf(note)];
    const isMeant = (path: string): boolean =>
      words.every((word) =>
        word.split('/').some((each) => `/${path}`.toLowerCase().includes(`/${each.toLowerCase()}`)),
      );
    const paths = project.once(FILES, thing, () => [...project.paths()].filter(FILES[thing])).filter(isMeant);
    // One that was there all along shows that the note means some part of the project.
    const isNewer = (path: string): boolean => {
      const commit = makingOf(project.history, path);
      return commit !== undefined && orderOf(project.history, document, entry.range[0], commit) === 'before';
    };
    const [path] = paths;
    const commit = path !== undefined && paths.every(isNewer) && makingOf(project.history, path);
    if (commit) return { messageId: 'gained', data: { name: kind + thing, path, commit: describeCommit(commit) } };
  }
  return undefined;
}
