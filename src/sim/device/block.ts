import type { Digest } from '../../support/digest.ts';
import { CONTROL } from '../engine/control.ts';
import { type BarrierWait, type Position, removeFrom } from '../engine/splits.ts';
import type { BlockView, LaunchView } from '../events/views.ts';
import { initialRegisters, RegisterPool } from '../pipeline/register-pool.ts';
import { Warpgroups } from '../pipeline/warpgroups.ts';
import { Cluster } from './cluster.ts';
import { coordinates } from './dim3.ts';
import type { Launch } from './launch.ts';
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
export class Block implements BlockView {
  liveWarps: number;
  /** The physical address of its shared memory. */
  readonly sharedStart: number;
  /** The values of BLOCK_SPECIALS. */
  readonly specials: number[];
  /** Those that some warp has arrived at. */
  readonly barriers: Barrier[] = [];
  /** In a cluster, where a warp of it last came to one of them. */
  lastBarrier: Position | undefined = undefined;
  private ownWarps: readonly Warp[] | undefined = undefined;
  private isOffered = false;
  // Few kernels use these, so each is made when it is first asked for.
  private ownWarpgroups: Warpgroups | undefined = undefined;
  private ownRegisterPool: RegisterPool | undefined = undefined;

  constructor(
    readonly launch: Launch,
    readonly index: number,
    readonly multiprocessor: number,
    private ownCluster?: Cluster,
  ) {
    ownCluster?.blocks.push(this);
    const { arena } = launch.gpu.process;
    const [x, y, z] = coordinates(index, launch.request.grid);
    this.specials = [x, y, z, multiprocessor];
    this.sharedStart = launch.sharedFootprint > 0 ? arena.allocate(launch.sharedFootprint) : CONTROL.sink;
    this.liveWarps = launch.warpsPerBlock;
  }

  get warps(): readonly Warp[] {
    return this.ownWarps ?? this.makeWarps();
  }

  /** Makes it look to its warps like another block of the launch, which has just started. */
  standFor(index: number): void {
    const { launch, specials, sharedStart } = this;
    [specials[0], specials[1], specials[2]] = coordinates(index, launch.request.grid);
    if (launch.sharedFootprint > 0)
      launch.gpu.process.arena.u8.fill(0, sharedStart, sharedStart + launch.sharedFootprint);
    this.liveWarps = launch.warpsPerBlock;
  }

  /** For when the scheduler takes all its warps at once. */
  markOffered(): void {
    this.isOffered = true;
    if (this.ownWarps) for (const warp of this.ownWarps) warp.offered = true;
  }

  get cluster(): Cluster {
    if (!this.ownCluster) {
      this.ownCluster = new Cluster();
      this.ownCluster.blocks.push(this);
    }
    return this.ownCluster;
  }

  get warpgroups(): Warpgroups {
    this.ownWarpgroups ??= new Warpgroups(this.warps.length);
    return this.ownWarpgroups;
  }

  /** There is none if `setmaxnreg` does nothing in this kernel. */
  get registerPool(): RegisterPool | undefined {
    const initial = this.ownRegisterPool ? undefined : initialRegisters(this.launch);
    if (initial) this.ownRegisterPool = new RegisterPool(initial, this.warps.length);
    return this.ownRegisterPool;
  }

  /** Adds what its pipelines keep outside memory. */
  digestPipelines(digest: Digest): void {
    this.ownCluster?.barrier.digest(digest, this.warps);
    this.ownWarpgroups?.digest(digest);
    this.ownRegisterPool?.digest(digest);
  }

  describe(): string {
    return describeBlock(this.launch, this.index);
  }

  /** How many warps must wait at a barrier to open it. Exited warps are not needed. */
  warpsNeededAt(wait: BarrierWait): number {
    return this.warpsExpectedAt(wait) - (this.barrier(wait.id)?.passed ?? 0);
  }

  arrive(warp: Warp, wait: BarrierWait): void {
    const { machine } = this.launch.gpu.process;
    let barrier = this.barrier(wait.id);
    if (!barrier) {
      barrier = { wait, waiting: [], passed: 0, votes: 0 };
      this.barriers.push(barrier);
    }
    if (this.ownCluster) this.lastBarrier = warp.splits.find((split) => split.wait === wait);
    const observers = machine.events.barrierArrive;
    for (let i = 0; i < observers.length; i++) observers[i].barrierArrive(warp, wait);
    if (wait.instruction.mode === 'arrive') {
      barrier.passed++;
      warp.leaveBarrier(0);
    } else {
      if (wait.instruction.dest) barrier.votes += warp.votes;
      barrier.waiting.push(warp);
    }
    if (this.isComplete(barrier)) this.open(barrier);
    if (wait.instruction.mode === 'arrive') machine.offer(warp, 'ready');
  }

  /** For warps whose arrival observers have heard of, and who are not all that it needs. */
  adopt(waiting: Warp[], wait: BarrierWait): void {
    this.barriers.push({ wait, waiting, passed: 0, votes: 0 });
  }

  warpExited(): void {
    this.liveWarps--;
    if (this.barriers.length > 0)
      for (const barrier of [...this.barriers]) if (this.isComplete(barrier)) this.open(barrier);
    if (this.liveWarps === 0) this.launch.gpu.finishBlock(this);
  }

  release(): void {
    const { launch } = this;
    if (launch.sharedFootprint > 0) launch.gpu.process.arena.release(this.sharedStart, launch.sharedFootprint);
  }

  private makeWarps(): readonly Warp[] {
    const reconvergence = RECONVERGENCE[this.launch.gpu.device.reconvergence];
    const warps = new Array<Warp>(this.launch.warpsPerBlock);
    for (let i = 0; i < warps.length; i++) {
      warps[i] = new Warp(this, i, reconvergence);
      warps[i].offered = this.isOffered;
    }
    this.ownWarps = warps;
    return warps;
  }

  private barrier(id: number): Barrier | undefined {
    const { barriers } = this;
    for (let i = 0; i < barriers.length; i++) if (barriers[i].wait.id === id) return barriers[i];
    return undefined;
  }

  private isComplete({ wait, waiting, passed }: Barrier): boolean {
    return waiting.length + passed >= this.warpsExpectedAt(wait);
  }

  private warpsExpectedAt({ threads }: BarrierWait): number {
    return threads === 0 ? this.liveWarps : Math.ceil(threads / this.launch.gpu.device.lanes);
  }

  private open(barrier: Barrier): void {
    const { wait, waiting, votes } = barrier;
    const { machine } = this.launch.gpu.process;
    removeFrom(this.barriers, barrier);
    for (const observer of machine.events.barrierOpen) observer.barrierOpen(this, wait.id, waiting);
    for (let i = 0; i < waiting.length; i++) waiting[i].leaveBarrier(votes);
    machine.release(waiting);
  }
}

/** "block 3", "block (3, 1, 0)" or "block 3 of rank 1". */
export function describeBlock({ request, gpu, blockCount }: LaunchView, index: number): string {
  const place = request.grid[0] === blockCount ? index : `(${coordinates(index, request.grid).join(', ')})`;
  const device = gpu.process.gpus.length > 1 ? ` on device ${gpu.index}` : '';
  return `block ${place}${device}${gpu.process.ranks > 1 ? ` of rank ${gpu.process.rank}` : ''}`;
}
