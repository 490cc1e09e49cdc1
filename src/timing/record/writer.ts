import type { CompiledRegion } from '../backend/plan.ts';
import type { WriteSignal } from '../signal.ts';
import { AWAITS, FIELD, FIRES, PLACE, PLACE_MASK, VALUE_SHIFT, type WarpTrace } from '../trace.ts';

/** A round of polling that grows longer than this is taken for work. */
const LONGEST_ROUND_WORDS = 8192;
/** Enough for a loop that tries each of many places in turn. */
const REMEMBERED_ROUNDS = 4096;

/**
 * Writes one warp's trace. How often a polling loop goes round depends on the schedule and not on the
 * device, so a round that repeats an earlier one and leaves memory as it was is taken back.
 */
export class TraceWriter {
  /** That of the last record, until that is complete. */
  unit?: CompiledRegion = undefined;
  /** Whether the warp has failed a poll and changed nothing since. Its records are held back meanwhile. */
  polling = false;
  /** Where the last record starts, counted back from the tail. */
  private openWords = 0;
  private lastStart = 0;
  private roundHash = 0;
  /** Zero if the round's atomics undid each other. */
  private roundChange = 0;
  private readonly roundSignals: WriteSignal[] = [];
  private readonly roundFires: WriteSignal[] = [];
  private seenRounds?: Set<number>;

  /** @param backlog counts the words in all traces. */
  constructor(
    readonly trace: WarpTrace,
    private readonly backlog: { words: number },
  ) {}

  /** The position of the open record. */
  get record(): number {
    return this.trace.tail - this.openWords;
  }

  /**
   * A region is paid for by the lanes that enter it. If they are stopped inside it and other lanes of the warp run
   * meanwhile, its record is closed, and their remaining accesses go untimed.
   * @param lanes is a number that tells one split of the warp from another.
   */
  basicBlock(unit: CompiledRegion, start: number, lanes: number): void {
    if (start === this.unit?.test && unit.plan === this.unit.plan) return;
    const continues = unit === this.unit;
    if (start !== unit.start) {
      if (!continues || start <= this.lastStart) this.close();
    } else if (continues && this.trace.words[this.record + FIELD.rounds] < unit.rounds) {
      this.trace.words[this.record + FIELD.rounds]++;
    } else {
      this.open(unit.id, 1, lanes, unit.rounds * unit.slotsPerRound);
      this.unit = unit;
    }
    this.lastStart = start;
  }

  mark(mark: number, first = 0, second = 0): void {
    this.open(mark, first, second, 0);
    this.close();
  }

  /** Adds words to the open record, and returns where they start in it. */
  private extend(count: number): number {
    this.trace.reserve(count);
    this.trace.tail += count;
    this.backlog.words += count;
    this.openWords += count;
    return this.openWords - count;
  }

  /** The position of an access's slot in the round under way. */
  slotAt(slot: number): number {
    const { record } = this;
    return (
      record +
      FIELD.slots +
      (this.trace.words[record + FIELD.rounds] - 1) * (this.unit as CompiledRegion).slotsPerRound +
      slot
    );
  }

  hasRequest(slot: number): boolean {
    return (this.trace.words[this.slotAt(slot)] & PLACE_MASK) === PLACE.global;
  }

  /** Adds to an access's request the last `count` words of the trace, for the caller to fill. The pieces of a long move make one request. */
  extendRequest(slot: number, passes: number, count: number): void {
    const before = this.trace.words[this.slotAt(slot)];
    const continues = this.hasRequest(slot);
    const added = this.extend(continues ? count : count + 2);
    const { words } = this.trace;
    const request = this.record + (continues ? before >>> VALUE_SHIFT : added);
    if (!continues) {
      words[this.slotAt(slot)] = (added << VALUE_SHIFT) | (before & (AWAITS | FIRES)) | PLACE.global;
      words[request] = words[request + 1] = 0;
    }
    words[request] += passes;
    words[request + 1] += count;
  }

  /** Ties a signal to an access, unless it has one: an access that goes to several places is reported for each. */
  flag(slot: number, bit: typeof AWAITS | typeof FIRES, signal: WriteSignal): boolean {
    const { words } = this.trace;
    const at = this.slotAt(slot);
    if (words[at] & (bit | FIRES)) return false;
    words[at] |= bit;
    const fires = bit === FIRES;
    if (this.polling) this.roundSignals.push(signal);
    else this.trace.addSignal(signal);
    if (this.polling && fires) this.roundFires.push(signal);
    return true;
  }

  /** Takes back the open record if it is one whole try of a loop, which has failed. */
  dropTry(loopStart: number): boolean {
    const { trace, unit } = this;
    if (unit?.start !== loopStart || unit.slotsPerRound !== 1 || trace.words[this.slotAt(0)] & AWAITS) return false;
    trace.tail -= this.openWords;
    this.backlog.words -= this.openWords;
    this.openWords = 0;
    this.unit = undefined;
    return true;
  }

  /** Makes the value part of what tells this round from others. */
  note(value: number): void {
    this.roundHash = (Math.imul(this.roundHash, 0x01000193) ^ value) | 0;
  }

  noteChange(address: number, difference: number): void {
    this.roundChange = (this.roundChange + Math.imul(difference, address | 1)) | 0;
  }

  /** At the latch of a loop that only waits. */
  endRound(): void {
    this.close();
    this.seenRounds ??= new Set();
    const { trace, seenRounds, roundHash } = this;
    const idle = this.polling && this.roundChange === 0;
    if (idle && seenRounds.has(roundHash)) {
      this.backlog.words -= trace.tail - trace.committed;
      trace.tail = trace.committed;
      this.roundSignals.length = 0;
      for (const signal of this.roundFires) signal.fire(0);
    }
    if (!idle || seenRounds.size > REMEMBERED_ROUNDS) seenRounds.clear();
    if (idle) seenRounds.add(roundHash);
    this.progress();
    this.polling = true;
    this.roundHash = this.roundChange = 0;
  }

  /** The warp has done something that counts, so nothing is held back any longer. */
  progress(): void {
    if (!this.polling) return;
    this.polling = false;
    this.trace.committed = this.record;
    for (const signal of this.roundSignals.splice(0)) this.trace.addSignal(signal);
    this.roundFires.length = 0;
  }

  close(): void {
    const { trace } = this;
    if (this.openWords > 0) trace.words[this.record + FIELD.length] = this.openWords;
    this.openWords = 0;
    this.unit = undefined;
    if (!this.polling) trace.committed = trace.tail;
    else if (trace.tail - trace.committed > LONGEST_ROUND_WORDS) this.progress();
  }

  private open(id: number, first: number, second: number, slots: number): void {
    this.close();
    this.extend(FIELD.slots + slots);
    const { words, tail } = this.trace;
    const { record } = this;
    words[record + FIELD.unit] = id;
    words[record + FIELD.first] = first;
    words[record + FIELD.second] = second;
    for (let slot = tail - slots; slot < tail; slot++) words[slot] = 0;
  }
}
