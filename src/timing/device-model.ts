import type { BlockView, GpuView, LaunchView } from '../sim/index.ts';
import { type CostedDevice, withCosts } from './costs/index.ts';
import type { Profile, ProfileSnapshot } from './profile.ts';
import type { PlannedCode, TraceRecorder } from './record/recorder.ts';
import { TimedDevice } from './replay/device.ts';
import { L2Contents } from './sampling/l2-contents.ts';
import { canBeScaled, isSampled, MIN_BLOCKS_TO_SAMPLE, SCALE, sampleSize, scaleModelOf } from './sampling/sample.ts';

/** A period in which the device is never idle: one launch, or several that overlap. */
interface BusyPeriod {
  /** Unset until it is known whether the period is long enough to sample. Until then its events are `held`. */
  device?: TimedDevice;
  readonly held: (() => void)[];
  readonly before: ProfileSnapshot | undefined;
  launches: number;
  /** In warp clocks: the work of all blocks, of the sample, and of all that was recorded. */
  readonly work: { all: number; sampled: number; recorded: number; longestWarp: number };
  readonly blocks: { all: number; sampled: number };
}

const workOf = ({ warps }: BlockView): number => warps.reduce((sum, { clock }) => sum + clock, 0);

/** Times one device's launches: in full at first, and on a scale model once that has cost enough. */
export class DeviceModel {
  cycles = 0;
  extrapolatedLaunches = 0;
  readonly waitCounts: Record<string, number> = {};
  readonly l2Contents?: L2Contents;
  private readonly costed: CostedDevice;
  private readonly whole: TimedDevice;
  private scaled?: TimedDevice;
  private period?: BusyPeriod;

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

  launchStart(launch: LaunchView): void {
    this.period ??= this.beginPeriod(launch);
    this.period.launches++;
    const { blockCount } = launch;
    this.whenDecided((device) => device.addLaunch(launch, this.isSampling ? sampleSize(blockCount) : blockCount));
    this.decideIfLong();
  }

  launchEnd(launch: LaunchView): void {
    this.whenDecided((device) => device.launchHasRun(launch));
    if (this.gpu.launches.length === 0) this.endPeriod();
  }

  blockStart(block: BlockView): void {
    const isInSample = isSampled(block.index, block.launch.blockCount);
    if (this.isSampling && !isInSample) return;
    const traces = this.recorder.startBlock(block);
    this.whenDecided((device) => {
      if (isInSample || !this.isSampling) return device.addBlock(block.launch, traces);
      (this.period as BusyPeriod).work.recorded += workOf(block);
      this.recorder.discard(block, traces);
    });
  }

  blockEnd(block: BlockView): void {
    const { work, blocks } = this.period as BusyPeriod;
    const done = workOf(block);
    this.recorder.endBlock(block);
    work.all += done;
    blocks.all++;
    for (const { clock } of block.warps) work.longestWarp = Math.max(work.longestWarp, clock);
    if (!isSampled(block.index, block.launch.blockCount)) return;
    work.sampled += done;
    blocks.sampled++;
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
    this.recorder.settle();
  }

  private beginPeriod({ blockCount }: LaunchView): BusyPeriod {
    const maySample = this.l2Contents !== undefined && blockCount >= MIN_BLOCKS_TO_SAMPLE;
    this.l2Contents?.beginLaunch();
    if (maySample) this.recorder.settle();
    return {
      device: maySample ? undefined : this.whole,
      held: [],
      before: maySample ? this.profile.snapshot() : undefined,
      launches: 0,
      work: { all: 0, sampled: 0, recorded: 0, longestWarp: 0 },
      blocks: { all: 0, sampled: 0 },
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
    const { work, blocks } = period;
    const isScaled = this.isSampling && work.sampled > 0;
    const scale = isScaled ? work.all / work.sampled : 1;
    // The sample's blocks may have more or less work than the rest, and no launch is shorter than its longest warp.
    this.cycles += isScaled ? Math.max((cycles * scale * blocks.sampled) / blocks.all, work.longestWarp) : cycles;
    for (const [name, count] of Object.entries(waitCounts)) {
      this.waitCounts[name] = (this.waitCounts[name] ?? 0) + Math.round(count * scale);
    }
    if (this.isSampling) this.extrapolatedLaunches += period.launches;
    if (isScaled && period.before) {
      this.recorder.settle();
      this.profile.scaleSince(period.before, { stalls: scale, counts: work.all / (work.sampled + work.recorded) });
    }
    this.period = undefined;
  }
}
