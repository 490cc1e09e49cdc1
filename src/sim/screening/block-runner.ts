/*
 * Runs a launch's blocks one after another with no scheduler: each warp in turn, up to the next barrier. While all warps
 * stay whole and stop at the same place in the kernel itself, the block's state is one pc, and nothing is allocated.
 */
import { Block } from '../device/block.ts';
import type { Launch } from '../device/launch.ts';
import type { Warp } from '../device/warp.ts';
import { CONTROL, KIND, STOP } from '../engine/control.ts';
import type { Executor, TurnEnd } from '../engine/executor.ts';
import { type BarrierWait, ConvergenceGroup, splitAt } from '../engine/splits.ts';
import type { Sweeper } from '../engine/sweeper.ts';
import type { Machine } from '../machine.ts';
import { DEFAULT_QUANTUM } from '../schedule/round-robin.ts';
import type { ConflictScreen } from './conflicts.ts';
import { Doubt } from './doubt.ts';
import type { KernelTraits } from './traits.ts';

/** A block that takes more warp instructions may never end, and only the watchdog can tell. */
const MAX_BLOCK_INSTRUCTIONS = 30_000_000;
/** In place of the pc at which all warps are. */
const ENDED = -1;
const OUT_OF_STEP = -2;

export class BlockRunner {
  /** It stands for each block in turn, and its warps keep their frames. */
  private block: Block;
  private readonly sweeper: Sweeper;
  /** By the basic block where a stretch begins, the one in which it last ended. */
  private readonly exits: Int32Array;
  /** Whether the sweeper knows the warps' frames as they are. */
  private isDescribed = false;
  private limit = 0;
  /** Whether an observer follows each warp's basic blocks, and so must hear of every barrier, and needs new warps. */
  private readonly isFollowed: boolean;

  constructor(
    private readonly machine: Machine,
    private readonly executor: Executor,
    private readonly conflicts: ConflictScreen,
    private readonly launch: Launch,
    private readonly traits: KernelTraits,
  ) {
    this.block = new Block(launch, 0, 0);
    this.sweeper = executor.sweeperOf(this.block.warps);
    this.exits = new Int32Array(launch.routine.basicBlockCount).fill(-1);
    this.isFollowed = machine.events.watches.some((it) => 'screens' in it && it.watches(this.block.warps[0]));
  }

  /** Gives its warps, which have ended. */
  run(index: number): readonly Warp[] {
    this.begin(index);
    try {
      for (let pc = this.isFollowed ? this.materialise(0) : 0; pc !== ENDED; this.conflicts.endPhase()) {
        pc = pc === OUT_OF_STEP ? this.finishPhase(0) : this.runInStep(pc);
        const isQuiet = pc > 0 && this.traits.cannotRaceInSharedFrom(pc);
        this.machine.arena.i32[CONTROL.sharedFacts >> 2] = isQuiet ? KIND.readOnly : 0;
        if (this.executor.counters.warpInstructions > this.limit) throw new Doubt();
      }
    } catch (error) {
      this.machine.arena.i32[CONTROL.sharedFacts >> 2] = 0;
      for (const warp of this.block.warps) if (warp.traced) warp.abandon();
      throw error;
    }
    this.conflicts.endBlock();
    this.sweeper.settleClocks();
    return this.block.warps;
  }

  release(): void {
    this.sweeper.release();
    this.releaseBlock();
  }

  private releaseBlock(): void {
    for (const { stack } of this.block.warps) this.machine.stacks.release(stack);
    this.block.release();
  }

  private begin(index: number): void {
    if (this.isFollowed) {
      this.releaseBlock();
      this.block = new Block(this.launch, index, 0);
    }
    const { block, executor } = this;
    const { blockStart } = this.machine.events;
    block.standFor(index);
    for (let i = 0; i < blockStart.length; i++) blockStart[i].blockStart(block);
    const { warps } = block;
    for (let i = 0; i < warps.length; i++) {
      const warp = warps[i];
      warp.live = warp.lanes;
      warp.clock = 0;
      if (!warp.hasStarted) warp.start();
      else if (this.traits.needsFreshFrames) warp.restart();
    }
    executor.entrance.bindBlock(block);
    this.limit = executor.counters.warpInstructions + MAX_BLOCK_INSTRUCTIONS;
  }

  /** These two take the block to its next barrier and open that. They give the pc at which it then is. */
  private runInStep(start: number): number {
    const { sweeper, exits } = this;
    const { warps } = this.block;
    const { routine } = this.launch;
    if (!this.isDescribed) sweeper.describeWarps();
    this.isDescribed = true;
    const from = routine.basicBlockAt(start);
    let stop = sweeper.sweep(0, from, exits[from]);
    if (sweeper.current === 0) {
      const isInStep = stop === STOP.instruction && !warps[0].traced && this.isAtBarrierOrEnd;
      if (!isInStep) return this.fallOutOfStep(start, OUT_OF_STEP, 0, stop);
      exits[from] = this.machine.arena.i32[CONTROL.basicBlock >> 2];
      if (warps.length === 1) return this.pcAfter(exits[from]);
      stop = sweeper.sweep(1, from, exits[from]);
    }
    const end = this.pcAfter(exits[from]);
    return sweeper.current === warps.length ? end : this.fallOutOfStep(start, end, sweeper.current, stop);
  }

  /** From the warp `first` on. Those before it have ended, or wait. */
  private finishPhase(first: number): number {
    const { block } = this;
    for (let i = first; i < block.warps.length; i++) {
      this.conflicts.beginWarp(i);
      this.finishWarp(block.warps[i]);
    }
    const waiting = block.warps.filter(({ live }) => live !== 0n);
    if (waiting.length === 0) return ENDED;
    block.liveWarps = waiting.length;
    this.open(waiting);
    const [{ pc }] = waiting[0].splits;
    const isThere = ({ splits, lanes }: Warp): boolean =>
      splits[0]?.lanes === lanes && splits[0].pc === pc && splits[0].call.depth === 0;
    return !this.isFollowed && block.warps.every(isThere) ? pc : OUT_OF_STEP;
  }

  /** For a warp that has left generated code at an instruction. */
  private get isAtBarrierOrEnd(): boolean {
    const { i32 } = this.machine.arena;
    const isWhole = (i32[CONTROL.parkedCount >> 2] | i32[CONTROL.depth >> 2]) === 0;
    return isWhole && this.pcAfter(i32[CONTROL.basicBlock >> 2]) !== OUT_OF_STEP;
  }

  private pcAfter(basicBlock: number): number {
    const { routine } = this.launch;
    const pc = routine.basicBlockStarts[basicBlock + 1] - 1;
    if (routine.plainBarrierAt(pc)) return pc + 1;
    const { kind } = routine.code[pc];
    return kind === 'return' || kind === 'exit' ? ENDED : OUT_OF_STEP;
  }

  /** The warps before `current` have come to `end`, and that one has just left generated code. */
  private fallOutOfStep(start: number, end: number, current: number, stop: STOP): number {
    const { warps } = this.block;
    this.materialise(start);
    for (const warp of warps.slice(0, current)) {
      const [group] = warp.groups;
      const [{ lanes, call }] = group.splits;
      if (end === ENDED) [warp.live, warp.groups] = [0n, []];
      else group.restart(splitAt(lanes, call, end - 1, this.launch.routine.plainBarrierAt(end - 1)));
    }
    const warp = warps[current];
    const [group] = warp.groups;
    group.splits.pop();
    this.check(this.executor.finishTurn(warp, group, stop));
    this.finishWarp(warp);
    return this.finishPhase(current + 1);
  }

  /** Gives the warps their splits. */
  private materialise(pc: number): number {
    this.isDescribed = false;
    for (const warp of this.block.warps)
      warp.groups = [new ConvergenceGroup([splitAt(warp.lanes, warp.stack.outermost, pc)])];
    return OUT_OF_STEP;
  }

  private finishWarp(warp: Warp): void {
    while (warp.groups.length > 0 && !warp.reconvergence.barrierReached(warp)) {
      const group = warp.reconvergence.beginTurn(warp, this.machine.scheduler);
      if (!group) throw new Doubt();
      this.check(this.executor.advance(warp, group, DEFAULT_QUANTUM));
    }
  }

  private check(end: TurnEnd): void {
    if (end === 'spun' || this.executor.counters.warpInstructions > this.limit) throw new Doubt();
  }

  private open(waiting: readonly Warp[]): void {
    const { barrierArrive, barrierOpen } = this.machine.events;
    const { instruction, id } = waiting[0].reconvergence.barrierReached(waiting[0]) as BarrierWait;
    let votes = 0;
    for (const warp of waiting) {
      const [{ wait }, other] = warp.splits;
      const isAlike = wait?.kind === 'barrier' && wait.instruction === instruction && wait.id === id;
      if (other || !isAlike || wait.threads !== 0) throw new Doubt();
      for (const observer of barrierArrive) observer.barrierArrive(warp, wait);
      votes += wait.votes;
    }
    for (const observer of barrierOpen) observer.barrierOpen(this.block, id, waiting);
    for (const warp of waiting) warp.leaveBarrier(votes);
  }
}
