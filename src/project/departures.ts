import { declaresName } from '../code/declarations.js';
import { isCodeLike } from '../code/names.js';
import { removalOf } from '../code/removals.js';
import { Snippet } from '../code/snippet.js';
import type { Commit } from '../git/history/diffs.js';
import type { Document } from '../markdown/document.js';
import type { Entry } from '../markdown/entries.js';
import type { Project } from './project.js';
import { subjectsOf } from './subjects.js';

export interface Departure {
  readonly path: string;
  readonly commit: Commit;
}

function declaresNameIn({ code }: Project, path: string, note: string): boolean {
  const file = code.file(path);
  return (note.match(/\w+/g) ?? []).filter(isCodeLike).some((name) => declaresName(file.code, name));
}

/** A statement is the same without its keyword, as when its variable comes to be declared earlier. */
const bareStatement = (text: string): string => text.replace(/^(?:(?:const|let|var|val|final|await|return) )+/, '');

/** How some code left the file that a note is about. Undefined if any such file has it, or none ever did. */
export function departureOf(project: Project, document: Document, entry: Entry, text: string): Departure | undefined {
  const { code, history } = project;
  const snippet = new Snippet(bareStatement(text));
  const subjects = subjectsOf(project, document, entry);
  if (subjects.some((path) => code.file(path).has(snippet))) return undefined;
  const latest = removalOf(history, { text });
  if (!latest) return undefined;
  for (const path of subjects) {
    const removal = removalOf(history, { text, path });
    if (removal) return { path, commit: removal.commit };
  }
  // A note may name the function and not its file.
  const { path } = latest.fact;
  const isMeant = subjects.length === 0 && declaresNameIn(project, path, entry.text.replace(text, ' '));
  return isMeant && !code.has(text) ? { path, commit: latest.commit } : undefined;
}
