import type { Atomicity } from '../../isa/instructions.ts';
import type {
  AgentView,
  BarrierWait,
  BlockView,
  HostCodeView,
  LaunchView,
  Position,
  WarpSplit,
  WarpView,
} from '../../sim/index.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import type { ConflictFinder } from './finder.ts';
import { PrivateRuntimes } from './runtimes.ts';

/** The half of the race checker that hands each synchronising event to the orders that it counts in. */
export class Synchronization {
  /** The user's, and then the private runtimes' if there are any. */
  protected readonly finders: ConflictFinder[] = [];
  protected readonly runtimes = new PrivateRuntimes();

  launchStart(launch: LaunchView): void {
    for (const { order } of this.finders) order.launchStart(launch);
  }

  launchEnd(launch: LaunchView): void {
    for (const { order } of this.finders) order.launchEnd(launch);
  }

  hostStart(agent: HostCodeView): void {
    for (const { order } of this.finders) order.hostStart(agent);
  }

  hostEnd(agent: HostCodeView): void {
    for (const { order } of this.finders) order.hostEnd(agent);
  }

  blockStart(block: BlockView): void {
    for (const { order } of this.finders) order.blockStart(block);
  }

  blockEnd(block: BlockView): void {
    for (const finder of this.finders) finder.blockEnd(block);
  }

  precede(earlier: object, later: object): void {
    for (const { order } of this.finders) order.precede(earlier, later);
  }

  barrierArrive(warp: WarpView, wait: BarrierWait): void {
    for (const { order } of this.finders) order.barrierArrive(warp, wait);
  }

  barrierOpen(block: BlockView, id: number, warps: readonly WarpView[]): void {
    for (const { order } of this.finders) order.barrierOpen(block, id, warps);
  }

  laneOperation(agent: AgentView, splits: readonly WarpSplit[]): void {
    this.finders[1]?.order.laneOperation(agent, splits);
    if (!this.runtimes.ownsInstructionAt(splits[0])) this.finders[0].order.laneOperation(agent, splits);
  }

  fence(agent: AgentView, lanes: readonly number[], atomic: Atomicity, position: Position): void {
    for (const { order, locks } of this.finders.slice(Number(this.runtimes.ownsInstructionAt(position)))) {
      order.fence(agent, lanes, atomic);
      if (locks.isInUse) locks.fence(order.warpOf(agent), lanes, atomic, order.now);
    }
  }

  lanesExit(agent: AgentView, lanes: Mask): void {
    for (const { order, locks } of this.finders) if (locks.isInUse) locks.exit(order.warpOf(agent), lanesOf(lanes));
  }
}
