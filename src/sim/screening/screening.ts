/*
 * Most blocks of most large launches have nothing to report, and most of their cost is in scheduling them and in keeping
 * the history that would explain a race. So once the first blocks of an isolated launch have ended, the rest are
 * *screened*: each runs alone from start to end, under checks that can only say "certainly clean" or "in doubt". At the
 * first doubt memory goes back to a checkpoint, and those blocks run again in the usual way.
 *
 * Clean blocks share nothing but atomics, so the order of those is all that screening can change.
 */
import { InputError } from '../../support/errors.ts';
import { Fault } from '../../support/findings.ts';
import type { Launch, LaunchRequest } from '../device/launch.ts';
import { CONTROL } from '../engine/control.ts';
import type { Counters } from '../engine/entrance.ts';
import type { Executor } from '../engine/executor.ts';
import type { Routine } from '../engine/routine.ts';
import { narrowToScreening, type Observer } from '../events/observer.ts';
import type { ScreenedBlocks } from '../events/shortcuts.ts';
import type { LaunchView } from '../events/views.ts';
import { type Allocation, isSwappedOut } from '../memory/global.ts';
import { footprintOf } from '../process/launch-footprint.ts';
import type { Process } from '../process/process.ts';
import { BlockRunner } from './block-runner.ts';
import { Checkpoint } from './checkpoint.ts';
import { ConflictScreen } from './conflicts.ts';
import { Doubt } from './doubt.ts';
import { type KernelTraits, traitsOf } from './traits.ts';
import { likelyElementsOf } from './workload.ts';

/** A run that has made fewer warp instructions, in a launch of fewer elements, is quick anyway. */
export const FIRST_SCREENED_INSTRUCTION = 1_000_000;
/** A checkpoint of so many bytes takes less time than a warp instruction does under the full checks. */
const CHECKPOINT_BYTES_PER_INSTRUCTION = 64;
/** What each buffer costs beside its bytes. */
const CHECKPOINT_BYTES_PER_BUFFER = 1024;
/** To begin and end screening takes about as long as this many. */
const OVERHEAD_INSTRUCTIONS = 2000;
const MIN_WARPS = 32;

/** What is known of one kernel. */
interface KernelRecord {
  readonly traits: KernelTraits;
  /** How many of its launches in a row have been in doubt, and how many more go unscreened for that. */
  doubts: number;
  wait: number;
}

interface Candidate {
  readonly launch: Launch;
  readonly record: KernelRecord;
  /** What it may write. If that is not known, it is everything, from when screening begins. */
  writes: ReadonlySet<Allocation> | undefined;
  readonly startInstructions: number;
  /** Whether its unstarted blocks wait for the resident ones to end. */
  isWithheld: boolean;
  /** Set once they have. */
  attempt?: Attempt;
}

interface Attempt {
  /** The first screened block, and the machine's counts before it. */
  readonly first: number;
  readonly counters: Counters;
  readonly runner: BlockRunner;
  readonly screened: ScreenedBlocks;
}

export class Screening implements Observer {
  /** How many blocks have been screened and found clean. */
  blocks = 0;
  private readonly kernels = new Map<Routine, KernelRecord>();
  private readonly conflicts = new ConflictScreen();
  private readonly checkpoint: Checkpoint;
  private candidate?: Candidate;

  constructor(
    private readonly process: Process,
    private readonly executor: Executor,
    private readonly firstInstruction: number,
  ) {
    this.checkpoint = new Checkpoint(process);
  }

  /** Whether a screened block is running. */
  get isRunning(): boolean {
    return this.process.arena.i32[CONTROL.isScreening >> 2] !== 0;
  }

  /** Whether it is `advance` that must run now, and no agent. */
  get isDue(): boolean {
    return this.candidate?.isWithheld === true && this.candidate.launch.gpu.residentBlocks.size === 0;
  }

  /** Whether a launch had better start only when the host's turn ends, since by then the host often waits for it. */
  wantsIsolation(request: LaunchRequest): boolean {
    const { process } = this;
    if (!traitsOf(process.image.routine(request.kernel)).isSelfContained) return false;
    return this.isLate || likelyElementsOf(process, request) >= this.firstInstruction;
  }

  launchStart(view: LaunchView): void {
    this.dismiss();
    const launch = view as Launch;
    const { process } = this;
    const isSmall = !this.isEager && launch.blockCount * launch.warpsPerBlock < MIN_WARPS;
    if (launch.gpu.launches.length > 1 || launch.blocksPerCluster > 1 || launch.blockCount < 2 || isSmall) return;
    const record = this.recordOf(launch.routine);
    if (!record.traits.isSelfContained || record.wait-- > 0) return;
    const writes = footprintOf(process, launch.request, 'writes');
    const startInstructions = process.machine.stats.warpInstructions;
    this.candidate = { launch, record, writes, startInstructions, isWithheld: false };
    this.conflicts.reset(record.traits, launch.sharedFootprint);
    process.machine.observe(this.conflicts);
  }

  launchEnd(): void {
    this.dismiss();
  }

  /** Conflicts are found by physical address. */
  memorySwapOut(allocation: Allocation): undefined {
    if (this.candidate?.writes?.has(allocation) !== false) this.dismiss();
  }

  pinsMemory(allocation: Allocation): boolean {
    return this.candidate?.attempt !== undefined && this.candidate.writes?.has(allocation) === true;
  }

  /** Whether the launch's next block is not to start, though there may be room. */
  withholds(launch: Launch): boolean {
    const { candidate } = this;
    if (candidate?.launch !== launch) return false;
    candidate.isWithheld ||= launch.startedBlocks > 0 && this.mayBegin(launch);
    return candidate.isWithheld;
  }

  get isWithholding(): boolean {
    return this.candidate?.isWithheld === true;
  }

  /** Screens blocks until the machine has taken `pauseAt` steps. Past `limit`, the supervisor must see the blocks. */
  advance(pauseAt: number, limit: number): void {
    const candidate = this.candidate as Candidate;
    const attempt = candidate.attempt ?? this.begin(candidate);
    if (!attempt) {
      this.dismiss();
      return;
    }
    const { launch } = candidate;
    try {
      this.screen(launch, attempt, pauseAt, limit);
    } catch (error) {
      if (!(error instanceof Doubt || error instanceof Fault || error instanceof InputError)) throw error;
      this.undo(candidate, attempt);
      return;
    }
    if (launch.finishedBlocks < launch.blockCount) return;
    const { screened } = attempt;
    this.blocks += screened.blocks;
    candidate.record.doubts = 0;
    for (const observer of this.process.machine.events.blocksScreened) observer.blocksScreened(launch, screened);
    launch.gpu.finishLaunch(launch);
  }

  private screen(launch: Launch, { runner, screened }: Attempt, pauseAt: number, limit: number): void {
    const { machine } = this.process;
    const widen = narrowToScreening(machine.events);
    machine.arena.i32[CONTROL.isScreening >> 2] = 1;
    try {
      do {
        const warps = runner.run(launch.startedBlocks++);
        launch.finishedBlocks++;
        screened.blocks++;
        for (const { clock } of warps) {
          screened.clocks += clock;
          screened.longestWarp = Math.max(screened.longestWarp, clock);
        }
        if (machine.steps >= limit) throw new Doubt();
      } while (launch.finishedBlocks < launch.blockCount && machine.steps < pauseAt);
    } finally {
      machine.arena.i32[CONTROL.isScreening >> 2] = 0;
      widen();
    }
  }

  /** Whether it screens all that it can, even at a loss. */
  private get isEager(): boolean {
    return this.firstInstruction === 0;
  }

  private get isLate(): boolean {
    return this.process.machine.stats.warpInstructions >= this.firstInstruction;
  }

  private mayBegin(launch: Launch): boolean {
    const { machine, isolation } = this.process;
    const { needsBlocks, needsRun } = machine.events;
    return (
      (this.isLate || launch.likelyElements >= this.firstInstruction) &&
      !needsBlocks.some((observer) => observer.needsBlocks(launch)) &&
      !needsRun.some((observer) => observer.needsRun()) &&
      isolation?.coversAllOf(launch) === true
    );
  }

  /** It gives nothing if screening is no longer allowed, or not worth its checkpoint. */
  private begin(candidate: Candidate): Attempt | undefined {
    const { launch, startInstructions } = candidate;
    const { stats } = this.process.machine;
    candidate.writes ??= this.writableAllocations();
    const writes = [...candidate.writes];
    const bytes = writes.reduce((sum, { size }) => sum + size + CHECKPOINT_BYTES_PER_BUFFER, 0);
    const ahead = (stats.warpInstructions - startInstructions) * (launch.blockCount / launch.finishedBlocks - 1);
    const isWorthIt = this.isEager || ahead >= OVERHEAD_INSTRUCTIONS + bytes / CHECKPOINT_BYTES_PER_INSTRUCTION;
    if (!isWorthIt || writes.some(isSwappedOut) || !this.mayBegin(launch)) return undefined;
    this.checkpoint.take(writes);
    const screened = { blocks: 0, clocks: 0, longestWarp: 0 };
    const runner = new BlockRunner(
      this.process.machine,
      this.executor,
      this.conflicts,
      launch,
      candidate.record.traits,
    );
    candidate.attempt = { first: launch.finishedBlocks, counters: { ...stats }, runner, screened };
    this.conflicts.isScreening = true;
    return candidate.attempt;
  }

  private undo({ launch, record }: Candidate, { first, counters }: Attempt): void {
    this.checkpoint.restore();
    launch.startedBlocks = launch.finishedBlocks = first;
    launch.highestStepped = first - 1;
    Object.assign(this.executor.counters, counters);
    record.wait = 4 ** ++record.doubts;
    this.dismiss();
  }

  /** Leaves the launch's unstarted blocks to the scheduler. */
  dismiss(): void {
    if (!this.candidate) return;
    this.candidate.attempt?.runner.release();
    this.candidate = undefined;
    this.checkpoint.drop();
    this.process.machine.unobserve(this.conflicts);
    this.process.machine.dispatchSoon();
  }

  private writableAllocations(): Set<Allocation> {
    const isWritable = (allocation: Allocation | undefined): allocation is Allocation =>
      allocation !== undefined && !allocation.freedAt && !allocation.readOnly && allocation.residence !== 'host';
    return new Set(this.process.memory.table.entries.filter(isWritable));
  }

  private recordOf(kernel: Routine): KernelRecord {
    const record = this.kernels.get(kernel) ?? { traits: traitsOf(kernel), doubts: 0, wait: 0 };
    this.kernels.set(kernel, record);
    return record;
  }
}
