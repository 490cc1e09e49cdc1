import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy } from '../../isa/analysis/liveness.ts';
import {
  type Access,
  type AgentView,
  type Arena,
  type Call,
  type CodeAgent,
  ConvergenceGroup,
  Executor,
  type Frame,
  instructionAt,
  isWarp,
  type Machine,
  noEvents,
  type Observer,
  type Position,
  positionsTo,
  ScalarExecutor,
  SequentialMemory,
  splitAt,
  subscribe,
  type TurnEnd,
  type WarpSplit,
} from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import { type Mask, maskOf } from '../../support/masks.ts';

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
export interface Guide {
  /** Makes the lanes run one instruction at a time, which is slow. */
  readonly beforeStep?: (position: Position, lanes: readonly number[]) => void;
  readonly beforeAccess: (access: Access) => void;
  /** Leaves out calls that only print. They would wake the host, though nothing comes of that. */
  readonly skipsOutput: boolean;
}

const OUTPUT_FUNCTIONS = new Set(['printf', 'vprintf', 'puts', 'putchar']);

/** One part of a warp at a choice point, and the words of memory that it has changed on its way there. */
export interface Snapshot {
  readonly splits: readonly WarpSplit[];
  readonly ahead: ConvergenceGroup['ahead'];
  readonly registers: ReadonlyMap<Frame, Uint32Array>;
  /** By index in the arena. */
  readonly words: ReadonlyMap<number, number>;
}

/** What one step did. */
export interface Trace {
  readonly runs: { readonly call: Call; readonly start: number; readonly end: number }[];
  readonly accesses: Access[];
  readonly instructions: Set<Instruction>;
  lanes: Mask;
}

const emptyTrace = (): Trace => ({ runs: [], accesses: [], instructions: new Set(), lanes: 0n });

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

/** Runs one part alone on the real engine, unseen by observers, and then undoes all that it did. */
export class Probe implements Observer {
  readonly arena: Arena;
  agent!: CodeAgent;
  group = new ConvergenceGroup();
  trace = emptyTrace();
  private readonly executor: Executor;
  private readonly hostExecutor: ScalarExecutor;
  private readonly originals = new Map<number, number>();

  constructor(
    machine: Machine,
    private readonly guide: Guide,
  ) {
    this.arena = machine.arena;
    const events = noEvents();
    subscribe(events, this);
    const options = { events, model: new SequentialMemory(machine.arena), findNative: () => this.lanesExit() };
    this.executor = new Executor(machine.engine, options);
    this.hostExecutor = new ScalarExecutor(machine.engine, { ...options, isProbe: true });
  }

  /** Lends `body` the part, as the only one of its warp. It returns nothing if the lanes escape. */
  with<Result>(warp: CodeAgent, group: ConvergenceGroup, body: (start: Snapshot) => Result): Result | undefined {
    const { groups, live, clock } = warp;
    this.agent = warp;
    this.group = new ConvergenceGroup([...group.splits]);
    this.group.ahead = group.ahead;
    warp.groups = [this.group];
    const start = this.save();
    if (this.guide.beforeStep) warp.startTracing();
    let result: Result | undefined;
    this.escapes(() => {
      result = body(start);
    });
    if (this.guide.beforeStep) warp.stopTracing();
    this.restore(start);
    this.originals.clear();
    Object.assign(warp, { groups, live, clock });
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
    const registers = new Map<Frame, Uint32Array>();
    for (const { call } of this.group.splits.flatMap(positionsTo)) {
      const { address, routine } = call.frame;
      if (!registers.has(call.frame))
        registers.set(call.frame, u32.slice(address / 4, (address + routine.frameBytes) / 4));
    }
    const words = new Map<number, number>();
    for (const [word, original] of this.originals) if (u32[word] !== original) words.set(word, u32[word]);
    return { splits: [...this.group.splits], ahead: this.group.ahead, registers, words };
  }

  restore({ splits, ahead, registers, words }: Snapshot): void {
    const { u32 } = this.arena;
    this.group.splits = [...splits];
    this.group.ahead = ahead;
    this.agent.groups = [this.group];
    this.trace = emptyTrace();
    for (const [frame, rows] of registers) u32.set(rows, frame.address / 4);
    for (const [word, original] of this.originals) u32[word] = words.get(word) ?? original;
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
    const { name, location } = frame.routine.fn;
    if (!site || !this.guide.skipsOutput || !location.library || !OUTPUT_FUNCTIONS.has(name)) return;
    const isUsed = definedBy(instructionAt(site)).some((result) => site.call.frame.routine.lastUseOf(result) > site.pc);
    if (!isUsed) throw new SkippedCall(splitAt(maskOf(lanes), site.call, site.pc + 1));
  }

  instructionStart(_agent: AgentView, position: Position, lanes: readonly number[]): void {
    this.guide.beforeStep?.(position, lanes);
  }

  basicBlockStart(_agent: AgentView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    const { trace } = this;
    trace.runs.push({ call, start, end });
    trace.lanes |= maskOf(lanes);
    for (let pc = start; pc < end; pc++) trace.instructions.add(call.frame.routine.code[pc]);
  }

  memoryAccess(access: Access): void {
    if (access.bytes > MAX_ACCESS_BYTES) throw new Escape();
    this.guide.beforeAccess(access);
    this.trace.accesses.push({ ...access, addresses: access.addresses.slice() });
    if (access.writes) for (const word of wordsOf(access)) this.remember(word);
  }

  lanesExit(): never {
    throw new Escape();
  }

  private advance(quantum: number): TurnEnd {
    try {
      return (isWarp(this.agent) ? this.executor : this.hostExecutor).advance(this.agent, this.group, quantum);
    } catch (error) {
      if (!(error instanceof SkippedCall)) throw error;
      this.group.add(error.next);
      return this.advance(0);
    }
  }

  private remember(word: number): void {
    this.originals.set(word, this.original(word));
  }
}
