import type { BlockView, GpuView, LaunchView } from '../sim/index.ts';
import { type CostedDevice, withCosts } from './costs/index.ts';
import type { Profile, ProfileSnapshot } from './profile.ts';
import type { PlannedCode, TraceRecorder } from './record/recorder.ts';
import { TimedDevice } from './replay/device.ts';
import { L2Contents } from './sampling/l2-contents.ts';
import { type Estimate, LikeLaunches, type Measurement } from './sampling/like-launches.ts';
import { canBeScaled, isSampled, MIN_BLOCKS_TO_SAMPLE, SCALE, sampleSize, scaleModelOf } from './sampling/sample.ts';

/** Setting up a launch takes the model as long as this many warp instructions. */
const INSTRUCTIONS_PER_LAUNCH = 500;

/** A period in which the device is never idle: one launch, or several that overlap. */
interface BusyPeriod {
  /** Unset until it is known whether the period is long enough to sample. Until then its events are `held`. */
  device?: TimedDevice;
  readonly held: (() => void)[];
  /** The profile when sampling began. Until then every block was counted. */
  before?: ProfileSnapshot;
  /** The profile when it began, if later launches may be estimated from it. */
  readonly atStart?: ProfileSnapshot;
  readonly first: LaunchView;
  launches: number;
  running: number;
  readonly all: Workload;
  readonly sample: Workload;
}

/** What some blocks did, in warp clocks. */
class Workload {
  blocks = 0;
  clocks = 0;
  clocksBeforeSampling = 0;
  longestWarp = 0;

  add({ warps }: BlockView): void {
    this.blocks++;
    for (const { clock } of warps) {
      this.clocks += clock;
      this.longestWarp = Math.max(this.longestWarp, clock);
    }
  }
}

/** The sample's blocks may have more or less work than the rest, and may miss the one that takes far longer than any other. */
function extrapolate(cycles: number, all: Workload, sample: Workload): number {
  const workPerBlock = all.clocks / all.blocks / (sample.clocks / sample.blocks);
  return Math.max(cycles * workPerBlock, all.longestWarp > 2 * sample.longestWarp ? all.longestWarp : 0);
}

/** Times one device's launches: in full at first. Once that has cost enough it uses a scale model, and like launches. */
export class DeviceModel {
  cycles = 0;
  extrapolatedLaunches = 0;
  readonly waitCounts: Record<string, number> = {};
  readonly l2Contents?: L2Contents;
  private readonly costed: CostedDevice;
  private readonly whole: TimedDevice;
  private scaled?: TimedDevice;
  private period?: BusyPeriod;
  private periods = 0;
  private readonly likeLaunches = new LikeLaunches();
  /** The running launches that are not timed at all. */
  private readonly skipped = new Map<LaunchView, Workload>();
  /** For each measurement, the launches that have been estimated from it and are not yet in the profile. */
  private readonly weights = new Map<Measurement, number>();

  /** @param fullInstructions are timed in full before a launch is sampled. */
  constructor(
    private readonly gpu: GpuView,
    readonly recorder: TraceRecorder,
    private readonly profile: Profile,
    private readonly code: PlannedCode,
    private readonly fullInstructions: number,
  ) {
    this.costed = withCosts(gpu.device);
    if (fullInstructions < Infinity && canBeScaled(this.costed))
      this.l2Contents = new L2Contents(this.costed.costs.l2.bytes);
    this.whole = new TimedDevice(this.costed, code.units, recorder.backlog);
  }

  private get isSampling(): boolean {
    return this.scaled !== undefined && this.period?.device === this.scaled;
  }

  /** Whether the block is timed, or would be if its launch were sampled. */
  paysForFetches({ index, launch }: BlockView): boolean {
    return this.period?.device === this.whole || isSampled(index, launch.blockCount);
  }

  skips(launch: LaunchView): boolean {
    return this.skipped.has(launch);
  }

  /** Whether it knows what a launch that has ended cost. */
  hasEstimate(launch: LaunchView): boolean {
    return this.likeLaunches.estimateOf(launch) !== undefined;
  }

  launchRepeat(earlier: LaunchView): void {
    this.charge(this.likeLaunches.estimateOf(earlier) as Estimate);
  }

  launchStart(launch: LaunchView): void {
    if (this.gpu.launches.length === 1 && this.likeLaunches.skips(launch)) {
      this.skipped.set(launch, new Workload());
      return;
    }
    this.period ??= this.beginPeriod(launch);
    this.period.launches++;
    this.period.running++;
    const { blockCount } = launch;
    this.whenDecided((device) => device.addLaunch(launch, this.isSampling ? sampleSize(blockCount) : blockCount));
    this.decideIfLong();
  }

  launchEnd(launch: LaunchView): void {
    if (this.skips(launch)) {
      this.endSkipped(launch);
      return;
    }
    this.whenDecided((device) => device.launchHasRun(launch));
    if (--(this.period as BusyPeriod).running === 0) this.endPeriod();
  }

  blockStart(block: BlockView): void {
    if (this.skips(block.launch)) return;
    const isInSample = isSampled(block.index, block.launch.blockCount);
    if (this.isSampling && !isInSample) return;
    const traces = this.recorder.startBlock(block);
    this.whenDecided((device) => {
      const { all, sample } = this.period as BusyPeriod;
      for (const { clock } of block.warps) {
        all.clocksBeforeSampling += clock;
        if (isInSample) sample.clocksBeforeSampling += clock;
      }
      if (isInSample || !this.isSampling) device.addBlock(block.launch, traces);
      else this.recorder.discard(block, traces);
    });
  }

  blockEnd(block: BlockView): void {
    const skipped = this.skipped.get(block.launch);
    if (skipped) {
      skipped.add(block);
      return;
    }
    const { all, sample } = this.period as BusyPeriod;
    this.recorder.endBlock(block);
    all.add(block);
    if (isSampled(block.index, block.launch.blockCount)) sample.add(block);
  }

  /** Replays as far as it can. Past `backlogWords`, it leaves behind the warps that lag. */
  turnEnd(backlogWords: number): void {
    this.recorder.turnEnd();
    this.decideIfLong();
    const device = this.period?.device;
    device?.advance();
    if (this.recorder.backlog.words > backlogWords) (device ?? this.decide(this.whole)).force(backlogWords / 2);
  }

  /** Times what a fault or a hang has left unfinished. */
  finish(): void {
    this.recorder.abandon();
    if (this.period) this.endPeriod();
    for (const launch of this.skipped.keys()) this.endSkipped(launch);
    this.recorder.settle();
    this.settleEstimates();
  }

  private endSkipped(launch: LaunchView): void {
    this.charge(this.likeLaunches.addUntimed(launch, (this.skipped.get(launch) as Workload).clocks));
    this.skipped.delete(launch);
  }

  private charge({ measurement, weight }: Estimate): void {
    this.extrapolatedLaunches++;
    this.count(measurement.cycles * weight, measurement.waitCounts, weight);
    this.weights.set(measurement, (this.weights.get(measurement) ?? 0) + weight);
  }

  private count(cycles: number, waitCounts: Readonly<Record<string, number>>, scale: number): void {
    this.cycles += cycles;
    for (const [name, count] of Object.entries(waitCounts))
      this.waitCounts[name] = (this.waitCounts[name] ?? 0) + Math.round(count * scale);
  }

  private settleEstimates(): void {
    for (const [{ profile }, weight] of this.weights) this.profile.add(profile, weight);
    this.weights.clear();
  }

  private beginPeriod(first: LaunchView): BusyPeriod {
    const spent = this.recorder.instructions + INSTRUCTIONS_PER_LAUNCH * this.periods++;
    // With several devices, the profile gains from the others too.
    const isMeasured = spent >= this.fullInstructions && this.gpu.process.ranks * this.gpu.process.gpus.length === 1;
    if (isMeasured) this.recorder.settle();
    this.settleEstimates();
    const maySample = this.l2Contents !== undefined && first.blockCount >= MIN_BLOCKS_TO_SAMPLE;
    this.l2Contents?.beginLaunch();
    return {
      device: maySample ? undefined : this.whole,
      held: [],
      atStart: isMeasured ? this.profile.snapshot() : undefined,
      first,
      launches: 0,
      running: 0,
      all: new Workload(),
      sample: new Workload(),
    };
  }

  private whenDecided(action: (device: TimedDevice) => void): void {
    const period = this.period as BusyPeriod;
    if (period.device) action(period.device);
    else period.held.push(() => action(period.device as TimedDevice));
  }

  /** Blocks that wait for each other's writes cannot be timed apart. */
  private decideIfLong(): void {
    if (!this.period || this.period.device || this.recorder.instructions < this.fullInstructions) return;
    if (this.recorder.hasSeenWaits) {
      this.decide(this.whole);
      return;
    }
    const background = { contents: this.l2Contents as L2Contents, slices: this.costed.costs.l2.slices, scale: SCALE };
    this.scaled ??= new TimedDevice(scaleModelOf(this.costed), this.code.units, this.recorder.backlog, background);
    this.whole.useContents(background.contents);
    this.recorder.settle();
    this.period.before = this.profile.snapshot();
    this.decide(this.scaled);
  }

  private decide(device: TimedDevice): TimedDevice {
    const period = this.period as BusyPeriod;
    period.device = device;
    for (const action of period.held.splice(0)) action();
    return device;
  }

  private endPeriod(): void {
    const period = this.period as BusyPeriod;
    const device = period.device ?? this.decide(this.whole);
    device.advance();
    const { cycles, waitCounts } = device.drain();
    const { all, sample } = period;
    const isScaled = this.isSampling && sample.clocks > 0;
    const scale = isScaled ? all.clocks / sample.clocks : 1;
    const total = isScaled ? extrapolate(cycles, all, sample) : cycles;
    this.count(total, waitCounts, scale);
    if (this.isSampling) this.extrapolatedLaunches += period.launches;
    if (isScaled && period.before) {
      this.recorder.settle();
      const counts = (all.clocks - all.clocksBeforeSampling) / (sample.clocks - sample.clocksBeforeSampling || 1);
      this.profile.scaleSince(period.before, { stalls: scale, counts });
    }
    if (period.atStart && period.launches === 1 && period.running === 0 && all.clocks > 0) {
      this.recorder.settle();
      this.likeLaunches.addTimed(period.first, {
        cycles: total,
        clocks: all.clocks,
        waitCounts: Object.fromEntries(Object.entries(waitCounts).map(([name, count]) => [name, count * scale])),
        profile: this.profile.since(period.atStart),
      });
    }
    this.period = undefined;
  }
}
