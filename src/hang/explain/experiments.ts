// What a report says beyond the proof comes from running the stuck lanes again, with memory as they would like it.

import type { Instruction } from '../../isa/analysis/layout.ts';
import { isComparison } from '../../isa/analysis/loops.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { isRegister } from '../../isa/operands.ts';
import {
  instructionAt,
  liveAt,
  type Machine,
  type Poll,
  type Position,
  positionsTo,
  type Routine,
  splitAt,
  type Waiter,
  type WarpSplit,
} from '../../sim/index.ts';
import { hasLane, laneBit, type Mask } from '../../support/masks.ts';
import { readBytes } from '../memory.ts';
import { Probe, type Snapshot, wordsOf } from '../proof/probe.ts';
import type { Subject } from '../proof/prover.ts';
import { runRounds, type Spin, stepPastBarriers } from '../proof/spin.ts';

/** How far lanes are run to see what they would do. */
const LOOKAHEAD = 400;
const MAX_CANDIDATES = 32;
const LARGEST_COUNT = 2 ** 30;

export interface Write {
  readonly position: Position;
  /** What the word would then hold. */
  readonly value: number;
}

/** A comparison, and the lanes that gave it each pair of operands. */
export interface Compared {
  readonly position: Position;
  readonly instruction: InstructionOf<'compute'>;
  readonly operands: { lanes: Mask; readonly left: bigint; readonly right: bigint }[];
}

export class Experiments {
  /** How many have been run, which a caller with many waiters rations. */
  steps = 0;
  private readonly probe: Probe;

  constructor(
    private readonly machine: Machine,
    private readonly isOutput: (routine: Routine) => boolean,
  ) {
    this.probe = new Probe(machine, { isOutput, beforeAccess: () => this.steps++ });
  }

  /** Whether the lanes would get past their wait if the polled word held this. */
  releases(spin: Spin, poll: Poll, value: number): boolean {
    const { probe } = this;
    const stays = probe.with(spin.subject.agent, spin.subject.group, (start) => {
      probe.restore(this.before(spin, poll) ?? start);
      this.supply(poll, value);
      // They may get through an inner wait without leaving the outermost loop.
      const hasLeft = (split: WarpSplit): boolean =>
        (split.lanes & spin.lanes) !== 0n && !spin.instructions.has(instructionAt(split));
      for (let step = 0; step <= 2 * spin.stepsPerRound && !probe.group.splits.some(hasLeft); step++)
        stepPastBarriers(probe);
      return !probe.group.splits.some(hasLeft);
    });
    return !stays;
  }

  /** A value that takes the lanes out of their loop, found by trying those that the loop has at hand. */
  awaitedValue(spin: Spin, poll: Poll, matters: (routine: Routine, id: number) => boolean): number | undefined {
    const { probe } = this;
    const constants = [...spin.instructions]
      .flatMap((instruction) => (instruction.kind === 'compute' && isComparison(instruction) ? instruction.args : []))
      .flatMap((operand) => (isRegister(operand) ? [] : [Number(operand.bits & 0xffffffffn)]));
    const held = probe.with(spin.subject.agent, spin.subject.group, (start) => {
      probe.restore(this.before(spin, poll) ?? start);
      const split = probe.group.splits.find(({ lanes }) => hasLane(lanes, poll.lane));
      return (split ? positionsTo(split) : []).flatMap((position) => {
        const { frame } = position.call;
        const registers = liveAt(position).filter(({ id }) => matters(frame.routine, id));
        return registers.map((register) => frame.row(register).low(poll.lane));
      });
    });
    const known = [...constants, ...(held ?? [])];
    // The nearest is the least that would do, as for a counter that must reach a target.
    const current = Number(readBytes(probe.arena, poll.address, Math.min(poll.bytes, 4)));
    const candidates = [...new Set([...known, ...known.map((value) => value + 1), 0, 1, current + 1])]
      .filter((value) => value !== current && value < 2 ** (8 * Math.min(poll.bytes, 4)))
      .sort((a, b) => Math.abs(a - current) - Math.abs(b - current) || a - b);
    const releases = (value: number): boolean => this.releases(spin, poll, value);
    const found = candidates.slice(0, MAX_CANDIDATES).find(releases);
    if (found !== undefined || poll.bytes < 4 || current >= LARGEST_COUNT || !releases(LARGEST_COUNT)) return found;
    // The loop computes its target afresh each round.
    let [tooSmall, enough] = [current, LARGEST_COUNT];
    while (enough - tooSmall > 1) {
      const middle = (tooSmall + enough) >>> 1;
      if (releases(middle)) enough = middle;
      else tooSmall = middle;
    }
    return enough;
  }

  /**
   * By word, the changes that lanes would make if they could go on. Lanes that spin are given the values in `supplied`.
   * @param snapshot is a state in which they are stuck.
   */
  writesAhead(
    waiter: Waiter,
    subject: Subject,
    snapshot: Snapshot | undefined,
    supplied: ReadonlyMap<Poll, number>,
  ): Map<number, Write[]> {
    const { probe } = this;
    const writes = new Map<number, Write[]>();
    probe.with(subject.agent, subject.group, (start) => {
      const { call, pc } = waiter.position;
      const resumed = [splitAt(waiter.lanes, call, waiter.wait ? pc + 1 : pc)];
      probe.restore({ ...(snapshot ?? start), ...(waiter.reason !== 'spin' && { splits: resumed }) });
      for (const [poll, value] of supplied) this.supply(poll, value);
      const given = probe.save().words;
      for (let step = 0, escaped = false; step < LOOKAHEAD && !escaped; step++) {
        escaped = probe.escapes(() => stepPastBarriers(probe));
        for (const access of probe.takeTrace().accesses) {
          for (const word of access.writes && access.space !== 'private' ? wordsOf(access) : []) {
            const [value, earlier = []] = [probe.arena.u32[word], writes.get(word)];
            const isOld = value === probe.original(word) || (supplied.size > 0 && value === given.get(word));
            if (isOld || earlier.some((write) => write.value === value)) continue;
            writes.set(word, [...earlier, { position: access, value }]);
          }
        }
      }
    });
    return writes;
  }

  /** The comparisons of one round of the loop, in order. */
  comparisons(spin: Spin): Compared[] {
    const found = new Map<Instruction, Compared>();
    const beforeInstruction = (position: Position, lanes: readonly number[]): void => {
      const instruction = instructionAt(position);
      if (instruction.kind !== 'compute' || !isComparison(instruction) || found.has(instruction)) return;
      const operands: Compared['operands'] = [];
      for (const lane of lanes) {
        const [left, right] = instruction.args.map((arg) => position.call.frame.row(arg).get(lane));
        const same = operands.find((pair) => pair.left === left && pair.right === right);
        if (same) same.lanes |= laneBit(lane);
        else operands.push({ lanes: laneBit(lane), left, right });
      }
      found.set(instruction, { position, instruction, operands });
    };
    const probe = new Probe(this.machine, { isOutput: this.isOutput, beforeInstruction });
    probe.with(spin.subject.agent, spin.subject.group, (start) => {
      probe.restore(spin.snapshot ?? start);
      runRounds(probe, spin, 1);
    });
    return [...found.values()];
  }

  private before({ cycle, snapshot }: Spin, poll: Poll): Snapshot | undefined {
    return cycle?.find(({ trace }) => trace.instructions.has(instructionAt(poll)))?.from.snapshot ?? snapshot;
  }

  private supply({ address, bytes }: Poll, value: number): void {
    const { probe } = this;
    const shift = 8 * (address % 4);
    const bits = bytes < 4 ? (2 ** (8 * bytes) - 1) << shift : -1;
    probe.poke(address >>> 2, (probe.arena.u32[address >>> 2] & ~bits) | ((value << shift) & bits));
  }
}
