export interface SourceLocation {
  readonly file: string;
  /** From 1. Zero when only the file is known. */
  readonly line: number;
  readonly column?: number;
  /** The call that this code was inlined into. */
  readonly inlinedAt?: SourceLocation;
  /** Set on lines of our own runtimes and headers, so that reports can lead with the user's. */
  readonly library?: boolean;
}

/** A location and the calls it was inlined into, innermost first. */
export function inlineChain(location: SourceLocation): SourceLocation[] {
  return location.inlinedAt ? [location, ...inlineChain(location.inlinedAt)] : [location];
}

/** Bad input or a missing tool: the user's to fix, so it is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly location?: SourceLocation,
    readonly hint?: string,
  ) {
    super(message);
  }
}
