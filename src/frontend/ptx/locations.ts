import type { SourceLocation } from '../../support/source.ts';
import type { Loc, Position } from './syntax/tree.ts';

/** Where installers, conda and pip put the toolkit's headers, and where compilers keep their own. */
const LIBRARY_FOLDERS = [
  ...['(local|opt)/cuda[^/]*', 'cuda-[\\d.]+', 'CUDA/v[\\d.]+', 'targets/[^/]+', 'nvidia/[^/]+'],
  ...['usr', 'clang/[\\d.]+'],
];
const LIBRARY = new RegExp(`/(${LIBRARY_FOLDERS.join('|')})/(bin/\\.\\./)?include/|/include/cccl/`);
const MAX_INLINE_DEPTH = 200;

const keyOf = ({ file, line, column }: Position): string => `${file}:${line}:${column}`;

/** Follows one function's `.loc` directives. */
export class Locations {
  private current: SourceLocation | undefined;
  private usersLine: SourceLocation | undefined;
  /** `inlined_at` gives one position, and means the latest `.loc` there, with that one's own callers. */
  private readonly latest = new Map<string, { location: SourceLocation; depth: number }>();

  constructor(private readonly files: ReadonlyMap<number, string>) {}

  follow({ position, inlinedAt }: Loc): void {
    const own = this.locate(position);
    if (!own) return;
    const known = inlinedAt && this.latest.get(keyOf(inlinedAt));
    const caller = known && known.depth < MAX_INLINE_DEPTH ? known.location : inlinedAt && this.locate(inlinedAt);
    // Under -G there is no `inlined_at`. A header's line in the user's function is then from the last line of theirs.
    const inlinedInto = caller ?? (own.library ? this.usersLine : undefined);
    const location = inlinedInto ? { ...own, inlinedAt: inlinedInto } : own;
    this.latest.set(keyOf(position), { location, depth: (known?.depth ?? 0) + 1 });
    // Line 0 marks code that the compiler made up. The line before it says more than none.
    if (position.line === 0) return;
    this.current = location;
    if (!own.library) this.usersLine = location;
  }

  /** Where others have source lines, a function without any is from the toolkit's own library. */
  of(inPtx: SourceLocation, isKernel: boolean): SourceLocation {
    return this.current ?? (this.files.size > 0 && !isKernel ? { ...inPtx, library: true } : inPtx);
  }

  private locate({ file, line, column }: Position): SourceLocation | undefined {
    const path = this.files.get(file);
    if (path === undefined) return undefined;
    return {
      file: path,
      line,
      ...(column > 0 && { column }),
      ...(LIBRARY.test(path.replaceAll('\\', '/')) && { library: true }),
    };
  }
}
