/*
 * The order that pipelines add to happens-before.
 *
 * A barrier with phases differs from a flag: a wait acquires what was released up to the end of the phase that it saw,
 * and nothing of the one that is open. An asynchronous operation is no part of its thread's program order. It is done
 * on a *channel*, which is a thread number that no real thread has: one for each mbarrier, and one for each warpgroup.
 * A wait learns of its channel up to some time, and barriers and flags pass that on as they do all knowledge. So
 * whether a thread may touch an operation's bytes is one look-up in its clock.
 */
import { WARPGROUP_WARPS } from '../../../isa/matrix.ts';
import { instructionAt } from '../../engine/splits.ts';
import type { Observer } from '../../events/observer.ts';
import type {
  AsyncSignal,
  MbarrierTest,
  MbarrierUpdate,
  PipelineStep,
  WarpAction,
  WarpgroupProduct,
} from '../../events/pipeline.ts';
import type { BlockView, WarpView } from '../../events/views.ts';
import { clockOf, join, MAX_THREADS, type VectorClock } from './clock.ts';
import { learn } from './knowledge.ts';
import type { HappensBefore } from './order.ts';
import { SCOPE } from './scopes.ts';

/** When an asynchronous operation was done. */
export interface Completion {
  readonly channel: number;
  readonly time: number;
}

class Phases {
  /** All that has been released, and the part of it up to the end of the last phase. */
  released: VectorClock;
  completed: VectorClock;
  count = 0;
}

/** One `wgmma` of a warpgroup. */
interface Product {
  /** Of its first issue. */
  readonly time: number;
  /** What its warps had done when they issued it. They all have by the time that one sees it done. */
  before: VectorClock;
}

/** A wait covers one of the latest products, so the clocks of older ones are let go. */
const PRODUCTS_KEPT = 1024;

interface BlockOrder {
  readonly mbarriers: Map<number, Phases>;
  /** By warpgroup. */
  readonly products: Product[][];
}

/** Physical addresses have 32 bits, and no two barriers or blocks have the same one at once. */
const FIRST_CHANNEL = MAX_THREADS - 2 ** 33;
export const mbarrierChannel = (address: number): number => FIRST_CHANNEL + address;
const warpgroupChannel = (warp: WarpView): number => FIRST_CHANNEL + 2 ** 32 + warp.sharedStart + groupOf(warp);
const groupOf = ({ index }: WarpView): number => Math.floor(index / WARPGROUP_WARPS);

const isRelaxed = (action: WarpAction): boolean => {
  const instruction = instructionAt(action);
  return instruction.kind === 'mbarrier' && instruction.relaxed === true;
};

export class PipelineOrder implements Observer {
  private readonly blocks = new WeakMap<BlockView, BlockOrder>();
  private readonly clusters = new WeakMap<object, Phases>();
  /** What each signal's thread had done when it started the operation. */
  private readonly signals = new WeakMap<AsyncSignal, VectorClock>();

  constructor(private readonly order: HappensBefore) {}

  signalQueue(signal: AsyncSignal): void {
    this.signals.set(signal, this.order.snapshotOf(signal.warp, signal.lanes));
  }

  /** CUTLASS arrives at another block's barrier with the default scope, which is the block's, so scopes are not asked. */
  mbarrierUpdate(update: MbarrierUpdate): void {
    const { operation, block, address, signal, endsPhase } = update;
    if (operation === 'init') this.orderOf(block).mbarriers.set(address, new Phases());
    const phases = this.orderOf(block).mbarriers.get(address);
    if (!phases) return;
    if (signal) phases.released = join(this.signals.get(signal), phases.released);
    else if (operation === 'arrive' || operation === 'complete')
      this.release(phases, update, operation === 'complete' || isRelaxed(update));
    if (endsPhase) phases.completed = join(phases.released, clockOf(mbarrierChannel(address), 1, this.order.tick()));
  }

  /** A relaxed test counts too. It is of use only with a fence, which then follows at once. */
  mbarrierTest(test: MbarrierTest): void {
    if (test.passes) this.acquire(test, this.orderOf(test.block).mbarriers.get(test.address)?.completed);
  }

  warpgroupProduct(share: WarpgroupProduct): void {
    const { warp, lanes, index } = share;
    const product = this.productOf(share);
    product.before = join(this.order.snapshotOf(warp, lanes), product.before);
    if (index >= PRODUCTS_KEPT) this.productsOf(warp)[index - PRODUCTS_KEPT].before = undefined;
  }

  completionOf(share: WarpgroupProduct): Completion {
    return { channel: warpgroupChannel(share.warp), time: this.productOf(share).time };
  }

  pipelineStep(step: PipelineStep): void {
    const {
      warp,
      instruction: { operation },
      count,
    } = step;
    const last = operation === 'wgmma.wait' && this.productsOf(warp)[count - 1];
    if (last) this.acquire(step, join(last.before, clockOf(warpgroupChannel(warp), 1, last.time + 1)));
    if (!operation.startsWith('cluster.')) return;
    const { barrier } = warp.block.cluster;
    const phases = this.clusters.get(barrier) ?? new Phases();
    this.clusters.set(barrier, phases);
    if (phases.count < barrier.phase) [phases.completed, phases.count] = [phases.released, barrier.phase];
    if (operation === 'cluster.wait') this.acquire(step, phases.completed);
    else this.release(phases, step, operation === 'cluster.arrive.relaxed');
  }

  /** A relaxed arrival passes on only what came before a fence. */
  private release(phases: Phases, { warp, lanes }: WarpAction, isRelaxed: boolean): void {
    const { order } = this;
    const clocks = isRelaxed
      ? lanes.map((lane) => order.warpOf(warp).knowledge(lane).released[SCOPE.block])
      : [order.snapshotOf(warp, lanes)];
    for (const clock of clocks) phases.released = join(clock, phases.released);
  }

  private acquire({ warp, lanes }: WarpAction, clock: VectorClock): void {
    if (clock) this.order.warpOf(warp).changeKnowledge(lanes, (knowledge) => learn(knowledge, clock));
  }

  private productOf({ warp, index }: WarpgroupProduct): Product {
    const products = this.productsOf(warp);
    products[index] ??= { time: this.order.tick(), before: undefined };
    return products[index];
  }

  private productsOf(warp: WarpView): Product[] {
    const { products } = this.orderOf(warp.block);
    products[groupOf(warp)] ??= [];
    return products[groupOf(warp)];
  }

  private orderOf(block: BlockView): BlockOrder {
    const order = this.blocks.get(block) ?? { mbarriers: new Map(), products: [] };
    this.blocks.set(block, order);
    return order;
  }
}
