import { isRegister } from '../../isa/operands.ts';
import {
  comparePositions,
  type Hang,
  instructionAt,
  isWarp,
  type Poll,
  type Position,
  positionsTo,
  splitAt,
  type Waiter,
  type WarpSplit,
  type WarpView,
} from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import { type Edge, exitsOf, findCycle, lanesRunning } from '../proof/graph.ts';
import { type Snapshot, wordsOf } from '../proof/probe.ts';
import type { Prover, Subject } from '../proof/prover.ts';
import { relevantRegisters } from '../proof/state-key.ts';

/** How far lanes are run to see what they would do. */
const LOOKAHEAD = 400;
const MAX_CANDIDATES = 32;
const LARGEST_COUNT = 2 ** 30;

interface Origin {
  readonly subject: Subject;
  readonly snapshot: Snapshot;
  readonly cycle: readonly Edge[];
}

/** Reads a finished proof: who waits, for what, and who would have supplied it. */
export class Diagnosis implements Hang {
  readonly waiters: Waiter[] = [];
  private readonly origins = new Map<Waiter, Origin>();

  constructor(
    private readonly prover: Prover,
    subjects: readonly Subject[],
  ) {
    prover.stopChecking();
    for (const subject of subjects) this.addWaiters(subject);
  }

  get warpWaiters(): Waiter<WarpView>[] {
    return this.waiters.filter((waiter): waiter is Waiter<WarpView> => isWarp(waiter.agent));
  }

  /** What the polled bytes hold. */
  valueAt({ address, bytes }: Poll): bigint {
    const { u8 } = this.prover.probe.arena;
    return u8
      .subarray(address, address + Math.min(bytes, 8))
      .reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
  }

  isChanged({ address }: Poll): boolean {
    return this.prover.interference.isChanged(address >>> 2);
  }

  /** Whether it is a counter that only an overflow could bring back. */
  onlyRises({ address }: Poll): boolean {
    return this.prover.tickets?.counters.has(address >>> 2) === true;
  }

  /** A value that takes the lanes out of their loop, found by trying those that the loop has at hand. */
  awaitedValue(waiter: Waiter, poll: Poll): number | undefined {
    const { subject, cycle } = this.origins.get(waiter) as Origin;
    const { probe } = this.prover;
    const { from } = cycle.find(({ trace }) => trace.instructions.has(instructionAt(poll))) as Edge;
    const instructions = new Set(cycle.flatMap(({ trace }) => [...trace.instructions]));
    const hasLeft = (split: WarpSplit): boolean =>
      (split.lanes & waiter.lanes) !== 0n && !instructions.has(instructionAt(split));
    const staysWith = (value: number): boolean | undefined =>
      probe.with(subject.agent, subject.group, () => {
        probe.restore(from.snapshot);
        this.supply(poll, value);
        for (let step = 0; step <= cycle.length * 2 && !probe.group.splits.some(hasLeft); step++)
          this.stepPastBarriers();
        return !probe.group.splits.some(hasLeft);
      });
    const constants = [...instructions]
      .flatMap((instruction) =>
        instruction.kind === 'compute' && /^(eq|ne|lt|le|gt|ge)\./.test(instruction.opcode) ? instruction.args : [],
      )
      .flatMap((operand) => (isRegister(operand) ? [] : [Number(operand.bits & 0xffffffffn)]));
    const held = probe.with(subject.agent, subject.group, () => {
      probe.restore(from.snapshot);
      const split = from.snapshot.splits.find(({ lanes }) => lanesOf(lanes).includes(poll.lane)) as WarpSplit;
      return positionsTo(split).flatMap((position) =>
        relevantRegisters(position, this.prover.slice).map((register) =>
          position.call.frame.row(register).low(poll.lane),
        ),
      );
    });
    const known = [...constants, ...(held ?? [])];
    // The nearest is the least that would do, as for a counter that must reach a target.
    const current = Number(this.valueAt(poll) & 0xffffffffn);
    const candidates = [...new Set([...known, ...known.map((value) => value + 1), 0, 1, current + 1])]
      .filter((value) => value !== current && value < 2 ** (8 * Math.min(poll.bytes, 4)))
      .sort((a, b) => Math.abs(a - current) - Math.abs(b - current) || a - b);
    const found = candidates.slice(0, MAX_CANDIDATES).find((value) => !staysWith(value));
    if (found !== undefined || poll.bytes < 4 || current >= LARGEST_COUNT || staysWith(LARGEST_COUNT)) return found;
    // The loop computes its target afresh each round.
    let [tooSmall, enough] = [current, LARGEST_COUNT];
    while (enough - tooSmall > 1) {
      const middle = (tooSmall + enough) >>> 1;
      if (staysWith(middle)) tooSmall = middle;
      else enough = middle;
    }
    return enough;
  }

  /** Where lanes that wait or spin would change one of the polled words, if they could go on. */
  wouldWrite(waiter: Waiter, polls: readonly Poll[]): { position: Position; poll: Poll } | undefined {
    const { subject, snapshot } = this.origins.get(waiter) as Origin;
    const { probe } = this.prover;
    const [own] = waiter.polls;
    const awaited = own && this.awaitedValue(waiter, own);
    if (waiter.reason === 'spin' && awaited === undefined) return undefined;
    const changedPoll = (): { position: Position; poll: Poll } | undefined => {
      for (const access of probe.trace.accesses.filter(({ writes }) => writes)) {
        const words = wordsOf(access);
        const changed = (word: number): boolean => words.has(word) && probe.arena.u32[word] !== probe.original(word);
        const poll = polls.find(({ address }) => changed(address >>> 2));
        if (poll) return { position: access, poll };
      }
      return undefined;
    };
    return probe.with(subject.agent, subject.group, () => {
      const { call, pc } = waiter.position;
      const resumed = [splitAt(waiter.lanes, call, waiter.wait ? pc + 1 : pc)];
      probe.restore(waiter.reason === 'spin' ? snapshot : { ...snapshot, splits: resumed });
      if (awaited !== undefined) this.supply(own, awaited);
      for (let step = 0; step < LOOKAHEAD; step++) {
        const escaped = probe.escapes(() => this.stepPastBarriers());
        const found = changedPoll();
        if (found || escaped) return found;
        probe.takeTrace();
      }
      return undefined;
    });
  }

  private supply({ address, bytes }: Poll, value: number): void {
    const { probe } = this.prover;
    const shift = 8 * (address % 4);
    const bits = bytes < 4 ? (2 ** (8 * bytes) - 1) << shift : -1;
    probe.poke(address >>> 2, (probe.original(address >>> 2) & ~bits) | ((value << shift) & bits));
  }

  private stepPastBarriers(): void {
    const { probe } = this.prover;
    if (!probe.runnable) probe.agent.resume(probe.group.splits.filter(({ wait }) => wait));
    probe.step();
  }

  private addWaiters(subject: Subject): void {
    const { agent: warp, states } = subject;
    const cycle = findCycle(states) ?? [];
    const { snapshot } = cycle[0]?.from ?? states[states.length - 1];
    const add = (waiter: Waiter): void => {
      this.waiters.push(waiter);
      this.origins.set(waiter, { subject, snapshot, cycle });
    };
    const spinning = lanesRunning(cycle);
    if (spinning !== 0n) {
      const polls = this.pollsIn(cycle);
      const running = snapshot.splits.find(({ lanes }) => (lanes & spinning) !== 0n) as WarpSplit;
      const exits = exitsOf(cycle);
      add({ agent: warp, lanes: spinning, reason: 'spin', position: polls[0] ?? exits[0] ?? running, polls, exits });
    }
    for (const split of snapshot.splits) {
      const lanes = split.lanes & ~spinning;
      if (lanes !== 0n)
        add({ agent: warp, lanes, reason: split.wait?.kind ?? 'parked', position: split, wait: split.wait, polls: [] });
    }
  }

  /** Atomic and volatile reads come first, and among them those of words that stay as they are. */
  private pollsIn(cycle: readonly Edge[]): Poll[] {
    const polls = new Map<number, Poll>();
    for (const { call, pc, instruction, reads, space, lanes, addresses, bytes } of cycle.flatMap(
      ({ trace }) => trace.accesses,
    )) {
      if (!reads || space === 'private' || !this.prover.slice.hasRead(instruction)) continue;
      for (const lane of lanes) {
        if (!polls.has(addresses[lane]))
          polls.set(addresses[lane], { call, pc, lane, address: addresses[lane], bytes });
      }
    }
    const isMarked = (poll: Poll): boolean => {
      const instruction = instructionAt(poll);
      return (
        instruction.kind === 'atomic' ||
        (instruction.kind === 'load' && Boolean(instruction.volatile || instruction.atomic))
      );
    };
    const all = [...polls.values()].sort(
      (a, b) => Number(this.isChanged(a)) - Number(this.isChanged(b)) || comparePositions(a, b),
    );
    return all.some(isMarked) ? all.filter(isMarked) : all;
  }
}
