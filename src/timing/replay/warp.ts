import { BARRIER_ENTRY, type Bundle, UNIT } from '../backend/bundles.ts';
import type { CompiledRegion } from '../backend/plan.ts';
import type { CostTable } from '../costs/table.ts';
import { STALL } from '../profile.ts';
import type { WriteSignal } from '../signal.ts';
import { AWAITS, FIELD, FIRES, MARK, PLACE, PLACE_MASK, type WarpTrace } from '../trace.ts';
import { AsyncWork } from './async.ts';
import type { TimedBlock } from './block.ts';
import type { Calendar, Timed } from './calendar.ts';
import type { LoadStoreUnit } from './load-store.ts';
import type { WarpScheduler } from './multiprocessor.ts';
import { Scoreboard, type WaitCounts } from './scoreboard.ts';

/** What all the warps of a device share. */
export interface ReplayContext {
  readonly costs: CostTable;
  readonly calendar: Calendar<TimedWarp>;
  readonly units: readonly CompiledRegion[];
  readonly backlog: { words: number };
  readonly waitCounts?: WaitCounts;
  /** From warps that have exited. */
  readonly spareScoreboards: Scoreboard[];
}

/** Replays one warp's trace. It is in the calendar unless it is `parked`, is out of records, or has exited. */
export class TimedWarp implements Timed<TimedWarp> {
  ready = 0;
  following?: TimedWarp = undefined;
  /** It waits for a barrier or a signal whose time is not yet known. */
  parked = false;
  /** The next to issue, of the record at the head of the trace, and whether its operands are there by `ready`. */
  private bundle?: Bundle = undefined;
  private cleared = false;
  private lastUnit?: CompiledRegion = undefined;
  private lastLanes = 0;
  /** When its last access left the load-store unit, and when the host can have answered its last signal. */
  private lastAccess = 0;
  private hostAnswer = 0;
  private started?: AsyncWork = undefined;
  private readonly scoreboard: Scoreboard;
  private readonly scheduler: WarpScheduler;
  private readonly loadStore: LoadStoreUnit;

  constructor(
    private readonly clock: ReplayContext,
    private readonly block: TimedBlock,
    private readonly trace: WarpTrace,
  ) {
    this.scoreboard = clock.spareScoreboards.pop() ?? new Scoreboard(clock.waitCounts);
    this.scheduler = block.multiprocessor.leastBusyScheduler();
    this.scheduler.warps++;
    this.loadStore = block.multiprocessor.loadStore;
  }

  /** Whether it cannot be timed any further until it has run further. */
  get isStarved(): boolean {
    return this.trace.head === this.trace.committed;
  }

  /** Does what is due at `ready`, and goes back into the calendar. It must not be starved. */
  step(): void {
    const { bundle } = this;
    if (bundle !== undefined && this.cleared) {
      if (!this.issue(bundle)) return;
    } else if (bundle === undefined && this.trace.words[this.trace.head + FIELD.unit] < 0) {
      if (!this.takeMark()) return;
    }
    this.prepare();
  }

  leaveBarrier(time: number): void {
    this.scoreboard.resolve(BARRIER_ENTRY, time);
    if (!this.parked || this.cleared) return;
    this.parked = false;
    this.prepare();
  }

  /** Gives up waiting, for when what it waits for can never be timed. */
  release(): void {
    const { now } = this.clock.calendar;
    if (this.cleared) this.trace.nextSignal.fire(now);
    else this.leaveBarrier(now);
  }

  /** Finds the next bundle, and when its operands are there. */
  private prepare(): void {
    const { trace } = this;
    while (this.bundle === undefined && !this.isStarved && trace.words[trace.head + FIELD.unit] >= 0)
      this.enterRecord();
    const { bundle } = this;
    if (bundle !== undefined && !this.cleared) {
      const until = bundle.waits === 0 ? this.ready : this.scoreboard.wait(bundle.waits, this.ready);
      this.parked = until === Infinity;
      if (this.parked) return;
      this.ready = until;
      this.cleared = true;
    }
    this.clock.calendar.add(this);
  }

  private enterRecord(): void {
    const { words, head } = this.trace;
    const unit = this.clock.units[words[head + FIELD.unit]];
    const lanes = words[head + FIELD.lanes];
    const { lastUnit } = this;
    const { branch } = this.clock.costs;
    if (lastUnit !== undefined) {
      const follows = lastUnit.plan === unit.plan && lastUnit.fallsTo === unit.start;
      const cycles = (follows ? 0 : lastUnit.jumpCycles) + (lanes === this.lastLanes ? 0 : branch.divergent);
      lastUnit.lastLine.stalls[STALL.branch] += cycles;
      this.ready += cycles;
    }
    this.lastUnit = unit;
    this.lastLanes = lanes;
    this.bundle = unit.firstBundle(words[head + FIELD.rounds]);
    if (this.bundle === undefined) this.leaveRecord();
  }

  private leaveRecord(): void {
    const { trace } = this;
    const length = trace.words[trace.head + FIELD.length];
    trace.head += length;
    this.clock.backlog.words -= length;
  }

  /** Returns false if the warp has exited. */
  private takeMark(): boolean {
    const { words, head } = this.trace;
    const [mark, first, second] = [words[head + FIELD.unit], words[head + FIELD.first], words[head + FIELD.second]];
    const stalls = this.lastUnit?.lastLine.stalls ?? new Float64Array();
    this.leaveRecord();
    if (mark === MARK.exit) {
      this.scheduler.warps--;
      this.trace.release();
      this.scoreboard.clear();
      this.clock.spareScoreboards.push(this.scoreboard);
      this.block.warpExited();
      return false;
    }
    if (mark === MARK.sleep) {
      this.ready += first;
      stalls[STALL.waiting] += first;
    } else {
      if (mark === MARK.barrier) this.scoreboard.set(1 << BARRIER_ENTRY, Infinity, stalls, STALL.barrier);
      this.block.arrive(this, first, second, mark === MARK.barrier, this.lastAccess);
    }
    return true;
  }

  /** Returns false if it must wait after all. */
  private issue(bundle: Bundle): boolean {
    const { scheduler, trace } = this;
    const slot = bundle.accessSlot < 0 ? 0 : trace.words[trace.head + FIELD.slots + bundle.accessSlot];
    if (slot & AWAITS && !this.hasSeen(trace.nextSignal, bundle)) return false;
    const start = scheduler.start(bundle, this.ready);
    const stall = bundle.unit === UNIT.none ? 0 : this.useMemory(bundle, slot, start);
    const end = scheduler.finish(bundle, start);
    bundle.executions++;
    bundle.contention += end - this.ready - bundle.cycles;
    this.ready = end + stall;
    this.cleared = false;
    this.bundle = bundle.next;
    if (bundle.next === undefined) this.leaveRecord();
    return true;
  }

  private hasSeen(signal: WriteSignal, { line }: Bundle): boolean {
    if (signal.time <= this.ready) {
      this.trace.takeSignal();
      return true;
    }
    const wake = (): void => {
      const time = Math.max(signal.time, this.clock.calendar.now, this.ready);
      line.stalls[STALL.waiting] += time - this.ready;
      this.ready = time;
      this.parked = false;
      this.clock.calendar.add(this);
    };
    this.parked = true;
    if (signal.time === Infinity) signal.whenFired(wake);
    else wake();
    return false;
  }

  /** Returns the cycles for which that holds the warp up. */
  private useMemory(bundle: Bundle, slot: number, start: number): number {
    const { loadStore, trace } = this;
    const { costs } = this.clock;
    const { unit, line, action } = bundle;
    if (unit === UNIT.fence) return this.fence(bundle);
    if (unit === UNIT.async) return this.asyncWork.issue(bundle, slot, start);
    const queued = Math.max(0, loadStore.free - start - costs.loadStore.queue);
    line.stalls[STALL.memoryQueue] += queued;
    const place = slot & PLACE_MASK;
    let done =
      unit === UNIT.shuffle
        ? loadStore.shuffle(action?.bytes ?? 0, start)
        : loadStore.access(bundle, slot, trace.words, trace.head, start);
    this.lastAccess = loadStore.free;
    if (place === PLACE.host && action?.ordered) {
      if (unit === UNIT.load) done = Math.max(done, this.hostAnswer);
      else this.hostAnswer = start + costs.host.roundTrip;
    }
    if (slot & FIRES) trace.takeSignal().fire(done);
    if (action?.isCopy) this.asyncWork.groups.copies.add(done);
    if (place === PLACE.swapLoop) {
      line.stalls[STALL.sharedMemory] += done - start - queued;
      return done - start;
    }
    this.scoreboard.complete(bundle, done, place >= PLACE.private ? STALL.globalMemory : STALL.sharedMemory);
    return queued;
  }

  private get asyncWork(): AsyncWork {
    this.started ??= new AsyncWork(this.clock.costs, this.scheduler, this.loadStore, this.trace);
    return this.started;
  }

  private fence({ action, line }: Bundle): number {
    const { block, device, system } = this.clock.costs.fence;
    const cycles = action?.scope === 'system' ? system : action?.scope === 'device' ? device : block;
    if (cycles > block) this.loadStore.l1.reset();
    line.stalls[STALL.fence] += cycles;
    return cycles;
  }
}
