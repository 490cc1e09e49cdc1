import {
  type Allocation,
  type BlockView,
  CLOCKS_PER_INSTRUCTION,
  type GpuView,
  type LaunchView,
  type ScreenedBlocks,
  traitsOf,
} from '../sim/index.ts';
import { type CostedDevice, withCosts } from './costs/index.ts';
import type { Profile, ProfileSnapshot } from './profile.ts';
import type { PlannedCode, TraceRecorder } from './record/recorder.ts';
import { TimedDevice } from './replay/device.ts';
import { L2Contents } from './sampling/l2-contents.ts';
import { type Estimate, LikeLaunches, type Measurement } from './sampling/like-launches.ts';
import { Residents } from './sampling/residents.ts';
import {
  COARSE,
  canBeCoarse,
  canBeScaled,
  isSampled,
  leadingSize,
  MIN_BLOCKS_TO_SAMPLE,
  SCALE,
  sampleSize,
  scaleModelOf,
} from './sampling/sample.ts';
import { areLevel, extrapolate, tailFactor, Workload } from './sampling/workload.ts';

/** One launch is timed for this many times the instructions that are timed in full. The rest of it goes at the same rate. */
const LONGEST_LAUNCH = 4;
/** The same once `LEADING_FROM` times as many have run. */
const LONGEST_LATE_LAUNCH = 0.25;
/** After this many times, so does one whose blocks wait for each other or have not kept level. */
const LONGEST_UNEVEN_LAUNCH = 16;
/** After this many times the instructions that are timed in full, a large grid gets the coarse scale model. */
const COARSE_FROM = 2;
/** A launch's fixed cost is then a small part of what has been timed. */
const MIN_CYCLES_TO_PROJECT = 100_000;
/** A sample is of leading blocks once so many times those instructions have run, or if a launch has as many elements. */
const LEADING_FROM = 4;
/** So many periods are measured even before anything is extrapolated, in case one is very long. */
const FIRST_PERIODS = 16;
/** Setting up a launch takes the model as long as this many warp instructions. */
const INSTRUCTIONS_PER_LAUNCH = 500;

/** A period in which the device is never idle: one launch, or several that overlap. */
interface BusyPeriod {
  /** Unset until it is known whether the period is long enough to sample. Until then its events are `held`. */
  device?: TimedDevice;
  readonly held: (() => void)[];
  /** The profile when sampling began. Until then every block was counted. */
  before?: ProfileSnapshot;
  /** The profile when it began, if it is to be measured. */
  readonly atStart?: ProfileSnapshot;
  /** When next to see whether it has been timed for long enough. */
  nextLook: number;
  /** Whether later launches may be estimated from it. */
  readonly isModel: boolean;
  readonly first: LaunchView;
  /** If it is sampled, one block in so many is timed. */
  readonly scale: number;
  /** Whether those are each grid's first, in which case the rest need not be watched at all. */
  readonly isLeading: boolean;
  /** On its device's calendar. */
  startCycle: number;
  readonly startInstructions: number;
  /** The blocks by which a leading sample is smaller than its scale says. */
  leftOut: number;
  launches: number;
  running: number;
  readonly all: Workload;
  readonly sample: Workload;
}

/** A running launch that is not timed, or no longer. */
interface Untimed {
  readonly workload: Workload;
  readonly timedPart?: { readonly measurement: Measurement; readonly tail: number };
}

/** Times one device's launches: in full at first. Once that has cost enough it uses a scale model, and like launches. */
export class DeviceModel {
  cycles = 0;
  extrapolatedLaunches = 0;
  readonly waitCounts: Record<string, number> = {};
  readonly l2Contents?: L2Contents;
  private readonly costed: CostedDevice;
  private readonly residents: Residents;
  private readonly whole: TimedDevice;
  private readonly scaleModels = new Map<string, TimedDevice>();
  private period?: BusyPeriod;
  private periods = 0;
  /** Of all blocks that have ended in a period. */
  private endedClocks = 0;
  private readonly likeLaunches = new LikeLaunches();
  private readonly skipped = new Map<LaunchView, Untimed>();
  /** For each measurement, the launches that have been estimated from it and are not yet in the profile. */
  private readonly weights = new Map<Measurement, number>();

  /** @param fullInstructions are timed in full before a launch is sampled. */
  constructor(
    private readonly gpu: GpuView,
    readonly recorder: TraceRecorder,
    private readonly profile: Profile,
    private readonly code: PlannedCode,
    private readonly fullInstructions: number,
    private readonly buffers: ReadonlySet<Readonly<Allocation>>,
  ) {
    this.costed = withCosts(gpu.device);
    if (fullInstructions < Infinity && canBeScaled(this.costed))
      this.l2Contents = new L2Contents(this.costed.costs.l2.bytes);
    this.residents = new Residents(this.costed.costs.l2.bytes);
    this.whole = new TimedDevice(this.costed, code.units, recorder.backlog);
  }

  private get isSampling(): boolean {
    return this.period?.device !== undefined && this.period.device !== this.whole;
  }

  /** Whether the block is timed, or would be if its launch were sampled. */
  paysForFetches(block: BlockView): boolean {
    return this.period?.device === this.whole || this.isInSample(block);
  }

  /** Whether the accesses of its blocks outside the sample decide what is in L2. */
  warmsL2(launch: LaunchView): boolean {
    return this.l2Contents !== undefined && !this.skips(launch) && !this.period?.isLeading;
  }

  /** Whether the launch's next block may be timed, or warm L2. */
  needsBlocks(launch: LaunchView): boolean {
    const { period } = this;
    if (this.skips(launch)) return false;
    return !period?.isLeading || launch.startedBlocks < leadingSize(launch.blockCount, period.scale);
  }

  private skips(launch: LaunchView): boolean {
    return this.skipped.has(launch);
  }

  /** Whether it knows what a repeat of a launch that has ended would cost. */
  hasEstimate(launch: LaunchView, mayBeRough: boolean): boolean {
    return this.likeLaunches.standsForRepeats(launch, mayBeRough);
  }

  launchRepeat(earlier: LaunchView): void {
    this.charge(this.likeLaunches.estimateOf(earlier) as Estimate);
  }

  launchStart(launch: LaunchView): void {
    if (this.gpu.launches.length === 1 && this.likeLaunches.skips(launch)) {
      this.skipped.set(launch, { workload: new Workload() });
      return;
    }
    this.period ??= this.beginPeriod(launch);
    this.period.launches++;
    this.period.running++;
    const { blockCount } = launch;
    const { scale, isLeading } = this.period;
    const sampled = (isLeading ? leadingSize : sampleSize)(blockCount, scale);
    this.period.leftOut += sampleSize(blockCount, scale) - sampled;
    this.whenDecided((device) => device.addLaunch(launch, this.isSampling ? sampled : blockCount));
    this.decideIfLong();
  }

  launchEnd(launch: LaunchView): void {
    if (this.skips(launch)) {
      this.endSkipped(launch);
      return;
    }
    this.whenDecided((device) => device.launchHasRun(launch));
    const period = this.period as BusyPeriod;
    if (--period.running > 0) return;
    const measurement = this.endPeriod();
    if (measurement && period.isModel) this.likeLaunches.addTimed(launch, measurement);
    else if (measurement) this.likeLaunches.addEarly(launch, measurement);
  }

  blockStart(block: BlockView): void {
    if (this.skips(block.launch)) return;
    const isInSample = this.isInSample(block);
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
      skipped.workload.add(block);
      return;
    }
    this.recorder.endBlock(block);
    this.countBlock(block);
  }

  blocksScreened(launch: LaunchView, blocks: Readonly<ScreenedBlocks>): void {
    (this.skipped.get(launch)?.workload ?? this.period?.all)?.addScreened(blocks, launch.warpsPerBlock);
  }

  /** Replays as far as it can. Past `backlogWords`, it leaves behind the warps that lag. */
  turnEnd(backlogWords: number): void {
    this.recorder.turnEnd();
    this.decideIfLong();
    const device = this.period?.device;
    device?.advance();
    if (this.recorder.backlog.words > backlogWords) (device ?? this.decide(this.whole)).force(backlogWords / 2);
    this.stopIfLong();
  }

  /** Times what a fault or a hang has left unfinished. */
  finish(): void {
    this.recorder.abandon();
    if (this.period) this.endPeriod();
    for (const block of this.gpu.residentBlocks) this.skipped.get(block.launch)?.workload.add(block);
    for (const launch of this.skipped.keys()) this.endSkipped(launch);
    this.recorder.settle();
    this.settleEstimates();
  }

  private endSkipped(launch: LaunchView): void {
    const { workload, timedPart } = this.skipped.get(launch) as Untimed;
    this.skipped.delete(launch);
    if (!timedPart) {
      this.charge(this.likeLaunches.addUntimed(launch, workload.clocks));
      return;
    }
    const { measurement: part, tail } = timedPart;
    const weight = workload.clocks / part.clocks;
    const cycles = Math.max(
      part.cycles * weight * tail,
      workload.longestWarp > 2 * workload.meanWarp ? workload.longestWarp : 0,
    );
    const measurement = { ...part, cycles: cycles / weight };
    this.cycles += measurement.cycles - part.cycles;
    this.charge({ measurement, weight: weight - 1 });
    this.likeLaunches.addTimed(launch, measurement, weight);
  }

  /** Stops timing a launch that has shown its rate, as in Principal Kernel Projection (Avalos Baddouh et al., MICRO 2021). */
  private stopIfLong(): void {
    const { period, recorder, gpu } = this;
    if (!period?.device || recorder.instructions < period.nextLook) return;
    if (!period.atStart || period.launches > 1 || gpu.launches.length !== 1) return;
    period.nextLook += this.fullInstructions / 2;
    if (period.device.calendar.now - period.startCycle < MIN_CYCLES_TO_PROJECT) return;
    const isOverdue = recorder.instructions - period.startInstructions >= LONGEST_UNEVEN_LAUNCH * this.fullInstructions;
    if (!isOverdue && (recorder.hasSeenWaits || !areLevel(gpu.residentBlocks, period.all))) return;
    const launch = period.first;
    const workload = Object.assign(new Workload(), period.all);
    recorder.abandon();
    for (const block of gpu.residentBlocks) this.countBlock(block);
    const isOneWave = gpu.residentBlocks.size === launch.blockCount;
    const { all, sample, scale, isLeading } = period;
    // The blocks that have run beside a leading sample may be fewer than those that it stands for.
    const share = (all.blocks / sample.blocks) * (sampleSize(launch.blockCount, scale) / launch.blockCount);
    const tail = isLeading ? share : isOneWave ? 1 : tailFactor(launch.blockCount, gpu.device.multiprocessors);
    this.extrapolatedLaunches -= Number(this.isSampling);
    this.skipped.set(launch, { workload, timedPart: { measurement: this.endPeriod() as Measurement, tail } });
  }

  private countBlock(block: BlockView): void {
    const { all, sample } = this.period as BusyPeriod;
    this.endedClocks += all.add(block);
    if (this.isInSample(block)) sample.add(block);
  }

  private isInSample({ index, launch }: BlockView): boolean {
    if (this.period?.isLeading) return index < leadingSize(launch.blockCount, this.period.scale);
    return isSampled(index, launch.blockCount, this.period?.scale ?? SCALE);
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
    const mayMeasure = this.fullInstructions < Infinity && this.gpu.process.ranks * this.gpu.process.gpus.length === 1;
    const isModel = spent >= this.fullInstructions;
    const isMeasured = mayMeasure && (isModel || this.periods <= FIRST_PERIODS);
    if (isMeasured) this.recorder.settle();
    this.settleEstimates();
    const maySample = this.l2Contents !== undefined && first.blockCount >= MIN_BLOCKS_TO_SAMPLE;
    const isLate = this.recorder.instructions >= COARSE_FROM * this.fullInstructions;
    const isSpent = this.endedClocks >= LEADING_FROM * CLOCKS_PER_INSTRUCTION * this.fullInstructions;
    const isLarge = isSpent || first.likelyElements >= LEADING_FROM * this.fullInstructions;
    const isLeading = maySample && mayMeasure && isLarge && traitsOf(first.routine).isSelfContained;
    const isCoarse =
      (isLeading ? first.blockCount >= COARSE.minLeadingBlocks : isLate && first.blockCount >= COARSE.minBlocks) &&
      canBeCoarse(this.costed);
    this.l2Contents?.beginLaunch();
    // The first launch finds L2 cold.
    if (isLeading && this.periods > 1) this.residents.choose(this.buffers);
    return {
      device: maySample ? undefined : this.whole,
      held: [],
      atStart: isMeasured ? this.profile.snapshot() : undefined,
      nextLook: this.recorder.instructions + (isSpent ? LONGEST_LATE_LAUNCH : LONGEST_LAUNCH) * this.fullInstructions,
      isModel: isModel || isLeading,
      isLeading,
      first,
      scale: isCoarse ? COARSE.scale : SCALE,
      startCycle: this.whole.calendar.now,
      startInstructions: this.recorder.instructions,
      leftOut: 0,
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
    if (!this.period || this.period.device) return;
    const { scale, isLeading } = this.period;
    if (!isLeading && this.recorder.instructions < this.fullInstructions) return;
    if (!isLeading && this.recorder.hasSeenWaits) {
      this.decide(this.whole);
      return;
    }
    const background = {
      contents: isLeading ? this.residents : (this.l2Contents as L2Contents),
      slices: this.costed.costs.l2.slices,
      scale,
    };
    const key = `${scale} ${isLeading}`;
    const model =
      this.scaleModels.get(key) ??
      new TimedDevice(scaleModelOf(this.costed, scale), this.code.units, this.recorder.backlog, background);
    this.scaleModels.set(key, model);
    if (!isLeading) this.whole.useContents(background.contents);
    this.recorder.settle();
    this.period.before = this.profile.snapshot();
    this.decide(model);
  }

  private decide(device: TimedDevice): TimedDevice {
    const period = this.period as BusyPeriod;
    period.device = device;
    period.startCycle = device.calendar.now;
    for (const action of period.held.splice(0)) action();
    return device;
  }

  /** Gives what it cost, if that was measured and it had one launch. */
  private endPeriod(): Measurement | undefined {
    const period = this.period as BusyPeriod;
    const device = period.device ?? this.decide(this.whole);
    device.advance();
    const { cycles, waitCounts } = device.drain();
    const { all, sample } = period;
    // A launch that stops early has not come to them.
    const leftOut = period.running === 0 ? period.leftOut : 0;
    const isScaled = this.isSampling && sample.clocks > 0;
    const scale = isScaled ? all.clocks / sample.clocks : 1;
    const total = isScaled ? extrapolate(cycles * (1 + leftOut / sample.blocks), all, sample) : cycles;
    this.count(total, waitCounts, scale);
    if (this.isSampling) this.extrapolatedLaunches += period.launches;
    if (isScaled && period.before) {
      this.recorder.settle();
      const counts = (all.clocks - all.clocksBeforeSampling) / (sample.clocks - sample.clocksBeforeSampling || 1);
      this.profile.scaleSince(period.before, { stalls: scale, counts });
    }
    this.period = undefined;
    if (!period.atStart || period.launches > 1 || all.clocks === 0) return undefined;
    this.recorder.settle();
    return {
      cycles: total,
      clocks: all.clocks,
      waitCounts: Object.fromEntries(Object.entries(waitCounts).map(([name, count]) => [name, count * scale])),
      profile: this.profile.since(period.atStart),
    };
  }
}
