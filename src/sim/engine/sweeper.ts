import type { Warp } from '../device/warp.ts';
import { CONTROL, type STOP } from './control.ts';
import type { Engine } from './engine.ts';
import { CLOCKS_PER_INSTRUCTION, type Entrance, readCount } from './entrance.ts';
import type { RunningLanes } from './running.ts';
import type { Services } from './services.ts';
import { type Callbacks, forwardingTo } from './vector/callbacks.ts';
import { SWEEP, SWEPT } from './vector/sweep.ts';

/** The choice points in a turn that nobody waits for. */
const LONG_QUANTUM = 2 ** 18;

/** The simulator's side of vector/sweep.ts, for the warps of one block, each with all its lanes in the kernel's own call. */
export class Sweeper {
  private readonly table: number;
  private readonly callbacks: Callbacks;
  /** The warp that `running` describes. */
  private known = -1;

  constructor(
    private readonly engine: Engine,
    private readonly entrance: Entrance,
    private readonly running: RunningLanes,
    private readonly services: Services,
    private readonly warps: readonly Warp[],
  ) {
    this.table = engine.arena.allocate(this.bytes);
    this.callbacks = forwardingTo(() => this.caughtUp());
  }

  /** The warp that stopped the last sweep, or the number of warps if none did. */
  get current(): number {
    return this.engine.arena.i32[CONTROL.sweptWarp >> 2];
  }

  /** Before the first sweep, and whenever a warp may have gained a frame. */
  describeWarps(): void {
    const { u32, u64 } = this.engine.arena;
    u32[(this.table + SWEEP.fuel) >>> 2] = LONG_QUANTUM;
    u32[(this.table + SWEEP.warps) >>> 2] = this.warps.length;
    for (const { index, lanes, stack, specialRegisters } of this.warps) {
      const at = this.entryOf(index);
      u64[(at + SWEPT.mask) >>> 3] = lanes;
      u32.set([stack.privateTable.address, stack.privateTable.capacity], (at + SWEPT.privateTable) >>> 2);
      u32[(at + SWEPT.frame) >>> 2] = stack.outermost.frame.address;
      u32[(at + SWEPT.context) >>> 2] = specialRegisters;
    }
  }

  /** The arguments are a warp's index and two basic blocks. The block must be bound. */
  sweep(first: number, start: number, expected: number): STOP {
    const { engine, entrance, table } = this;
    const warp = this.warps[first];
    const compiled = engine.compiled(warp.block.launch.routine);
    entrance.bindWarp(warp, LONG_QUANTUM);
    engine.arena.i32[CONTROL.sweptWarp >> 2] = first;
    engine.callbacks = this.callbacks;
    this.known = -1;

    const stop = compiled.sweep(table, start, expected);

    engine.callbacks = this.services;
    this.caughtUp().flush();
    const { i32 } = engine.arena;
    const { counters } = entrance;
    const warpInstructions = readCount(i32, table + SWEEP.warpInstructions);
    counters.warpInstructions += warpInstructions;
    counters.laneInstructions += readCount(i32, table + SWEEP.laneInstructions);
    counters.genericAccesses += i32[(table + SWEEP.genericAccesses) >>> 2];
    for (let at = SWEEP.warpInstructions; at < SWEEP.fuel; at += 4) i32[(table + at) >>> 2] = 0;
    if (!compiled.isHot) compiled.warm(warpInstructions);
    return stop;
  }

  /** Adds to the warps' clocks what they have done in sweeps. */
  settleClocks(): void {
    const { u32 } = this.engine.arena;
    const { warps } = this;
    for (let i = 0; i < warps.length; i++) {
      const at = (this.entryOf(i) + SWEPT.instructions) >>> 2;
      warps[i].clock += CLOCKS_PER_INSTRUCTION * u32[at];
      u32[at] = 0;
    }
  }

  release(): void {
    this.engine.arena.release(this.table, this.bytes);
  }

  private get bytes(): number {
    return SWEEP.firstWarp + this.warps.length * SWEPT.bytes;
  }

  private entryOf(warp: number): number {
    return this.table + SWEEP.firstWarp + warp * SWEPT.bytes;
  }

  private caughtUp(): Services {
    const index = Math.min(this.current, this.warps.length - 1);
    if (index !== this.known) this.running.adopt(this.warps[index], this.warps[index].stack.outermost);
    this.known = index;
    return this.services;
  }
}
