/*
 * Memoises launches. A program that measures a kernel launches it hundreds of times on the same data. A launch that is
 * isolated (isolation.ts) and self-contained is a function of its arguments and of the memory in its footprint. So when
 * those are as they were at an earlier launch, its results are copied from that one, and it does not run.
 *
 * Memory is compared by a hash, which is kept for as long as nothing can have written the allocation. An iteration that
 * never repeats, such as a solver's, is looked at ever more seldom.
 */
import type { LaunchRequest } from '../device/launch.ts';
import type { Counters } from '../engine/entrance.ts';
import type { Observer } from '../events/observer.ts';
import type { LaunchView } from '../events/views.ts';
import { hashOfBytes } from '../memory/content-hash.ts';
import type { Allocation } from '../memory/global.ts';
import type { Isolation } from './isolation.ts';
import { footprintOfLaunch } from './launch-footprint.ts';
import type { Process } from './process.ts';

/** An allocation's bytes, and what observers keep about them. */
interface Contents {
  readonly bytes: string;
  readonly observed: string;
}

interface Memo {
  readonly launch: LaunchView;
  readonly counters: Counters;
  readonly before: ReadonlyMap<Allocation, Contents>;
  readonly changed: ReadonlyMap<Allocation, { readonly contents: Contents; readonly bytes: Uint8Array }>;
}

/** What is known of the launches that have one kernel, shape and list of arguments. */
interface Series {
  warpInstructions: number;
  /** How many looks in a row have found nothing to repeat, and how many launches pass before the next. */
  misses: number;
  wait: number;
  memo?: Memo;
}

/** Below this, a launch is quicker to run than to remember. */
const MIN_WARP_INSTRUCTIONS = 20_000;
/** Hashing this many bytes takes about a tenth as long as a warp instruction. */
const BYTES_PER_INSTRUCTION = 32;
/** A second look follows the first at once, since a first launch often finds other data than the rest. */
const FREE_MISSES = 2;
const MAX_SERIES = 4096;
/** Saved results may take this much, and as much as the one launch's footprint. */
const SAVED_BYTES = 2 ** 26;

const areEqual = (a: Contents, b: Contents | undefined): boolean => a.bytes === b?.bytes && a.observed === b.observed;
const sizeOf = (allocations: Iterable<Allocation>): number => [...allocations].reduce((sum, { size }) => sum + size, 0);

export class Repeats implements Observer {
  /** What the launches that did not run would have counted. */
  readonly counters: Counters = { warpInstructions: 0, laneInstructions: 0, genericAccesses: 0 };
  count = 0;
  private readonly series = new Map<string, Series>();
  private readonly contents = new Map<Allocation, Contents>();
  private savedBytes = 0;
  /** Set by `repeat` for a launch that is about to run. */
  private running?: { request: LaunchRequest; key: string; counters: Counters; before?: Memo['before'] };

  constructor(
    private readonly process: Process,
    private readonly isolation: Isolation,
  ) {
    process.memory.onOpen = (allocation) => this.forget(allocation);
    process.memory.listeners.push((allocation) => this.forget(allocation));
  }

  /** For when an allocation may have been written, or with none when any may. */
  forget(allocation?: Allocation): void {
    if (allocation) this.contents.delete(allocation);
    else if (this.contents.size > 0) this.contents.clear();
  }

  /** Gives the launch's results if an earlier one's are known to be the same, and says whether it has. */
  repeat(request: LaunchRequest): boolean {
    if (!this.isolation.ownsDeviceMemory(request)) return false;
    const key = JSON.stringify({ ...request, origin: undefined, parameters: request.parameters?.join() });
    const series = this.series.get(key);
    const before = series && series.wait-- <= 0 ? this.look(request, series) : undefined;
    if (series?.memo && before && this.replay(series.memo, before)) {
      series.misses = 0;
      return true;
    }
    if (series && before) {
      this.drop(series);
      series.wait = ++series.misses > FREE_MISSES && series.misses % 2 === 0 ? 2 ** series.misses : 0;
    }
    const isWorthSaving = series !== undefined && series.wait === 0;
    this.running = { request, key, counters: { ...this.process.machine.stats }, ...(isWorthSaving && { before }) };
    return false;
  }

  launchEnd(launch: LaunchView): void {
    const { running, process } = this;
    if (launch.gpu.process !== process) return;
    if (this.contents.size > 0) {
      const { writes } = footprintOfLaunch(process, launch.request);
      if (writes) for (const allocation of writes) this.forget(allocation);
      else this.forget();
    }
    if (running?.request !== launch.request) return;
    this.running = undefined;
    const counters = { ...process.machine.stats };
    for (const name of Object.keys(counters) as (keyof Counters)[]) counters[name] -= running.counters[name];
    if (counters.warpInstructions < MIN_WARP_INSTRUCTIONS) return;
    if (this.series.size >= MAX_SERIES) this.dropAll();
    const series = this.series.get(running.key) ?? { warpInstructions: 0, misses: 0, wait: 0 };
    this.series.set(running.key, series);
    series.warpInstructions = counters.warpInstructions;
    if (running.before) series.memo = this.save(launch, counters, running.before);
  }

  /** The contents of the launch's footprint, if it can be memoised at a small cost. */
  private look(request: LaunchRequest, { warpInstructions }: Series): Memo['before'] | undefined {
    const { memory, machine } = this.process;
    const { reads, writes, isSelfContained } = footprintOfLaunch(this.process, request);
    // A kernel that may write anywhere may call on a host agent.
    if (!isSelfContained || (!writes && machine.hostAgents.length > 0)) return undefined;
    const isReachable = (found: Allocation | undefined): found is Allocation =>
      found !== undefined && !found.freedAt && found.residence !== 'host';
    const footprint = reads && writes ? [...reads, ...writes] : memory.table.entries.filter(isReachable);
    if (footprint.some(({ residence }) => residence !== undefined)) return undefined;
    const unknown = footprint.filter(
      (allocation) => !this.contents.has(allocation) || (writes?.has(allocation) ?? true),
    );
    if (sizeOf(new Set(unknown)) > BYTES_PER_INSTRUCTION * warpInstructions) return undefined;
    return new Map(footprint.map((allocation) => [allocation, this.contentsOf(allocation)]));
  }

  private replay(memo: Memo, now: Memo['before']): boolean {
    const { process } = this;
    const { needsRun, launchRepeat } = process.machine.events;
    for (const [allocation, contents] of now) if (!areEqual(contents, memo.before.get(allocation))) return false;
    if (now.size !== memo.before.size || needsRun.some((observer) => observer.needsRun(memo.launch))) return false;
    for (const [allocation, { contents, bytes }] of memo.changed) {
      process.arena.u8.set(bytes, allocation.start);
      this.contents.set(allocation, contents);
    }
    for (const name of Object.keys(this.counters) as (keyof Counters)[]) this.counters[name] += memo.counters[name];
    this.count++;
    process.launchCount++;
    for (const observer of launchRepeat) observer.launchRepeat(memo.launch);
    return true;
  }

  /** Nothing, if the launch changed what observers keep, which cannot be put back. */
  private save(launch: LaunchView, counters: Counters, before: Memo['before']): Memo | undefined {
    const changed = [...before.keys()].filter((it) => !areEqual(this.contentsOf(it), before.get(it)));
    if (changed.some((it) => this.contentsOf(it).observed !== before.get(it)?.observed)) return undefined;
    if (this.savedBytes + sizeOf(changed) > SAVED_BYTES + sizeOf(before.keys())) return undefined;
    this.savedBytes += sizeOf(changed);
    const { u8 } = this.process.arena;
    const results = changed.map(
      (it) => [it, { contents: this.contentsOf(it), bytes: u8.slice(it.start, it.start + it.size) }] as const,
    );
    return { launch, counters, before, changed: new Map(results) };
  }

  private drop(series: Series): void {
    this.savedBytes -= sizeOf(series.memo?.changed.keys() ?? []);
    series.memo = undefined;
  }

  private dropAll(): void {
    this.series.clear();
    this.savedBytes = 0;
  }

  private contentsOf(allocation: Allocation): Contents {
    let contents = this.contents.get(allocation);
    if (!contents) {
      const { start, size } = allocation;
      const { arena, machine } = this.process;
      const observed = machine.events.keyOfMemory.map((observer) => observer.keyOfMemory(start, size)).join();
      contents = { bytes: hashOfBytes(arena, start, size), observed };
      this.contents.set(allocation, contents);
    }
    return contents;
  }
}
