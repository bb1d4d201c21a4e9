import { makingOf } from '../../../src/code/moves.js';
import { orderOf } from '../../../src/code/note-age.js';
import { isProgram, isTest } from '../../../src/code/source-kinds.js';
import { describeCommit } from '../../../src/git/history/diffs.js';
import { sentencesOfOpening } from '../../../src/language/main-claim.js';
import { status } from '../../../src/language/status/index.js';
import type { Note, Refutation } from './refutation.js';

/** Something that a young project is said to be without, and the files that it would have. */
interface Equipment {
  readonly name: string;
  readonly isFile: (path: string) => boolean;
}

/** A sentence that opens "No end-to-end tests", and does not go on to say of what. */
const DENIES =
  /^(?:[\w ]{1,12}: )?(?:there (?:is|are) )?no ((?:[\w/-]+ ){0,2}?)(tests|test (?:suite|framework|runner|infrastructure)|CI(?:\/CD)?|linter)(?= (?:exists?|yet|at all|or|despite|pipeline|found|(?:is |are )?(?:configured|set up))\b|$|[,;]| [—(-])/i;
/** These narrow nothing down. */
const ANY_KIND = /^(?:automated|unit|formal|real)$/;

const CI_FILE = /^\.github\/workflows\/|^\.(?:gitlab-ci\.yml|circleci\/)|^(?:Jenkinsfile|azure-pipelines\.yml)$/;
const LINTER_FILE = /(?:^|\/)(?:eslint\.config\.|\.eslintrc|biome\.json|\.?ruff\.toml|\.golangci\.|\.rubocop\.yml)/;

function testsOfKind(kind: string): Equipment {
  const words = (kind.toLowerCase().match(/\w+/g) ?? []).filter((word) => !ANY_KIND.test(word));
  const isOfKind = (path: string): boolean =>
    words.length === 0 || words.some((word) => `/${path.toLowerCase()}`.includes(`/${word}`));
  return { name: `${kind}tests`, isFile: (path) => isProgram(path) && isTest(path) && isOfKind(path) };
}

function equipmentDeniedBy(sentence: string): Equipment | undefined {
  const [, kind = '', thing = ''] = DENIES.exec(sentence) ?? [];
  if (/^test/i.test(thing) || status('untested').isAllOf(sentence)) return testsOfKind(kind);
  if (!thing || kind) return undefined;
  return { name: thing, isFile: (path) => (/^ci/i.test(thing) ? CI_FILE : LINTER_FILE).test(path) };
}

/** Tests, CI or a linter that a note says the project is without, and that have all come since. */
export function gainedEquipment({ project, document, entry }: Note): Refutation | undefined {
  for (const { name, isFile } of sentencesOfOpening(entry.text).flatMap((each) => equipmentDeniedBy(each) ?? [])) {
    const paths = [...project.paths()].filter(isFile);
    // One that was there all along shows that the note means some part of the project.
    const isNewer = (path: string): boolean => {
      const commit = makingOf(project.history, path);
      return commit !== undefined && orderOf(project.history, document, entry.range[0], commit) === 'before';
    };
    const [path] = paths;
    const commit = path !== undefined && paths.every(isNewer) && makingOf(project.history, path);
    if (commit) return { messageId: 'gained', data: { name, path, commit: describeCommit(commit) } };
  }
  return undefined;
}
