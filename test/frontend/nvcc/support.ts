import { describe, test } from 'vitest';
import { findExecutable } from '../../../src/frontend/compiler.ts';
import { findNvcc } from '../../../src/frontend/nvcc/driver.ts';

/** The toolkit cannot be had everywhere, so unlike clang its absence is never a failure. */
export function describeWithNvcc(name, body) {
  if (findNvcc() && findExecutable(['gcc'])) return describe(name, body);
  return test(name, (context) => {
    console.warn(`skipped ${name}: nvcc, or the gcc that it needs, is not installed`);
    context.skip();
  });
}
