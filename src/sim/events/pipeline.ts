// What observers hear of asynchronous pipelines. Addresses are physical.

import type { InstructionOf } from '../../isa/instructions.ts';
import type { Position } from '../engine/splits.ts';
import type { MbarrierState } from '../pipeline/mbarrier-state.ts';
import type { BlockView, WarpView } from './views.ts';

/** Some lanes at an instruction. */
export interface WarpAction extends Position {
  readonly warp: WarpView;
  readonly lanes: readonly number[];
}

export interface MbarrierPlace {
  /** The block whose shared memory it is in. */
  readonly block: BlockView;
  readonly address: number;
}

/** What an asynchronous operation does to a barrier when it is done. Its lanes are those that started it. */
export interface AsyncSignal extends WarpAction, MbarrierPlace {
  readonly arrivals: number;
  readonly bytes: number;
}

export interface MbarrierUpdate extends WarpAction, MbarrierPlace {
  readonly operation: 'init' | 'inval' | 'arrive' | 'expect' | 'complete';
  /** Negative where an `arrive.async` adds the arrival that it will make. */
  readonly arrivals: number;
  /** Those that it expects, or for `complete` those that it brings. */
  readonly bytes: number;
  /** Afterwards. A barrier that is not initialised has none, and the update then did nothing. */
  readonly state: MbarrierState | undefined;
  readonly endsPhase: boolean;
  /** Set if it comes from an asynchronous operation. Its warp may be elsewhere by now. */
  readonly signal?: AsyncSignal;
}

export interface MbarrierTest extends WarpAction, MbarrierPlace {
  readonly passes: boolean;
  readonly isInitialised: boolean;
}

/** Bytes of one variable or buffer. */
export interface Extent {
  /** For shared memory, whose it is. */
  readonly block?: BlockView;
  /** Pairs of an address and a count of bytes. */
  readonly runs: readonly number[];
}

/** One lane's bulk copy, to one block if it is a multicast. */
export interface BulkCopy extends WarpAction {
  readonly instruction: InstructionOf<'pipeline'>;
  /** Words that are sent from registers have none. */
  readonly source?: Extent;
  readonly target: Extent;
  /** Triples of a target, a source and a count of bytes. The source is 0 for bytes that come from no memory. */
  readonly moves: readonly number[];
  /** Where its tensor map is, if it has one. */
  readonly map?: number;
  /** Without one, it belongs to its thread's next group. */
  readonly signal?: AsyncSignal;
}

/** One warp's share of a `wgmma`. */
export interface WarpgroupProduct extends WarpAction {
  /** Counts the warp's products from 0, so the four shares have the same. */
  readonly index: number;
  readonly operands: readonly Extent[];
}

/** A `pipeline` instruction that is no copy, after it has taken effect. A try that fails is not reported. */
export interface PipelineStep extends WarpAction {
  readonly instruction: InstructionOf<'pipeline'>;
  /** Its operand, if it has one. For `wgmma.wait`, how many of the warp's products are now done. */
  readonly count: number;
}
