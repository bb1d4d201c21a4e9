import { foldTitle, type Declaration } from '../../../src/code/ecosystems/dependencies.js';
import { writingOf } from '../../../src/code/note-age.js';
import { Snippet } from '../../../src/code/snippet.js';
import { before, type Revision } from '../../../src/git/history/past.js';
import { status } from '../../../src/language/status/index.js';
import { dependenciesOf, packageNamesIn } from '../../../src/project/dependencies.js';
import { restAfter } from './claims.js';
import type { Note, Refutation } from './refutation.js';

function callsUninstalled(lead: string, after: string): boolean {
  if (/\bno $/i.test(lead) && /^ (?:is )?installed\b/.test(after)) return true;
  const rest = restAfter(after.slice(0, 60), status('isUninstalled'));
  // "Not installed globally" and "not installed in the image" are about some other place.
  return rest !== undefined && !/^ (?:in|on|by|for|\w+ly)\b/.test(rest);
}

/** If a manifest had the package all along, the note means another workspace, or one machine. */
function cameSince({ project: { history }, document, entry }: Note, declarations: readonly Declaration[]): boolean {
  const writing = writingOf(history, document, entry.range[0]);
  if (!writing) return history.gap === undefined;
  const lackedAt = (revision: Revision): boolean =>
    declarations.every(({ path, name }) =>
      history.past.file(revision, path, ['lacks', name], (text) => text !== '' && !new Snippet(name).isIn(text)),
    );
  // A note is often committed with the change that answers it.
  return lackedAt(writing.id || 'HEAD') || lackedAt(before(writing));
}

/** A package that a note calls not installed, and that a manifest has gained. */
export function installedPackage(note: Note): Refutation | undefined {
  const { project, entry } = note;
  if (!/nstal|ependenc|package\.json|安[装裝]|インストール|導入|설치|установ/.test(entry.text)) return undefined;
  const byTitle = dependenciesOf(project);
  for (const clause of entry.text.replace(/[`*]/g, '').split(/[.;]\s|。/)) {
    if (status('condition').isIn(clause)) continue;
    for (const { 0: title, index } of packageNamesIn(clause)) {
      const declarations = byTitle.get(foldTitle(title)) ?? [];
      const [first] = declarations;
      if (!first || !callsUninstalled(clause.slice(0, index), clause.slice(index + title.length))) continue;
      if (cameSince(note, declarations))
        return { messageId: 'declared', data: { name: first.name, place: first.path } };
    }
  }
  return undefined;
}
