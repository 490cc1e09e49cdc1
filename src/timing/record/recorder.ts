import {
  type Access,
  type Allocation,
  type BarrierWait,
  type BlockView,
  type Call,
  type GpuView,
  MAX_LANES,
  type Routine,
  type WarpView,
} from '../../sim/index.ts';
import { type CompiledRegion, RoutinePlan } from '../backend/plan.ts';
import { withCosts } from '../costs/index.ts';
import type { CostTable } from '../costs/table.ts';
import type { Profile } from '../profile.ts';
import { MARK, WarpTrace } from '../trace.ts';
import { AccessRecorder } from './accesses.ts';
import { PipelineRecorder } from './pipelines.ts';
import { Polls } from './polls.ts';
import { TraceWriter } from './writer.ts';

/** CUDA's `__nanosleep` lasts a millisecond at most. */
const LONGEST_SLEEP_NANOSECONDS = 1_000_000;

/** All ranks run one program on one kind of device, so they plan it once. */
export interface PlannedCode {
  readonly plans: Map<Routine, RoutinePlan>;
  /** Every region that has run, by id. */
  readonly units: CompiledRegion[];
}

/** Turns what the warps of one device do into their traces. */
export class TraceRecorder {
  /** The words that the traces hold. */
  readonly backlog = { words: 0 };
  /** The warp instructions that it has seen. */
  instructions = 0;
  /** Whether any warp may wait for another block: it has gone round a loop that only waits, or is in a cluster. */
  hasSeenWaits = false;
  readonly pipelines = new PipelineRecorder(({ warp, call, pc }) => {
    const writer = this.writers.get(warp.block)?.[warp.index];
    const site = this.code.plans.get(call.frame.routine)?.sites[pc];
    return writer?.unit && site ? { writer, slot: site.slot } : undefined;
  });
  private readonly costs: CostTable;
  private readonly accesses: AccessRecorder;
  private polls?: Polls;
  private readonly writers = new Map<BlockView, TraceWriter[]>();
  private readonly spareWords: Int32Array[] = [];
  // The last basic block, since the next is nearly always of the same warp and call.
  private warp?: WarpView;
  private writer!: TraceWriter;
  private call?: Call;
  private plan!: RoutinePlan;
  private lastPc = 0;
  private firstLane = 0;

  constructor(
    private readonly gpu: GpuView,
    private readonly profile: Profile,
    pinned: ReadonlySet<Allocation>,
    private readonly code: PlannedCode,
  ) {
    this.costs = withCosts(gpu.device).costs;
    this.accesses = new AccessRecorder(this.costs, pinned);
  }

  startBlock(block: BlockView): WarpTrace[] {
    const writers = block.warps.map(() => new TraceWriter(new WarpTrace(this.spareWords), this.backlog));
    this.writers.set(block, writers);
    this.hasSeenWaits ||= block.launch.blocksPerCluster > 1;
    return writers.map(({ trace }) => trace);
  }

  endBlock(block: BlockView): void {
    this.writers.delete(block);
  }

  /** Drops what it has of a block, and records no more of it. */
  discard(block: BlockView, traces: readonly WarpTrace[]): void {
    this.endBlock(block);
    for (const { head, tail } of traces) this.backlog.words -= tail - head;
  }

  isRecording(block: BlockView): boolean {
    return this.writers.has(block);
  }

  basicBlockStart(warp: WarpView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    if (this.accesses.moves.length > 0) this.accesses.finishMoves();
    if (warp !== this.warp) this.select(warp);
    if (call !== this.call) this.enter(call);
    const { plan, writer } = this;
    const block = plan.basicBlocks[start] ?? plan.planBasicBlock(start);
    this.instructions += end - start;
    block.executions++;
    block.lanes += lanes.length;
    this.lastPc = end - 1;
    this.firstLane = lanes[0];
    if (block.unit) writer.basicBlock(block.unit, start, lanes.length * MAX_LANES + lanes[0]);
    else if (block.waits && !(block.retries !== undefined && writer.dropTry(block.retries))) {
      this.hasSeenWaits = true;
      writer.endRound();
    }
    if (writer.polling) writer.note((start << 7) | lanes.length);
  }

  memoryAccess(access: Access): void {
    const { plan, writer } = this;
    const { pc } = access;
    const site = plan.sites[pc];
    if (!site) return;
    const isOpen = writer.unit !== undefined;
    this.accesses.record(access, site, isOpen ? writer : undefined);
    if (isOpen) this.polls?.access(access, site, writer);
  }

  atomicEnd(): void {
    this.polls?.atomicEnd();
  }

  barrierArrive(warp: WarpView, { instruction, id, threads }: BarrierWait): void {
    this.select(warp);
    this.writer.progress();
    const warps = Math.ceil(threads / this.gpu.device.lanes);
    this.writer.mark(instruction.mode === 'arrive' ? MARK.arrive : MARK.barrier, id, warps);
  }

  exit(warp: WarpView): void {
    this.select(warp);
    this.writer.progress();
    this.writer.mark(MARK.exit);
  }

  /** A sleep ends its turn, with its operand still in its register. */
  turnEnd(): void {
    const { call } = this;
    if (this.accesses.moves.length > 0) this.accesses.finishMoves();
    this.call = undefined;
    const instruction = call?.frame.routine.code[this.lastPc];
    if (!call || instruction?.kind !== 'sleep') return;
    const nanoseconds = Math.min(
      call.frame.row(instruction.nanoseconds).low(this.firstLane),
      LONGEST_SLEEP_NANOSECONDS,
    );
    this.writer.mark(MARK.sleep, nanoseconds * this.costs.cyclesPerNanosecond);
  }

  /** Ends the traces of the warps that a fault or a hang has left unfinished. */
  abandon(): void {
    for (const { warps } of this.writers.keys()) for (const warp of warps) if (warp.live !== 0n) this.exit(warp);
    this.writers.clear();
  }

  /** Brings the profile up to date. */
  settle(): void {
    for (const plan of this.code.plans.values()) plan.settle();
    for (const unit of this.code.units) unit.settle();
  }

  private select(warp: WarpView): void {
    if (this.accesses.moves.length > 0) this.accesses.finishMoves();
    this.warp = warp;
    this.writer = (this.writers.get(warp.block) as TraceWriter[])[warp.index];
  }

  private enter(call: Call): void {
    const { routine } = call.frame;
    const { arena } = this.gpu.process;
    this.call = call;
    let plan = this.code.plans.get(routine);
    if (!plan) {
      plan = new RoutinePlan(routine, this.costs, this.profile, this.code.units);
      this.code.plans.set(routine, plan);
    }
    if (plan.polls) this.polls ??= new Polls(arena);
    this.plan = plan;
  }
}
