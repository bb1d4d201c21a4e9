/** How one memory links to another: `[[name]]`, `[[name#place]]` or `[[name|label]]`. */
export const WIKI_LINK = /\[\[([^[\]|#\n]+)[^[\]\n]{0,200}\]\]/g;

/** How `[[Release steps]]` comes to name `release_steps.md`. */
export const nameKey = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/\.md$/, '')
    .replace(/[\s_-]+/g, '-');
