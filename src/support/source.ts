export interface SourceLocation {
  readonly file: string;
  /** From 1. Zero when only the file is known. */
  readonly line: number;
  readonly column?: number;
  /** Further lines of the file whose accesses the optimiser has made one with this line's. */
  readonly mergedLines?: readonly number[];
  /** The name of the function that the line is in, where the front end knows it. */
  readonly function?: string;
  /** The call that this code was inlined into. */
  readonly inlinedAt?: SourceLocation;
  /** Set on lines of our own runtimes and headers, so that reports can lead with the user's. */
  readonly library?: boolean;
}

/** A location and the calls it was inlined into, innermost first. */
export function inlineChain(location: SourceLocation): SourceLocation[] {
  return location.inlinedAt ? [location, ...inlineChain(location.inlinedAt)] : [location];
}
