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
import type { MemoryModel } from '../memory/model/model.ts';
import type { Choose } from '../schedule/scheduler.ts';
import { BarrierLoop } from './barrier-loop.ts';
import { Calls } from './calls.ts';
import type { CodeAgent } from './code-agent.ts';
import { CONTROL, NO_LIMIT, STOP } from './control.ts';
import type { Engine } from './engine.ts';
import { type Counters, Entrance } from './entrance.ts';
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
import { Sweeper } from './sweeper.ts';
import { trapFault } from './traps.ts';
import type { StoppingInstruction } from './vector/compile.ts';

/** Why a group's turn ended: it used its quantum, it polled or slept, or none of its lanes can go on. */
export type TurnEnd = 'preempted' | 'spun' | 'blocked';

export interface ExecutorOptions {
  readonly events: Events;
  readonly model: MemoryModel;
  readonly findNative: (name: string) => Native | undefined;
  readonly choose?: Choose;
  /** Called before a pipeline's instruction changes what no access reports. It may throw. */
  readonly beforeChange?: () => void;
}

const CLOCKS_PER_NANOSECOND = 2;

export class Executor {
  readonly counters: Counters;
  readonly entrance: Entrance;
  readonly barrierLoop: BarrierLoop;
  /** The lanes that ended the last turn by spinning. */
  spinners: Mask = 0n;
  /** How often warps have read the clock or called a native function. */
  impureInstructions = 0;
  private readonly arena: Arena;
  private readonly events: Events;
  private readonly choose?: Choose;
  private readonly running: RunningLanes;
  private readonly services: Services;
  private readonly calls: Calls;

  constructor(
    private readonly engine: Engine,
    { events, model, findNative, choose, beforeChange = () => {} }: ExecutorOptions,
  ) {
    this.arena = engine.arena;
    this.events = events;
    this.choose = choose;
    this.running = new RunningLanes(engine.arena);
    this.services = new Services(engine, this.running, events, model, beforeChange);
    this.entrance = new Entrance(engine, this.running, this.services, choose !== undefined);
    this.counters = this.entrance.counters;
    this.barrierLoop = new BarrierLoop(this.entrance, events);
    this.calls = new Calls(engine, events, findNative);
  }

  /** Runs a warp's group until it has passed `quantum` choice points and is at the next, or cannot go on. */
  advance(agent: CodeAgent, group: ConvergenceGroup, quantum: number): TurnEnd {
    const warp = agent as Warp;
    this.entrance.bindBlock(warp.block);
    this.entrance.bindWarp(warp, quantum);
    return this.goOn(warp, group);
  }

  sweeperOf(warps: readonly Warp[]): Sweeper {
    return new Sweeper(this.engine, this.entrance, this.running, this.services, warps);
  }

  /** The rest of a turn in which the warp has just left generated code. */
  finishTurn(warp: Warp, group: ConvergenceGroup, stop: STOP): TurnEnd {
    return this.takeBack(warp, group, stop) ?? this.goOn(warp, group);
  }

  private goOn(warp: Warp, group: ConvergenceGroup): TurnEnd {
    while (group.splits.length > 0) {
      const split = warp.reconvergence.nextSplit(group);
      if (!split) return 'blocked';
      group.remove(split);
      const outcome = this.takeBack(warp, group, this.entrance.run(warp, split, limitFor(group, split)));
      if (outcome !== undefined) return outcome;
    }
    warp.drop(group);
    return 'blocked';
  }

  /** Puts the lanes that have left generated code where they go next, and says if that ends the turn. */
  private takeBack(warp: Warp, group: ConvergenceGroup, stop: STOP): TurnEnd | undefined {
    const { running } = this;
    const { i32 } = this.arena;
    const { call, mask } = running;
    const { routine } = call.frame;
    const { basicBlockStarts, code } = routine;
    const basicBlock = i32[CONTROL.basicBlock >> 2];
    const parked = i32[CONTROL.parkedCount >> 2] === 0 ? 0n : this.takeParked(group, call);
    if (stop === STOP.instruction) {
      const pc = basicBlockStarts[basicBlock + 1] - 1;
      const instruction = code[pc];
      if (instruction.kind === 'barrier')
        group.add(
          splitAt(mask, call, pc, routine.plainBarrierAt(pc) ?? barrierWait(instruction, call.frame, running.lanes)),
        );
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

  // A closure would make `takeBack` allocate its variables on every call.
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
    const instruction = instructionAt(split) as Exclude<StoppingInstruction, { kind: 'barrier' | 'exit' }>;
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
        this.services.keepListening();
        return undefined;
      case 'native':
        this.impureInstructions++;
        this.calls.native(warp, split);
        // It may have moved the table of global memory.
        this.entrance.bindBlock(warp.block);
        group.add(warp.suspended ? split : splitAt(split.lanes, call, pc + 1));
        return warp.suspended ? 'blocked' : undefined;
      case 'clock':
        this.impureInstructions++;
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
      case 'unsupported':
        throw new InputError(instruction.message, instruction.location);
    }
  }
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
