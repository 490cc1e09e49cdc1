import { InputError } from '../support/errors.ts';
import { adviceOn } from './advice.ts';

/** clang and gcc write `file:3:5: error: …`, and nvcc `file(3): error: …`. */
const DIAGNOSTIC = /^(.+?)(?::(\d+):(\d+)|\((\d+)\)): (?:fatal |catastrophic )?error(?: #[\w-]+)?: (.*)/;
const WAY_IN = /: note: (in instantiation|\(skipping|while substituting)/;

/** An error, or one of its notes. A note's message follows its error's, on a second line. */
export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** A compiler has rejected its input. */
export class CompileError extends InputError {
  readonly diagnostics: readonly Diagnostic[];
  /** It could not read on, as when a header is missing. */
  readonly isFatal: boolean;

  constructor(diagnostics: string, file: string, isLibrary: (path: string) => boolean) {
    const { message, location, hint } = firstError(diagnostics, file, isLibrary);
    super(message, location, hint);
    const places = Array.from(diagnostics.matchAll(/^(.+?):(\d+):(\d+): (fatal error|error|warning|note): (.*)/gm));
    let error: string | undefined;
    this.diagnostics = places.flatMap(([, file, line, column, severity, text]) => {
      if (severity !== 'note') error = severity === 'warning' ? undefined : text;
      if (error === undefined) return [];
      return {
        file,
        line: Number(line),
        column: Number(column),
        message: severity === 'note' ? `${error}\n${text}` : text,
      };
    });
    this.isFatal = places.some(([, , , , severity]) => severity === 'fatal error');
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
