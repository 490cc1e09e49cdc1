import { HOST_PREFIX } from '../isa/program.ts';
import { isOutputFunction } from '../libc/output-functions.ts';
import { CUDA } from './api/index.ts';
import type { Entry } from './table/entry.ts';

/** What the hang proofs may assume of a function, by its symbol. The API's table says so for CUDA's and HIP's. */
export function roleOfFunction(symbol: string): 'output' | Entry['role'] {
  if (isOutputFunction(symbol)) return 'output';
  return symbol.startsWith(HOST_PREFIX) ? CUDA[symbol.slice(HOST_PREFIX.length)]?.role : undefined;
}
