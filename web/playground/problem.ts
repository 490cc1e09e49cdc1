import { InputError } from '../../src/support/errors.ts';

/** An `InputError` as plain data. */
export type Problem = Pick<InputError, 'message'> & Partial<Pick<InputError, 'location' | 'hint'>>;

export function problemOf(error: unknown): Problem {
  const { message, location, hint } = error instanceof InputError ? error : new InputError(`Lanewise failed: ${error}`);
  return { message, location, hint };
}
