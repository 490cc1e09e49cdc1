/*
 * The back end for host threads and copies, in two tiers.
 *
 * Between turns a thread's state is a split and its frames' rows, as a warp's is, so hashing, stack traces and the hang
 * proof need know nothing of this. An interpreter works on that form, counts choice points exactly and can publish every
 * event. A function or a loop that it runs often is compiled (region.ts), and runs until it has to stop. It then leaves
 * its registers in their rows, and the records of its calls are made from the frames' headers. No result, finding or
 * choice point depends on which tier ran.
 */
import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { displayName, isHostSymbol } from '../../../isa/program.ts';
import { InputError } from '../../../support/errors.ts';
import type { Fault } from '../../../support/findings.ts';
import type { Mask } from '../../../support/masks.ts';
import type { Events } from '../../events/observer.ts';
import type { Arena } from '../../memory/arena.ts';
import type { MemoryModel } from '../../memory/model/model.ts';
import type { HostCode } from '../../process/host-code.ts';
import type { CodeAgent } from '../code-agent.ts';
import type { Engine } from '../engine.ts';
import type { TurnEnd } from '../executor.ts';
import type { Native } from '../natives.ts';
import type { Routine } from '../routine.ts';
import { type ConvergenceGroup, instructionAt, splitAt, type WarpSplit } from '../splits.ts';
import { trap, trapFault } from '../traps.ts';
import { CodeCache } from './code-cache.ts';
import {
  FUEL_SHIFT,
  HEADER,
  HOST,
  type HostCallbacks,
  MAX_FUEL,
  MAX_VALUES,
  NO_FUNCTION,
  type RegionEntry,
} from './control.ts';
import { CLOCKS_PER_NANOSECOND, Interpreter } from './interpreter.ts';
import { ONLY_LANE } from './memory-unit.ts';
import { callerOf, type HostPosition, type StackedCall } from './stack.ts';

export interface ScalarOptions {
  readonly events: Events;
  readonly model: MemoryModel;
  readonly findNative: (name: string) => Native | undefined;
  /** For a run that will be undone. It publishes every access, even to memory that no other agent can reach. */
  readonly isProbe?: boolean;
}

/** Runs host threads and copies. */
export class ScalarExecutor implements HostCallbacks {
  readonly counters = { warpInstructions: 0, nativeCalls: 0 };
  /** The lanes that ended the last turn by spinning. */
  readonly spinners: Mask = 1n;
  private readonly arena: Arena;
  private readonly events: Events;
  private readonly cache: CodeCache;
  private readonly interpreter: Interpreter;
  private agent!: HostCode;
  private call!: StackedCall;
  private pc = 0;
  /** How many more choice points it may pass. */
  private fuel = 0;
  private end?: TurnEnd;
  /** Whether observers want events that only the interpreter publishes. */
  private isObserved = false;
  /** While compiled code runs: the call that it was entered in, and then those that were last found under it. */
  private compiledCalls: StackedCall[] = [];

  constructor(
    { arena }: Engine,
    private readonly options: ScalarOptions,
  ) {
    this.arena = arena;
    this.events = options.events;
    this.cache = CodeCache.of(arena);
    this.interpreter = new Interpreter(arena, this.cache, options);
  }

  /** Runs an agent until it has passed `quantum` choice points and is at the next, or cannot go on. */
  advance(agent: CodeAgent, group: ConvergenceGroup, quantum: number): TurnEnd {
    const [{ call, pc }] = group.splits;
    this.agent = this.interpreter.memory.agent = agent as HostCode;
    const { hostStack } = this.agent;
    const installed = hostStack.top;
    this.goTo(call as StackedCall, pc);
    this.fuel = quantum;
    this.end = undefined;
    this.isObserved = this.options.isProbe === true || this.events.basicBlockStart.length > 0;
    try {
      if (this.agent.isCancelled) this.exit();
      while (this.end === undefined) this.step();
      return this.end;
    } finally {
      this.publishRanges();
      group.splits = agent.live === 0n ? [] : [this.split];
      if (agent.live === 0n) agent.drop(group);
      if (this.options.isProbe) hostStack.install(installed);
    }
  }

  publishRanges(): void {
    this.interpreter.memory.ranges.closeAll();
  }

  translate(frame: number, high: number, low: number, key: number, slot: number): number {
    return this.interpreter.memory.translatePlain(this.findPosition(frame), high, low, key, slot);
  }

  perform(frame: number): number {
    this.performAt(this.findPosition(frame));
    return Number(this.end !== undefined);
  }

  private get position(): HostPosition {
    return { call: this.call, pc: this.pc };
  }

  private get split(): WarpSplit {
    return splitAt(this.agent.lanes, this.call, this.pc);
  }

  private get mayRunCompiled(): boolean {
    return !this.isObserved && !this.agent.traced;
  }

  private goTo(call: StackedCall, pc: number): void {
    this.call = call;
    this.pc = pc;
    this.agent.hostStack.install(call);
  }

  private step(): void {
    const { pc } = this;
    const { frame } = this.call;
    const instruction = frame.routine.code[pc];
    if (frame.plan.choicePoints[pc] === 1) {
      if (this.fuel === 0) {
        this.end = 'preempted';
        return;
      }
      this.fuel--;
    }
    if (!this.mayRunCompiled) this.publishStep();
    if (instruction.kind !== 'latch') this.counters.warpInstructions++;
    switch (instruction.kind) {
      case 'compute':
        this.interpreter.compute(frame, instruction);
        this.pc++;
        break;
      case 'jump':
        this.pc = instruction.target;
        break;
      case 'branch':
        this.pc = frame.low(instruction.condition, 0) === 0 ? instruction.ifFalse : instruction.ifTrue;
        break;
      case 'latch':
        this.goRound(instruction.target);
        break;
      case 'call':
        this.makeCall(instruction);
        break;
      case 'return':
        this.leave(instruction.values);
        break;
      case 'exit':
        this.exit();
        break;
      case 'sleep':
        this.agent.clock += CLOCKS_PER_NANOSECOND * frame.low(instruction.nanoseconds, 0);
        this.pc++;
        this.end = 'spun';
        break;
      case 'trap':
        throw trapFault(this.agent, this.split, instruction);
      case 'unsupported':
        throw new InputError(instruction.message, instruction.location);
      default:
        this.performAt(this.position);
        if (!this.agent.suspended) this.pc++;
    }
  }

  private publishStep(): void {
    const { agent, call, pc, events } = this;
    const { routine } = call.frame;
    const block = routine.basicBlockAt(pc);
    if (routine.basicBlockStarts[block] === pc) {
      const end = routine.basicBlockStarts[block + 1];
      for (const observer of events.basicBlockStart) observer.basicBlockStart(agent, call, pc, end, ONLY_LANE);
    }
    if (!agent.traced) return;
    for (const observer of events.instructionStart) observer.instructionStart(agent, this.position, ONLY_LANE);
  }

  private performAt(position: HostPosition): void {
    const { agent } = this;
    const instruction = instructionAt(position);
    this.interpreter.perform(position, instruction);
    if (instruction.kind === 'native' || instruction.kind === 'special') agent.memory.update();
    if (instruction.kind !== 'native') return;
    this.counters.nativeCalls++;
    if (agent.suspended) this.end = 'blocked';
    // The call may have started work, which must get its chance to go first.
    else if (agent.givesWayAfterNative) this.end = 'preempted';
  }

  private goRound(top: number): void {
    const { call, pc: latch } = this;
    const { routine, plan, base } = call.frame;
    this.pc = top;
    if (plan.polls(latch)) this.end = 'spun';
    // Compiled code names its function by an address in the program, and a copy's routine has none.
    else if (this.mayRunCompiled && this.agent.kind === 'thread') {
      const entry = this.cache.regionOf(routine, latch);
      if (entry) this.runCompiled(entry, base);
    }
  }

  private makeCall({ callee, args, dests }: InstructionOf<'call'>): void {
    const { agent, position } = this;
    const { frame } = this.call;
    const { routine: caller } = frame;
    const routine =
      typeof callee === 'string' ? caller.calleeAt(this.pc) : caller.image.routineAt(frame.row(callee).get(0));
    if (!routine) throw this.trap('a call through a pointer that is not to a function');
    if (typeof callee !== 'string' && isHostSymbol(caller.fn) && !isHostSymbol(routine.fn))
      throw this.trap(`a call through a pointer to ${displayName(routine.fn)}, which is device code`);
    const { parameters, results } = routine.fn;
    if (args.length < parameters.length) throw this.trap(`a call to ${displayName(routine.fn)} with too few arguments`);
    const fits = dests.length <= results.length && Math.max(args.length, results.length) <= MAX_VALUES;
    if (fits && this.mayRunCompiled && this.callCompiled(routine, args, dests)) return;
    const call = agent.hostStack.push(routine, position);
    for (const register of routine.unsetRegisters) call.frame.row(register).setWords(0, 0);
    for (const [i, parameter] of parameters.entries()) call.frame.assign(parameter, frame, args[i], ONLY_LANE);
    this.goTo(call, 0);
    if (this.isObserved) for (const observer of this.events.callEnter) observer.callEnter(agent, call, ONLY_LANE);
  }

  /** Says whether the call began. */
  private callCompiled(routine: Routine, args: readonly Operand[], dests: InstructionOf<'call'>['dests']): boolean {
    const entry = this.cache.regionOf(routine);
    if (!entry) return false;
    const { call, pc } = this;
    const { frame } = call;
    for (const [i, arg] of args.entries()) this.arena.u64[HOST.values / 8 + i] = frame.row(arg).get(0);
    this.arena.u32[(frame.base + HEADER.pc) / 4] = pc;
    if (!this.runCompiled(entry, frame.base + frame.plan.stride)) return this.call !== call;
    for (const [i, dest] of dests.entries()) frame.row(dest).set(0, this.arena.u64[HOST.values / 8 + i]);
    this.goTo(call, pc + 1);
    return true;
  }

  /** Says whether it returned. If it stopped, the interpreter is left at that place. */
  private runCompiled(entry: RegionEntry, frame: number): boolean {
    const { arena, call, counters } = this;
    const lent = Math.min(this.fuel, MAX_FUEL);
    this.cache.callbacks = this;
    this.compiledCalls = [call];
    this.agent.memory.update();
    this.agent.hostStack.bind(call.frame.segment);
    const result = entry(frame, BigInt(lent) << FUEL_SHIFT);
    const budget = result < 0n ? arena.u64[HOST.stopBudget / 8] : result;
    this.fuel -= lent - Number(budget >> FUEL_SHIFT);
    counters.warpInstructions += Number(BigInt.asUintN(Number(FUEL_SHIFT), budget));
    if (result >= 0n) return true;
    this.findPosition(arena.u32[HOST.stopFrame / 4]);
    // Compiled code counts a call when it returns.
    counters.warpInstructions += Math.max(0, this.call.depth - call.depth - Number(frame !== call.frame.base));
    if (this.agent.suspended) this.pc--;
    return false;
  }

  /** Follows the headers from where compiled code was entered to one of its frames, and makes that the current place. */
  private findPosition(innermost: number): HostPosition {
    const { compiledCalls: calls, cache } = this;
    const { u32 } = this.arena;
    for (let depth = 0; ; depth++) {
      const call = calls[depth];
      const { base, plan, routine } = call.frame;
      const pc = u32[(base + HEADER.pc) / 4];
      const index = u32[(base + plan.stride + HEADER.function) / 4] | 0;
      if (base === innermost || index === NO_FUNCTION) {
        calls.length = depth + 1;
        this.goTo(call, pc);
        return this.position;
      }
      const callee = cache.routineAt(routine.image, index);
      const known = calls[depth + 1];
      if (known?.site?.call === call && known.site.pc === pc && known.frame.routine === callee) continue;
      calls[depth + 1] = this.agent.hostStack.push(callee, { call, pc });
    }
  }

  /** As on x86-64, a caller may take a result that it was not given: old C expects an int of any undeclared function. */
  private leave(values: readonly Operand[]): void {
    const { site, frame } = this.call;
    const caller = callerOf(this.call);
    if (!site || !caller) {
      this.exit();
      return;
    }
    for (const [i, dest] of (instructionAt(site) as InstructionOf<'call'>).dests.entries()) {
      if (i < values.length) caller.frame.assign(dest, frame, values[i], ONLY_LANE);
      else caller.frame.row(dest).setWords(0, 0);
    }
    this.goTo(caller, site.pc + 1);
  }

  private exit(): void {
    const { agent } = this;
    this.publishRanges();
    agent.live = 0n;
    this.end = 'blocked';
    for (const observer of this.events.lanesExit) observer.lanesExit(agent, agent.lanes);
  }

  private trap(reason: string): Fault {
    return trap(this.agent, this.split, reason);
  }
}
