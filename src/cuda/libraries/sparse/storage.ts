// The formats that sparse matrices are stored in. BSR is CSR whose entries are blocks, and CSR is BSR with blocks of one.

import type { Place } from '../common/operands.ts';
import type { Fill } from '../math/matrix.ts';

/** A sparse vector is a matrix of one row. `pairs` is COO with each row and column side by side. */
export type Format = 'csr' | 'csc' | 'coo' | 'pairs' | 'ell' | 'blocked-ell' | 'vector';

export interface Block {
  readonly rows: number;
  readonly columns: number;
  readonly order: 'row' | 'column';
}

export const SINGLE: Block = { rows: 1, columns: 1, order: 'row' };

/** For a size that a legacy routine is not told. */
export const ANY_LENGTH = 2 ** 31 - 1;

/** How routines are to take a matrix. */
export interface Properties {
  readonly base: number;
  readonly structure: 'general' | 'symmetric' | 'hermitian' | 'triangular';
  readonly fill: Fill;
  readonly diag: 'unit' | 'stored';
}

export const DEFAULT_PROPERTIES: Properties = { base: 0, structure: 'general', fill: 'lower', diag: 'stored' };

export interface Storage extends Properties {
  readonly format: Format;
  /** In elements, and not in blocks. */
  readonly rows: number;
  readonly columns: number;
  readonly block: Block;
  /** Its entries or blocks, if the routine is told. For ELL, the elements that are stored for each row. */
  readonly count?: number;
  /** Where each row or column starts, or for COO each entry's row. */
  readonly ptr?: Place;
  /** Each entry's other index. */
  readonly ind?: Place;
  /** Without them, only the pattern is read. */
  readonly val?: Place;
}

export type Part = 'ptr' | 'ind' | 'val';

/** The storage as the output of a stage that writes only some of its arrays. */
export function writing(storage: Storage, ...parts: Part[]): Storage {
  const only = (part: Part): Place | undefined => {
    const place = storage[part];
    return place && parts.includes(part) ? { ...place, isOutput: true } : undefined;
  };
  return { ...storage, ptr: only('ptr'), ind: only('ind'), val: only('val') };
}

/** Where in a block's values the element in a row and a column of it is. */
export const placeInBlock = ({ rows, columns, order }: Block, i: number, j: number): number =>
  order === 'row' ? i * columns + j : j * rows + i;
