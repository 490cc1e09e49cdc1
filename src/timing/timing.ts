import type {
  Access,
  Allocation,
  BarrierWait,
  BlockView,
  Call,
  GpuView,
  LaunchView,
  Observer,
  WarpView,
} from '../sim/index.ts';
import { withCosts } from './costs/index.ts';
import { Profile, type ProfileLine } from './profile.ts';
import { type PlannedCode, TraceRecorder } from './record/recorder.ts';
import { TimedDevice } from './replay/device.ts';

/** The most that a device's traces hold, at four bytes a word, before the warps that lag are left behind. */
const BACKLOG_WORDS = 2 ** 25;

export interface TimingReport {
  readonly stats: Readonly<Record<string, number>>;
  readonly profile: readonly ProfileLine[];
}

interface Model {
  readonly recorder: TraceRecorder;
  readonly device: TimedDevice;
}

/**
 * The timing model. It only watches: each warp's path and addresses are recorded as the simulator runs it, in
 * whatever order, and are replayed on a model of the device as soon as every warp has got far enough.
 */
export class Timing implements Observer {
  private readonly profile = new Profile();
  private readonly pinned = new Set<Allocation>();
  private readonly code: PlannedCode = { plans: new Map(), units: [] };
  private readonly models = new Map<GpuView, Model>();
  /** That of the warp whose turn it is. */
  private current?: Model;
  private warp?: WarpView;

  constructor(private readonly backlogWords = BACKLOG_WORDS) {}

  memoryAllocate(allocation: Allocation): void {
    if (allocation.pinned) this.pinned.add(allocation);
  }

  memoryFree(allocation: Allocation): void {
    this.pinned.delete(allocation);
  }

  launchStart(launch: LaunchView): void {
    this.modelOf(launch.gpu).device.addLaunch(launch);
  }

  launchEnd({ gpu }: LaunchView): void {
    if (gpu.launches.length === 0) this.modelOf(gpu).device.drain();
  }

  blockStart(block: BlockView): void {
    const { recorder, device } = this.modelOf(block.launch.gpu);
    device.addBlock(block.launch, recorder.startBlock(block));
  }

  blockEnd(block: BlockView): void {
    this.modelOf(block.launch.gpu).recorder.endBlock(block);
  }

  basicBlockStart(warp: WarpView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    this.recorderOf(warp).basicBlockStart(warp, call, start, end, lanes);
  }

  memoryAccess(access: Access): void {
    this.recorderOf(access.agent).memoryAccess(access);
  }

  atomicEnd(warp: WarpView): void {
    this.recorderOf(warp).atomicEnd();
  }

  barrierArrive(warp: WarpView, wait: BarrierWait): void {
    this.recorderOf(warp).barrierArrive(warp, wait);
  }

  lanesExit(warp: WarpView): void {
    if (warp.live === 0n) this.recorderOf(warp).exit(warp);
  }

  turnEnd(): void {
    if (!this.current) return;
    const { recorder, device } = this.current;
    recorder.turnEnd();
    device.advance();
    if (recorder.backlog.words > this.backlogWords) device.force(this.backlogWords / 2);
  }

  /** Times whatever has run. Nothing may be observed afterwards. Devices run side by side, so the slowest counts. */
  finish(): TimingReport {
    const { profile } = this;
    const stats: Record<string, number> = { cycles: 0 };
    for (const { recorder, device } of this.models.values()) {
      recorder.abandon();
      device.drain();
      recorder.settle();
      stats.cycles = Math.max(stats.cycles, Math.round(device.cycles));
      for (const [name, count] of Object.entries(device.waitCounts ?? {})) stats[name] = (stats[name] ?? 0) + count;
    }
    return {
      stats: { ...stats, globalSectors: profile.total('globalSectors'), bankConflicts: profile.total('bankConflicts') },
      profile: profile.report(stats.cycles),
    };
  }

  private recorderOf(warp: WarpView): TraceRecorder {
    if (warp !== this.warp || !this.current) {
      this.warp = warp;
      this.current = this.modelOf(warp.block.launch.gpu);
    }
    return this.current.recorder;
  }

  private modelOf(gpu: GpuView): Model {
    let model = this.models.get(gpu);
    if (!model) {
      const recorder = new TraceRecorder(gpu, this.profile, this.pinned, this.code);
      model = { recorder, device: new TimedDevice(withCosts(gpu.device), this.code.units, recorder.backlog) };
      this.models.set(gpu, model);
    }
    return model;
  }
}
