/*
 * A block's shared memory exists from its start to its exit. The simulator starts a cluster's blocks at once, and faults
 * on an access to one that has exited. This finds the accesses that only the schedule kept within those bounds.
 */
import {
  type Access,
  type BlockView,
  type BulkCopy,
  type HappensBefore,
  knows,
  type MbarrierUpdate,
  mbarrierChannel,
  type Observer,
  type Position,
  peerHolding,
  threadNumber,
  type VectorClock,
  type WarpView,
} from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import type { Site, Sites } from '../sites.ts';
import type { Actor } from './operations.ts';
import type { AsyncReporter } from './reporter.ts';

/** The last access that a thread made to another block at one site. */
interface Visit extends Actor {
  readonly address: number;
  /** For an arrival or a copy, the barrier whose phase tells of it. */
  readonly barrier?: number;
}

export class ClusterMemory implements Observer {
  private readonly visits = new WeakMap<BlockView, Map<Site, Map<number, Visit>>>();

  constructor(
    private readonly order: HappensBefore,
    private readonly reporter: AsyncReporter,
    private readonly sites: Sites,
  ) {}

  watches({ launch }: WarpView): boolean {
    return launch.blocksPerCluster > 1;
  }

  /** Generated code leaves every access to another block to the simulator, so none is in a batch. */
  needsLiveState(): boolean {
    return false;
  }

  memoryAccess(access: Access): void {
    const { agent, space, lanes, addresses, instruction } = access;
    if (space !== 'shared' || instruction.kind === 'mbarrier') return;
    for (const lane of lanes) this.visit(agent, lane, access, addresses[lane]);
  }

  bulkCopy(copy: BulkCopy): void {
    const { warp, lanes, target, signal } = copy;
    if (target.block) this.visit(warp, lanes[0], copy, target.runs[0], signal?.address);
  }

  mbarrierUpdate(update: MbarrierUpdate): void {
    const { warp, lanes, address, signal } = update;
    if (!signal) for (const lane of lanes) this.visit(warp, lane, update, address, address);
  }

  blockEnd(block: BlockView): void {
    const bySite = this.visits.get(block);
    if (!bySite) return;
    const clocks = [
      ...new Set(block.warps.flatMap((warp) => this.order.warpOf(warp).allKnowledge.map(({ known }) => known))),
    ];
    for (const visit of [...bySite.values()].flatMap((byThread) => [...byThread.values()])) {
      const { state, lane, time, barrier } = visit;
      const tells = (clock: VectorClock): boolean =>
        knows(clock, threadNumber(state.serial, lane), time) ||
        (barrier !== undefined && knows(clock, mbarrierChannel(barrier), time));
      if (!clocks.some(tells)) this.reporter.outsideLife(visit, block, visit.address, 'exit');
    }
  }

  private visit(warp: WarpView, lane: number, position: Position, address: number, barrier?: number): void {
    const block = peerHolding(warp, address);
    if (!block) return;
    const { order } = this;
    const visit = {
      warp,
      state: order.warpOf(warp),
      lane,
      site: this.sites.at(position),
      address,
      time: order.now,
      barrier,
    };
    if (!this.hasSeenStart(visit, block)) this.reporter.outsideLife(visit, block, address, 'start');
    const bySite = this.visits.get(block) ?? new Map<Site, Map<number, Visit>>();
    const byThread = bySite.get(visit.site) ?? new Map<number, Visit>();
    this.visits.set(block, bySite.set(visit.site, byThread.set(threadNumber(visit.state.serial, lane), visit)));
  }

  /** By a phase of the cluster's barrier, or by anything that one of the block's threads has released. */
  private hasSeenStart({ state, lane }: Actor, block: BlockView): boolean {
    if (block.cluster.barrier.phase > 0) return true;
    const { known } = state.knowledge(lane);
    const { first } = this.order.blockOf(block);
    const { started } = state.block.launch;
    return block.warps.some((warp) =>
      lanesOf(warp.lanes).some((other) => knows(known, threadNumber(first + warp.index, other), started)),
    );
  }
}
