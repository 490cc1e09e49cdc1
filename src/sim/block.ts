import type { SpecialRegister } from '../isa/instructions.ts';
import { coordinates, type Launch } from './launch.ts';
import type { BarrierWait } from './paths.ts';
import { INDEPENDENT } from './reconvergence/independent.ts';
import { LOCKSTEP } from './reconvergence/lockstep.ts';
import { Warp } from './warp.ts';

const RECONVERGENCE = { lockstep: LOCKSTEP, independent: INDEPENDENT };

/** A barrier counts warps. When a warp has arrived is for its reconvergence model to say. */
interface Barrier {
  readonly wait: BarrierWait;
  readonly waiting: Warp[];
  /** Warps that arrived without waiting. */
  passed: number;
  votes: number;
}

/** A resident block: its warps, its shared memory and its barriers. */
export class Block {
  readonly warps: readonly Warp[];
  liveWarps: number;
  /** The physical address of its shared memory. */
  readonly sharedStart: number;
  /** Those that some warp has arrived at. */
  private barriers: Barrier[] = [];

  constructor(
    readonly launch: Launch,
    readonly index: number,
    readonly multiprocessor: number,
  ) {
    const { device, machine } = launch.gpu;
    this.sharedStart = machine.arena.allocate(launch.sharedFootprint);
    const reconvergence = RECONVERGENCE[device.reconvergence];
    this.warps = Array.from(
      { length: launch.warpsPerBlock },
      (_, i) => new Warp(this, i, reconvergence, machine.arena),
    );
    this.liveWarps = this.warps.length;
  }

  /** "block 3", "block (3, 1, 0)" or "block 3 of rank 1". */
  describe(): string {
    const { request, gpu, blockCount } = this.launch;
    const place = request.grid[0] === blockCount ? this.index : `(${coordinates(this.index, request.grid).join(', ')})`;
    return `block ${place}${gpu.ranks > 1 ? ` of rank ${gpu.rank}` : ''}`;
  }

  /** @param wordOf gives the index of a special register's word in the arena, or of its first lane's. */
  writeSpecialRegisters(warp: number, wordOf: (name: SpecialRegister) => number): void {
    const { gpu, request, dimensions } = this.launch;
    const { lanes, multiprocessors } = gpu.device;
    const { u32 } = gpu.machine.arena;
    u32.set(request.block, wordOf('ntid.x'));
    u32.set(request.grid, wordOf('nctaid.x'));
    u32.set(coordinates(this.index, request.grid), wordOf('ctaid.x'));
    u32[wordOf('warpid')] = warp;
    u32[wordOf('warpsize')] = lanes;
    u32[wordOf('smid')] = this.multiprocessor;
    u32[wordOf('nsmid')] = multiprocessors;
    u32[wordOf('dynamicshared')] = request.dynamicShared ?? 0;
    u32[wordOf('workdim')] = dimensions;
    u32[wordOf('rank')] = gpu.rank;
    u32[wordOf('nranks')] = gpu.ranks;
    const [xs, ys, zs, ids] = [wordOf('tid.x'), wordOf('tid.y'), wordOf('tid.z'), wordOf('laneid')];
    const [width, height] = request.block;
    for (let lane = 0, thread = warp * lanes; lane < lanes; lane++, thread++) {
      u32[xs + lane] = thread % width;
      u32[ys + lane] = ((thread / width) | 0) % height;
      u32[zs + lane] = thread / (width * height);
      u32[ids + lane] = lane;
    }
  }

  /** How many warps must wait at a barrier to open it. Exited warps are not needed. */
  warpsNeededAt({ id, threads }: BarrierWait): number {
    const expected = threads === 0 ? this.liveWarps : Math.ceil(threads / this.launch.gpu.device.lanes);
    return expected - (this.barrier(id)?.passed ?? 0);
  }

  arrive(warp: Warp, wait: BarrierWait): void {
    const { machine } = this.launch.gpu;
    let barrier = this.barrier(wait.id);
    if (!barrier) {
      barrier = { wait, waiting: [], passed: 0, votes: 0 };
      this.barriers.push(barrier);
    }
    for (const observer of machine.events.barrierArrive) observer.barrierArrive(warp, wait);
    if (wait.step.mode === 'arrive') {
      barrier.passed++;
      warp.leaveBarrier(0);
    } else {
      barrier.votes += warp.votes;
      barrier.waiting.push(warp);
    }
    this.openIfComplete(barrier);
  }

  warpExited(): void {
    this.liveWarps--;
    for (const barrier of this.barriers) this.openIfComplete(barrier);
  }

  release(): void {
    this.launch.gpu.machine.arena.release(this.sharedStart, this.launch.sharedFootprint);
  }

  private barrier(id: number): Barrier | undefined {
    return this.barriers.find(({ wait }) => wait.id === id);
  }

  private openIfComplete({ wait, waiting, votes }: Barrier): void {
    if (waiting.length < this.warpsNeededAt(wait)) return;
    const { machine } = this.launch.gpu;
    this.barriers = this.barriers.filter((other) => other.wait !== wait);
    for (const observer of machine.events.barrierOpen) observer.barrierOpen(this, wait.id, waiting);
    for (const warp of waiting) {
      warp.leaveBarrier(votes);
      machine.offer(warp);
    }
  }
}
