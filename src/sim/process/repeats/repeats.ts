/*
 * Memoises launches. A program that measures a kernel launches it hundreds of times on the same data. A launch that is
 * isolated (../isolation.ts), and runs no clock and no native function, is a function of its arguments and of the memory
 * that it reads. So when those are as they were at an earlier launch, it takes that one's results and does not run.
 *
 * Mostly nothing has written the memory in between, or a fill has reset it. Otherwise it is compared by a hash. An
 * iteration that never repeats, such as a solver's, is hashed ever more seldom.
 */
import type { LaunchRequest } from '../../device/launch.ts';
import type { Counters } from '../../engine/entrance.ts';
import type { Observer } from '../../events/observer.ts';
import type { LaunchView } from '../../events/views.ts';
import { TRAP } from '../../memory/bounds-table.ts';
import { type Allocation, isDeviceOnly, type Touch } from '../../memory/global.ts';
import type { HostTask } from '../host-code.ts';
import type { Process } from '../process.ts';
import { ContentsTable, filledWith } from './contents.ts';
import { canBeRedone, type Effect, Memo } from './memo.ts';
import { Recording } from './recording.ts';
import { Traps } from './traps.ts';

/** What is known of the launches that have one kernel, shape and list of arguments. */
interface Series {
  /** How many in a row have been hashed and found nothing to repeat, and how many pass before the next is. */
  misses: number;
  wait: number;
  memo?: Memo;
}

/** Below this, a launch is quicker to run than to remember. */
const MIN_WARP_INSTRUCTIONS = 2000;
/** A launch with this many threads is likely to be above that, so even the first of its series is recorded. */
const MIN_THREADS = 8192;
/** For each warp instruction of a launch, so many bytes may be hashed, or have their observers asked about them. */
const BYTES_PER_INSTRUCTION = { hashed: 128, observed: 2048 };
/** A second hash follows the first at once, since a first launch often finds other data than the rest. */
const FREE_MISSES = 2;
const MAX_SERIES = 4096;
/** Saved results may take this much, and as much as the one launch's footprint. */
const SAVED_BYTES = 2 ** 26;

const sizeOf = (allocations: Iterable<Allocation>): number => [...allocations].reduce((sum, { size }) => sum + size, 0);
const threadsIn = ({ grid, block }: LaunchRequest): number => [...grid, ...block].reduce((all, count) => all * count);

export class Repeats implements Observer {
  /** What the launches that did not run would have counted. */
  readonly counters: Counters = { warpInstructions: 0, laneInstructions: 0, genericAccesses: 0 };
  count = 0;
  private readonly series = new Map<string, Series>();
  private readonly keys = new WeakMap<LaunchRequest, string>();
  private readonly contents: ContentsTable;
  private readonly traps: Traps;
  private savedBytes = 0;
  private recording?: Recording;
  /** The launch whose memory was hashed before it started, so that its results are worth hashing and saving. */
  private hashed?: LaunchRequest;
  private instructionsAtStart = 0;
  /** Whether a running launch has touched memory that a host agent shares. That agent may then write anywhere. */
  private hasCalledHost = false;

  constructor(private readonly process: Process) {
    const { memory } = process;
    this.contents = new ContentsTable(process);
    this.traps = new Traps(memory.table);
    memory.onTouch = (allocation, touch) => this.touch(allocation, touch);
    memory.listeners.push((allocation) => {
      this.contents.forget(allocation);
      this.traps.reset(allocation);
    });
  }

  mayRepeat(request: LaunchRequest): boolean {
    return this.series.has(this.keyOf(request));
  }

  /** For an isolated launch. Gives its results if an earlier one's are known to be the same, and says whether it has. */
  repeat(request: LaunchRequest): boolean {
    const series = this.series.get(this.keyOf(request));
    if (!series || series.wait-- > 0 || !series.memo || this.mustRun(series.memo.launch)) return false;
    const { memo } = series;
    if (!memo.holds(this.contents) && !(this.hash(memo, request) && memo.holds(this.contents))) {
      series.wait = ++series.misses > FREE_MISSES && series.misses % 2 === 0 ? 2 ** series.misses : 0;
      return false;
    }
    series.misses = 0;
    memo.apply(this.contents);
    for (const name of Object.keys(this.counters) as (keyof Counters)[]) this.counters[name] += memo.counters[name];
    this.count++;
    this.process.launchCount++;
    for (const observer of this.process.machine.events.launchRepeat) observer.launchRepeat(memo.launch);
    return true;
  }

  /** For an isolated copy or fill. Defers a fill of a whole allocation that no observer need hear of, and says whether it has. */
  defer(task: HostTask): boolean {
    const target = this.wholeTargetOf(task);
    const byte = task.range?.fill;
    // What a copy is about to replace need not be written first.
    if (target && byte === undefined && this.process.memory.find(task.args[1]) !== target) this.contents.forget(target);
    if (!target || byte === undefined || this.mustRun() || this.contents.of(target).observed !== '') return false;
    this.contents.assign(target, filledWith(byte), byte);
    return true;
  }

  /** For an isolated copy or fill that has run. */
  copyEnd(task: HostTask): void {
    const target = this.wholeTargetOf(task);
    if (target && task.range?.fill !== undefined) this.contents.note(target, filledWith(task.range.fill));
  }

  launchStart(launch: LaunchView): void {
    const { process, contents } = this;
    if (launch.gpu.process !== process) return;
    const { request } = launch;
    contents.settleAll();
    this.recording?.spoil();
    if (launch.gpu.launches.length > 1) return;
    const series = this.series.get(this.keyOf(request));
    const records = series ? series.wait <= 0 : threadsIn(request) >= MIN_THREADS;
    this.recording = records ? new Recording(process, launch) : undefined;
    this.instructionsAtStart = process.machine.stats.warpInstructions;
    this.traps.resetWhere((allocation) => records || allocation.pinned === true || !!contents.known(allocation));
  }

  launchEnd(launch: LaunchView): void {
    const { process, recording } = this;
    if (launch.gpu.process !== process || launch.gpu.launches.length > 0) return;
    if (this.hasCalledHost) this.contents.forgetAll();
    this.hasCalledHost = false;
    this.recording = undefined;
    if (process.machine.stats.warpInstructions - this.instructionsAtStart < MIN_WARP_INSTRUCTIONS) return;
    if (this.series.size >= MAX_SERIES) {
      this.series.clear();
      this.savedBytes = 0;
    }
    const key = this.keyOf(launch.request);
    const series = this.series.get(key) ?? { misses: 0, wait: 0 };
    this.series.set(key, series);
    this.savedBytes -= series.memo?.savedBytes ?? 0;
    series.memo = recording?.launch === launch ? this.memoOf(launch, recording) : undefined;
    this.savedBytes += series.memo?.savedBytes ?? 0;
  }

  private touch(allocation: Allocation, { reads, writes, isByWarp }: Touch): void {
    if (allocation.residence === 'host') return;
    const { contents, recording } = this;
    contents.settle(allocation);
    if (isByWarp) {
      this.hasCalledHost ||= allocation.pinned === true && this.process.machine.hostAgents.length > 0;
      if (reads) recording?.read(allocation);
      if (writes) recording?.write(allocation, contents.known(allocation));
      this.traps.clear(allocation, (reads ? TRAP.reads : 0) | (writes ? TRAP.writes : 0));
    } else if (isDeviceOnly(allocation)) {
      recording?.spoil();
    }
    if (writes) contents.forget(allocation);
  }

  private keyOf(request: LaunchRequest): string {
    const key =
      this.keys.get(request) ??
      JSON.stringify({ ...request, origin: undefined, stream: undefined, parameters: request.parameters?.join() });
    this.keys.set(request, key);
    return key;
  }

  private mustRun(earlier?: LaunchView): boolean {
    return this.process.machine.events.needsRun.some((observer) => observer.needsRun(earlier));
  }

  private wholeTargetOf({ range }: HostTask): Allocation | undefined {
    const target = range && this.process.memory.find(range.address);
    const isWhole = target?.address === range?.address && target?.size === range?.bytes;
    return target && isWhole && isDeviceOnly(target) ? target : undefined;
  }

  /** Hashes what the launch touched the last time, if that costs little beside running it. */
  private hash({ effects, counters }: Memo, request: LaunchRequest): boolean {
    const footprint = [...effects.keys()];
    const unknown = footprint.filter((allocation) => this.contents.known(allocation)?.key === undefined);
    if (!footprint.every(isDeviceOnly) || sizeOf(unknown) > BYTES_PER_INSTRUCTION.hashed * counters.warpInstructions)
      return false;
    for (const allocation of unknown) this.contents.hashed(allocation);
    this.hashed = request;
    return true;
  }

  private memoOf(launch: LaunchView, recording: Recording): Memo | undefined {
    const { footprint, counters } = recording;
    const unknown = footprint?.filter((allocation) => !this.contents.known(allocation)) ?? [];
    if (!footprint || sizeOf(unknown) > BYTES_PER_INSTRUCTION.observed * counters.warpInstructions) return undefined;
    const effects = new Map(footprint.map((it) => [it, recording.effectOn(it, this.contents)]));
    if (this.hashed === launch.request && sizeOf(unknown) <= BYTES_PER_INSTRUCTION.hashed * counters.warpInstructions)
      this.save(effects);
    return new Memo(launch, counters, effects);
  }

  private save(effects: ReadonlyMap<Allocation, Effect>): void {
    for (const allocation of effects.keys()) this.contents.hashed(allocation);
    const changed = [...effects].filter(([, effect]) => canBeRedone(effect));
    if (this.savedBytes + sizeOf(changed.map(([it]) => it)) > SAVED_BYTES + sizeOf(effects.keys())) return;
    for (const [{ start, size }, effect] of changed) effect.bytes = this.process.arena.u8.slice(start, start + size);
  }
}
