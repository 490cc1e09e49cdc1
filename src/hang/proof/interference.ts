import type { Access } from '../../sim/index.ts';
import { Escape, type Probe, Unbounded, wordsOf } from './probe.ts';
import { type Slice, setAt } from './slice.ts';

/** The most combinations of other groups' values that one step is tried with. */
const MAX_OUTCOMES = 256;

/** A word that groups only add to: one that never goes down, or one whose additions are also taken back. */
export type CounterKind = 'rising' | 'tally';

/** For each word that another group changes, the value to try a step with. */
type Outcome = ReadonlyMap<number, number>;

/**
 * What the groups do to each other through memory. A word may hold any value that it was seen to take.
 * For a tally that would never end, so it holds the sum of one contribution from each group instead.
 */
export class Interference<Writer> {
  /** Goes up whenever a group may read something new. */
  version = 0;
  private readonly changers = new Map<number, Set<Writer>>();
  private readonly changedBy = new Map<Writer, Set<number>>();
  private readonly values = new Map<number, Set<number>>();
  private readonly contributions = new Map<number, Map<Writer, Set<number>>>();
  private readonly privateWords = new Set<number>();
  private readonly additions = new Map<number, CounterKind>();

  /** @param watched the words that would wake a host thread. */
  constructor(
    private readonly probe: Probe,
    private readonly slice: Slice,
    private readonly counters: ReadonlyMap<number, CounterKind>,
    private readonly watched: ReadonlySet<number>,
  ) {}

  /** The relevant words that atomic additions were seen to change. */
  get countersSeen(): Map<number, CounterKind> {
    return new Map([...this.additions].filter(([word]) => this.slice.hasWord(word)));
  }

  get changedWords(): Iterable<number> {
    return this.changers.keys();
  }

  /** Whether it changes a word that other lanes can read, and that matters to some group. */
  isWriter(writer: Writer): boolean {
    return [...(this.changedBy.get(writer) ?? [])].some((word) => this.slice.hasWord(word));
  }

  isChanged(word: number): boolean {
    return this.changers.has(word);
  }

  /** Whether the group's own view of the word is group of its state. */
  isOwn(writer: Writer, word: number): boolean {
    return this.slice.hasWord(word) && (this.counters.has(word) || !this.isContested(writer, word));
  }

  /** Before an access takes effect. */
  noteAccess(access: Access): void {
    const { instruction, call, lanes, addresses, bytes } = access;
    if (access.space === 'private' && access.writes) for (const word of wordsOf(access)) this.privateWords.add(word);
    if (instruction.kind !== 'atomic' || (instruction.operation !== 'add' && instruction.operation !== 'sub')) return;
    for (const lane of lanes) {
      const amount = (call.frame.row(instruction.args[0]).low(lane) | 0) * (instruction.operation === 'add' ? 1 : -1);
      const word = addresses[lane] >>> 2;
      if (amount < 0) this.additions.set(word, 'tally');
      else if (amount > 0 && bytes >= 4 && !this.additions.has(word)) this.additions.set(word, 'rising');
    }
  }

  recordChange(writer: Writer, word: number, value: number): void {
    if (this.watched.has(word)) throw new Escape();
    const original = this.probe.original(word);
    const changers = setAt(this.changers, word);
    const isTally = this.counters.get(word) === 'tally';
    if (isTally && !this.contributions.has(word)) this.contributions.set(word, new Map());
    const byWriter = this.contributions.get(word);
    const values = byWriter ? setAt(byWriter, writer) : setAt(this.values, word);
    const known = Math.min(changers.size, 2) + values.size;
    changers.add(writer);
    if (!this.privateWords.has(word)) setAt(this.changedBy, writer).add(word);
    if (isTally) values.add(0).add((value - original) | 0);
    else values.add(original).add(value);
    if (Math.min(changers.size, 2) + values.size > known && this.slice.hasWord(word)) this.version++;
  }

  /** The ways in which other groups may have left these words. None, if they leave them alone. */
  outcomes(writer: Writer, words: Iterable<number>): Outcome[] {
    const contested = [...words].filter((word) => this.isContested(writer, word));
    let outcomes: Outcome[] = contested.length > 0 ? [new Map()] : [];
    for (const word of contested) {
      const values = [...(this.contributions.has(word) ? this.sums(writer, word) : setAt(this.values, word))];
      if (outcomes.length * values.length > MAX_OUTCOMES) throw new Unbounded();
      outcomes = outcomes.flatMap((chosen) => values.map((value) => new Map(chosen).set(word, value)));
    }
    return outcomes;
  }

  /** Runs `step` with the outcome in memory, and then takes the other groups' share of it out again. */
  under<Result>(writer: Writer, outcome: Outcome, step: () => Result): Result {
    const { probe } = this;
    for (const [word, value] of outcome)
      probe.poke(word, this.contributions.has(word) ? probe.arena.u32[word] + value : value);
    const result = step();
    for (const [word, value] of outcome) {
      const now = probe.arena.u32[word];
      if (this.contributions.has(word)) probe.poke(word, now - value);
      // Putting the original back is a change too. A value that the group only read is not.
      else if (now === value) probe.poke(word, probe.original(word));
      else this.recordChange(writer, word, now);
    }
    return result;
  }

  private isContested(writer: Writer, word: number): boolean {
    const changers = this.changers.get(word);
    if (!changers || this.counters.get(word) === 'rising') return false;
    return (changers.size > 1 || !changers.has(writer)) && this.slice.hasWord(word);
  }

  /** What the other groups may have added to a tally between them. */
  private sums(writer: Writer, word: number): Set<number> {
    let sums = new Set([0]);
    for (const [other, amounts] of this.contributions.get(word) ?? []) {
      if (other === writer) continue;
      sums = new Set([...sums].flatMap((sum) => [...amounts].map((amount) => (sum + amount) | 0)));
      if (sums.size > MAX_OUTCOMES) throw new Unbounded();
    }
    return sums;
  }
}
