import type { Threads } from '../../support/findings.ts';
import { firstLanes, formatLanes, lanesOf, type Mask } from '../../support/masks.ts';
import { CodeAgent, type Reach } from '../engine/code-agent.ts';
import { MAX_LANES } from '../engine/control.ts';
import { splitAt } from '../engine/splits.ts';
import type { Events } from '../events/observer.ts';
import type { WarpView } from '../events/views.ts';
import type { MemorySpace, Region } from '../memory/addresses.ts';
import type { Bounds, BoundsTable } from '../memory/bounds-table.ts';
import type { Residence } from '../memory/global.ts';
import type { Block } from './block.ts';
import type { Launch } from './launch.ts';
import type { Reconvergence } from './reconvergence/model.ts';

const FIRST_LANES = Array.from({ length: MAX_LANES + 1 }, (_, count) => firstLanes(count));

/** The threads of a block that share an instruction stream, 32 or 64 of them on real devices. */
export class Warp extends CodeAgent implements WarpView {
  constructor(
    readonly block: Block,
    readonly index: number,
    reconvergence: Reconvergence,
  ) {
    const { gpu, threadsPerBlock } = block.launch;
    const { lanes } = gpu.device;
    super(gpu.process, FIRST_LANES[Math.min(lanes, threadsPerBlock - index * lanes)], reconvergence);
  }

  get launch(): Launch {
    return this.block.launch;
  }

  get subject(): string {
    return 'A thread';
  }

  get events(): Events {
    return this.process.machine.events;
  }

  get sharedTable(): BoundsTable<Region & Bounds> {
    return this.block.launch.sharedTable;
  }

  get sharedStart(): number {
    return this.block.sharedStart;
  }

  get name(): string {
    return `${this.launch.name}.b${this.block.index}.w${this.index}`;
  }

  get functionName(): string {
    return this.launch.kernelName;
  }

  describe(lanes?: Mask): string {
    const warp = `warp ${this.index} in ${this.block.describe()}`;
    return lanes === undefined ? warp : `${formatLanes(lanes)} of ${warp}`;
  }

  identify(lanes = this.lanes): Threads {
    const { name, launch, block, index, process } = this;
    const place = { kernel: launch.kernelName, launch: launch.index, block: block.index, warp: index };
    return { agent: name, rank: process.rank, ...place, lanes: lanesOf(lanes) };
  }

  reach(space: MemorySpace, residence: Residence | undefined): Reach {
    return space === 'global' && residence === 'host' ? 'forbidden' : 'shared';
  }

  start(): void {
    const { launch, block } = this;
    launch.highestStepped = Math.max(launch.highestStepped, block.index);
    this.specialRegisters = launch.specialRegisters.contextOf(this.index);
    this.stack = this.process.machine.stacks.acquire(launch.routine);
    this.enterKernel();
  }

  /** Starts it again with the frames that it has. */
  restart(): void {
    this.stack.cleared();
    this.enterKernel();
  }

  private enterKernel(): void {
    const { launch } = this;
    this.groups = this.stack.begin(this, launch.routine, launch.arguments);
    const observers = this.events.callEnter;
    for (let i = 0; i < observers.length; i++)
      observers[i].callEnter(this, this.groups[0].splits[0].call, this.stack.lanes);
  }

  endTurn(): void {
    const barrier = this.groups.length > 0 && this.reconvergence.barrierReached(this);
    if (barrier) {
      this.block.arrive(this, barrier);
    } else if (this.live !== 0n) {
      this.process.machine.offer(this, this.spinning ? 'spun' : 'ready');
    } else {
      this.process.machine.stacks.release(this.stack);
      this.block.warpExited();
    }
  }

  /** Ends all its lanes, after a fault in its turn, as if they had returned. */
  abandon(): void {
    const { live } = this;
    this.live = 0n;
    this.groups = [];
    this.spinning = false;
    for (const observer of this.events.lanesExit) observer.lanesExit(this, live);
  }

  /** Lets the lanes at a barrier go on. `votes` is the sum over every warp that took part. */
  leaveBarrier(votes: number): void {
    const { splits } = this;
    const only = splits[0];
    if (splits.length === 1 && only.wait?.kind === 'barrier' && !only.wait.instruction.dest) {
      this.groups[0].splits[0] = splitAt(only.lanes, only.call, only.pc + 1);
    } else {
      this.leaveWithVotes(votes);
    }
  }

  private leaveWithVotes(votes: number): void {
    const waiting = this.splits.filter(({ wait }) => wait?.kind === 'barrier');
    for (const { wait, call, lanes } of waiting) {
      if (wait?.kind !== 'barrier' || !wait.instruction.dest) continue;
      const { mode, dest } = wait.instruction;
      const result = mode === 'count' ? votes : Number(votes > 0 === (mode === 'or'));
      call.frame.fill(dest, BigInt(result), lanesOf(lanes));
    }
    this.resume(waiting);
  }

  /** The sum of the votes of its lanes at a barrier. */
  get votes(): number {
    let votes = 0;
    for (const { splits } of this.groups)
      for (const { wait } of splits) if (wait?.kind === 'barrier') votes += wait.votes;
    return votes;
  }
}
