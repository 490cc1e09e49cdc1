// Why a call returns an error, apart from what each library calls it.

import { ApiError } from '../../table/entry.ts';

export type Failure = 'handle' | 'value' | 'size' | 'zeroPivot' | 'execution';

const FAILURE_OF: Readonly<Record<string, Failure>> = {
  cudaErrorInvalidValue: 'value',
  cudaErrorInvalidResourceHandle: 'value',
};

export function reject(failure: Failure): never {
  throw new ApiError(failure);
}

export function requireSizes(...conditions: boolean[]): void {
  if (conditions.includes(false)) reject('size');
}

/** A library's `statusFor`. A failure that it has no word for is one of execution. */
export const statusesFor =
  <Status extends string>(statuses: Partial<Record<string, Status>> & Record<'execution', Status>) =>
  (error: string): Status =>
    statuses[FAILURE_OF[error] ?? error] ?? statuses.execution;
