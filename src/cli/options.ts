import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEVICES } from '../sim/index.ts';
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

export function deviceOption(): Option {
  const names = Object.keys(DEVICES);
  return new Option('--device <name>', `one of ${names.join(', ')}`).argParser(oneOf(names));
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
    .option('--handlers <module>', 'add the RPC handlers that this JavaScript module exports')
    .option('--allow-dir <dir>', 'let the program use the real files under this folder')
    .addOption(flagsOption())
    .option('--blocks <n>', "blocks that run a program's main (default: 1)", count)
    .option('--threads <n>', 'threads in each of them (default: 1)', count)
    .option(
      '--checks <level>',
      'all (default), or basic: none for races or uninitialised memory',
      oneOf(['all', 'basic']),
    )
    .option('--max-steps <n>', 'end a run as inconclusive after this many steps', wholeNumber(1));
}
