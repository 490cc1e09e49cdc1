/*
 * The numerical libraries. Together they have thousands of entry points and most programs call none, so each one's table
 * is built when a program first names it. docs/libraries.md says how to add a routine.
 */

import { type ApiFunction, functionsOf } from '../table/binding.ts';
import type { Library } from '../table/entry.ts';
import { CUBLAS } from './blas.ts';
import { CUFFT } from './fft.ts';
import { CURAND } from './random.ts';
import { CUSPARSE } from './sparse.ts';

export interface Listing {
  /** How its symbols start. With `.h`, each is also the name of a generated header. */
  readonly prefixes: readonly string[];
  /** The first prefixes of the libraries whose types it uses. */
  readonly needs?: readonly string[];
  build(): Library;
}

export const LIBRARIES: readonly Listing[] = [
  { prefixes: ['cublas', 'hipblas'], build: () => CUBLAS },
  { prefixes: ['cusparse'], build: () => CUSPARSE },
  { prefixes: ['cufft', 'hipfft'], build: () => CUFFT },
  { prefixes: ['curand', 'hiprand'], build: () => CURAND },
];

const built = new Map<Listing, Record<string, ApiFunction>>();

export function libraryFunction(symbol: string): ApiFunction | undefined {
  const listing = LIBRARIES.find(({ prefixes }) => prefixes.some((prefix) => symbol.startsWith(prefix)));
  if (!listing) return undefined;
  const functions = built.get(listing) ?? functionsOf(listing.build());
  built.set(listing, functions);
  return functions[symbol];
}
