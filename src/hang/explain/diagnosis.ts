import { exitsOf } from '../../isa/analysis/loops.ts';
import { isMarkedRead } from '../../isa/analysis/polling.ts';
import {
  type AwaitedWord,
  type Call,
  comparePositions,
  type Hang,
  instructionAt,
  isWarp,
  type LaunchRequest,
  type Machine,
  type Poll,
  type Position,
  positionsTo,
  type Routine,
  type Waiter,
  type WarpSplit,
  type WarpView,
} from '../../sim/index.ts';
import type { CallStack } from '../../support/findings.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import { readBytes } from '../memory.ts';
import type { Snapshot } from '../proof/probe.ts';
import type { Subject } from '../proof/prover.ts';
import type { Confined } from '../proof/ranges/confinement.ts';
import type { Span } from '../proof/ranges/memory.ts';
import type { Proof } from '../proof/search.ts';
import { type Spin, spinOf } from '../proof/spin.ts';
import { type Compared, Experiments, type Write } from './experiments.ts';
import { WaitGraph } from './wait-graph.ts';
import { writesTo } from './writers.ts';

interface Origin {
  readonly subject: Subject;
  readonly snapshot?: Snapshot;
  readonly spin?: Spin;
  readonly scan?: Span;
}

/** A loop that reads this many words goes through a table, and does not wait on flags. */
const FEWEST_SCANNED = 8;
const MAX_POLLS_SUPPLIED = 32;

/** Reads a finished proof: who waits, for what, and who would have supplied it. */
export class Diagnosis implements Hang {
  readonly waiters: Waiter[] = [];
  readonly experiments: Experiments;
  private readonly origins = new Map<Waiter, Origin>();
  private readonly awaited = new Map<Poll, number | undefined>();
  private readonly writes = new Map<Waiter, Map<number, Write[]>>();
  private knownGraph?: WaitGraph;

  constructor(
    private readonly machine: Machine,
    readonly proof: Proof,
    isOutput: (routine: Routine) => boolean,
    readonly isPastOutput: boolean,
  ) {
    this.experiments = new Experiments(machine, isOutput);
    for (const confined of proof.confined) this.addConfined(confined);
    for (const subject of proof.subjects) this.addExplored(subject);
    const order = new Map<unknown, number>(machine.codeAgents.map((agent, i) => [agent, i]));
    this.waiters.sort((a, b) => (order.get(a.agent) ?? 0) - (order.get(b.agent) ?? 0));
  }

  get warpWaiters(): Waiter<WarpView>[] {
    return this.waiters.filter((waiter): waiter is Waiter<WarpView> => isWarp(waiter.agent));
  }

  get graph(): WaitGraph {
    this.knownGraph ??= new WaitGraph(this);
    return this.knownGraph;
  }

  get unanswered(): readonly AwaitedWord[] {
    return this.graph.unanswered;
  }

  valueAt({ address, bytes }: Poll): bigint {
    return readBytes(this.machine.arena, address, bytes);
  }

  isChanged({ address }: Poll): boolean {
    return this.proof.prover.interference.isChanged(address >>> 2);
  }

  /** Whether it is a counter that only an overflow could bring back. */
  onlyRises({ address }: Poll): boolean {
    return this.proof.prover.tickets?.counters.has(address >>> 2) === true;
  }

  /** The table that the lanes go round and round. */
  scanOf(waiter: Waiter): Span | undefined {
    return this.origins.get(waiter)?.scan;
  }

  awaitedValue(waiter: Waiter, poll: Poll): number | undefined {
    const { spin, scan } = this.origins.get(waiter) as Origin;
    if (!spin || scan) return undefined;
    const { slice } = this.proof.prover;
    const matters = (routine: Routine, id: number): boolean => !spin.cycle || slice.bitsOf(routine, { id }) > 0;
    if (!this.awaited.has(poll)) this.awaited.set(poll, this.experiments.awaitedValue(spin, poll, matters));
    return this.awaited.get(poll);
  }

  releases(waiter: Waiter, poll: Poll, value: number): boolean {
    const { spin } = this.origins.get(waiter) as Origin;
    return spin !== undefined && this.experiments.releases(spin, poll, value);
  }

  comparisonsOf(waiter: Waiter): Compared[] {
    const { spin } = this.origins.get(waiter) as Origin;
    return spin ? this.experiments.comparisons(spin) : [];
  }

  /** By word, what the lanes would change if they could go on. Lanes that spin must first get what they wait for. */
  writesAhead(waiter: Waiter): ReadonlyMap<number, readonly Write[]> {
    const known = this.writes.get(waiter);
    if (known) return known;
    const { subject, snapshot } = this.origins.get(waiter) as Origin;
    const supplied = new Map<Poll, number>();
    for (const poll of waiter.polls.slice(0, MAX_POLLS_SUPPLIED)) {
      const value = this.awaitedValue(waiter, poll);
      if (value !== undefined) supplied.set(poll, value);
    }
    const canGoOn = waiter.reason !== 'spin' || supplied.size > 0;
    const writes = canGoOn ? this.experiments.writesAhead(waiter, subject, snapshot, supplied) : new Map();
    this.writes.set(waiter, writes);
    return writes;
  }

  wouldWrite(waiter: Waiter, polls: readonly Poll[]): { position: Position; poll: Poll } | undefined {
    for (const [word, [{ position }]] of this.writesAhead(waiter)) {
      const poll = polls.find(({ address }) => address >>> 2 === word);
      if (poll && !waiter.polls.some(({ address }) => address === poll.address)) return { position, poll };
    }
    return undefined;
  }

  writesIn(launch: LaunchRequest, { waiter, poll }: AwaitedWord): CallStack[] {
    return writesTo(waiter.agent.process, launch, poll.address);
  }

  private addExplored(subject: Subject): void {
    const spin = spinOf(subject);
    const snapshot = spin?.snapshot ?? subject.states[subject.states.length - 1].snapshot;
    if (spin) {
      const { slice } = this.proof.prover;
      const polls = (spin.cycle ?? [])
        .flatMap(({ trace }) => trace.accesses)
        .filter(({ reads, instruction }) => reads && slice.hasRead(instruction))
        // A host thread's local may be a flag for others to set.
        .filter(
          ({ space, instruction }) => space !== 'private' || (!isWarp(subject.agent) && isMarkedRead(instruction)),
        )
        .flatMap(({ call, pc, lanes, addresses, bytes }) =>
          lanes.map((lane) => ({ call, pc, lane, address: addresses[lane], bytes })),
        );
      this.addSpin({ subject, snapshot, spin, scan: scanIn(polls) }, spin, polls);
    }
    this.addIdle({ subject, snapshot }, snapshot.splits, spin?.lanes ?? 0n);
  }

  private addConfined({ subject, splits, others, summaries, loop, depth }: Confined): void {
    const [position] = splits;
    const lanes = splits.reduce((all, split) => all | split.lanes, 0n);
    const [{ instructions, reads }] = summaries;
    const spin = { subject, lanes, within: { loop, depth }, position, instructions, stepsPerRound: instructions.size };
    const chain = positionsTo(position);
    const found = [...reads.values()].map((visits) => {
      const { calls, spans } = visits[visits.length - 1];
      // A callee that is not running has no frame, so the read is shown at the call.
      const level = calls.findLastIndex(
        ({ routine }, i) =>
          chain[i]?.call.frame.routine === routine && calls.slice(0, i).every(({ pc }, j) => chain[j].pc === pc),
      );
      const call: Call = chain[level].call;
      const [span] = spans;
      return {
        span,
        poll: { call, pc: calls[level].pc, lane: lanesOf(lanes)[0], address: span.start, bytes: span.bytes },
      };
    });
    const scanned = found.find(({ span }) => span.count >= FEWEST_SCANNED);
    const polls = scanned ? [scanned.poll] : found.map(({ poll }) => poll);
    this.addSpin({ subject, spin, scan: scanned?.span }, spin, polls);
    if (!subject.agent.reconvergence.owesEveryLane) this.addIdle({ subject }, others, 0n);
  }

  /** Atomic and volatile reads come first, and among them those of words that stay as they are. */
  private addSpin(origin: Origin, { subject, lanes, within, position }: Spin, reads: readonly Poll[]): void {
    const all = [...new Map(reads.toReversed().map((poll) => [poll.address, poll])).values()]
      .reverse()
      .sort(
        (a, b) => Number(this.isChanged(a)) - Number(this.isChanged(b)) || comparePositions(a, b) || a.lane - b.lane,
      );
    const marked = all.filter((poll) => isMarkedRead(instructionAt(poll)));
    const polls = marked.length > 0 ? marked : all;
    const { call } = positionsTo(position)[within.depth];
    const { code } = call.frame.routine;
    const exits = exitsOf(code, within.loop).flatMap((pc) =>
      origin.spin?.instructions.has(code[pc]) ? { call, pc } : [],
    );
    this.add(
      { agent: subject.agent, lanes, reason: 'spin', position: polls[0] ?? exits[0] ?? position, polls, exits },
      origin,
    );
  }

  private addIdle(origin: Origin, splits: readonly WarpSplit[], spinning: Mask): void {
    for (const split of splits) {
      const [lanes, { wait }] = [split.lanes & ~spinning, split];
      if (lanes === 0n) continue;
      this.add(
        { agent: origin.subject.agent, lanes, reason: wait?.kind ?? 'parked', position: split, wait, polls: [] },
        origin,
      );
    }
  }

  private add(waiter: Waiter, origin: Origin): void {
    this.waiters.push(waiter);
    this.origins.set(waiter, origin);
  }
}

/** The words that one lane reads at one instruction, if they are many. */
function scanIn(polls: readonly Poll[]): Span | undefined {
  const byRead = new Map<string, Set<number>>();
  for (const { pc, lane, address, bytes } of polls) {
    const key = `${pc} ${lane} ${bytes}`;
    byRead.set(key, (byRead.get(key) ?? new Set<number>()).add(address));
  }
  const [key, found] = [...byRead].find(([, addresses]) => addresses.size >= FEWEST_SCANNED) ?? [];
  if (!key || !found) return undefined;
  const [start, second] = [...found].sort((a, b) => a - b);
  return { start, stride: second - start, count: found.size, bytes: Number(key.split(' ')[2]) };
}
