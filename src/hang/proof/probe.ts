import type { Instruction } from '../../isa/analysis/layout.ts';
import {
  type Access,
  type AgentView,
  type Arena,
  type Call,
  type CodeAgent,
  ConvergenceGroup,
  Executor,
  type GroupState,
  isWarp,
  type Machine,
  noEvents,
  type Observer,
  type Position,
  type Routine,
  restoreGroup,
  ScalarExecutor,
  SequentialMemory,
  saveGroup,
  stopClock,
  subscribe,
  type TurnEnd,
  type WarpSplit,
} from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import { type Mask, maskOf } from '../../support/masks.ts';
import { afterUnusedCall } from './output.ts';

/** The lanes exit, fault or do something whose effect is unknown. */
export class Escape extends Error {}

/** The exploration cannot be closed: it is too large, or it depends on the clock. */
export class Unbounded extends Escape {}

/** Unwinds the executor from a call that is left out. */
class SkippedCall extends Error {
  constructor(readonly next: WarpSplit) {
    super();
  }
}

/** Hears of what the lanes are about to do, and may change their registers or throw an `Escape`. */
export interface ProbeOptions {
  /** Makes the lanes run one instruction at a time, which is slow. */
  readonly beforeInstruction?: (position: Position, lanes: readonly number[]) => void;
  readonly beforeAccess?: (access: Access) => void;
  /** Calls that only print are left out. They would wake the host, though nothing comes of that. */
  readonly isOutput: (routine: Routine) => boolean;
  /** Without it, every choice is the default. */
  readonly choose?: (options: number) => number;
}

/** One convergence group at a choice point, and the words of memory that it has changed on its way there. */
export interface Snapshot extends GroupState {
  /** By index in the arena. */
  readonly words: ReadonlyMap<number, number>;
}

/** What one step did. */
export interface Trace {
  readonly basicBlocks: { readonly call: Call; readonly start: number; readonly end: number }[];
  readonly accesses: Access[];
  readonly clockReadings: Position[];
  readonly instructions: Set<Instruction>;
  lanes: Mask;
}

const emptyTrace = (): Trace => ({
  basicBlocks: [],
  accesses: [],
  clockReadings: [],
  instructions: new Set(),
  lanes: 0n,
});

/** The indices of the 32-bit words that an access touches. */
export function wordsOf({ lanes, addresses, bytes }: Access): Set<number> {
  const words = new Set<number>();
  for (const lane of lanes) {
    for (let word = addresses[lane] >>> 2; 4 * word < addresses[lane] + bytes; word++) words.add(word);
  }
  return words;
}

/** A step that moves more than this is not part of a spin. */
const MAX_ACCESS_BYTES = 4096;

/** Runs one group alone on the real engine, unseen by observers and with its clock stopped, and then undoes it all. */
export class Probe implements Observer {
  readonly arena: Arena;
  agent!: CodeAgent;
  group = new ConvergenceGroup();
  trace = emptyTrace();
  /** Whether lanes that exit just drop out of the group. Otherwise that is an `Escape`. */
  mayExit = false;
  /** The agent's live lanes that are not in the group. */
  private otherLanes: Mask = 0n;
  private readonly executor: Executor;
  private readonly hostExecutor: ScalarExecutor;
  private readonly originals = new Map<number, number>();

  constructor(
    machine: Machine,
    private readonly options: ProbeOptions,
  ) {
    this.arena = machine.arena;
    const events = noEvents();
    subscribe(events, this);
    const choose = options.choose && ((_kind: unknown, count: number): number => options.choose?.(count) ?? 0);
    const leave = (): never => {
      throw new Escape();
    };
    const common = { events, model: new SequentialMemory(machine.arena, choose), findNative: leave };
    this.executor = new Executor(machine.engine, { ...common, choose, beforeChange: leave });
    this.hostExecutor = new ScalarExecutor(machine.engine, { ...common, isProbe: true });
  }

  /** Lends `body` the group, as the only one of its agent. It returns nothing if the lanes escape. */
  with<Result>(agent: CodeAgent, group: ConvergenceGroup, body: (start: Snapshot) => Result): Result | undefined {
    const { groups, live, clock } = agent;
    this.agent = agent;
    this.otherLanes = live & ~group.lanes;
    this.group = new ConvergenceGroup([...group.splits]);
    this.group.ahead = group.ahead;
    agent.groups = [this.group];
    stopClock(agent, clock);
    agent.process.memory.swap?.freeze(true);
    const start = this.save();
    if (this.options.beforeInstruction) agent.startTracing();
    let result: Result | undefined;
    this.escapes(() => {
      result = body(start);
    });
    if (this.options.beforeInstruction) agent.stopTracing();
    this.restore(start);
    this.originals.clear();
    stopClock(agent, undefined);
    agent.process.memory.swap?.freeze(false);
    Object.assign(agent, { groups, live, clock });
    return result;
  }

  escapes(body: () => void): boolean {
    try {
      body();
      return false;
    } catch (error) {
      if (error instanceof Escape || error instanceof Fault) return true;
      throw error;
    }
  }

  get runnable(): boolean {
    return this.agent.reconvergence.nextSplit(this.group) !== undefined;
  }

  /** Passes one choice point, and stops before the next. The trace grows until it is taken. */
  step(): void {
    // A sleep ends a turn, so the lanes are not at a choice point yet.
    for (let quantum = 1; this.advance(quantum) === 'spun'; ) quantum = 0;
  }

  takeTrace(): Trace {
    const { trace } = this;
    this.trace = emptyTrace();
    return trace;
  }

  save(): Snapshot {
    const { u32 } = this.arena;
    const words = new Map<number, number>();
    for (const [word, original] of this.originals) if (u32[word] !== original) words.set(word, u32[word]);
    return { ...saveGroup(this.arena, this.group), words };
  }

  restore(snapshot: Snapshot): void {
    const { arena, agent, group } = this;
    restoreGroup(arena, group, snapshot);
    agent.groups = [group];
    agent.live = this.otherLanes | group.lanes;
    this.trace = emptyTrace();
    for (const [word, original] of this.originals) arena.u32[word] = snapshot.words.get(word) ?? original;
  }

  /** Sets a word of memory, until the next restore. */
  poke(word: number, value: number): void {
    this.remember(word);
    this.arena.u32[word] = value;
  }

  /** What the word holds in the real machine. */
  original(word: number): number {
    return this.originals.get(word) ?? this.arena.u32[word];
  }

  callEnter(_agent: AgentView, { frame, site }: Call, lanes: readonly number[]): void {
    const next = site && this.options.isOutput(frame.routine) ? afterUnusedCall(site, maskOf(lanes)) : undefined;
    if (next) throw new SkippedCall(next);
  }

  instructionStart(_agent: AgentView, position: Position, lanes: readonly number[]): void {
    this.options.beforeInstruction?.(position, lanes);
  }

  basicBlockStart(_agent: AgentView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    const { trace } = this;
    trace.basicBlocks.push({ call, start, end });
    if (call.frame.routine.code[end - 1].kind === 'clock') trace.clockReadings.push({ call, pc: end - 1 });
    trace.lanes |= maskOf(lanes);
    for (let pc = start; pc < end; pc++) trace.instructions.add(call.frame.routine.code[pc]);
  }

  memoryAccess(access: Access): void {
    if (access.bytes > MAX_ACCESS_BYTES) throw new Escape();
    this.options.beforeAccess?.(access);
    this.trace.accesses.push({ ...access, addresses: access.addresses.slice() });
    if (access.writes) for (const word of wordsOf(access)) this.remember(word);
  }

  lanesExit(): void {
    if (!this.mayExit) throw new Escape();
  }

  private advance(quantum: number): TurnEnd {
    try {
      return (isWarp(this.agent) ? this.executor : this.hostExecutor).advance(this.agent, this.group, quantum);
    } catch (error) {
      if (!(error instanceof SkippedCall)) throw error;
      // The host's executor leaves its thread in the group as it unwinds.
      this.group.splits = this.group.splits.filter(({ lanes }) => (lanes & error.next.lanes) === 0n);
      this.group.add(error.next);
      return this.advance(0);
    }
  }

  private remember(word: number): void {
    this.originals.set(word, this.original(word));
  }
}
