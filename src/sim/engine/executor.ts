/*
 * Runs a turn. The earliest split of a convergence group goes into generated code, which runs it, with any lanes that
 * diverge from it, until the turn is over or it comes to an instruction that needs the simulator: a barrier, an exit,
 * a native function, or lanes that are elsewhere. The executor then puts the lanes back in the group, and picks again.
 */
import type { InstructionOf } from '../../isa/instructions.ts';
import { InputError } from '../../support/errors.ts';
import type { Mask } from '../../support/masks.ts';
import { readClock } from '../device/delays.ts';
import { groupByMask, settleExchanges } from '../device/lane-operations.ts';
import type { Warp } from '../device/warp.ts';
import type { Events } from '../events/observer.ts';
import type { Arena } from '../memory/arena.ts';
import type { BoundsTable } from '../memory/bounds-table.ts';
import type { MemoryModel } from '../memory/model/model.ts';
import type { Choose } from '../schedule/scheduler.ts';
import { Calls } from './calls.ts';
import type { CodeAgent } from './code-agent.ts';
import { CONTROL, NO_LIMIT, STOP } from './control.ts';
import type { Engine } from './engine.ts';
import type { Frame } from './frame.ts';
import type { Native } from './natives.ts';
import { parkedSplits, RunningLanes } from './running.ts';
import { Services } from './services.ts';
import {
  type BarrierWait,
  type Call,
  type ConvergenceGroup,
  instructionAt,
  pcInCallOf,
  splitAt,
  type WarpSplit,
} from './splits.ts';
import { trapFault } from './traps.ts';

export interface Counters {
  warpInstructions: number;
  laneInstructions: number;
  /** Loads, stores and atomics through generic pointers, once for each warp. */
  genericAccesses: number;
}

/** Why a group's turn ended: it used its quantum, it polled or slept, or none of its lanes can go on. */
export type TurnEnd = 'preempted' | 'spun' | 'blocked';

export interface ExecutorOptions {
  readonly events: Events;
  readonly model: MemoryModel;
  readonly findNative: (name: string) => Native | undefined;
  readonly choose?: Choose;
}

const CLOCKS_PER_INSTRUCTION = 4;
const CLOCKS_PER_NANOSECOND = 2;

export class Executor {
  readonly counters: Counters = { warpInstructions: 0, laneInstructions: 0, genericAccesses: 0 };
  /** The lanes that ended the last turn by spinning. */
  spinners: Mask = 0n;
  private readonly arena: Arena;
  private readonly events: Events;
  private readonly choose?: Choose;
  private readonly running: RunningLanes;
  private readonly services: Services;
  private readonly calls: Calls;

  constructor(
    private readonly engine: Engine,
    { events, model, findNative, choose }: ExecutorOptions,
  ) {
    this.arena = engine.arena;
    this.events = events;
    this.choose = choose;
    this.running = new RunningLanes(engine.arena);
    this.services = new Services(engine, this.running, events, model);
    this.calls = new Calls(engine, events, findNative);
  }

  /** Runs a warp's group until it has passed `quantum` choice points and is at the next, or cannot go on. */
  advance(agent: CodeAgent, group: ConvergenceGroup, quantum: number): TurnEnd {
    const warp = agent as Warp;
    const { reconvergence } = warp;
    this.bind(warp, quantum);
    for (let split = reconvergence.nextSplit(group); split; split = reconvergence.nextSplit(group)) {
      const outcome = this.runSplit(warp, group, split);
      if (outcome !== undefined) return outcome;
      if (group.splits.length === 0) break;
      this.services.keepListening();
    }
    if (group.splits.length === 0) warp.drop(group);
    return 'blocked';
  }

  private bind(warp: Warp, quantum: number): void {
    const { i32 } = this.arena;
    const { specials, sharedStart, launch } = warp.block;
    this.running.agent = warp;
    this.engine.callbacks = this.services;
    i32[CONTROL.fuel >> 2] = quantum;
    i32[CONTROL.context >> 2] = warp.specialRegisters;
    i32[CONTROL.sharedStart >> 2] = sharedStart;
    i32[CONTROL.stopsAtDivergence >> 2] = this.choose ? 1 : 0;
    i32[CONTROL.batchEnd >> 2] = CONTROL.batch;
    for (let i = 0; i < specials.length; i++) i32[(CONTROL.block >> 2) + i] = specials[i];
    bindTable(i32, 1, launch.sharedTable);
    this.services.listen();
  }

  private runSplit(warp: Warp, group: ConvergenceGroup, split: WarpSplit): TurnEnd | undefined {
    const { running } = this;
    group.remove(split);
    const stop = this.runGeneratedCode(warp, split, limitFor(group, split));
    const { i32 } = this.arena;
    const { call, mask } = running;
    const { basicBlockStarts, code } = call.frame.routine;
    const basicBlock = i32[CONTROL.basicBlock >> 2];
    const parked = i32[CONTROL.parkedCount >> 2] === 0 ? 0n : this.takeParked(group, call);
    if (stop === STOP.instruction) {
      const pc = basicBlockStarts[basicBlock + 1] - 1;
      const instruction = code[pc];
      if (instruction.kind === 'barrier')
        group.add(splitAt(mask, call, pc, barrierWait(instruction, call.frame, running.lanes)));
      else if (instruction.kind === 'exit' || (instruction.kind === 'return' && !call.site))
        this.exit(warp, group, mask);
      else return this.finishBasicBlock(warp, group, splitAt(mask, call, pc));
      return undefined;
    }
    group.add(splitAt(mask, call, basicBlockStarts[basicBlock]));
    if (this.choose && parked !== 0n) this.diverge(group, mask, parked, this.choose);
    if (stop === STOP.limit) return undefined;
    this.spinners = mask;
    return stop === STOP.spin ? 'spun' : 'preempted';
  }

  private runGeneratedCode(warp: Warp, split: WarpSplit, limit: number): STOP {
    const { routine, address } = split.call.frame;
    const { counters } = this;
    const compiled = this.engine.compiled(routine);
    let { i32 } = this.arena;
    this.running.begin(split);
    i32[CONTROL.limit >> 2] = i32[CONTROL.outerLimit >> 2] = limit;
    for (let word = CONTROL.warpInstructions >> 2; word <= CONTROL.genericAccesses >> 2; word++) i32[word] = 0;
    // A native function or a new frame may have moved these.
    bindTable(i32, 0, warp.launch.gpu.globalTable);
    bindTable(i32, 2, warp.stack.privateTable);

    const stop = compiled.run(routine.basicBlockAt(split.pc), address);

    this.services.flush();
    ({ i32 } = this.arena);
    const warpInstructions = readCount(i32, CONTROL.warpInstructions);
    counters.warpInstructions += warpInstructions;
    counters.laneInstructions += readCount(i32, CONTROL.laneInstructions);
    counters.genericAccesses += i32[CONTROL.genericAccesses >> 2];
    warp.clock += CLOCKS_PER_INSTRUCTION * warpInstructions;
    if (!compiled.isHot) compiled.warm(warpInstructions);
    return stop;
  }

  // A closure would make `runSplit` allocate its variables on every call.
  private diverge(group: ConvergenceGroup, lanes: Mask, parked: Mask, choose: Choose): void {
    const warp = this.running.agent;
    const splitOf = (side: Mask): WarpSplit => group.splits.find((other) => (other.lanes & side) !== 0n) as WarpSplit;
    warp.reconvergence.diverged(warp, group, [splitOf(lanes), splitOf(parked)], choose);
  }

  /** Takes over the lanes that generated code set aside, and returns them. */
  private takeParked(group: ConvergenceGroup, call: Call): Mask {
    let all = 0n;
    for (const split of parkedSplits(this.arena, call)) {
      group.add(split);
      all |= split.lanes;
    }
    return all;
  }

  private exit(warp: Warp, group: ConvergenceGroup, lanes: Mask): void {
    const isLast = group.splits.length === 0 && warp.live === lanes;
    warp.live = isLast ? 0n : warp.live & ~lanes;
    const observers = this.events.lanesExit;
    for (let i = 0; i < observers.length; i++) observers[i].lanesExit(warp, lanes);
    if (!isLast && warp.live !== 0n) settleExchanges(warp, group, this.events);
  }

  /** Does the last instruction of a basic block, and puts the lanes wherever it sends them. */
  private finishBasicBlock(warp: Warp, group: ConvergenceGroup, split: WarpSplit): TurnEnd | undefined {
    const { lanes } = this.running;
    const { call, pc } = split;
    const instruction = instructionAt(split);
    switch (instruction.kind) {
      case 'call':
        this.calls.call(warp, group, split, lanes);
        return undefined;
      case 'return':
        this.calls.return(warp, group, split, lanes);
        return undefined;
      case 'lanes':
        for (const waiting of groupByMask(split, instruction)) group.add(waiting);
        settleExchanges(warp, group, this.events);
        return undefined;
      case 'native':
        this.calls.native(warp, split);
        group.add(warp.suspended ? split : splitAt(split.lanes, call, pc + 1));
        return warp.suspended ? 'blocked' : undefined;
      case 'clock':
        call.frame.fill(instruction.dest, BigInt(readClock(warp, split)), lanes);
        group.add(splitAt(split.lanes, call, pc + 1));
        return undefined;
      case 'sleep':
        warp.clock += CLOCKS_PER_NANOSECOND * call.frame.low(instruction.nanoseconds, lanes[0]);
        group.add(splitAt(split.lanes, call, pc + 1));
        this.spinners = split.lanes;
        return 'spun';
      case 'trap':
        throw trapFault(warp, split, instruction);
      default:
        throw new InputError((instruction as InstructionOf<'unsupported'>).message, instruction.location);
    }
  }
}

/** @param space is an index into ACCESSED_SPACES. */
function bindTable(i32: Int32Array, space: number, table: Pick<BoundsTable<never>, 'address' | 'capacity'>): void {
  i32[(CONTROL.tables >> 2) + 2 * space] = table.address;
  i32[(CONTROL.tables >> 2) + 2 * space + 1] = table.capacity;
}

/** Small counts stay small integers, which the fields that they are added to then need not box. */
function readCount(i32: Int32Array, address: number): number {
  const low = i32[address >> 2];
  const high = i32[(address >> 2) + 1];
  return high === 0 && low >= 0 ? low : (low >>> 0) + 2 ** 32 * high;
}

/** The first basic block at which the split must stop, since other lanes wait there. While some are let ahead, that is any. */
function limitFor({ splits, ahead }: ConvergenceGroup, split: WarpSplit): number {
  if (ahead.length > 0) return 0;
  for (let i = 0; i < splits.length; i++) {
    if (splits[i].wait) continue;
    const pc = pcInCallOf(split, splits[i]);
    return pc === undefined ? NO_LIMIT : split.call.frame.routine.basicBlockAt(pc);
  }
  return NO_LIMIT;
}

function barrierWait(instruction: InstructionOf<'barrier'>, frame: Frame, lanes: readonly number[]): BarrierWait {
  const { predicate, mode } = instruction;
  let votes = 0;
  if (predicate) for (const lane of lanes) if ((frame.low(predicate, lane) !== 0) !== (mode === 'and')) votes++;
  const id = frame.low(instruction.id, lanes[0]);
  const threads = frame.low(instruction.threads, lanes[0]);
  return { kind: 'barrier', instruction, id, threads, votes };
}
