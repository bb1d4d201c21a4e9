import { causeOf, MemlintError } from '../files/errors.js';
import { hookWork } from '../hooks/work.js';
import { printableLines } from '../text/printable.js';
import { printError } from './terminal.js';

export { hookWork };

/** A command takes its arguments and returns the exit code. */
interface Command {
  run(args: string[]): number | Promise<number>;
}

/** Each is loaded only when it runs, since hooks start memlint on every commit and every write. */
const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ['context', () => import('./context.js')],
  ['hook', () => import('./hook.js').then(({ run }) => ({ run: (args) => run(args, () => hookWork) }))],
  ['init', () => import('./init.js')],
  ['rule', () => import('./rule.js')],
  ['undo', () => import('./undo.js')],
]);

export async function main(args: string[]): Promise<number> {
  try {
    const load = COMMANDS.get(args[0]);
    const command = await (load?.() ?? import('./lint.js'));
    return await command.run(load ? args.slice(1) : args);
  } catch (error) {
    const isFileError = error instanceof Error && 'syscall' in error;
    const message =
      error instanceof MemlintError || isFileError ? error.message : `Unexpected error: ${causeOf(error)}`;
    printError(`memlint: ${printableLines(message)}\n`);
    return 2;
  }
}
