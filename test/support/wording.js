import { checkRule } from './rule.js';

/** Each note as a bullet, unless it is Markdown of several lines already. */
const asMarkdown = (note) => (note.includes('\n') ? `${note}\n` : `- ${note}\n`);

/** Lints each note as a topic file of its own, and returns the notes that the rule reports. */
export function reportedNotes(id, notes) {
  const topics = notes.map((note, index) => [`<memory>/case-${index}.md`, asMarkdown(note)]);
  const { findings } = checkRule(id, { '<memory>/MEMORY.md': '', ...Object.fromEntries(topics) });
  const paths = new Set(findings.map(({ path }) => path));
  return notes.filter((_, index) => paths.has(`<memory>/case-${index}.md`));
}

export const checkIndex = (id, text, settings) => checkRule(id, { '<memory>/MEMORY.md': text }, settings);
