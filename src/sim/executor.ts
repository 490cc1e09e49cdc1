import type { InstructionOf } from '../isa/instructions.ts';
import type { Operand } from '../isa/operands.ts';
import { displayName } from '../isa/program.ts';
import { InputError } from '../isa/source.ts';
import type { Callbacks } from './engine/compile.ts';
import { ACCESSED_SPACES, CONTROL, NO_LIMIT, PARKED, STOP } from './engine/control.ts';
import type { Engine } from './engine/engine.ts';
import { Fault } from './findings.ts';
import type { Row } from './frame.ts';
import { exchange, groupByMask, settleExchanges } from './lane-operations.ts';
import { lanesOf, type Mask, maskOf } from './masks.ts';
import type { Arena } from './memory/arena.ts';
import type { BoundsTable } from './memory/bounds-table.ts';
import { readString } from './memory/resolve.ts';
import { MemoryUnit } from './memory/unit.ts';
import type { Native } from './natives.ts';
import type { Events } from './observer.ts';
import { type BarrierWait, type Call, type Part, type Path, pathAt, pcInCallOf, stackOf, stepAt } from './paths.ts';
import type { Choose } from './reconvergence/model.ts';
import { isPure, type Routine } from './routine.ts';
import type { Warp } from './warp.ts';

export interface Counters {
  warpInstructions: number;
  laneInstructions: number;
  /** Loads, stores and atomics through generic pointers, once for each warp. */
  genericAccesses: number;
}

/** Why a part stopped: it used its quantum, it polled or slept, or none of its lanes can go on. */
export type Outcome = 'preempted' | 'spun' | 'blocked';

const CLOCKS_PER_INSTRUCTION = 4;
const CLOCKS_PER_NANOSECOND = 2;

/** The lanes that generated code has set aside in the running call. Until it returns, they are in no part. */
export function parkedPaths({ u32, u64 }: Arena, call: Call): Path[] {
  const paths: Path[] = [];
  for (let i = u32[CONTROL.parkedCount / 4] - 1; i >= 0; i--) {
    const entry = CONTROL.parked + i * PARKED.bytes;
    const pc = call.frame.routine.runStarts[u32[(entry + PARKED.run) / 4]];
    paths.push(pathAt(u64[(entry + PARKED.mask) / 8], call, pc));
  }
  return paths;
}

const countVotes = (predicates: Row, lanes: readonly number[], wanted: boolean): number =>
  lanes.filter((lane) => (predicates.low(lane) !== 0) === wanted).length;

function bindTable(u32: Uint32Array, space: number, table: Pick<BoundsTable<never>, 'address' | 'capacity'>): void {
  u32[CONTROL.tables / 4 + 2 * space] = table.address;
  u32[CONTROL.tables / 4 + 2 * space + 1] = table.capacity;
}

/** Runs the paths of a warp on generated code, and does what that leaves to the simulator. */
export class Executor implements Callbacks {
  readonly counters: Counters = { warpInstructions: 0, laneInstructions: 0, genericAccesses: 0 };
  /** The lanes that ended the last turn by spinning. */
  spinners: Mask = 0n;
  private readonly memory: MemoryUnit;
  private warp!: Warp;
  private call!: Call;
  /** The last mask that was read. A bigint is allocated, so one is made only when the words change. */
  private readonly running = { low: 0, high: 0, mask: 0n, lanes: [] as readonly number[] };

  constructor(
    private readonly engine: Engine,
    private readonly events: Events,
    private readonly findNative: (name: string) => Native | undefined,
    private readonly choose?: Choose,
    skipsHostOnly = false,
  ) {
    this.memory = new MemoryUnit(engine.arena, events, choose, skipsHostOnly);
  }

  /** Runs a part until it has passed `quantum` choice points and is at the next, or cannot go on. */
  advance(warp: Warp, part: Part, quantum: number): Outcome {
    this.bind(warp, quantum);
    for (let path = warp.reconvergence.nextPath(part); path; path = warp.reconvergence.nextPath(part)) {
      const outcome = this.runPath(part, path);
      if (outcome !== undefined) return outcome;
    }
    if (part.paths.length === 0) warp.drop(part);
    return 'blocked';
  }

  reportRun(run: number): void {
    const { warp, call, lanes } = this;
    const { runStarts } = call.frame.routine;
    for (const observer of this.events.runStart)
      observer.runStart(warp, call, runStarts[run], runStarts[run + 1], lanes);
  }

  resolve(pc: number): void {
    this.memory.resolve(this.warp, { call: this.call, pc }, this.lanes);
  }

  reportAccess(pc: number): void {
    const space = ACCESSED_SPACES[this.engine.arena.u32[CONTROL.accessedSpace / 4]];
    this.memory.report(this.warp, { call: this.call, pc }, this.lanes, space);
  }

  reportAtomic(pc: number): void {
    this.memory.reportAtomic(this.warp, { call: this.call, pc }, this.lanes);
  }

  perform(pc: number): number {
    const { warp, call, lanes } = this;
    const step = call.frame.routine.code[pc];
    if (step.kind === 'copy' || step.kind === 'fill') {
      this.memory.moveBytes(warp, { call, pc }, step, lanes);
    } else if (step.kind === 'fence') {
      for (const observer of this.events.fence) observer.fence(warp, lanes, step.atomic);
    } else if (step.kind === 'activemask') {
      call.frame.fill(step.dest, this.mask, lanes);
    } else if (step.kind === 'lanes') {
      const { mask } = this;
      const groups = groupByMask({ call, pc, lanes: mask }, step);
      const { members } = groups[0].wait;
      // Whether or not the device waits for absent lanes, observers can see where those are only from outside.
      if (groups.length > 1 || (members !== mask && (members & warp.live & ~mask) !== 0n)) return 1;
      exchange(warp, groups, members, this.events);
    }
    return 0;
  }

  trace(start: number, end: number): Mask {
    const { warp, call, lanes, mask } = this;
    const { routine, address } = call.frame;
    for (let pc = start; pc < end; pc++) {
      for (const observer of this.events.stepStart) observer.stepStart(warp, { call, pc }, lanes);
      if (isPure(routine.code[pc])) this.engine.stepEntryOf(routine, pc)(address, mask);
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

  private bind(warp: Warp, quantum: number): void {
    const { u32 } = this.engine.arena;
    this.warp = warp;
    this.engine.callbacks = this;
    u32[CONTROL.fuel / 4] = quantum;
    u32[CONTROL.context / 4] = warp.context;
    u32[CONTROL.sharedStart / 4] = warp.block.sharedStart;
    u32[CONTROL.reportRuns / 4] = this.events.runStart.length;
    u32[CONTROL.reportAccesses / 4] = Number(this.memory.wantsEveryAccess);
    u32[CONTROL.traced / 4] = Number(warp.traced);
    this.bindTables();
  }

  /** A native may move them. */
  private bindTables(): void {
    const { u32 } = this.engine.arena;
    const { launch } = this.warp.block;
    bindTable(u32, 0, this.warp.hostRole ? launch.gpu.memory.hostTable : launch.gpu.memory.table);
    bindTable(u32, 1, launch.sharedTable);
    bindTable(u32, 2, this.warp.privateTable);
  }

  private runPath(part: Part, path: Path): Outcome | undefined {
    const { call } = path;
    const { routine, address } = call.frame;
    const { arena } = this.engine;
    part.remove(path);
    this.call = call;
    arena.u64[CONTROL.mask / 8] = path.lanes;
    arena.u32[CONTROL.limit / 4] = arena.u32[CONTROL.outerLimit / 4] = this.limitFor(part, path);
    arena.u32[CONTROL.parkedCount / 4] = arena.u32[CONTROL.genericAccesses / 4] = 0;

    const stop = this.engine.entryOf(routine)(routine.runAt(path.pc), address);

    this.count();
    const { mask: lanes } = this;
    const run = arena.u32[CONTROL.run / 4];
    const parked = arena.u32[CONTROL.parkedCount / 4] === 0 ? 0n : this.takeParked(part);
    if (stop === STOP.instruction) {
      const pc = routine.runStarts[run + 1] - 1;
      const step = routine.code[pc];
      if (step.kind !== 'barrier') return this.finishRun(part, pathAt(lanes, call, pc));
      part.add(pathAt(lanes, call, pc, this.barrierWait(step)));
      return undefined;
    }
    part.add(pathAt(lanes, call, routine.runStarts[run]));
    if (this.choose && parked !== 0n) this.diverge(part, lanes, parked, this.choose);
    if (stop === STOP.limit) return undefined;
    this.spinners = lanes;
    return stop === STOP.spin ? 'spun' : 'preempted';
  }

  // A closure would make `runPath` allocate its variables on every call.
  private diverge(part: Part, lanes: Mask, parked: Mask, choose: Choose): void {
    const pathOf = (side: Mask): Path => part.paths.find((other) => (other.lanes & side) !== 0n) as Path;
    this.warp.reconvergence.diverged(this.warp, part, [pathOf(lanes), pathOf(parked)], choose);
  }

  /** The first run at which the path must stop, since other lanes wait there. With choices to make, that is any. */
  private limitFor(part: Part, path: Path): number {
    if (this.choose || part.ahead.length > 0) return 0;
    return part.paths.length === 0 ? NO_LIMIT : this.firstWaitingRun(part, path);
  }

  private firstWaitingRun(part: Part, path: Path): number {
    for (const other of part.paths) {
      if (other.wait) continue;
      const pc = pcInCallOf(path, other);
      return pc === undefined ? NO_LIMIT : path.call.frame.routine.runAt(pc);
    }
    return NO_LIMIT;
  }

  private count(): void {
    const { u32 } = this.engine.arena;
    const { counters } = this;
    counters.warpInstructions += u32[CONTROL.warpInstructions / 4];
    counters.laneInstructions += u32[CONTROL.laneInstructions / 4] + 2 ** 32 * u32[CONTROL.laneInstructions / 4 + 1];
    counters.genericAccesses += u32[CONTROL.genericAccesses / 4];
    this.warp.clock += CLOCKS_PER_INSTRUCTION * u32[CONTROL.warpInstructions / 4];
  }

  /** Takes over the lanes that generated code set aside, and returns them. */
  private takeParked(part: Part): Mask {
    let all = 0n;
    for (const path of parkedPaths(this.engine.arena, this.call)) {
      part.add(path);
      all |= path.lanes;
    }
    return all;
  }

  /** Does the last instruction of a run, and puts the lanes wherever it sends them. */
  private finishRun(part: Part, path: Path): Outcome | undefined {
    const { warp, lanes } = this;
    const { frame } = path.call;
    const step = stepAt(path);
    const next = pathAt(path.lanes, path.call, path.pc + 1);
    switch (step.kind) {
      case 'call':
        if (typeof step.callee === 'string') this.enter(part, path, lanes, frame.routine.calleeAt(path.pc), step.args);
        else this.callThrough(part, path, step.args, step.callee);
        break;
      case 'return':
      case 'exit':
        this.leave(part, path, step);
        break;
      case 'lanes':
        for (const group of groupByMask(path, step)) part.add(group);
        settleExchanges(warp, part, this.events);
        break;
      case 'native':
        this.callNative(path, step);
        part.add(warp.suspended ? path : next);
        if (warp.suspended) return 'blocked';
        // The call may have started work, which must get its chance to go first.
        return warp.hostRole && !warp.block.launch.gpu.hostIsAlone ? 'preempted' : undefined;
      case 'clock':
        frame.fill(step.dest, BigInt(warp.clock), lanes);
        part.add(next);
        break;
      case 'sleep':
        warp.clock += CLOCKS_PER_NANOSECOND * frame.low(step.nanoseconds, lanes[0]);
        part.add(next);
        this.spinners = path.lanes;
        return 'spun';
      case 'trap': {
        const text = step.text && readString(warp, path, lanes[0], frame.row(step.text).get(lanes[0]));
        throw this.trap(path, text ? `${step.message}: ${text}` : step.message);
      }
      default:
        throw new InputError((step as InstructionOf<'unsupported'>).message, step.location);
    }
    return undefined;
  }

  private callThrough(part: Part, path: Path, args: readonly Operand[], callee: Operand): void {
    for (let rest = path.lanes; rest !== 0n; ) {
      const targets = path.call.frame.row(callee);
      const target = targets.get(lanesOf(rest)[0]);
      const lanes = lanesOf(rest).filter((lane) => targets.get(lane) === target);
      const callers = pathAt(maskOf(lanes), path.call, path.pc);
      const routine = path.call.frame.routine.image.routineAt(target);
      if (!routine) throw this.trap(callers, 'a call through a pointer that is not to a function');
      this.enter(part, callers, lanes, routine, args);
      rest ^= callers.lanes;
    }
  }

  private enter(part: Part, path: Path, lanes: readonly number[], routine: Routine, args: readonly Operand[]): void {
    const { warp } = this;
    const { parameters } = routine.fn;
    if (args.length < parameters.length) {
      throw this.trap(path, `a call to ${displayName(routine.fn)} with too few arguments`);
    }
    const call = warp.enter(routine, lanes, { call: path.call, pc: path.pc });
    for (let i = 0; i < parameters.length; i++) call.frame.assign(parameters[i], path.call.frame, args[i], lanes);
    const observers = this.events.callEnter;
    for (let i = 0; i < observers.length; i++) observers[i].callEnter(warp, call, lanes);
    part.add(pathAt(path.lanes, call, 0));
    // A new frame may have moved the table.
    bindTable(this.engine.arena.u32, 2, warp.privateTable);
  }

  private leave(part: Part, path: Path, step: InstructionOf<'return' | 'exit'>): void {
    const { warp } = this;
    const { site, frame } = path.call;
    if (step.kind === 'exit' || !site) {
      warp.live &= ~path.lanes;
      for (const observer of this.events.lanesExit) observer.lanesExit(warp, path.lanes);
      if (warp.live !== 0n) settleExchanges(warp, part, this.events);
      return;
    }
    const { dests } = stepAt(site) as InstructionOf<'call'>;
    // Old C on the host takes every function that it has not seen declared to return an int.
    const count = Math.min(step.values.length, dests.length);
    if (count < dests.length && !warp.hostRole)
      throw this.trap(path, 'a return without the value that the caller expects');
    for (let i = 0; i < count; i++) site.call.frame.assign(dests[i], frame, step.values[i], this.lanes);
    part.add(pathAt(path.lanes, site.call, site.pc + 1));
  }

  private barrierWait(step: InstructionOf<'barrier'>): BarrierWait {
    const { lanes, call } = this;
    const votes = step.predicate ? countVotes(call.frame.row(step.predicate), lanes, step.mode !== 'and') : 0;
    const id = call.frame.low(step.id, lanes[0]);
    const threads = call.frame.low(step.threads, lanes[0]);
    return { kind: 'barrier', step, id, threads, votes };
  }

  private callNative(position: Path, { name, args, dests, location }: InstructionOf<'native'>): void {
    const native = this.findNative(name);
    if (!native) throw new InputError(`there is no native function called ${name}`, location);
    const { frame } = position.call;
    for (const lane of this.lanes) {
      const results = native({ warp: this.warp, position, lane, args: args.map((arg) => frame.row(arg).get(lane)) });
      if (this.warp.suspended) return;
      if ((results?.length ?? 0) < dests.length) throw new InputError(`${name} gives too few results`, location);
      results?.slice(0, dests.length).forEach((result, i) => {
        frame.row(dests[i]).set(lane, result);
      });
    }
    this.bindTables();
  }

  private trap(path: Path, reason: string): Fault {
    return new Fault({
      kind: 'trap',
      severity: 'error',
      message: `${this.warp.hostRole ? 'The host' : 'A thread'} traps: ${reason}`,
      notes: [{ text: `It happens here, in ${this.warp.describe(path.lanes)}.`, stack: stackOf(path) }],
    });
  }
}
