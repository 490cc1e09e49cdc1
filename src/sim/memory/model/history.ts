import type { Atomicity } from '../../../isa/instructions.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import type { Position } from '../../engine/splits.ts';
import type { ReleaseSequence } from '../happens-before/knowledge.ts';
import type { BlockState, WarpState } from '../happens-before/threads.ts';

/** A load can miss fewer than this many writes. The bound keeps the states of a loop finite. */
const MAX_WRITES = 8;
/** A write that so many accesses have seen is visible to all, since asking about each would be slow. */
const MAX_WITNESSES = 32;

/** One instruction's access to one location, by all of its lanes that are there. */
export interface MemoryEvent extends Position {
  readonly agent: CodeAgent;
  readonly warp: WarpState;
  readonly lanes: readonly number[];
  /** In happens-before's time, and in the order of all events. */
  readonly time: number;
  readonly serial: number;
  /** Unset for a plain access. */
  readonly strength: Atomicity | undefined;
}

export interface Write {
  value: bigint;
  /** The write itself, and then atomic reads of it. Whatever one of these happens before has seen it. The initial value has none. */
  readonly witnesses: MemoryEvent[];
  /** The older writes that precede it in coherence order. Bit 0 is the one just before it. */
  overwrites: number;
  /** What an acquire gets from it. */
  sequence: ReleaseSequence | undefined;
  /** Part of that is from its thread's earlier store. */
  readonly inherits?: boolean;
  /** An atomic update made or read it, so no other write can come just before it. */
  isUpdate: boolean;
}

/** Whether an event is one that a thread, or a clock, has in its past. */
export type Knows = (event: MemoryEvent) => boolean;

/** The latest writes to one location, newest first. A set of them is a mask, with bit `age` for `writes[age]`. */
export class History {
  readonly writes: Write[];

  /** @param block is set for shared memory, whose addresses the next block uses again. */
  constructor(
    readonly address: number,
    readonly size: number,
    readonly block: BlockState | undefined,
    value: bigint,
  ) {
    this.writes = [{ value, witnesses: [], overwrites: 0, sequence: undefined, isUpdate: false }];
  }

  get all(): number {
    return (1 << this.writes.length) - 1;
  }

  /** The writes that a lane may no longer read, since it has seen a later one. */
  hiddenFrom(warp: WarpState, lane: number): number {
    const { writes } = this;
    let hidden = 0;
    for (let age = 0; age < writes.length - 1; age++) {
      const { witnesses, overwrites } = writes[age];
      const [{ warp: writer, time }] = witnesses;
      // A barrier or the end of a launch also settles which of two racing writes was last.
      if (warp.plainlyFollows(writer.serial, time, warp.block.lastBarrier)) return (hidden | (-2 << age)) & this.all;
      if (witnesses.some((event) => happensBefore(event, warp, lane))) hidden |= overwrites << (age + 1);
    }
    return hidden & this.all;
  }

  /** The writes that a thread or a clock has seen, and those that they overwrite. A store of its own follows all of them. */
  knownBy(knows: Knows): number {
    const add = (known: number, { witnesses, overwrites }: Write, age: number): number =>
      witnesses.length === 0 || witnesses.some(knows) ? known | (((overwrites << 1) | 1) << age) : known;
    return this.writes.reduce(add, 0) & this.all;
  }

  /** @param age is 0, or 1 for a write that the newest overwrites though it was made first. */
  insert(write: Write, age: number): void {
    const { writes } = this;
    if (age === 1) writes[0].overwrites = ((writes[0].overwrites | write.overwrites) << 1) | 1;
    writes.splice(age, 0, write);
    if (age === 1) this.trim();
  }

  /** For an update that has read `writes[1]`, and that the newest overwrites. */
  insertEarlyUpdate(write: Write): void {
    const source = this.writes[1];
    if (write.value === source.value) {
      source.sequence = write.sequence;
      this.writes[0].overwrites |= 1;
      this.witness(1, write.witnesses[0]);
    } else this.insert(write, 1);
  }

  /** Once the newest write has its value. An update that changed nothing, as in a spin on a lock, was only a read. */
  settle(value: bigint): void {
    const [newest, previous] = this.writes;
    newest.value = value;
    if (newest.isUpdate && value === previous?.value) {
      this.writes.shift();
      Object.assign(previous, { sequence: newest.sequence, overwrites: -1, isUpdate: true });
      this.witness(0, newest.witnesses[0]);
    }
    this.trim();
  }

  witness(age: number, event: MemoryEvent): void {
    const { writes } = this;
    if (age === writes.length - 1) return;
    const { witnesses } = writes[age];
    if (event.lanes.every((lane) => witnesses.some((earlier) => happensBefore(earlier, event.warp, lane)))) return;
    if (witnesses.push(event) > MAX_WITNESSES) writes.length = age + 1;
  }

  private trim(): void {
    if (this.writes.length > MAX_WRITES) this.writes.pop();
  }
}

/** Whether some lane's part in an event happens before the next access of another. */
export function happensBefore({ warp: other, lanes, time }: MemoryEvent, warp: WarpState, lane: number): boolean {
  if (other === warp && (warp.lockstep || lanes.includes(lane))) return true;
  for (const otherLane of other.lockstep ? [lanes[0]] : lanes) {
    if (warp.follows(lane, other.serial, otherLane, time, warp.block.lastBarrier)) return true;
  }
  return false;
}
