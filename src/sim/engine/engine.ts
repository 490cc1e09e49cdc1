import type { Mask } from '../../support/masks.ts';
import { Arena } from '../memory/arena.ts';
import { CONTROL, GROUP, type STOP } from './control.ts';
import { MATH_OPCODES } from './math/index.ts';
import type { Routine } from './routine.ts';
import { type Callbacks, compileInstruction, compileRoutine } from './vector/compile.ts';
import { compileHelpers } from './vector/helpers.ts';
import type { PureInstruction } from './vector/segment.ts';

type RoutineEntry = (run: number, frame: number) => STOP;
type InstructionEntry = (frame: number, lanes: Mask) => void;

/** An engine that has grown past this is left to the garbage collector. */
const MAX_REUSED_BYTES = 64 * 2 ** 20;

/** Code and idle engines for one kind of memory: shared with real threads, or not. */
class EnginePool {
  readonly idle: Engine[] = [];
  private helperModule?: WebAssembly.Module;
  private readonly modules = new WeakMap<Routine, WebAssembly.Module>();

  constructor(readonly shared: boolean) {}

  get helpers(): WebAssembly.Module {
    this.helperModule ??= compileHelpers(this.shared);
    return this.helperModule;
  }

  moduleOf(routine: Routine): WebAssembly.Module {
    const module = this.modules.get(routine) ?? compileRoutine(routine, this.shared);
    this.modules.set(routine, module);
    return module;
  }
}

const POOLS = { shared: new EnginePool(true), unshared: new EnginePool(false) };

/** An arena and the generated code that is bound to it. Routines are compiled when they first run. */
export class Engine {
  readonly arena: Arena;
  /** Whoever is running code on this engine. */
  callbacks!: Callbacks;
  private readonly imports: WebAssembly.Imports;
  private readonly entries = new WeakMap<Routine, RoutineEntry>();
  private lastRoutine?: Routine;
  private lastEntry!: RoutineEntry;
  private readonly instructionEntries = new WeakMap<Routine, InstructionEntry[]>();

  static acquire(sharedMemory: boolean): Engine {
    const pool = sharedMemory ? POOLS.shared : POOLS.unshared;
    return pool.idle.pop() ?? new Engine(pool);
  }

  private constructor(private readonly pool: EnginePool) {
    this.arena = new Arena(pool.shared, CONTROL.end);
    const { memory, u32 } = this.arena;
    for (let i = 0; i < GROUP << GROUP; i++) u32[CONTROL.groupMasks / 4 + i] = -(((i >> 2) >> (i % GROUP)) & 1);
    const callbacks: Callbacks = {
      reportBasicBlock: (run) => this.callbacks.reportBasicBlock(run),
      resolve: (pc) => this.callbacks.resolve(pc),
      reportAccess: (pc) => this.callbacks.reportAccess(pc),
      reportAtomic: (pc) => this.callbacks.reportAtomic(pc),
      perform: (pc) => this.callbacks.perform(pc),
      trace: (start, end) => this.callbacks.trace(start, end),
    };
    const helpers = new WebAssembly.Instance(pool.helpers, { env: { memory } }).exports;
    this.imports = { env: { memory, ...helpers, ...callbacks, ...MATH_OPCODES } };
  }

  entryOf(routine: Routine): RoutineEntry {
    if (routine === this.lastRoutine) return this.lastEntry;
    let entry = this.entries.get(routine);
    if (!entry) {
      entry = new WebAssembly.Instance(this.pool.moduleOf(routine), this.imports).exports.run as RoutineEntry;
      this.entries.set(routine, entry);
    }
    this.lastRoutine = routine;
    this.lastEntry = entry;
    return entry;
  }

  /** For the pure step at `pc`. */
  instructionEntryOf(routine: Routine, pc: number): InstructionEntry {
    const entries = this.instructionEntries.get(routine) ?? [];
    if (!entries[pc]) {
      const module = compileInstruction(routine, routine.code[pc] as PureInstruction, this.pool.shared);
      entries[pc] = new WebAssembly.Instance(module, this.imports).exports.run as InstructionEntry;
      this.instructionEntries.set(routine, entries);
    }
    return entries[pc];
  }

  /** Lets the next run have this memory and its instances, which costs far less than new ones. */
  release(): void {
    if (this.arena.top > MAX_REUSED_BYTES) return;
    this.arena.reset();
    this.pool.idle.push(this);
  }
}
