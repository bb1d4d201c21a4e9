import type { Document } from '../markdown/document.js';
import type { Range } from '../markdown/range.js';
import { printable } from '../base/printable.js';
import type { Mask } from '../secrets/mask.js';
import { maskSecrets } from '../secrets/secrets.js';
import type { Fix } from './edit.js';
import type { ProjectFile } from '../project/project-file.js';
import type { MessageData } from './rule.js';

/** A problem, ready for any host. Its `message`, `fix` and `suggestions` cost nothing until they are read. */
export interface Finding {
  /** Without the `memlint/` prefix. Undefined for a file that cannot be linted, or a faulty suppression comment. */
  readonly ruleId: string | undefined;
  readonly severity: 'warn' | 'error';
  readonly range: Range;
  readonly message: string;
  readonly messageId?: string;
  /** True when the file could not be linted. */
  readonly fatal?: true;
  readonly isDoubtful?: boolean;
  readonly fix?: Fix | undefined;
  readonly suggestions?: readonly { readonly messageId: string; readonly message: string; readonly fix: Fix }[];
}

export interface SuppressedFinding extends Finding {
  /** `directive` for a comment, `file` for the baseline, as in ESLint. */
  readonly suppression: { readonly kind: 'directive' | 'file'; readonly justification: string };
}

/** Spreading the finding would build its fix. */
export const suppress = (finding: Finding, suppression: SuppressedFinding['suppression']): SuppressedFinding =>
  Object.defineProperties({ suppression }, Object.getOwnPropertyDescriptors(finding)) as SuppressedFinding;

export interface FileReport {
  readonly file: ProjectFile;
  readonly document: Document;
  /** In the order of the text. */
  readonly findings: readonly Finding[];
  readonly suppressed: readonly SuppressedFinding[];
  /** For whatever of the file is shown. The messages are masked already. */
  readonly mask: Mask;
}

/** Writes out a message. The values are users' text, so credentials in them are masked. */
export const interpolate = (template: string, data: MessageData = {}, mask = maskSecrets): string =>
  template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => printable(mask(String(data[name] ?? placeholder))));
