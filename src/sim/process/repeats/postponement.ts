/*
 * Postpones launches that can show nothing new. A launch has a precedent if an earlier one ran with the same steering
 * arguments and memory (steering.ts), and no observer's view of that one depended on its values. It would then make the
 * same accesses, and give the same findings. Only its results are unknown, so it goes into a backlog (backlog.ts) and runs,
 * unobserved, once something is about to touch what it writes (catch-up.ts). In a timing loop, often nothing ever does.
 */
import type { LaunchRequest } from '../../device/launch.ts';
import { type Allocation, isDeviceOnly } from '../../memory/global.ts';
import { RoundRobinScheduler } from '../../schedule/round-robin.ts';
import { allocationsOf } from '../launch-footprint.ts';
import type { Process } from '../process.ts';
import { Backlog } from './backlog.ts';
import { CatchUp } from './catch-up.ts';
import { areEqual, type ContentsTable } from './contents.ts';
import { keyOfRequest } from './keys.ts';
import type { Memo } from './memo.ts';
import { sizeOf } from './series.ts';
import { type Steering, steeringOf } from './steering.ts';

/** The launches that have the same steering arguments. */
interface Series {
  precedent: Memo;
  steeringMemory: ReadonlySet<Allocation>;
  /** How many have been postponed since the last of them had to run. */
  postponed: number;
  /** How often in a row that was too few, and how many now run at once. */
  misses: number;
  wait: number;
}

/** Below this, a launch is quicker to run than a second machine is to set up. It is postponed only behind another. */
const MIN_WARP_INSTRUCTIONS = 20_000;
/** For each warp instruction, so many bytes may be copied to that machine. */
const BYTES_PER_INSTRUCTION = 128;
/** A series whose results are wanted more often than this does better to run at once, and perhaps to repeat. */
const MIN_IN_A_ROW = 8;
const MAX_SERIES = 4096;

const isWorthItAlone = ({ effects, cost }: Memo): boolean =>
  cost >= MIN_WARP_INSTRUCTIONS && sizeOf(effects.keys()) <= BYTES_PER_INSTRUCTION * cost;

export class Postponement {
  readonly backlog: Backlog;
  /** Goes up while postponed launches run. */
  progress = 0;
  private readonly series = new Map<string, Series>();
  private readonly kernels = new Set<string>();
  private readonly seriesOf = new WeakMap<LaunchRequest, Series>();
  /** The stale allocations that work which has started may touch. */
  private readonly due = new Set<Allocation>();
  private running?: CatchUp;

  constructor(
    private readonly process: Process,
    private readonly contents: ContentsTable,
  ) {
    this.backlog = new Backlog((allocation) => contents.bytesOf(allocation).slice());
  }

  /**
   * For a launch that has run, and in which no observer depended on values.
   * @param forcedCatchUp is set if postponed launches had to run for it.
   */
  addPrecedent(request: LaunchRequest, precedent: Memo, forcedCatchUp: boolean): void {
    const { effects } = precedent;
    const { hostCode, machine } = this.process;
    // Without host code, all results are wanted at the end.
    if (hostCode.size === 0 || !(machine.scheduler instanceof RoundRobinScheduler)) return;
    if (!forcedCatchUp && !isWorthItAlone(precedent)) return;
    if (!precedent.isDeviceOnly || [...effects.keys()].some(({ heap }) => heap)) return;
    const key = this.keyOf(request);
    if (key === undefined) return;
    const named = allocationsOf(this.process, request, this.steeringOf(request)?.memory);
    const steering = [...effects].filter(([allocation, { isRead }]) => isRead && named?.has(allocation) !== false);
    if (steering.some(([, { isWritten }]) => isWritten)) return;
    if (this.series.size >= MAX_SERIES) this.series.clear();
    const latest = { precedent: precedent.withoutResults(), steeringMemory: new Set(steering.map(([it]) => it)) };
    this.series.set(key, Object.assign(this.series.get(key) ?? { postponed: 0, misses: 0, wait: 0 }, latest));
    this.kernels.add(request.kernel);
  }

  mayHavePrecedent(request: LaunchRequest): boolean {
    return this.find(request) !== undefined;
  }

  /** For an isolated launch that is about to start. Gives its precedent if it has been postponed. */
  postpone(request: LaunchRequest, mayUse: (precedent: Memo) => boolean): Memo | undefined {
    const { contents, backlog } = this;
    const series = this.find(request);
    if (!series || series.wait-- > 0 || !mayUse(series.precedent) || !this.holds(series)) return undefined;
    const { effects } = series.precedent;
    const isWorthIt = isWorthItAlone(series.precedent) || backlog.isAnyStale(effects.keys());
    if (!isWorthIt || !backlog.hasRoomFor(effects.keys())) return undefined;
    contents.settleAll(effects.keys());
    for (const [allocation, { isWritten }] of effects) if (isWritten) contents.noteUnknown(allocation);
    backlog.add(request, effects);
    series.postponed++;
    this.seriesOf.set(request, series);
    return series.precedent;
  }

  /** For work that is starting, and may touch these allocations, or any. Says whether some launches must run first. */
  expect(allocations: Iterable<Allocation> = this.backlog.stale): boolean {
    for (const allocation of allocations) if (this.backlog.isStale(allocation)) this.due.add(allocation);
    if (this.due.size > 0) this.process.machine.interlude = (steps) => this.catchUp(steps);
    return this.due.size > 0;
  }

  /** Runs the launches that are due for about so many steps, and says whether none is left. */
  private catchUp(steps: number): boolean {
    while (this.running || this.due.size > 0) {
      this.running ??= this.takeDue();
      this.progress++;
      if (this.running?.advance(steps) === false) return false;
      this.running = undefined;
    }
    return true;
  }

  /** Gives the arena what the allocation holds, at once. */
  bringUpToDate(allocation: Allocation): void {
    if (!this.running && !this.backlog.isStale(allocation)) return;
    this.expect([allocation]);
    this.catchUp(Infinity);
  }

  private takeDue(): CatchUp | undefined {
    const launches = this.backlog.take(this.due);
    this.due.clear();
    for (const series of new Set(launches.flatMap(({ request }) => this.seriesOf.get(request) ?? []))) {
      series.misses = series.postponed < MIN_IN_A_ROW ? series.misses + 1 : 0;
      series.wait = series.misses > 0 ? 4 ** series.misses : 0;
      series.postponed = 0;
    }
    if (launches.length === 0) return undefined;
    return new CatchUp(this.process, launches, (allocation) => this.contents.bytesOf(allocation));
  }

  /** The precedent loaded nothing undefined, and the launch would define no more than that did. */
  private holds({ precedent, steeringMemory }: Series): boolean {
    return [...precedent.effects].every(([allocation, { after }]) => {
      if (!isDeviceOnly(allocation)) return false;
      const now = this.contents.of(allocation);
      return steeringMemory.has(allocation) ? areEqual(now, after) : ['', after.observed].includes(now.observed);
    });
  }

  private find(request: LaunchRequest): Series | undefined {
    const key = this.kernels.has(request.kernel) ? this.keyOf(request) : undefined;
    return key === undefined ? undefined : this.series.get(key);
  }

  private keyOf(request: LaunchRequest): string | undefined {
    const mask = this.steeringOf(request)?.mask;
    return (
      mask &&
      keyOfRequest(
        request,
        mask.map((bits, i) => bits & (request.parameters?.[i] ?? 0)),
      )
    );
  }

  private steeringOf({ kernel }: LaunchRequest): Steering | undefined {
    return steeringOf(this.process.image.routine(kernel));
  }
}
