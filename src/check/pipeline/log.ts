/* What each barrier and each warp has done lately. Nothing is judged from it: it supplies the lines and names in reports. */
import {
  type AsyncSignal,
  type BarrierWait,
  type BlockView,
  describeOffset,
  type MbarrierPlace,
  type MbarrierState,
  type MbarrierTest,
  type MbarrierUpdate,
  type Observer,
  type PipelineStep,
  type Position,
  type WarpAction,
  type WarpgroupProduct,
  type WarpView,
} from '../../sim/index.ts';
import type { Site, Sites } from '../sites.ts';

/** What one warp has given a phase at one site. */
export interface Contribution {
  readonly warp: WarpView;
  readonly site: Site;
  /** Those of its first update. */
  readonly lanes: readonly number[];
  arrivals: number;
  expectedBytes: number;
  completedBytes: number;
}

export class BarrierRecord {
  /** How many phases have ended. */
  phase = 0;
  current: Contribution[] = [];
  previous: Contribution[] = [];
  /** For each warp, its last wait that passed, with the phase that was open and its own last arrival then. */
  readonly seen = new Map<WarpView, { phase: number; test: MbarrierTest; arrival?: MbarrierUpdate }>();
  /** The first wait that passed again in a later round, though no phase had ended. */
  repeatedWait?: MbarrierTest;
  /** In this phase, the last copy that a thread sent to another barrier just after it told this one to expect bytes. */
  strayCopy?: AsyncSignal;

  constructor(
    readonly init: MbarrierUpdate,
    public state: MbarrierState,
  ) {}

  total(field: 'arrivals' | 'expectedBytes' | 'completedBytes', phase = this.current): number {
    return phase.reduce((sum, contribution) => sum + contribution[field], 0);
  }
}

export interface WarpRecord {
  wait?: MbarrierTest;
  arrival?: MbarrierUpdate;
  /** Its last ordinary fence, and its last barrier of the block. */
  fence?: Position;
  barrier?: Position;
  product?: WarpgroupProduct;
  productWait?: PipelineStep;
  registers?: PipelineStep;
  clusterArrival?: PipelineStep;
}

const MBARRIER_BYTES = 8;

export class PipelineLog implements Observer {
  private readonly barriers = new WeakMap<BlockView, Map<number, BarrierRecord>>();
  private readonly warps = new WeakMap<WarpView, WarpRecord>();

  constructor(
    private readonly sites: Sites,
    private readonly onUninitialised: (action: WarpAction & MbarrierPlace) => void,
  ) {}

  barrierAt({ block, address }: MbarrierPlace): BarrierRecord | undefined {
    return this.barriers.get(block)?.get(address);
  }

  barriersIn(block: BlockView): BarrierRecord[] {
    return [...(this.barriers.get(block)?.values() ?? [])];
  }

  /** On any of a block's barriers. */
  repeatedWaitIn(block: BlockView): MbarrierTest | undefined {
    return this.barriersIn(block).find((record) => record.repeatedWait)?.repeatedWait;
  }

  of(warp: WarpView): WarpRecord {
    let record = this.warps.get(warp);
    if (!record) {
      record = {};
      this.warps.set(warp, record);
    }
    return record;
  }

  /** "full[2]". PTX has no type for an array, but one that holds only barriers is still shown as such. */
  nameOf({ block, address }: MbarrierPlace): string {
    const at = address - block.sharedStart;
    const region = block.launch.sharedTable.entries.find(
      (entry) => entry && at >= entry.start && at < entry.start + entry.size,
    );
    if (!region) return 'a barrier';
    const first = block.sharedStart + region.start;
    const inside = [...(this.barriers.get(block)?.keys() ?? [])].filter(
      (other) => other >= first && other < first + region.size,
    );
    const isArray = inside.length > 1 && inside.length * MBARRIER_BYTES === region.size;
    return describeOffset(
      isArray ? { ...region, elementSize: MBARRIER_BYTES } : region,
      at - region.start,
      MBARRIER_BYTES,
    );
  }

  mbarrierUpdate(update: MbarrierUpdate): void {
    const { operation, block, address, warp, lanes, state, signal, arrivals, bytes } = update;
    if (operation === 'init' && state) {
      this.barriers.set(block, (this.barriers.get(block) ?? new Map()).set(address, new BarrierRecord(update, state)));
      return;
    }
    // A pipeline may be torn down with copies under way that nobody needs.
    if (!state && operation !== 'inval' && !signal?.arrivals) this.onUninitialised(update);
    const record = this.barrierAt(update);
    if (operation === 'inval') this.barriers.get(block)?.delete(address);
    if (!record || !state) return;
    if (!signal) this.of(warp).arrival = update;
    const site = this.sites.at(update);
    let share = record.current.find((other) => other.warp === warp && other.site === site);
    if (!share) {
      share = { warp, site, lanes, arrivals: 0, expectedBytes: 0, completedBytes: 0 };
      record.current.push(share);
    }
    share.arrivals += arrivals;
    share[operation === 'complete' ? 'completedBytes' : 'expectedBytes'] += bytes;
    record.state = state;
    if (update.endsPhase)
      Object.assign(record, { previous: record.current, current: [], phase: record.phase + 1, strayCopy: undefined });
  }

  signalQueue(signal: AsyncSignal): void {
    const { arrival } = this.of(signal.warp);
    const isStray = arrival?.block === signal.block && arrival.bytes > 0 && arrival.address !== signal.address;
    const record = isStray && this.barrierAt(arrival);
    if (record) record.strayCopy = signal;
  }

  mbarrierTest(test: MbarrierTest): void {
    if (!test.passes) return;
    const record = this.barrierAt(test);
    if (!test.isInitialised) this.onUninitialised(test);
    const own = this.of(test.warp);
    own.wait = test;
    if (!record) return;
    const last = record.seen.get(test.warp);
    const isAgain = last?.phase === record.phase && last.test.lanes[0] === test.lanes[0];
    // By line, as the rounds may be unrolled.
    if (isAgain && last.arrival !== own.arrival && this.sites.at(last.test).lines === this.sites.at(test).lines)
      record.repeatedWait ??= test;
    record.seen.set(test.warp, { phase: record.phase, test, arrival: own.arrival });
  }

  warpgroupProduct(product: WarpgroupProduct): void {
    this.of(product.warp).product = product;
  }

  pipelineStep(step: PipelineStep): void {
    const { operation } = step.instruction;
    if (operation === 'wgmma.wait') this.of(step.warp).productWait = step;
    else if (operation.startsWith('setmaxnreg')) this.of(step.warp).registers = step;
    else if (operation.startsWith('cluster.arrive')) this.of(step.warp).clusterArrival = step;
  }

  fence(warp: WarpView, _lanes: readonly number[], { ordering }: { ordering: string }, position: Position): void {
    if (ordering !== 'relaxed') this.of(warp).fence = position;
  }

  barrierArrive(warp: WarpView, wait: BarrierWait): void {
    this.of(warp).barrier = warp.splits.find((split) => split.wait === wait);
  }
}
