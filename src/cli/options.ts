import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEVICE_NAMES } from '../support/names.ts';
import { suggest } from '../support/suggest.ts';
import { capitalize } from '../support/text.ts';

/** Parses an option's value that is one of several words, in any case. */
export function oneOf(words: readonly string[]): (text: string) => string {
  return (text) => {
    if (words.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(capitalize(suggest(text, words)));
  };
}

/** Parses an option's value that is a whole number, such as `1000`, `1e9` or `0xff`. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text.replaceAll('_', ''));
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** A timer cannot be set for longer. */
const MOST_SECONDS = 2_000_000;

export function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Expected a number of seconds above 0, up to ${MOST_SECONDS}.`);
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'end a run as inconclusive after this long, and say where it is').argParser(
    seconds,
  );
}

export function deviceOption(): Option {
  return new Option('--device <name>', `one of ${DEVICE_NAMES.join(', ')}`).argParser(oneOf(DEVICE_NAMES));
}

export function programOption(): Option {
  return new Option('--program <file>', "use this source in place of the scenario's own");
}

export function seedOption(): Option {
  return new Option('--seed <n>', "seeds the scheduler's choices (default: 0)").argParser(wholeNumber(0, 2 ** 32 - 1));
}

export function flagsOption(): Option {
  const description = "the compiler's flags for a program, as in --flags='-O0 -DN=64'";
  return new Option('--flags <flags>', description).argParser((text) => text.split(/\s+/).filter(Boolean));
}

/** What `run`, `compare` and `fuzz` all take. */
export function addRunningOptions(command: Command): Command {
  const count = wholeNumber(1, 2 ** 31 - 1);
  return command
    .option('--openmp-runtime <file>', "link this OpenMP device runtime, such as LLVM's bitcode, in place of ours")
    .option('--handlers <module>', 'add the RPC handlers that this JavaScript module exports')
    .option('--allow-dir <dir>', 'let the program use the real files under this folder')
    .addOption(flagsOption())
    .option('--devices <n>', 'GPUs in each process (default: 1)', wholeNumber(1, 16))
    .option('--module-loading <mode>', 'lazy (default) or eager, as CUDA_MODULE_LOADING', oneOf(['lazy', 'eager']))
    .option('--target <name>', 'which program of a compile_commands.json to run')
    .option('--suppressions <file>', 'leave out the findings that this file lists')
    .option('--blocks <n>', "blocks that run a program's main (default: 1)", count)
    .option('--threads <n>', 'threads in each of them (default: 1)', count)
    .option(
      '--checks <level>',
      'all (default), or basic: none for races or uninitialised memory',
      oneOf(['all', 'basic']),
    )
    .option(
      '--max-steps <n>',
      'end a run as inconclusive after this many steps, even if it makes progress',
      wholeNumber(1),
    );
}
