import type { Wait } from '../../sim/index.ts';
import type { Span } from './spans.ts';

interface CallBuffers {
  readonly dst: Span;
  readonly src: Span;
  /** 0 for a call that has none. */
  readonly root: number;
}

export interface Movement extends CallBuffers {
  readonly kind: 'broadcast' | 'scatter' | 'gather' | 'gatherAll' | 'exchange';
  /** In one rank's block. */
  readonly bytes: number;
  readonly flags: number;
  /** The engine's own call, to which a forced algorithm does not apply. */
  readonly isInternal?: boolean;
}

/** Overwrites each element of `right` with left ⊕ right. If that takes time, it returns what to wait for. */
export type Combine = (left: Uint8Array, right: Uint8Array) => Wait | undefined;

export interface Reduction extends CallBuffers {
  readonly kind: 'reduceToOne' | 'reduceToAll';
  readonly elementBytes: number;
  /** In all elements together. */
  readonly bytes: number;
  readonly combine: Combine;
}

export type DataCall = Movement | Reduction;

export type CollectiveCall =
  | DataCall
  | { readonly kind: 'startBarrier' | 'barrier' | 'destroyTeam' }
  | { readonly kind: 'split'; readonly color: number; readonly key: number };

/** A call that the engine cannot carry out. */
export class Misuse extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}
