import type {
  Access,
  Allocation,
  AsyncSignal,
  BarrierWait,
  BlockView,
  BulkCopy,
  Call,
  GpuView,
  LaunchView,
  MbarrierTest,
  MbarrierUpdate,
  Observer,
  PipelineStep,
  ScreenedBlocks,
  WarpAction,
  WarpView,
} from '../sim/index.ts';
import { DeviceModel } from './device-model.ts';
import { Profile, type ProfileLine } from './profile.ts';
import type { PipelineRecorder } from './record/pipelines.ts';
import { type PlannedCode, TraceRecorder } from './record/recorder.ts';

/** The most that a device's traces hold, at four bytes a word, before the warps that lag are left behind. */
const BACKLOG_WORDS = 2 ** 25;

/** A device's warp instructions that are timed in full, before large launches are extrapolated. They take about 0.2 s. */
const FULL_INSTRUCTIONS = 1_000_000;

const MIN_BUFFER_BYTES = 2 ** 16;

export interface TimingReport {
  readonly stats: Readonly<Record<string, number>>;
  readonly profile: readonly ProfileLine[];
}

export interface TimingOptions {
  /** Times every block of every launch, however long that takes. */
  readonly full?: boolean;
  readonly backlogWords?: number;
  readonly fullInstructions?: number;
}

/**
 * The timing model, a trace-driven one. It only watches: each warp's basic blocks and addresses are recorded as the
 * simulator runs it, in whatever order (record/), and are replayed on a model of the device as soon as every warp has
 * got far enough (replay/). What is replayed is the machine code that a vendor's back end would make (backend/).
 */
export class Timing implements Observer {
  private readonly profile = new Profile();
  private readonly pinned = new Set<Allocation>();
  /** Those on a device that are large enough to matter to its L2. */
  private readonly buffers = new Set<Allocation>();
  private readonly code: PlannedCode = { plans: new Map(), units: [] };
  private readonly models = new Map<GpuView, DeviceModel>();
  private readonly backlogWords: number;
  private readonly fullInstructions: number;
  // The block whose turn it is, its device's model, and its recorder unless it is outside the sample.
  private block?: BlockView;
  private model!: DeviceModel;
  private recorder?: TraceRecorder;
  private paysForFetches = false;
  private warmsL2 = false;

  /** Attach this too. It tells the model of L2 what the warps outside the sample access, which costs far less than timing them. */
  readonly untimed: Observer = {
    watches: (warp) => !this.watches(warp) && this.warmsL2,
    batch: (events) => {
      while (events.nextAccess()) if (events.space === 'global') this.model.l2Contents?.touchPattern(events);
    },
    memoryAccess: (access) => {
      if (access.space === 'global' && !this.watches(access.agent)) this.model.l2Contents?.touchLanes(access, false);
    },
  };

  constructor({ full, backlogWords = BACKLOG_WORDS, fullInstructions = FULL_INSTRUCTIONS }: TimingOptions = {}) {
    this.backlogWords = backlogWords;
    this.fullInstructions = full ? Infinity : fullInstructions;
  }

  memoryAllocate(allocation: Allocation): void {
    if (allocation.pinned) this.pinned.add(allocation);
    else if (allocation.residence !== 'host' && allocation.size >= MIN_BUFFER_BYTES) this.buffers.add(allocation);
  }

  memoryFree(allocation: Allocation): void {
    this.pinned.delete(allocation);
    this.buffers.delete(allocation);
  }

  launchStart(launch: LaunchView): void {
    this.modelOf(launch.gpu).launchStart(launch);
  }

  launchEnd(launch: LaunchView): void {
    this.modelOf(launch.gpu).launchEnd(launch);
  }

  needsRun(earlier?: LaunchView, isDear = false): boolean {
    return earlier !== undefined && !this.modelOf(earlier.gpu).hasEstimate(earlier, isDear);
  }

  launchRepeat(earlier: LaunchView): void {
    this.modelOf(earlier.gpu).launchRepeat(earlier);
  }

  needsBlocks(launch: LaunchView): boolean {
    return this.modelOf(launch.gpu).needsBlocks(launch);
  }

  blocksScreened(launch: LaunchView, blocks: Readonly<ScreenedBlocks>): void {
    this.modelOf(launch.gpu).blocksScreened(launch, blocks);
  }

  blockStart(block: BlockView): void {
    this.modelOf(block.launch.gpu).blockStart(block);
  }

  blockEnd(block: BlockView): void {
    this.modelOf(block.launch.gpu).blockEnd(block);
  }

  watches(warp: WarpView): boolean {
    return this.recorderOf(warp) !== undefined;
  }

  basicBlockStart(warp: WarpView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    this.recorderOf(warp)?.basicBlockStart(warp, call, start, end, lanes);
  }

  memoryAccess(access: Access): void {
    this.recorderOf(access.agent)?.memoryAccess(access);
    if (access.space === 'global' && this.warmsL2) this.model.l2Contents?.touchLanes(access, this.paysForFetches);
  }

  mbarrierUpdate(update: MbarrierUpdate): void {
    this.pipelinesOf(update).mbarrierUpdate(update);
  }

  mbarrierTest(test: MbarrierTest): void {
    this.pipelinesOf(test).mbarrierTest(test);
  }

  signalQueue(signal: AsyncSignal): void {
    this.pipelinesOf(signal).signalQueue(signal);
  }

  pipelineStep(step: PipelineStep): void {
    this.pipelinesOf(step).pipelineStep(step);
  }

  bulkCopy(copy: BulkCopy): void {
    const { warp, source, target } = copy;
    const model = this.modelOf(warp.launch.gpu);
    model.recorder.pipelines.bulkCopy(copy);
    const runs = [source, target].find((extent) => extent && !extent.block)?.runs ?? [];
    for (let i = 0; i < runs.length; i += 2)
      model.l2Contents?.touch(runs[i], runs[i + 1], model.paysForFetches(warp.block));
  }

  atomicEnd(warp: WarpView): void {
    this.recorderOf(warp)?.atomicEnd();
  }

  barrierArrive(warp: WarpView, wait: BarrierWait): void {
    this.recorderOf(warp)?.barrierArrive(warp, wait);
  }

  lanesExit(warp: WarpView): void {
    if (warp.live === 0n) this.recorderOf(warp)?.exit(warp);
  }

  turnEnd(): void {
    if (!this.recorder) return;
    this.model.turnEnd(this.backlogWords);
    // The model may have decided to time less, and have dropped this block.
    this.block = this.recorder = undefined;
  }

  /** Times whatever has run. Nothing may be observed afterwards. Devices run side by side, so the slowest counts. */
  finish(): TimingReport {
    const { profile } = this;
    const stats: Record<string, number> = { cycles: 0 };
    for (const model of this.models.values()) {
      model.finish();
      const { cycles, waitCounts, extrapolatedLaunches } = model;
      stats.cycles = Math.max(stats.cycles, Math.round(cycles));
      const counts = extrapolatedLaunches > 0 ? { ...waitCounts, extrapolatedLaunches } : waitCounts;
      for (const [name, count] of Object.entries(counts)) stats[name] = (stats[name] ?? 0) + count;
    }
    return {
      stats: { ...stats, globalSectors: profile.total('globalSectors'), bankConflicts: profile.total('bankConflicts') },
      profile: profile.report(stats.cycles),
    };
  }

  private recorderOf(warp: WarpView): TraceRecorder | undefined {
    if (warp.block !== this.block) {
      this.block = warp.block;
      this.model = this.modelOf(warp.launch.gpu);
      this.recorder = this.model.recorder.isRecording(warp.block) ? this.model.recorder : undefined;
      this.paysForFetches = this.model.paysForFetches(warp.block);
      this.warmsL2 = this.model.warmsL2(warp.launch);
    }
    return this.recorder;
  }

  private pipelinesOf({ warp }: WarpAction): PipelineRecorder {
    return this.modelOf(warp.launch.gpu).recorder.pipelines;
  }

  private modelOf(gpu: GpuView): DeviceModel {
    let model = this.models.get(gpu);
    if (!model) {
      const recorder = new TraceRecorder(gpu, this.profile, this.pinned, this.code);
      model = new DeviceModel(gpu, recorder, this.profile, this.code, this.fullInstructions, this.buffers);
      this.models.set(gpu, model);
    }
    return model;
  }
}
