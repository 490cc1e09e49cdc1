import { describe, test } from 'vitest';
import { findNvcc } from '../../../src/frontend/nvcc/driver.ts';

/** The toolkit cannot be had everywhere, so unlike clang its absence is never a failure. */
export function describeWithNvcc(name, body) {
  if (findNvcc()) return describe(name, body);
  return test(name, (context) => {
    console.warn(`skipped ${name}: nvcc is not installed`);
    context.skip();
  });
}
