/*
 * The numerical libraries. Together they have thousands of entry points and most programs call none, so each one's table
 * is built when a program first names it. docs/libraries.md says how to add a routine.
 */

import { type ApiFunction, functionsOf } from '../table/binding.ts';
import type { Library } from '../table/entry.ts';
import { cublas } from './blas/cublas.ts';
import { rocblas } from './blas/rocblas.ts';
import { cufft } from './fft/cufft.ts';
import { rocfft } from './fft/rocfft.ts';
import { curand } from './random/curand.ts';
import { cusolverDn, hipsolver } from './solver/cusolver.ts';
import { cusolverSp } from './solver/cusolver-sparse.ts';
import { rocsolver } from './solver/rocsolver.ts';
import { cusparse } from './sparse/cusparse.ts';
import { rocsparse } from './sparse/rocsparse.ts';

export interface Listing {
  /** How its symbols start. With `.h`, each is also the name of a generated header. */
  readonly prefixes: readonly string[];
  /** The first prefixes of the libraries whose types it uses. */
  readonly needs?: readonly string[];
  build(): Library;
}

export const LIBRARIES: readonly Listing[] = [
  { prefixes: ['cublas', 'hipblas'], build: cublas },
  { prefixes: ['rocblas'], build: rocblas },
  { prefixes: ['cusparse', 'hipsparse'], build: cusparse },
  { prefixes: ['rocsparse'], build: rocsparse },
  { prefixes: ['cusolverDn'], needs: ['cublas'], build: cusolverDn },
  { prefixes: ['cusolverSp'], needs: ['cusparse', 'cusolverDn'], build: cusolverSp },
  { prefixes: ['hipsolver'], needs: ['cublas'], build: hipsolver },
  { prefixes: ['rocsolver'], needs: ['rocblas'], build: rocsolver },
  { prefixes: ['cufft', 'hipfft'], build: cufft },
  { prefixes: ['rocfft'], build: rocfft },
  { prefixes: ['curand', 'hiprand'], build: curand },
];

const built = new Map<Listing, Record<string, ApiFunction>>();

export function libraryFunction(symbol: string): ApiFunction | undefined {
  const listing = LIBRARIES.find(({ prefixes }) => prefixes.some((prefix) => symbol.startsWith(prefix)));
  if (!listing) return undefined;
  const functions = built.get(listing) ?? functionsOf(listing.build());
  built.set(listing, functions);
  return functions[symbol];
}
