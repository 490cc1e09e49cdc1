/*
 * Memoises launches and library calls. A program that measures a kernel launches it hundreds of times on the same data. A
 * launch that is isolated (../isolation.ts), and runs no clock and no native function, is a function of its arguments and
 * of the memory that it reads. So when those are as they were at an earlier launch, it takes that one's results and does
 * not run. Failing that, it may be postponed (postponement.ts).
 */
import type { LaunchRequest } from '../../device/launch.ts';
import type { Counters } from '../../engine/entrance.ts';
import type { HostAccess, Observer } from '../../events/observer.ts';
import type { LaunchView } from '../../events/views.ts';
import { TRAP } from '../../memory/bounds-table.ts';
import { type Allocation, isDeviceOnly, type Touch } from '../../memory/global.ts';
import type { HostTask } from '../host-code.ts';
import type { Isolated } from '../isolation.ts';
import { footprintOf } from '../launch-footprint.ts';
import type { Process } from '../process.ts';
import type { Work } from '../work.ts';
import type { Backlog } from './backlog.ts';
import { ContentsTable, isTracked } from './contents.ts';
import { keyOfRequest } from './keys.ts';
import type { Memo } from './memo.ts';
import { Postponement } from './postponement.ts';
import { Recording } from './recording.ts';
import { Relocations } from './relocations.ts';
import { Resets } from './resets.ts';
import { SeriesTable, sizeOf } from './series.ts';
import { Traps } from './traps.ts';

/** Below this, work is quicker to run than to remember. */
const MIN_WARP_INSTRUCTIONS = 2000;
/** A launch with this many threads is likely to be above that, so even the first of its series is recorded. */
const MIN_THREADS = 8192;
/** Before such a launch, an output is hashed if it has no more bytes than this for each thread. */
const SMALL_OUTPUT_BYTES = 1 / 4;
/** A library call takes at least as long for this many bytes as a warp instruction does. */
const LIBRARY_BYTES_PER_INSTRUCTION = 64;

const COUNTERS = ['warpInstructions', 'laneInstructions', 'genericAccesses'] as const;

const threadsIn = ({ grid, block }: LaunchRequest): number => [...grid, ...block].reduce((all, count) => all * count);

export class Repeats implements Observer {
  /** How many launches did not run in their turn, and what those that they followed had counted. */
  readonly counts = {
    warpInstructions: 0,
    laneInstructions: 0,
    genericAccesses: 0,
    repeatedLaunches: 0,
    postponedLaunches: 0,
  };
  readonly postponement: Postponement;
  private readonly keys = new WeakMap<LaunchRequest, string>();
  private readonly contents: ContentsTable;
  private readonly series: SeriesTable;
  private readonly relocations: Relocations;
  private readonly backlog: Backlog;
  private readonly resets: Resets;
  private readonly traps: Traps;
  private recording?: Recording;
  /** The machine's counts when the device last had no launch. */
  private idle!: Counters & { readonly impureInstructions: number; readonly valueJudgements: number };
  /** Whether a running launch has touched memory that a host agent shares. That agent may then write anywhere. */
  private hasCalledHost = false;
  /** Whether postponed launches had to run for the latest launch. It is then worth recording, however small. */
  private forcedCatchUp = false;

  constructor(private readonly process: Process) {
    const { memory } = process;
    this.contents = new ContentsTable(process, (allocation) => this.backlog.detach(allocation));
    this.postponement = new Postponement(process, this.contents);
    this.backlog = this.postponement.backlog;
    this.series = new SeriesTable(this.contents);
    this.relocations = new Relocations(process);
    this.resets = new Resets(process, this.contents, this.backlog);
    this.traps = new Traps(memory.table);
    memory.onTouch = (allocation, touch) => this.touch(allocation, touch);
    memory.listeners.push((allocation) => {
      this.backlog.detach(allocation);
      this.contents.forget(allocation);
      this.traps.reset(allocation);
    });
  }

  /** How many launches did not run in their turn. */
  get count(): number {
    return this.counts.repeatedLaunches + this.counts.postponedLaunches;
  }

  /** Whether it might be spared only if the host waited for it. */
  needsIsolation({ launch, copy }: Work, ownsDeviceMemory: boolean): boolean {
    const key = launch ? this.keyOf(launch) : copy?.key;
    if (key === undefined) return false;
    if (!this.series.has(key)) return !ownsDeviceMemory && (!launch || this.postponement.mayHavePrecedent(launch));
    return !ownsDeviceMemory || !this.series.memoOf(key)?.isDeviceOnly;
  }

  /** For isolated work that is about to start. Gives its results if they are known, and says whether it has. */
  spare({ launch, copy }: Work, isolatedIn: Isolated): boolean {
    if (launch) return this.repeat(this.keyOf(launch), isolatedIn) || this.postpone(launch);
    if (copy?.key === undefined) return copy !== undefined && !this.mustRun() && this.resets.spare(copy, isolatedIn);
    if (this.repeat(copy.key, isolatedIn)) return true;
    this.recording = this.series.isDue(copy.key) ? new Recording(copy) : undefined;
    return false;
  }

  /** For any copy, fill or library call that will run. */
  copyStart({ range }: HostTask): void {
    if (this.backlog.isEmpty) return;
    const find = (side: bigint | number): Allocation | [] =>
      (typeof side === 'bigint' && this.process.memory.find(side)) || [];
    this.postponement.expect(range && [range.to, range.from].flatMap(find));
  }

  /** For an isolated copy, fill or library call that has run. */
  copyEnd(task: HostTask): void {
    const { recording } = this;
    this.resets.end(task);
    if (task.key === undefined || recording?.request !== task) return;
    this.recording = undefined;
    const cost = sizeOf(recording.footprint ?? []) / LIBRARY_BYTES_PER_INSTRUCTION;
    if (cost >= MIN_WARP_INSTRUCTIONS) this.series.add(task.key, recording, cost);
  }

  /** After each turn of host code. Work that shares memory with it is isolated, and so repeated, only between turns. */
  hostRan(task: HostTask): void {
    // A library call tells of all that it touches.
    if (task.key !== undefined) return;
    this.contents.forgetExposed();
    if (this.recording) this.recording.overlapsHost = true;
  }

  hostAccess({ kind }: HostAccess): void {
    if (kind !== 'write' && kind !== 'release') return;
    this.contents.forgetAll();
    this.recording?.spoil();
  }

  memoryFree(allocation: Allocation): void {
    this.backlog.detach(allocation);
  }

  launchStart({ gpu, request, aggregates }: LaunchView): void {
    const { process, contents, series, backlog } = this;
    if (gpu.process !== process) return;
    const footprint = contents.hasDeferred || !backlog.isEmpty ? footprintOf(process, request, 'all') : [];
    contents.settleAll(footprint);
    this.forcedCatchUp = this.postponement.expect(footprint);
    this.recording?.spoil();
    if (gpu.launches.length > 1) return;
    const key = this.keyOf(request);
    const records = this.forcedCatchUp || (series.has(key) ? series.isDue(key) : threadsIn(request) >= MIN_THREADS);
    this.recording = records ? new Recording(request, aggregates) : undefined;
    if (records) this.hashSmallOutputs(request);
    const { stats, impureInstructions } = process.machine;
    this.idle = { ...stats, impureInstructions, valueJudgements: this.judgements };
    this.traps.resetWhere(
      (allocation) => records || allocation.pinned === true || !!contents.known(allocation) || backlog.uses(allocation),
    );
  }

  launchEnd(launch: LaunchView): void {
    const { process, recording, idle } = this;
    if (launch.gpu.process !== process || launch.gpu.launches.length > 0) return;
    if (this.hasCalledHost) this.contents.forgetAll();
    this.hasCalledHost = false;
    this.recording = undefined;
    const counters = { ...process.machine.stats };
    for (const name of COUNTERS) counters[name] -= idle[name];
    if (counters.warpInstructions < MIN_WARP_INSTRUCTIONS && !this.forcedCatchUp) return;
    const isPure =
      recording?.request === launch.request && process.machine.impureInstructions === idle.impureInstructions;
    const key = this.keyOf(launch.request);
    const memo = this.series.add(key, isPure ? recording : undefined, counters.warpInstructions, {
      view: launch,
      counters,
    });
    this.relocations.add(launch.request, key);
    if (memo && this.judgements === idle.valueJudgements)
      this.postponement.addPrecedent(launch.request, memo, this.forcedCatchUp);
  }

  private get judgements(): number {
    return this.process.machine.events.valueJudgements.reduce((sum, observer) => sum + observer.valueJudgements(), 0);
  }

  /** A sum that the host clears with a copy, or allocates anew, can then be put back as early as the second launch. */
  private hashSmallOutputs(request: LaunchRequest): void {
    for (const allocation of footprintOf(this.process, request, 'writes') ?? []) {
      const isSmall = allocation.size <= SMALL_OUTPUT_BYTES * threadsIn(request);
      if (isSmall && isDeviceOnly(allocation) && !this.backlog.isStale(allocation)) this.contents.hashed(allocation);
    }
  }

  private repeat(key: string, isolatedIn: Isolated): boolean {
    const mayUse = (memo: Memo): boolean =>
      (isolatedIn === 'all memory' || memo.isDeviceOnly) && !this.mustRun(memo.launch?.view) && !this.isStale(memo);
    const memo = this.series.find(key, mayUse);
    memo?.apply(this.contents);
    if (memo?.launch) this.countAs(memo.launch, 'repeatedLaunches');
    return memo !== undefined;
  }

  private postpone(request: LaunchRequest): boolean {
    const precedent = this.postponement.postpone(
      request,
      (memo) => !this.mustRun(memo.launch?.view, this.isStale(memo)),
    );
    if (precedent?.launch) this.countAs(precedent.launch, 'postponedLaunches');
    return precedent !== undefined;
  }

  private countAs(
    { view, counters }: NonNullable<Memo['launch']>,
    kind: 'repeatedLaunches' | 'postponedLaunches',
  ): void {
    for (const name of COUNTERS) this.counts[name] += counters[name];
    this.counts[kind]++;
    this.process.launchCount++;
    for (const observer of this.process.machine.events.launchRepeat) observer.launchRepeat(view);
  }

  private touch(allocation: Allocation, { reads, writes, by }: Touch): void {
    const { contents, recording } = this;
    const isRecorded = by !== undefined && by === recording?.request;
    this.postponement.bringUpToDate(allocation);
    if (writes) this.backlog.detach(allocation);
    contents.settle(allocation);
    if (isRecorded && reads) recording.read(allocation);
    if (isRecorded && writes) recording.write(allocation, contents);
    if (recording && !isRecorded) {
      if (isDeviceOnly(allocation)) recording.spoil();
      else if (isTracked(allocation)) recording.overlapsHost = true;
    }
    if (writes) contents.forget(allocation);
    if (!by || !('kernel' in by)) return;
    this.hasCalledHost ||= allocation.pinned === true && this.process.machine.hostAgents.length > 0;
    this.traps.clear(allocation, (reads ? TRAP.reads : 0) | (writes ? TRAP.writes : 0));
  }

  /** A launch that is the first with its key takes over the series of one whose buffers it has replaced. */
  private keyOf(request: LaunchRequest): string {
    const known = this.keys.get(request);
    if (known !== undefined) return known;
    const key = keyOfRequest(request);
    this.keys.set(request, key);
    const earlier = this.series.has(key) ? undefined : this.relocations.takeOver(request, key);
    if (earlier) this.series.move(earlier.key, key, earlier.moves);
    return key;
  }

  private isStale({ effects }: Memo): boolean {
    return this.backlog.isAnyStale(effects.keys());
  }

  private mustRun(earlier?: LaunchView, isDear = false): boolean {
    return this.process.machine.events.needsRun.some((observer) => observer.needsRun(earlier, isDear));
  }
}
