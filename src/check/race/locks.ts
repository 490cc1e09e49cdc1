import { acquires } from '../../isa/effects.ts';
import type { Atomicity } from '../../isa/instructions.ts';
import { knows, type LaunchTable, SCOPE, threadNumber, type VectorClock, type WarpState } from '../../sim/index.ts';
import { type Epoch, isAtomic } from './records.ts';

/** The time for which one thread held one lock. */
interface CriticalSection {
  readonly address: number;
  readonly taken: number;
  /** What the thread knew without the lock. */
  readonly known: VectorClock;
  /** By scope, when an acquire began to protect it. */
  readonly guarded: number[];
}

/** Sections by lane. A lockstep warp counts as one thread. */
type Sections = Map<number, CriticalSection>;

/**
 * Happens-before misses a lock that is taken with no acquire fence whenever the careless thread has it first. So, as in
 * predictive race detection, a word that a thread swaps from zero and later writes again is taken to be a lock that the
 * threads could have had in either order. Only what was done after an acquire is then safe.
 */
export class Locks {
  /** By the warp's serial. Each thread has only its latest. */
  private readonly held = new Map<number, Sections>();
  private readonly finished = new Map<number, Sections>();

  constructor(private readonly launches: LaunchTable) {}

  get isInUse(): boolean {
    return this.held.size > 0;
  }

  isHeldBy(warp: WarpState, lane?: number): boolean {
    return lane === undefined
      ? this.held.size > 0 && this.held.has(warp.serial)
      : this.heldBy(warp, lane) !== undefined;
  }

  isAnyHeldIn(start: number, bytes: number): boolean {
    const sections = [...this.held.values()].flatMap((ofWarp) => [...ofWarp.values()]);
    return sections.some(({ address }) => address >= start && address < start + bytes);
  }

  /** Before the swap itself acquires anything. */
  take(warp: WarpState, lane: number, address: number, atomic: Atomicity, time: number): void {
    const section = { address, taken: time, known: warp.knowledge(lane).known, guarded: [] };
    put(this.held, warp, lane, section);
    if (acquires(atomic)) guard(section, SCOPE[atomic.scope], time);
  }

  fence(warp: WarpState, lanes: readonly number[], atomic: Atomicity, time: number): void {
    for (const lane of acquires(atomic) ? lanes : []) {
      const section = this.heldBy(warp, lane);
      if (section) guard(section, SCOPE[atomic.scope], time);
    }
  }

  /** A lane has changed a word, which gives the word up if it is the lane's lock. */
  write(warp: WarpState, lane: number, address: number, time: number): void {
    const section = this.heldBy(warp, lane);
    if (section?.address !== address) return;
    guard(section, SCOPE.system, time);
    this.drop(warp, holder(warp, lane));
    put(this.finished, warp, lane, section);
  }

  /** A word that was claimed for good is no lock. */
  exit(warp: WarpState, lanes: readonly number[]): void {
    for (const lane of lanes) this.drop(warp, lane);
  }

  /** Whether some thread of the warp `serial` then held a lock that it had yet to acquire. */
  wasAnyUnguarded(serial: number, time: number): boolean {
    for (const { taken, guarded } of this.finished.get(serial)?.values() ?? [])
      if (time >= taken && time < guarded[SCOPE.system]) return true;
    return false;
  }

  /** Whether an access is ordered before this lane's only by a lock that its own thread had yet to acquire. */
  isUnguarded(warp: WarpState, lane: number, earlier: Epoch): boolean {
    const { serial, time } = earlier;
    const mine = this.heldBy(warp, lane);
    const theirs = this.finished.get(serial)?.get(holder(warp, earlier.lane));
    const isSameHolder = serial === warp.serial && holder(warp, lane) === holder(warp, earlier.lane);
    if (!mine || theirs?.address !== mine.address || isSameHolder || isAtomic(earlier.tag)) return false;
    if (time < theirs.taken || time >= theirs.guarded[this.launches.distance(warp, serial)]) return false;
    return !knows(mine.known, threadNumber(serial, earlier.lane), time);
  }

  private heldBy(warp: WarpState, lane: number): CriticalSection | undefined {
    return this.held.get(warp.serial)?.get(holder(warp, lane));
  }

  private drop({ serial }: WarpState, lane: number): void {
    const sections = this.held.get(serial);
    if (sections?.delete(lane) && sections.size === 0) this.held.delete(serial);
  }
}

const holder = ({ lockstep }: WarpState, lane: number): number => (lockstep ? 0 : lane);

function put(all: Map<number, Sections>, warp: WarpState, lane: number, section: CriticalSection): void {
  all.set(warp.serial, (all.get(warp.serial) ?? new Map()).set(holder(warp, lane), section));
}

function guard({ guarded }: CriticalSection, scope: number, time: number): void {
  while (guarded.length <= scope) guarded.push(time);
}
