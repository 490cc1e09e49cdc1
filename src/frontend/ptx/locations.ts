import type { SourceLocation } from '../../support/source.ts';
import { isLibraryFile } from '../llvm/debug-info.ts';
import { demangledName } from '../mangling.ts';
import type { Loc, LocPosition, NamedPosition } from './syntax/tree.ts';

const MAX_INLINE_DEPTH = 200;

/** Where `tl.sum` and its like are written. */
const TRITON_LIBRARY = /[\\/]triton[\\/](experimental[\\/]gluon[\\/])?language[\\/]/;

const keyOf = ({ file, line, column }: LocPosition): string => `${file}:${line}:${column}`;

/** Follows one function's `.loc` directives. */
export class Locations {
  private current: SourceLocation | undefined;
  private usersLine: SourceLocation | undefined;
  /** `inlined_at` gives one position, and means the latest `.loc` there, with that one's own callers. */
  private readonly latest = new Map<string, { location: SourceLocation; depth: number }>();

  private readonly function: string | undefined;

  constructor(
    private readonly files: ReadonlyMap<number, string>,
    symbol: string,
  ) {
    this.function = (demangledName(symbol) ?? symbol).split('::').at(-1);
  }

  follow({ position, inlinedAt, callers = [] }: Loc): void {
    const own = this.locate(position);
    if (!own) return;
    const known = inlinedAt && this.latest.get(keyOf(inlinedAt));
    const caller = known && known.depth < MAX_INLINE_DEPTH ? known.location : inlinedAt && this.locate(inlinedAt);
    // Under -G there is no `inlined_at`. A header's line in the user's function is then from the last line of theirs.
    const inlinedInto = caller ?? this.chainOf(callers) ?? (own.library ? this.usersLine : undefined);
    const location = inlinedInto ? { ...own, inlinedAt: inlinedInto } : { ...own, function: this.function };
    this.latest.set(keyOf(position), { location, depth: (known?.depth ?? 0) + 1 });
    // Line 0 marks code that the compiler made up. The line before it says more than none.
    if (position.line === 0) return;
    this.current = location;
    if (!own.library) this.usersLine = location;
  }

  /** Where others have source lines, a function without any is from the toolkit's own library. */
  of(inPtx: SourceLocation, isKernel: boolean): SourceLocation {
    const isLibrary = this.files.size > 0 && !isKernel;
    return this.current ?? { ...inPtx, function: this.function, ...(isLibrary && { library: true }) };
  }

  private chainOf(callers: readonly NamedPosition[]): SourceLocation | undefined {
    return callers.slice(-MAX_INLINE_DEPTH).reduceRight<SourceLocation | undefined>((inlinedAt, position) => {
      const { name } = position;
      const path = [...this.files.values()].find((known) => known.split(/[\\/]/).at(-1) === name) ?? name;
      return { ...locationIn(path, position), ...(inlinedAt ? { inlinedAt } : { function: this.function }) };
    }, undefined);
  }

  private locate(position: LocPosition): SourceLocation | undefined {
    const path = this.files.get(position.file);
    return path === undefined ? undefined : locationIn(path, position);
  }
}

function locationIn(file: string, { line, column }: Omit<LocPosition, 'file'>): SourceLocation {
  const isLibrary = isLibraryFile(file) || TRITON_LIBRARY.test(file);
  return { file, line, ...(column > 0 && { column }), ...(isLibrary && { library: true }) };
}
