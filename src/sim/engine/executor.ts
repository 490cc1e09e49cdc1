import { isPure } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Operand } from '../../isa/operands.ts';
import { displayName } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { Fault } from '../../support/findings.ts';
import { lanesOf, type Mask, maskOf } from '../../support/masks.ts';
import { exchange, groupByMask, settleExchanges } from '../device/lane-operations.ts';
import type { Events } from '../events/observer.ts';
import type { ArenaView } from '../events/views.ts';
import type { BoundsTable } from '../memory/bounds-table.ts';
import type { MemoryModel } from '../memory/model/model.ts';
import { readString } from '../memory/resolve.ts';
import { MemoryUnit } from '../memory/unit.ts';
import type { Choose } from '../schedule/scheduler.ts';
import type { CodeAgent } from './code-agent.ts';
import { ACCESSED_SPACES, CONTROL, NO_LIMIT, PARKED, STOP } from './control.ts';
import type { Engine } from './engine.ts';
import type { Row } from './frame.ts';
import type { Native } from './natives.ts';
import type { Routine } from './routine.ts';
import {
  type BarrierWait,
  type Call,
  type ConvergenceGroup,
  instructionAt,
  pcInCallOf,
  splitAt,
  stackOf,
  type WarpSplit,
} from './splits.ts';
import type { Callbacks } from './vector/compile.ts';

export interface Counters {
  warpInstructions: number;
  laneInstructions: number;
  /** Loads, stores and atomics through generic pointers, once for each warp. */
  genericAccesses: number;
}

/** Why a group's turn ended: it used its quantum, it polled or slept, or none of its lanes can go on. */
export type TurnEnd = 'preempted' | 'spun' | 'blocked';

const CLOCKS_PER_INSTRUCTION = 4;
const CLOCKS_PER_NANOSECOND = 2;

/** The lanes that generated code has set aside in the running call. Until it returns, they are in no group. */
export function parkedSplits({ u32, u64 }: ArenaView, call: Call): WarpSplit[] {
  const splits: WarpSplit[] = [];
  for (let i = u32[CONTROL.parkedCount / 4] - 1; i >= 0; i--) {
    const entry = CONTROL.parked + i * PARKED.bytes;
    const pc = call.frame.routine.basicBlockStarts[u32[(entry + PARKED.basicBlock) / 4]];
    splits.push(splitAt(u64[(entry + PARKED.mask) / 8], call, pc));
  }
  return splits;
}

const countVotes = (predicates: Row, lanes: readonly number[], wanted: boolean): number =>
  lanes.filter((lane) => (predicates.low(lane) !== 0) === wanted).length;

function bindTable(u32: Uint32Array, space: number, table: Pick<BoundsTable<never>, 'address' | 'capacity'>): void {
  u32[CONTROL.tables / 4 + 2 * space] = table.address;
  u32[CONTROL.tables / 4 + 2 * space + 1] = table.capacity;
}

export interface ExecutorOptions {
  readonly events: Events;
  readonly model: MemoryModel;
  readonly findNative: (name: string) => Native | undefined;
  readonly choose?: Choose;
  /** Leaves out of the events what no other agent can reach, so that host code runs at full speed. */
  readonly skipsExclusive?: boolean;
}

/** Runs an agent's lanes on generated code, and does what that leaves to the simulator. */
export class Executor implements Callbacks {
  readonly counters: Counters = { warpInstructions: 0, laneInstructions: 0, genericAccesses: 0 };
  /** The lanes that ended the last turn by spinning. */
  spinners: Mask = 0n;
  private readonly memory: MemoryUnit;
  private readonly events: Events;
  private readonly model: MemoryModel;
  private readonly findNative: ExecutorOptions['findNative'];
  private readonly choose?: Choose;
  private agent!: CodeAgent;
  private call!: Call;
  /** The last mask that was read. A bigint is allocated, so one is made only when the words change. */
  private readonly running = { low: 0, high: 0, mask: 0n, lanes: [] as readonly number[] };

  constructor(
    private readonly engine: Engine,
    options: ExecutorOptions,
  ) {
    this.events = options.events;
    this.model = options.model;
    this.findNative = options.findNative;
    this.choose = options.choose;
    this.memory = new MemoryUnit(engine.arena, options.events, options.model, options.skipsExclusive);
  }

  /** Runs a group until it has passed `quantum` choice points and is at the next, or cannot go on. */
  advance(agent: CodeAgent, group: ConvergenceGroup, quantum: number): TurnEnd {
    this.bind(agent, quantum);
    for (let split = agent.reconvergence.nextSplit(group); split; split = agent.reconvergence.nextSplit(group)) {
      const outcome = this.runSplit(group, split);
      if (outcome !== undefined) return outcome;
    }
    if (group.splits.length === 0) agent.drop(group);
    return 'blocked';
  }

  reportBasicBlock(basicBlock: number): void {
    const { agent, call, lanes } = this;
    const { basicBlockStarts: runStarts } = call.frame.routine;
    for (const observer of this.events.basicBlockStart)
      observer.basicBlockStart(agent, call, runStarts[basicBlock], runStarts[basicBlock + 1], lanes);
  }

  resolve(pc: number): void {
    this.memory.resolve(this.agent, { call: this.call, pc }, this.lanes);
  }

  reportAccess(pc: number): void {
    const space = ACCESSED_SPACES[this.engine.arena.u32[CONTROL.accessedSpace / 4]];
    this.memory.report(this.agent, { call: this.call, pc }, this.lanes, space);
  }

  reportAtomic(pc: number): void {
    this.memory.reportAtomic(this.agent, { call: this.call, pc }, this.lanes);
  }

  perform(pc: number): number {
    const { agent, call, lanes } = this;
    const instruction = call.frame.routine.code[pc];
    if (instruction.kind === 'copy' || instruction.kind === 'fill') {
      this.memory.moveBytes(agent, { call, pc }, instruction, lanes);
    } else if (instruction.kind === 'fence') {
      for (const observer of this.events.fence) observer.fence(agent, lanes, instruction.atomic, { call, pc });
      this.model.fence(agent, lanes, instruction.atomic);
    } else if (instruction.kind === 'activemask') {
      call.frame.fill(instruction.dest, this.mask, lanes);
    } else if (instruction.kind === 'lanes') {
      const { mask } = this;
      const groups = groupByMask({ call, pc, lanes: mask }, instruction);
      const { members } = groups[0].wait;
      // Whether or not the device waits for absent lanes, observers can see where those are only from outside.
      if (groups.length > 1 || (members !== mask && (members & agent.live & ~mask) !== 0n)) return 1;
      exchange(agent, groups, members, this.events);
    }
    return 0;
  }

  trace(start: number, end: number): Mask {
    const { agent, call, lanes, mask } = this;
    const { routine, address } = call.frame;
    for (let pc = start; pc < end; pc++) {
      for (const observer of this.events.instructionStart) observer.instructionStart(agent, { call, pc }, lanes);
      if (isPure(routine.code[pc])) this.engine.instructionEntryOf(routine, pc)(address, mask);
    }
    const last = routine.code[end - 1];
    if (last.kind !== 'branch') return 0n;
    const conditions = call.frame.row(last.condition);
    return maskOf(lanes.filter((lane) => conditions.low(lane) !== 0));
  }

  private get mask(): Mask {
    return this.readMask().mask;
  }

  /** The running lanes. The list is never changed afterwards. */
  private get lanes(): readonly number[] {
    return this.readMask().lanes;
  }

  private readMask(): { mask: Mask; lanes: readonly number[] } {
    const { running } = this;
    const { u32, u64 } = this.engine.arena;
    const low = u32[CONTROL.mask / 4] | 0;
    const high = u32[CONTROL.mask / 4 + 1] | 0;
    if (running.low !== low || running.high !== high) {
      running.low = low;
      running.high = high;
      running.mask = u64[CONTROL.mask / 8];
      running.lanes = lanesOf(running.mask);
    }
    return running;
  }

  private bind(agent: CodeAgent, quantum: number): void {
    const { u32 } = this.engine.arena;
    this.agent = agent;
    this.engine.callbacks = this;
    u32[CONTROL.fuel / 4] = quantum;
    u32[CONTROL.context / 4] = agent.specialRegisters;
    u32[CONTROL.sharedStart / 4] = agent.sharedStart;
    u32[CONTROL.reportBasicBlocks / 4] = this.events.basicBlockStart.length;
    u32[CONTROL.reportAccesses / 4] = Number(this.memory.wantsEveryAccess);
    u32[CONTROL.traced / 4] = Number(agent.traced);
    this.bindTables();
  }

  /** A native may move them. */
  private bindTables(): void {
    const { u32 } = this.engine.arena;
    bindTable(u32, 0, this.agent.globalTable);
    bindTable(u32, 1, this.agent.sharedTable);
    bindTable(u32, 2, this.agent.stack.privateTable);
  }

  private runSplit(group: ConvergenceGroup, split: WarpSplit): TurnEnd | undefined {
    const { call } = split;
    const { routine, address } = call.frame;
    const { arena } = this.engine;
    group.remove(split);
    this.call = call;
    arena.u64[CONTROL.mask / 8] = split.lanes;
    arena.u32[CONTROL.limit / 4] = arena.u32[CONTROL.outerLimit / 4] = this.limitFor(group, split);
    arena.u32[CONTROL.parkedCount / 4] = arena.u32[CONTROL.genericAccesses / 4] = 0;

    const stop = this.engine.entryOf(routine)(routine.basicBlockAt(split.pc), address);

    this.count();
    const { mask: lanes } = this;
    const basicBlock = arena.u32[CONTROL.basicBlock / 4];
    const parked = arena.u32[CONTROL.parkedCount / 4] === 0 ? 0n : this.takeParked(group);
    if (stop === STOP.instruction) {
      const pc = routine.basicBlockStarts[basicBlock + 1] - 1;
      const instruction = routine.code[pc];
      if (instruction.kind !== 'barrier') return this.finishBasicBlock(group, splitAt(lanes, call, pc));
      group.add(splitAt(lanes, call, pc, this.barrierWait(instruction)));
      return undefined;
    }
    group.add(splitAt(lanes, call, routine.basicBlockStarts[basicBlock]));
    if (this.choose && parked !== 0n) this.diverge(group, lanes, parked, this.choose);
    if (stop === STOP.limit) return undefined;
    this.spinners = lanes;
    return stop === STOP.spin ? 'spun' : 'preempted';
  }

  // A closure would make `runSplit` allocate its variables on every call.
  private diverge(group: ConvergenceGroup, lanes: Mask, parked: Mask, choose: Choose): void {
    const splitOf = (side: Mask): WarpSplit => group.splits.find((other) => (other.lanes & side) !== 0n) as WarpSplit;
    this.agent.reconvergence.diverged(this.agent, group, [splitOf(lanes), splitOf(parked)], choose);
  }

  /** The first basic block at which the split must stop, since other lanes wait there. With choices to make, that is any. */
  private limitFor(group: ConvergenceGroup, split: WarpSplit): number {
    if (this.choose || group.ahead.length > 0) return 0;
    return group.splits.length === 0 ? NO_LIMIT : this.firstWaitingBasicBlock(group, split);
  }

  private firstWaitingBasicBlock(group: ConvergenceGroup, split: WarpSplit): number {
    for (const other of group.splits) {
      if (other.wait) continue;
      const pc = pcInCallOf(split, other);
      return pc === undefined ? NO_LIMIT : split.call.frame.routine.basicBlockAt(pc);
    }
    return NO_LIMIT;
  }

  private count(): void {
    const { u32 } = this.engine.arena;
    const { counters } = this;
    counters.warpInstructions += u32[CONTROL.warpInstructions / 4];
    counters.laneInstructions += u32[CONTROL.laneInstructions / 4] + 2 ** 32 * u32[CONTROL.laneInstructions / 4 + 1];
    counters.genericAccesses += u32[CONTROL.genericAccesses / 4];
    this.agent.clock += CLOCKS_PER_INSTRUCTION * u32[CONTROL.warpInstructions / 4];
  }

  /** Takes over the lanes that generated code set aside, and returns them. */
  private takeParked(group: ConvergenceGroup): Mask {
    let all = 0n;
    for (const split of parkedSplits(this.engine.arena, this.call)) {
      group.add(split);
      all |= split.lanes;
    }
    return all;
  }

  /** Does the last instruction of a basic block, and puts the lanes wherever it sends them. */
  private finishBasicBlock(group: ConvergenceGroup, split: WarpSplit): TurnEnd | undefined {
    const { agent, lanes } = this;
    const { frame } = split.call;
    const instruction = instructionAt(split);
    const next = splitAt(split.lanes, split.call, split.pc + 1);
    switch (instruction.kind) {
      case 'call':
        if (typeof instruction.callee === 'string')
          this.enter(group, split, lanes, frame.routine.calleeAt(split.pc), instruction.args);
        else this.callThrough(group, split, instruction.args, instruction.callee);
        break;
      case 'return':
      case 'exit':
        this.leave(group, split, instruction);
        break;
      case 'lanes':
        for (const waiting of groupByMask(split, instruction)) group.add(waiting);
        settleExchanges(agent, group, this.events);
        break;
      case 'native':
        this.callNative(split, instruction);
        group.add(agent.suspended ? split : next);
        if (agent.suspended) return 'blocked';
        // The call may have started work, which must get its chance to go first.
        return agent.yieldsAfterNative ? 'preempted' : undefined;
      case 'clock':
        frame.fill(instruction.dest, BigInt(agent.clock), lanes);
        group.add(next);
        break;
      case 'sleep':
        agent.clock += CLOCKS_PER_NANOSECOND * frame.low(instruction.nanoseconds, lanes[0]);
        group.add(next);
        this.spinners = split.lanes;
        return 'spun';
      case 'trap': {
        const text = instruction.text && readString(agent, split, lanes[0], frame.row(instruction.text).get(lanes[0]));
        throw this.trap(split, text ? `${instruction.message}: ${text}` : instruction.message);
      }
      default:
        throw new InputError((instruction as InstructionOf<'unsupported'>).message, instruction.location);
    }
    return undefined;
  }

  private callThrough(group: ConvergenceGroup, split: WarpSplit, args: readonly Operand[], callee: Operand): void {
    for (let rest = split.lanes; rest !== 0n; ) {
      const targets = split.call.frame.row(callee);
      const target = targets.get(lanesOf(rest)[0]);
      const lanes = lanesOf(rest).filter((lane) => targets.get(lane) === target);
      const callers = splitAt(maskOf(lanes), split.call, split.pc);
      const routine = split.call.frame.routine.image.routineAt(target);
      if (!routine) throw this.trap(callers, 'a call through a pointer that is not to a function');
      this.enter(group, callers, lanes, routine, args);
      rest ^= callers.lanes;
    }
  }

  private enter(
    group: ConvergenceGroup,
    split: WarpSplit,
    lanes: readonly number[],
    routine: Routine,
    args: readonly Operand[],
  ): void {
    const { agent } = this;
    const { parameters } = routine.fn;
    if (args.length < parameters.length) {
      throw this.trap(split, `a call to ${displayName(routine.fn)} with too few arguments`);
    }
    const call = agent.stack.enter(routine, lanes, { call: split.call, pc: split.pc });
    for (let i = 0; i < parameters.length; i++) call.frame.assign(parameters[i], split.call.frame, args[i], lanes);
    const observers = this.events.callEnter;
    for (let i = 0; i < observers.length; i++) observers[i].callEnter(agent, call, lanes);
    group.add(splitAt(split.lanes, call, 0));
    // A new frame may have moved the table.
    bindTable(this.engine.arena.u32, 2, agent.stack.privateTable);
  }

  private leave(group: ConvergenceGroup, split: WarpSplit, instruction: InstructionOf<'return' | 'exit'>): void {
    const { agent } = this;
    const { site, frame } = split.call;
    if (instruction.kind === 'exit' || !site) {
      agent.live &= ~split.lanes;
      for (const observer of this.events.lanesExit) observer.lanesExit(agent, split.lanes);
      if (agent.live !== 0n) settleExchanges(agent, group, this.events);
      return;
    }
    const { dests } = instructionAt(site) as InstructionOf<'call'>;
    const count = Math.min(instruction.values.length, dests.length);
    if (count < dests.length && !agent.ignoresMissingResults)
      throw this.trap(split, 'a return without the value that the caller expects');
    for (let i = 0; i < count; i++) site.call.frame.assign(dests[i], frame, instruction.values[i], this.lanes);
    group.add(splitAt(split.lanes, site.call, site.pc + 1));
  }

  private barrierWait(instruction: InstructionOf<'barrier'>): BarrierWait {
    const { lanes, call } = this;
    const votes = instruction.predicate
      ? countVotes(call.frame.row(instruction.predicate), lanes, instruction.mode !== 'and')
      : 0;
    const id = call.frame.low(instruction.id, lanes[0]);
    const threads = call.frame.low(instruction.threads, lanes[0]);
    return { kind: 'barrier', instruction, id, threads, votes };
  }

  private callNative(position: WarpSplit, { name, args, dests, location }: InstructionOf<'native'>): void {
    const native = this.findNative(name);
    if (!native) throw new InputError(`there is no native function called ${name}`, location);
    const { frame } = position.call;
    for (const lane of this.lanes) {
      const results = native({ agent: this.agent, position, lane, args: args.map((arg) => frame.row(arg).get(lane)) });
      if (this.agent.suspended) return;
      if ((results?.length ?? 0) < dests.length) throw new InputError(`${name} gives too few results`, location);
      results?.slice(0, dests.length).forEach((result, i) => {
        frame.row(dests[i]).set(lane, result);
      });
    }
    this.bindTables();
  }

  private trap(split: WarpSplit, reason: string): Fault {
    return new Fault({
      kind: 'trap',
      severity: 'error',
      message: `${this.agent.subject} traps: ${reason}`,
      notes: [{ text: `It happens here, in ${this.agent.describe(split.lanes)}.`, stack: stackOf(split) }],
    });
  }
}
