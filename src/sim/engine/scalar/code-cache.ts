import type { InstructionOf } from '../../../isa/instructions.ts';
import { OPCODES, type Opcode } from '../../../isa/opcodes.ts';
import { FUNCTION_WINDOW, wideAddress } from '../../memory/addresses.ts';
import type { Arena } from '../../memory/arena.ts';
import type { Image } from '../image.ts';
import { MATH_OPCODES } from '../math/index.ts';
import type { Routine } from '../routine.ts';
import {
  access,
  type Code,
  type FunctionScope,
  loadBytes,
  ModuleBuilder,
  storeBytes,
  type WasmFunctionType,
} from '../wasm.ts';
import { atomicUpdate } from './accesses.ts';
import { type HostCallbacks, REGION_TYPE, type RegionEntry } from './control.ts';
import { writePowers } from './exponentials.ts';
import { fusedSingle } from './fma.ts';
import { importMath, lowerScalar, typeOf } from './opcodes.ts';
import { compileRegion, declineCall, functionIndexOf, slotCountOf } from './region.ts';

/** One instruction for the interpreter. It is given the physical addresses of its result and of its operands. */
export type Operation = (dest: number, a: number, b: number, c: number) => void;
const OPERATION_TYPE: WasmFunctionType = { parameters: ['i32', 'i32', 'i32', 'i32'] };

/** How many times a function is called, or a loop goes round, before compiling it is cheaper than interpreting it. */
const HOT = 40;
/** In place of a latch's pc, stands for the whole function. */
const WHOLE = -1;

/** Modules outlive arenas. They differ for shared and unshared memory. */
const MODULES = [false, true].map(() => ({
  operations: new Map<string, WebAssembly.Module>(),
  regions: new WeakMap<Routine, Map<number, WebAssembly.Module>>(),
}));
const caches = new WeakMap<Arena, CodeCache>();

function remembered<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** The host code that has been compiled for one arena. It lasts from run to run, and what is in it changes no result. */
export class CodeCache {
  /** Whoever is running compiled code. */
  callbacks!: HostCallbacks;
  private readonly imports: WebAssembly.ModuleImports;
  private readonly modules: (typeof MODULES)[number];
  private readonly operations = new Map<string, Operation>();
  private readonly tables = new WeakMap<Image, { table: WebAssembly.Table; routines: Routine[] }>();
  /** For each region, its code, or how often it has been wanted. */
  private readonly regions = new WeakMap<Routine, Map<number, RegionEntry | number>>();

  static of(arena: Arena): CodeCache {
    return remembered(caches, arena, () => new CodeCache(arena));
  }

  private constructor(private readonly arena: Arena) {
    const callbacks: HostCallbacks = {
      translate: (frame, high, low, key, slot) =>
        this.callbacks.translate(frame >>> 0, high >>> 0, low >>> 0, key >>> 0, slot),
      perform: (frame) => this.callbacks.perform(frame >>> 0),
    };
    this.imports = { memory: arena.memory, ...MATH_OPCODES, 'fma.f32': fusedSingle, ...callbacks };
    this.modules = MODULES[Number(arena.shared)];
    writePowers(arena);
  }

  /** Counts a call of a function, or a round of the loop that ends at `latch`. It gives the code once that is hot. */
  regionOf(routine: Routine, latch = WHOLE): RegionEntry | undefined {
    const regions = remembered(this.regions, routine, () => new Map());
    const known: RegionEntry | number = regions.get(latch) ?? 0;
    if (typeof known !== 'number') return known;
    if (known < HOT) {
      regions.set(latch, known + 1);
      return undefined;
    }
    const modules = remembered(this.modules.regions, routine, () => new Map());
    const module = remembered(modules, latch, () =>
      compileRegion(routine, latch === WHOLE ? undefined : latch, this.arena.shared, (callee) =>
        this.isOftenCalled(callee),
      ),
    );
    const { table } = this.tableOf(routine.image);
    const entry = new WebAssembly.Instance(module, { env: { ...this.imports, table } }).exports.run as RegionEntry;
    if (latch === WHOLE) table.set(functionIndexOf(routine), entry);
    regions.set(latch, entry);
    return entry;
  }

  /** For a frame's header. */
  routineAt(image: Image, index: number): Routine {
    const { routines } = this.tableOf(image);
    routines[index] ??= image.routineAt(wideAddress(FUNCTION_WINDOW, index)) as Routine;
    return routines[index];
  }

  compute(opcode: Opcode): Operation {
    return (
      this.operations.get(opcode) ??
      this.addOperation(opcode, (module) => {
        const math = importMath(module, [opcode]);
        const { result, operands } = OPCODES[opcode];
        return ({ parameters: [dest, ...args] }) => {
          const values = operands.map((type, i) => access(`${typeOf(type)}.load`, 0, args[i].get));
          return access(`${typeOf(result)}.store`, 0, dest.get, lowerScalar(opcode, values, math));
        };
      })
    );
  }

  /** Its first operand is the word that it updates. */
  atomic(instruction: InstructionOf<'atomic'>): Operation {
    const { operation, size } = instruction;
    const name = `atomic.${operation}.${size}`;
    return (
      this.operations.get(name) ??
      this.addOperation(name, () => (scope) => {
        const [dest, word, ...args] = scope.parameters;
        const rowSize = size === 8 ? 8 : 4;
        const old = scope.local(size === 8 ? 'i64' : 'i32');
        const operands = args.map((arg) => loadBytes(rowSize, 0, arg.get));
        return [
          old.set(loadBytes(size, 0, word.get)),
          storeBytes(size, 0, word.get, atomicUpdate(instruction, old.get, operands)),
          storeBytes(rowSize, 0, dest.get, old.get),
        ];
      })
    );
  }

  private isOftenCalled(routine: Routine): boolean {
    const known = this.regions.get(routine)?.get(WHOLE) ?? 0;
    return typeof known !== 'number' || known >= HOT / 2;
  }

  private addOperation(name: string, prepare: (module: ModuleBuilder) => (scope: FunctionScope) => Code): Operation {
    const operation = this.instantiate(name, OPERATION_TYPE, prepare) as Operation;
    this.operations.set(name, operation);
    return operation;
  }

  private instantiate(
    name: string,
    type: WasmFunctionType,
    prepare: (module: ModuleBuilder) => (scope: FunctionScope) => Code,
  ): WebAssembly.ExportValue {
    const module = remembered(this.modules.operations, name, () => {
      const builder = new ModuleBuilder();
      builder.define(type, prepare(builder), 'run');
      return builder.compile(this.arena.shared);
    });
    return new WebAssembly.Instance(module, { env: this.imports }).exports.run;
  }

  /** Has a slot for each of the program's functions. One that is not compiled declines every call. */
  private tableOf(image: Image): { table: WebAssembly.Table; routines: Routine[] } {
    return remembered(this.tables, image, () => {
      const stub = this.instantiate(
        'stub',
        REGION_TYPE,
        () =>
          ({ parameters: [frame, budget] }) =>
            declineCall(frame.get, budget.get),
      );
      return {
        table: new WebAssembly.Table({ element: 'anyfunc', initial: slotCountOf(image) }, stub),
        routines: [],
      };
    });
  }
}
