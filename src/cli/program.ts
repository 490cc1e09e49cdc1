import { Command, CommanderError } from 'commander';
import { printable } from '../report/terminal.ts';
import { InputError } from '../support/errors.ts';
import { type CommandModule, EXIT, examples, manifest } from './command.ts';
import { printError } from './output.ts';

/** Only the command that is asked for is loaded, unless all must be listed. */
const COMMANDS = new Map<string, () => Promise<CommandModule>>([
  ['run', () => import('./commands/run.ts')],
  ['compare', () => import('./commands/compare.ts')],
  ['fuzz', () => import('./commands/fuzz.ts')],
  ['merge', () => import('./commands/merge.ts')],
  ['bugs', () => import('./commands/bugs.ts')],
  ['learn', () => import('./commands/learn.ts')],
  ['examples', () => import('./commands/examples.ts')],
  ['init', () => import('./commands/init.ts')],
  ['disasm', () => import('./commands/disasm.ts')],
  ['devices', () => import('./commands/devices.ts')],
  ['playground', () => import('./commands/playground.ts')],
]);

/** Returns the exit status. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  const { version, description } = manifest();
  const program = new Command('lanewise')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text)) });
  examples(program, 'run example:lessons/03-spin-lock/bug', 'init saxpy.cu', 'run saxpy.yaml', 'fuzz saxpy.yaml');

  let status: number = EXIT.ok;
  for (const [name, load] of COMMANDS) {
    if (name !== args[0] && COMMANDS.has(args[0])) continue;
    const { define, execute } = await load();
    const command = program.command(name);
    define(command);
    command.action(async () => {
      refuseEmptyValues(command);
      status = await execute(command, args);
    });
  }

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
    if (error instanceof InputError) {
      printError(error);
      return EXIT.badInput;
    }
    const { code, path } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC' || code === 'EDQUOT') {
      printError(new InputError(`cannot write ${path ?? 'a temporary file'}: no space left on device`));
      return EXIT.badInput;
    }
    process.stderr.write(
      `This is a bug in Lanewise ${version}.\n${printable((error as Error).stack ?? String(error))}\n`,
    );
    return EXIT.bug;
  }
}

/** That is what a shell makes of a variable that is not set. */
function refuseEmptyValues(command: Command): void {
  const option = command.options.find((one) => command.getOptionValue(one.attributeName()) === '');
  if (option) throw new InputError(`${option.long} is given an empty value`);
}
