// Pieces of the vendors' tables. See common/prototypes.ts for the notation.

import { type SparseRoutine, type SparseRow, workspaceSize } from './glossary.ts';
import * as vectors from './vectors.ts';

export const CSR_A = 'valA ptrA indA';
export const BSR_A = `${CSR_A} blockA`;
export const GEBSR_A = `${CSR_A} blockRowsA blockColumnsA`;
/** All three arrays of a result. */
export const CSR_C = '&valC &ptrC &indC';
export const BLOCKS_C = 'blockRowsC blockColumnsC';
/** A matrix's descriptor, count and arrays. */
export const whole = (letter: string): string => `descr${letter} nnz${letter} val${letter} ptr${letter} ind${letter}`;
export const pattern = (letter: string): string => whole(letter).replace(/ val\w/, '');

/** A routine in the four precisions, or in none if its name has no `?`. */
export const row = (name: string, routine: SparseRoutine, prototype: string): SparseRow => [
  name,
  name.includes('?') ? 'sdcz' : '',
  routine,
  prototype,
];

/** A call that gives a workspace's size, as a `size_t` unless another parameter is named. */
export const query = (name: string, prototype: string, size = 'bytes'): SparseRow =>
  row(name, workspaceSize, `${prototype.replaceAll('&', '')} ${size}`);

/** These have the same prototypes for every vendor. */
export const VECTOR_ROUTINES: readonly SparseRow[] = [
  row('?axpyi', vectors.axpyi, 'nnzA alpha valA indA &y base'),
  row('?doti', vectors.dotProduct('T'), 'nnzA valA indA y &result base'),
  ['?dotci', 'cz', vectors.dotProduct('C'), 'nnzA valA indA y &result base'],
  row('?gthr', vectors.gather, 'nnzA y &valA indA base'),
  row('?gthrz', vectors.gatherAndZero, 'nnzA &y &valA indA base'),
  row('?sctr', vectors.scatter, 'nnzA valA indA &y base'),
  ['?roti', 'sd', vectors.rot, 'nnzA &valA indA &y c s base'],
];
