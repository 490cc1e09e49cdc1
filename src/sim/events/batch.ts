/*
 * Events in batches. Generated code appends a record to a buffer in the arena for each plain load and store, and for
 * each basic block if that is wanted. The buffer is handed to observers before any other event, so they see everything
 * in order, but after the fact: registers and memory may have moved on.
 */
import type { InstructionOf } from '../../isa/instructions.ts';
import {
  ACCESSED_SPACES,
  CONTROL,
  KIND,
  LINEAR,
  MAX_LANES,
  RECORD,
  RECORD_BYTES,
  SCATTERED,
} from '../engine/control.ts';
import { laneSetOf } from '../engine/lane-sets.ts';
import type { Call, Position } from '../engine/splits.ts';
import type { MemorySpace } from '../memory/addresses.ts';
import type { Access } from './observer.ts';
import type { AccessFacts } from './shortcuts.ts';
import type { AgentView, WarpView } from './views.ts';

/**
 * A cursor over what one warp did in one call. Its fields describe the current record, and the next overwrites them.
 * A lane's physical address is `base + stride * (lane % rowLanes) + pitch * floor(lane / rowLanes)`.
 */
export interface EventBatch<Who extends AgentView = WarpView> extends Position, AccessFacts {
  readonly agent: Who;
  /** Moves to the next record, and says whether there is one. */
  next(): boolean;
  /** The same, passing over the starts of basic blocks. */
  nextAccess(): boolean;
  /** If not, the lanes began the basic block from `pc` up to `end`. */
  readonly isAccess: boolean;
  readonly end: number;
  /** Lanes 0 to 31 and 32 to 63, as signed words. */
  readonly maskLow: number;
  readonly maskHigh: number;
  readonly lanes: readonly number[];

  readonly instruction: InstructionOf<'load' | 'store'>;
  readonly writes: boolean;
  readonly space: MemorySpace;
  /** For each lane. */
  readonly bytes: number;
  /** Lane 0's address, even if that lane is off. */
  readonly base: number;
  readonly stride: number;
  readonly pitch: number;
  /** 64 for one linear range, 8, 16 or 32 for the rows of a two-dimensional block, and 0 where there is no pattern. */
  readonly rowLanes: number;
  /** For a store, the lanes whose bytes differ from what memory held. No two lanes of a store in a batch overlap. */
  readonly changedLow: number;
  readonly changedHigh: number;
  /** By lane, whatever the pattern. */
  readonly addresses: Uint32Array;
  /** The record as the event that it would have been. Its `addresses` last until the cursor moves. */
  toAccess(): Access<Who>;
}

export class BatchReader implements EventBatch<AgentView> {
  agent!: AgentView;
  call!: Call;
  pc = 0;
  isAccess = false;
  maskLow = 0;
  maskHigh = 0;
  writes = false;
  isReadOnly = false;
  isIsolated = false;
  isUnwatched = false;
  space: MemorySpace = 'global';
  bytes = 0;
  base = 0;
  stride = 0;
  pitch = 0;
  rowLanes = SCATTERED;
  private words: Int32Array = new Int32Array();
  /** Indices in `words`: of the current record, the next, and the end of the last. */
  private record = 0;
  private at = 0;
  private limit = 0;
  private readonly expanded = new Uint32Array(MAX_LANES);

  /** Goes to just before the first record. */
  open(agent: AgentView, call: Call, words: Int32Array, end: number): this {
    this.agent = agent;
    this.call = call;
    this.words = words;
    this.at = CONTROL.batch >> 2;
    this.limit = end >> 2;
    return this;
  }

  next(): boolean {
    const { words, at } = this;
    if (at === this.limit) return false;
    const kind = words[at + (RECORD.kind >> 2)];
    this.pc = words[at + (RECORD.pc >> 2)];
    this.maskLow = words[at + (RECORD.mask >> 2)];
    this.maskHigh = words[at + (RECORD.mask >> 2) + 1];
    this.isAccess = kind !== 0;
    if (kind === 0) {
      this.at = at + (RECORD_BYTES.basicBlock >> 2);
      return true;
    }
    this.record = at;
    this.writes = (kind & KIND.writes) !== 0;
    this.isReadOnly = (kind & KIND.readOnly) !== 0;
    this.isIsolated = (kind & KIND.isolated) !== 0;
    this.isUnwatched = (kind & KIND.unwatched) !== 0;
    this.space = ACCESSED_SPACES[kind & KIND.space];
    this.bytes = (kind / KIND.byte) | 0;
    this.base = words[at + (RECORD.base >> 2)] >>> 0;
    this.stride = words[at + (RECORD.stride >> 2)];
    this.pitch = words[at + (RECORD.pitch >> 2)];
    this.rowLanes = words[at + (RECORD.rowLanes >> 2)];
    this.at = at + (RECORD_BYTES.access >> 2) + (this.rowLanes === SCATTERED ? this.pitch : 0);
    return true;
  }

  nextAccess(): boolean {
    while (this.next()) if (this.isAccess) return true;
    return false;
  }

  get end(): number {
    const { routine } = this.call.frame;
    return routine.basicBlockStarts[routine.basicBlockAt(this.pc) + 1];
  }

  get lanes(): readonly number[] {
    return laneSetOf(this.maskLow, this.maskHigh).lanes;
  }

  get changedLow(): number {
    return this.words[this.record + (RECORD.changed >> 2)];
  }

  get changedHigh(): number {
    return this.words[this.record + (RECORD.changed >> 2) + 1];
  }

  get instruction(): InstructionOf<'load' | 'store'> {
    return this.call.frame.routine.code[this.pc] as InstructionOf<'load' | 'store'>;
  }

  get addresses(): Uint32Array {
    const { expanded, words, base, stride, pitch, rowLanes } = this;
    const { lanes } = this.call.frame.routine;
    if (rowLanes === SCATTERED) {
      const list = this.record + (RECORD_BYTES.access >> 2);
      for (let lane = 0; lane < lanes; lane++) expanded[lane] = words[list + lane];
    } else {
      const shift = 31 - Math.clz32(rowLanes);
      for (let lane = 0; lane < lanes; lane++)
        expanded[lane] = base + stride * (lane & (rowLanes - 1)) + pitch * (lane >> shift);
    }
    return expanded;
  }

  toAccess(): Access<AgentView> {
    const {
      agent,
      call,
      pc,
      instruction,
      writes,
      space,
      lanes,
      addresses,
      bytes,
      isReadOnly,
      isIsolated,
      isUnwatched,
    } = this;
    const stride = this.rowLanes === LINEAR ? this.stride : undefined;
    const reads = !writes;
    return {
      agent,
      call,
      pc,
      instruction,
      reads,
      writes,
      space,
      lanes,
      addresses,
      stride,
      bytes,
      sources: undefined,
      isReadOnly,
      isIsolated,
      isUnwatched,
    };
  }
}
