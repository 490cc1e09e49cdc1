// Reads a JSON compilation database, as Clang's documentation defines it and CMake, Meson and Bear write it.
import { basename, dirname, resolve } from 'node:path';
import * as z from 'zod';
import { Place } from '../../../scenario/format/place.ts';
import { check } from '../../../scenario/format/validate.ts';
import { InputError } from '../../../support/errors.ts';
import { dialectIn, mayHaveHostCode } from '../../../support/languages.ts';
import { MIB, readText } from '../files.ts';
import { splitWords, withResponseFiles } from './shell.ts';

const DATABASE = z.array(
  z.object({
    directory: z.string(),
    file: z.string().min(1),
    command: z.string().optional(),
    arguments: z.array(z.string()).optional(),
    output: z.string().optional(),
  }),
);

const LAUNCHER = /^(ccache|sccache|distcc|icecc|env)(\.exe)?$|^\w+=/;
/** These say what to write and where, and nothing about the code. */
const OUTPUT_FLAG =
  /^(-c|--compile|--?keep|--?save-temps(=\w+)?|-M[MP]?D?|--generate-dependencies-with-compile|-o[^p].*|-M[FTQ].+)$/;
const OUTPUT_OPTION =
  /^(-o|--output-file|-M[FTQJ]|--dependency-output|-odir|--output-directory|--?keep-dir|--dependency-target-name)$/;
/** These make an object or a library. */
const MAKES_NO_PROGRAM = /^(-c|--compile|-dc|--device-c|-dw|--device-w|--?shared|--?lib|--emit-static-lib)$/;
const LINKER_INPUT = /^[^-].*\.(o|obj|a|lib|so(\.\d+)*)$/;

/** One compilation of one source. Its paths are absolute. */
export interface Unit {
  readonly source: string;
  readonly directory: string;
  readonly output?: string;
  /** Its command also links a program, which is `output`. */
  readonly links: boolean;
  /** The objects and libraries that such a command names. */
  readonly linkedWith: readonly string[];
  /** Paths in them start from `directory`. */
  readonly flags: readonly string[];
}

export function readDatabase(file: string): Unit[] {
  const place = new Place(() => ({ file, line: 0 }));
  const units = check(DATABASE, parseJson(file), place, 'a compilation database').flatMap((entry, index) => {
    const written = entry.arguments ?? splitWords(entry.command ?? '', file);
    if (written.length === 0) throw place.error(`[${index}] has neither \`command\` nor \`arguments\``);
    const directory = resolve(dirname(file), entry.directory);
    const words = withResponseFiles(written, directory);
    const source = resolve(directory, entry.file);
    // Bear also records the passes that nvcc and clang start.
    const isInnerPass = words.includes('-cc1') || words.includes('-E') || /^tmpxft_/.test(basename(source));
    return isInnerPass ? [] : unitOf(words, source, directory, entry.output);
  });
  if (units.length === 0) throw place.error('it lists no compilation', 'Write it again from a clean build.');
  return units;
}

function parseJson(file: string): unknown {
  const text = readText(file, 256 * MIB);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`bad JSON: ${(error as Error).message}`, { file, line: 0 });
  }
}

function unitOf(words: readonly string[], source: string, directory: string, declaredOutput?: string): Unit {
  const start = words.findIndex((word) => !LAUNCHER.test(word) && !LAUNCHER.test(basename(word)));
  const [compiler = '', ...args] = words.slice(start);
  const isSource = (word: string): boolean =>
    resolve(directory, word) === source || (!word.startsWith('-') && mayHaveHostCode(word));
  const flags = args.filter(
    (word, i) =>
      ![OUTPUT_FLAG, OUTPUT_OPTION, LINKER_INPUT, /^--$/].some((form) => form.test(word)) &&
      !OUTPUT_OPTION.test(args[i - 1] ?? '') &&
      (args[i - 1] === '-include' || !isSource(word)),
  );
  // hipcc takes any C++ file for HIP.
  if (/^hipcc/.test(basename(compiler)) && !/\.(c|hip)$/.test(source) && !flags.includes('-x') && !dialectIn(flags)) {
    flags.push('-xhip');
  }
  const links = !args.some((word) => MAKES_NO_PROGRAM.test(word));
  const named = args.find((_, i) => /^(-o|--output-file)$/.test(args[i - 1] ?? '')) ?? declaredOutput;
  const output = named === undefined ? undefined : resolve(directory, named);
  const linkedWith = args.filter((word) => LINKER_INPUT.test(word)).map((word) => resolve(directory, word));
  return { source, directory, output, links, linkedWith, flags };
}
