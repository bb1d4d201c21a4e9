// Projects whose loading is recorded in observed/cases.json. The shape is createSandbox()'s argument.
import agents from './cases/agents.js';
import index from './cases/index.js';
import instructions from './cases/instructions.js';
import settings from './cases/settings.js';

export const cases = { ...index, ...settings, ...instructions, ...agents };
