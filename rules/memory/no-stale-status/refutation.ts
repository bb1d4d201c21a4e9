import type { Document } from '../../../src/markdown/document.js';
import type { Entry } from '../../../src/markdown/entries.js';
import type { Project } from '../../../src/project/project.js';
import type { Standing } from './standing.js';

export const MESSAGES = {
  exists: 'The note calls "{{name}}" missing, but {{path}} exists. Update or remove the note.',
  declared: 'The note calls "{{name}}" missing, but {{place}} has it. Update or remove the note.',
  arrived:
    'The note takes "{{name}}" to be missing, but {{place}} has had it since {{commit}}. Update or remove the note.',
  tested: 'The note says that "{{name}}" has no tests, but {{path}} exists. Update or remove the note.',
  gained: 'The note says that the project has no {{name}}, but {{path}} came in {{commit}}. Update or remove the note.',
  mended:
    'The note reports a problem with "{{name}}", which left {{path}} in {{commit}}. Remove the note if that settled it.',
  closed: 'The note takes {{name}} to be open, but {{commit}} {{verb}} it. Update or remove the note.',
};

/** What a note calls missing or broken, and the project shows otherwise. */
export interface Refutation {
  readonly messageId: keyof typeof MESSAGES;
  readonly data: Readonly<Record<string, string>>;
  /** True when the evidence fits a note that is right, too. */
  readonly isDoubtful?: boolean;
}

export interface Note {
  readonly project: Project;
  readonly document: Document;
  readonly entry: Entry;
  readonly standing: Standing;
}
