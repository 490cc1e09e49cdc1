import type { Bundle } from '../backend/bundles.ts';
import type { AsyncStep, GroupKind } from '../backend/tensor.ts';
import type { CostTable } from '../costs/table.ts';
import { STALL } from '../profile.ts';
import { FIRES, PLACE, PLACE_MASK, VALUE_SHIFT, type WarpTrace } from '../trace.ts';
import type { LoadStoreUnit } from './load-store.ts';
import type { WarpScheduler } from './multiprocessor.ts';

/** No wait leaves this many groups in flight. */
const MAX_GROUPS = 64;

/** Groups end in order, so each has the time when it and all before it are done. */
class Groups {
  /** When everything so far is done. */
  done = 0;
  private readonly committed: number[] = [];

  add(time: number): void {
    this.done = Math.max(this.done, time);
  }

  commit(): void {
    if (this.committed.push(this.done) > MAX_GROUPS) this.committed.shift();
  }

  doneBut(pending: number): number {
    return this.committed.at(-1 - pending) ?? 0;
  }
}

/** The work that one warp has started and not waited for. */
export class AsyncWork {
  readonly groups: Readonly<Record<GroupKind, Groups>> = {
    copies: new Groups(),
    bulk: new Groups(),
    products: new Groups(),
  };

  constructor(
    private readonly costs: CostTable,
    private readonly scheduler: WarpScheduler,
    private readonly loadStore: LoadStoreUnit,
    private readonly trace: WarpTrace,
  ) {}

  /** Returns the cycles for which the bundle's first instruction holds the warp up. */
  issue({ action, line }: Bundle, slot: number, start: number): number {
    const step = action?.step as AsyncStep;
    const stall = Math.max(0, this.resumption(step, slot, start) - start);
    line.stalls[reasonFor(step)] += stall;
    return stall;
  }

  private resumption(step: AsyncStep, slot: number, start: number): number {
    const { costs, groups, trace } = this;
    switch (step.kind) {
      case 'product': {
        const free = this.scheduler.holdTensorCore(start, step.busy);
        groups.products.add(free + step.latency);
        return free - step.busy - costs.warpgroup.queue;
      }
      case 'bulk': {
        const isMade = (slot & PLACE_MASK) === PLACE.global;
        const issued = start + (isMade ? costs.bulk.issue : 0);
        const done = isMade
          ? this.loadStore.bulkCopy(step, trace.words, trace.head + (slot >>> VALUE_SHIFT), start)
          : start;
        if (slot & FIRES) trace.takeSignal().fire(done);
        else groups.bulk.add(done);
        return issued;
      }
      case 'signal':
        if (slot & FIRES)
          trace.takeSignal().fire(Math.max(start, step.followsCopies ? groups.copies.done : 0) + step.latency);
        return start;
      case 'group':
        if (step.commits) groups[step.of].commit();
        return step.pending === undefined ? start : groups[step.of].doneBut(step.pending);
      case 'pause':
        return start + step.cycles;
    }
  }
}

function reasonFor(step: AsyncStep): number {
  if (step.kind === 'group') return step.of === 'products' ? STALL.dependency : STALL.globalMemory;
  return step.kind === 'product' ? STALL.contention : step.kind === 'bulk' ? STALL.memoryQueue : STALL.fence;
}
