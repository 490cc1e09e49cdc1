import type { Atomicity } from '../../isa/instructions.ts';
import { type LaunchStates, threadNumber, type WarpState } from './actors.ts';
import { knows, type VectorClock } from './clock.ts';
import type { Earlier } from './history.ts';
import { acquires } from './order.ts';
import { isAtomic, laneIn } from './shadow.ts';
import { REACH } from './view.ts';

/** The time for which one thread held one lock. */
interface Section {
  readonly address: number;
  readonly taken: number;
  /** What the thread knew without the lock. */
  readonly known: VectorClock;
  /** By reach, when an acquire began to protect it. */
  readonly guarded: number[];
}

/**
 * Happens-before misses a lock that is taken without an acquire fence whenever the careless thread
 * has it first. A word that one thread swaps from zero and then zeroes again is taken to be a lock,
 * which the threads could have had in either order: it orders only what was done after an acquire.
 */
export class Locks {
  /** By thread, of which a lockstep warp counts as one. Each has only its latest. */
  private readonly held = new Map<number, Section>();
  private readonly finished = new Map<number, Section>();

  constructor(private readonly grids: LaunchStates) {}

  get isInUse(): boolean {
    return this.held.size > 0;
  }

  /** Before the swap itself acquires anything. */
  take(actor: WarpState, lane: number, address: number, atomic: Atomicity, time: number): void {
    const section = { address, taken: time, known: actor.view(lane).known, guarded: [] };
    this.held.set(holder(actor, actor.serial, lane), section);
    if (acquires(atomic)) guard(section, REACH[atomic.scope], time);
  }

  fence(actor: WarpState, lanes: readonly number[], atomic: Atomicity, time: number): void {
    for (const lane of acquires(atomic) ? lanes : []) {
      const section = this.held.get(holder(actor, actor.serial, lane));
      if (section) guard(section, REACH[atomic.scope], time);
    }
  }

  zeroed(actor: WarpState, lane: number, address: number, time: number): void {
    const thread = holder(actor, actor.serial, lane);
    const section = this.held.get(thread);
    if (section?.address !== address) return;
    guard(section, REACH.system, time);
    this.held.delete(thread);
    this.finished.set(thread, section);
  }

  /** A word that was claimed for good is no lock. */
  exit(actor: WarpState, lanes: readonly number[]): void {
    for (const lane of lanes) this.held.delete(threadNumber(actor.serial, lane));
  }

  /** Whether an access is ordered before this lane's only by a lock that its own thread had yet to acquire. */
  isUnguarded(actor: WarpState, lane: number, { kind, serial, time, tag }: Earlier): boolean {
    const [own, other] = [holder(actor, actor.serial, lane), holder(actor, serial, laneIn(tag))];
    const [mine, theirs] = [this.held.get(own), this.finished.get(other)];
    if (!mine || theirs?.address !== mine.address || own === other || isAtomic(kind)) return false;
    if (time < theirs.taken || time >= theirs.guarded[this.grids.distance(actor, serial)]) return false;
    const thread = threadNumber(serial, laneIn(tag));
    return !knows(mine.known, thread, time) && !knows(actor.commonKnowledge, thread, time);
  }
}

const holder = ({ lockstep }: WarpState, serial: number, lane: number): number =>
  threadNumber(serial, lockstep ? 0 : lane);

function guard({ guarded }: Section, reach: number, time: number): void {
  while (guarded.length <= reach) guarded.push(time);
}
