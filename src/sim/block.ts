import { coordinates } from './dim3.ts';
import type { Launch } from './launch.ts';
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
  barriers: Barrier[] = [];

  constructor(
    readonly launch: Launch,
    readonly index: number,
    readonly multiprocessor: number,
  ) {
    const { device, machine } = launch.gpu;
    this.sharedStart = machine.arena.allocate(launch.sharedFootprint);
    const reconvergence = launch.request.host ? LOCKSTEP : RECONVERGENCE[device.reconvergence];
    this.warps = Array.from(
      { length: launch.warpsPerBlock },
      (_, i) => new Warp(this, i, reconvergence, machine.arena),
    );
    this.liveWarps = this.warps.length;
  }

  describe(): string {
    return describeBlock(this.launch, this.index);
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
      if (wait.step.dest) barrier.votes += warp.votes;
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
    const { barriers } = this;
    for (let i = 0; i < barriers.length; i++) if (barriers[i].wait.id === id) return barriers[i];
    return undefined;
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

/** "the host", or "the cudaMemcpyAsync". */
export function describeHostWork({ request, kernelName, gpu }: Launch): string {
  const who = request.host?.role === 'thread' ? 'the host' : `the ${kernelName}`;
  return gpu.ranks > 1 ? `${who} of rank ${gpu.rank}` : who;
}

/** "block 3", "block (3, 1, 0)" or "block 3 of rank 1". */
export function describeBlock({ request, gpu, blockCount }: Launch, index: number): string {
  const place = request.grid[0] === blockCount ? index : `(${coordinates(index, request.grid).join(', ')})`;
  return `block ${place}${gpu.ranks > 1 ? ` of rank ${gpu.rank}` : ''}`;
}
