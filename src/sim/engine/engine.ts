/*
 * The engine runs the program's code. Registers and memory live in one WebAssembly memory, the arena, and each routine is
 * compiled when it first runs: by vector/ for warps, and by scalar/ for the host. docs/engine.md has the whole picture.
 */
import type { Mask } from '../../support/masks.ts';
import { Arena } from '../memory/arena.ts';
import { CACHED_SITES, CONTROL, type STOP, VECTOR_LANES } from './control.ts';
import { MATH_OPCODES } from './math/index.ts';
import type { Routine } from './routine.ts';
import { type Callbacks, forwardingTo } from './vector/callbacks.ts';
import { compileInstruction, compileRoutine } from './vector/compile.ts';
import type { PureInstruction } from './vector/segment.ts';

type InstructionEntry = (frame: number, lanes: Mask) => void;

/** An engine that has grown past this is left to the garbage collector. */
const MAX_REUSED_BYTES = 64 * 2 ** 20;
/** A routine is compiled again, into quicker code, once it has run this many warp instructions for each of its own. */
const RUNS_TO_HOT = 2000;

/** Code and idle engines for one kind of memory: shared with real threads, or not. */
class EnginePool {
  readonly idle: Engine[] = [];
  private readonly cold = new WeakMap<Routine, WebAssembly.Module>();
  private readonly hot = new WeakMap<Routine, WebAssembly.Module>();

  constructor(readonly shared: boolean) {}

  moduleOf(routine: Routine, isHot: boolean): WebAssembly.Module {
    const modules = isHot ? this.hot : this.cold;
    const module = modules.get(routine) ?? compileRoutine(routine, this.shared, isHot);
    modules.set(routine, module);
    return module;
  }
}

const POOLS = { shared: new EnginePool(true), unshared: new EnginePool(false) };

/** A routine's code, bound to one engine. All its state is in its frames, so hot code can take over between any two runs. */
export class CompiledRoutine {
  run!: (basicBlock: number, frame: number) => STOP;
  /** Only a kernel has it. */
  sweep!: (table: number, start: number, expected: number) => STOP;
  isHot = false;
  private enter!: WebAssembly.ExportValue;
  private heat = 0;
  private readonly table: WebAssembly.Table | undefined;
  private readonly callees = new Set<CompiledRoutine>();
  private readonly callers = new Set<CompiledRoutine>();

  constructor(
    private readonly routine: Routine,
    private readonly pool: EnginePool,
    private readonly env: WebAssembly.ModuleImports,
  ) {
    const initial = routine.callees.length;
    this.table = initial > 0 ? new WebAssembly.Table({ element: 'anyfunc', initial }) : undefined;
    this.instantiate();
  }

  /** Lets its code call the other's. */
  link(callee: CompiledRoutine): void {
    if (this.callees.has(callee)) return;
    this.callees.add(callee);
    callee.callers.add(this);
    this.point(callee);
    if (this.isHot) callee.makeHot();
  }

  warm(warpInstructions: number): void {
    this.heat += warpInstructions;
    if (this.heat > RUNS_TO_HOT * this.routine.code.length) this.makeHot();
  }

  /** Its callees run uncounted, so they are taken to be hot too. */
  makeHot(): void {
    if (this.isHot) return;
    this.isHot = true;
    this.instantiate();
    for (const caller of this.callers) caller.point(this);
    for (const callee of this.callees) callee.makeHot();
  }

  private point(callee: CompiledRoutine): void {
    this.table?.set(this.routine.callees.indexOf(callee.routine.fn.name), callee.enter);
  }

  private instantiate(): void {
    const env = this.table ? { ...this.env, table: this.table } : this.env;
    const { exports } = new WebAssembly.Instance(this.pool.moduleOf(this.routine, this.isHot), { env });
    this.run = exports.run as CompiledRoutine['run'];
    this.sweep = exports.sweep as CompiledRoutine['sweep'];
    this.enter = exports.enter;
  }
}

/** An arena and the generated code that is bound to it. */
export class Engine {
  readonly arena: Arena;
  /** Whoever is running code on this engine. */
  callbacks!: Callbacks;
  /** The last whose observers the control block was set up for. */
  listener?: Callbacks;
  /** Whether CONTROL.sites has any entry. */
  hasSites = false;
  private readonly env: WebAssembly.ModuleImports;
  private readonly routines = new WeakMap<Routine, CompiledRoutine>();
  private lastRoutine?: Routine;
  private lastCompiled!: CompiledRoutine;
  private readonly instructionEntries = new WeakMap<Routine, InstructionEntry[]>();

  static acquire(sharedMemory: boolean): Engine {
    const pool = sharedMemory ? POOLS.shared : POOLS.unshared;
    return pool.idle.pop() ?? new Engine(pool);
  }

  private constructor(private readonly pool: EnginePool) {
    this.arena = new Arena(pool.shared, CONTROL.end, CONTROL.watchpoints);
    const { memory, i32 } = this.arena;
    for (let bits = 0; bits < 2 ** VECTOR_LANES; bits++) {
      for (let lane = 0; lane < VECTOR_LANES; lane++)
        i32[CONTROL.vectorMasks / 4 + VECTOR_LANES * bits + lane] = -((bits >> lane) & 1);
    }
    this.env = { memory, ...forwardingTo(() => this.callbacks), ...MATH_OPCODES };
  }

  compiled(routine: Routine): CompiledRoutine {
    if (routine !== this.lastRoutine) {
      this.lastCompiled = this.routines.get(routine) ?? this.add(routine);
      this.lastRoutine = routine;
    }
    return this.lastCompiled;
  }

  link(caller: Routine, callee: Routine): void {
    this.compiled(caller).link(this.compiled(callee));
  }

  /** For the pure instruction at `pc`. */
  instructionEntryOf(routine: Routine, pc: number): InstructionEntry {
    const entries = this.instructionEntries.get(routine) ?? [];
    if (!entries[pc]) {
      const module = compileInstruction(routine, routine.code[pc] as PureInstruction, this.pool.shared);
      entries[pc] = new WebAssembly.Instance(module, { env: this.env }).exports.run as InstructionEntry;
      this.instructionEntries.set(routine, entries);
    }
    return entries[pc];
  }

  /** Makes the next access of each instruction live, so that observers are asked about it again. */
  forgetSites(): void {
    if (this.hasSites) this.arena.i32.fill(0, CONTROL.sites / 4, CONTROL.sites / 4 + CACHED_SITES);
    this.hasSites = false;
  }

  /** Lets the next run have this memory and its instances, which costs far less than new ones. */
  release(): void {
    if (this.arena.top > MAX_REUSED_BYTES) return;
    this.arena.reset();
    this.pool.idle.push(this);
  }

  private add(routine: Routine): CompiledRoutine {
    const compiled = new CompiledRoutine(routine, this.pool, this.env);
    this.routines.set(routine, compiled);
    return compiled;
  }
}
