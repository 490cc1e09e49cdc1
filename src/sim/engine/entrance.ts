import type { Block } from '../device/block.ts';
import type { Warp } from '../device/warp.ts';
import type { Arena } from '../memory/arena.ts';
import type { BoundsTable } from '../memory/bounds-table.ts';
import { ACCESSED_SPACES, CONTROL, type STOP } from './control.ts';
import type { Engine } from './engine.ts';
import type { RunningLanes } from './running.ts';
import type { Services } from './services.ts';
import type { WarpSplit } from './splits.ts';

export interface Counters {
  warpInstructions: number;
  laneInstructions: number;
  /** Loads, stores and atomics through generic pointers, once for each warp. */
  genericAccesses: number;
}

export const CLOCKS_PER_INSTRUCTION = 4;
/** Observers are asked this often whether they still watch a block that runs on and on. */
const TURNS_PER_AUDIENCE = 64;
const GLOBAL = ACCESSED_SPACES.indexOf('global');
const SHARED = ACCESSED_SPACES.indexOf('shared');
const PRIVATE = ACCESSED_SPACES.indexOf('private');

/** The way into generated code: it fills the control block, and counts what was done. */
export class Entrance {
  readonly counters: Counters = { warpInstructions: 0, laneInstructions: 0, genericAccesses: 0 };
  readonly arena: Arena;
  /** That of the last turn. */
  private block: Block | undefined = undefined;
  private turnsLeft = 0;

  constructor(
    private readonly engine: Engine,
    private readonly running: RunningLanes,
    private readonly services: Services,
    private readonly stopsAtDivergence: boolean,
  ) {
    this.arena = engine.arena;
  }

  /** It holds until other code runs on the engine, or global memory is allocated. */
  bindBlock({ specials, sharedStart, launch }: Block): void {
    const { i32 } = this.arena;
    if (this.engine.callbacks !== this.services) this.engine.callbacks = this.services;
    i32[CONTROL.sharedStart >> 2] = sharedStart;
    i32[CONTROL.stopsAtDivergence >> 2] = this.stopsAtDivergence ? 1 : 0;
    i32[CONTROL.batchEnd >> 2] = CONTROL.batch;
    for (let i = 0; i < 4; i++) i32[(CONTROL.block >> 2) + i] = specials[i];
    bindTable(i32, GLOBAL, launch.gpu.globalTable);
    bindTable(i32, SHARED, launch.sharedTable);
  }

  /** At the start of a turn. */
  bindWarp(warp: Warp, quantum: number): void {
    const { i32 } = this.arena;
    this.running.agent = warp;
    i32[CONTROL.fuel >> 2] = quantum;
    i32[CONTROL.context >> 2] = warp.specialRegisters;
    // Outside a search, observers watch all of a block's warps or none.
    const isSame = warp.block === this.block && this.engine.listener === this.services && !this.stopsAtDivergence;
    if (isSame && this.turnsLeft-- > 0) {
      i32[CONTROL.traced >> 2] = warp.traced ? 1 : 0;
      this.services.keepListening();
    } else {
      this.services.listen(warp);
      this.block = warp.block;
      this.turnsLeft = TURNS_PER_AUDIENCE;
    }
  }

  /** Runs a split that is in no group. It stops at the basic block `limit`, if not before. */
  run(warp: Warp, split: WarpSplit, limit: number): STOP {
    const { routine, address } = split.call.frame;
    const { counters } = this;
    const compiled = this.engine.compiled(routine);
    const before = this.arena.i32;
    this.running.begin(split);
    before[CONTROL.outerLimit >> 2] = limit;
    bindTable(before, PRIVATE, warp.stack.privateTable);

    const stop = compiled.run(routine.basicBlockAt(split.pc), address);

    const { i32 } = this.arena;
    if (i32[CONTROL.batchEnd >> 2] !== CONTROL.batch) this.services.flush();
    const warpInstructions = readCount(i32, CONTROL.warpInstructions);
    counters.warpInstructions += warpInstructions;
    counters.laneInstructions += readCount(i32, CONTROL.laneInstructions);
    counters.genericAccesses += i32[CONTROL.genericAccesses >> 2];
    warp.clock += CLOCKS_PER_INSTRUCTION * warpInstructions;
    if (!compiled.isHot) compiled.warm(warpInstructions);
    return stop;
  }
}

function bindTable(i32: Int32Array, space: number, table: Pick<BoundsTable<never>, 'address' | 'capacity'>): void {
  i32[(CONTROL.tables >> 2) + 2 * space] = table.address;
  i32[(CONTROL.tables >> 2) + 2 * space + 1] = table.capacity;
}

/** Small counts stay small integers, which the fields that they are added to then need not box. */
export function readCount(i32: Int32Array, address: number): number {
  const low = i32[address >>> 2];
  const high = i32[(address >>> 2) + 1];
  return high === 0 && low >= 0 ? low : (low >>> 0) + 2 ** 32 * high;
}
