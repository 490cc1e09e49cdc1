import {
  type BarrierWait,
  type BlockView,
  type Explanation,
  type Position,
  stackOf,
  type WarpView,
} from '../sim/index.ts';
import { doubleArrival, NOTES } from './barrier-messages.ts';
import { ThreadSet } from './thread-set.ts';

interface DoubleArrival {
  readonly wait: BarrierWait;
  readonly threads: ThreadSet;
  readonly first: Position;
  readonly second: Position;
}

/**
 * Remembers warps that arrive at a barrier twice before it opens, without waiting either time. Some programs mean to, so
 * this is reported only as the cause of a hang.
 */
export class DoubleArrivals {
  /** By barrier id, where each warp has arrived since it last opened. */
  private readonly arrivals = new WeakMap<BlockView, Map<number, Map<WarpView, Position>>>();
  private readonly doubles = new WeakMap<BlockView, DoubleArrival>();

  arrive(warp: WarpView, wait: BarrierWait): void {
    const { block, splits, live } = warp;
    const byId = this.arrivals.get(block) ?? new Map<number, Map<WarpView, Position>>();
    const arrived = byId.get(wait.id) ?? new Map<WarpView, Position>();
    this.arrivals.set(block, byId.set(wait.id, arrived));
    const [first, second] = [arrived.get(warp), splits.find((split) => split.wait) as Position];
    arrived.set(warp, second);
    if (first && !this.doubles.has(block))
      this.doubles.set(block, { wait, threads: ThreadSet.of(warp, live), first, second });
  }

  open(block: BlockView, id: number): void {
    this.arrivals.get(block)?.delete(id);
  }

  explain(block: BlockView): Explanation | undefined {
    const found = this.doubles.get(block);
    if (!found) return undefined;
    const { wait, threads, first, second } = found;
    const history = [
      { text: NOTES.secondArrival(threads, wait.id), stack: stackOf(second) },
      { text: NOTES.firstArrival, stack: stackOf(first) },
    ];
    return { ...doubleArrival(block.launch.kernelName, wait.id, wait.threads), history, notes: [], isLastResort: true };
  }
}
