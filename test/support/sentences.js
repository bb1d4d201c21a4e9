import { checkRule } from './rule.js';

const asMarkdown = (text) => `${/^[#-]/.test(text) ? text : `- ${text}`}\n`;

/** The messages of a rule for one memory beside one instruction. Each is a bullet, unless it is already Markdown. */
export const compare = (id, memory, instruction) =>
  checkRule(id, { 'CLAUDE.md': asMarkdown(instruction), '<memory>/MEMORY.md': asMarkdown(memory) }).messages;
