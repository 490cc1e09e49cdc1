import { InputError } from '../support/errors.ts';
import { adviceOn } from './advice.ts';

/** clang and gcc write `file:3:5: error: …`, and nvcc `file(3): error: …`. */
const DIAGNOSTIC = /^(.+?)(?::(\d+):(\d+)|\((\d+)\)): (?:fatal |catastrophic )?error(?: #[\w-]+)?: (.*)/;
const WAY_IN = /: note: (in instantiation|\(skipping|while substituting)/;
const SHARED_INITIALISER = /^(.+?):(\d+):\d+: error: initialization is not supported for __shared__/gm;

/** A compiler has rejected its input. */
export class CompileError extends InputError {
  /** The files that its errors and their notes point into. */
  readonly files: readonly string[];
  /** It could not read on, as when a header is missing. */
  readonly isFatal: boolean;
  /** Where it objects to the initialisation of a `__shared__` variable. */
  readonly sharedInitialisers: readonly { readonly file: string; readonly line: number }[];

  constructor(diagnostics: string, file: string, isLibrary: (path: string) => boolean) {
    const { message, location, hint } = firstError(diagnostics, file, isLibrary);
    super(message, location, hint);
    const places = Array.from(diagnostics.matchAll(/^(.+?):\d+:\d+: (fatal error|error|note): /gm));
    this.files = [...new Set(places.map(([, path]) => path))];
    this.isFatal = places.some(([, , severity]) => severity === 'fatal error');
    this.sharedInitialisers = Array.from(diagnostics.matchAll(SHARED_INITIALISER), ([, file, line]) => ({
      file,
      line: Number(line),
    }));
  }
}

/** Leads with the first error, and keeps its explanation as the hint. */
function firstError(diagnostics: string, file: string, isLibrary: (path: string) => boolean): InputError {
  const lines = diagnostics.trimEnd().split('\n');
  // What clang's -v prints comes before any diagnostic.
  const first = Math.max(
    lines.findIndex((line) => /^\S.*\berror( #[\w-]+)?: |^(fatal )?error: /.test(line)),
    lines.indexOf('End of search list.') + 1,
  );
  const located = DIAGNOSTIC.exec(lines[first]);
  // The report draws its own code frame.
  const later = lines
    .slice(first + 1)
    .filter((line) => !/^\s*\d*\s\||errors? generated|: (remark|warning): |^In file included from /.test(line));
  // The way through a library's templates would crowd out the reason.
  const explanation = later.filter((line) => !(WAY_IN.test(line) && isLibrary(line.split(':')[0])));
  const hint = adviceOn(lines.slice(first, first + 2).join('\n')) ?? (explanation.slice(0, 6).join('\n') || undefined);
  if (!located) return new InputError(lines[first], { file, line: 0 }, hint);
  // An error inside a library's template belongs to the line that uses it, which a note gives.
  const places = [located, ...later.map((text) => /^(.+?):(\d+):(\d+): note: in instantiation/.exec(text))];
  const [, path, line = located[4], column] = places.find((place) => place && !isLibrary(place[1])) ?? located;
  return new InputError(
    located[5],
    { file: path, line: Number(line), ...(column && { column: Number(column) }) },
    hint,
  );
}
