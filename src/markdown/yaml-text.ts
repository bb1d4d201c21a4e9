/** One line of text as a quoted YAML value. It needs as few escapes as it can, so that it still reads as typed. */
export const quoteYaml = (text: string): string =>
  /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
