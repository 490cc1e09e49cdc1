import type { SourceLocation } from './source.ts';

/** Bad input or a missing tool: the user's to fix, so it is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly location?: SourceLocation,
    readonly hint?: string,
    /** For a caller that can put the matter right. Unlike a subclass, it can be passed between threads. */
    readonly code?: 'needs-stdin',
  ) {
    super(message);
  }
}
