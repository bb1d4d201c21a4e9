/** How one memory links to another: `[[name]]`, `[[name#place]]` or `[[name|label]]`. */
export const WIKI_LINK = /\[\[([^[\]|#\n]+)[^[\]\n]{0,200}\]\]/g;

/** How `[[Release steps]]` comes to name `release_steps.md`. */
export const nameKey = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/\.md$/, '')
    .replace(/[\s_-]+/g, '-');

/** A link and the name of its file often join their words differently. Neither has an ending here. */
export const spellingsOfName = (name: string): string[] => [
  ...new Set([name.replace(/\.md$/, ''), nameKey(name), nameKey(name).replaceAll('-', '_')]),
];
