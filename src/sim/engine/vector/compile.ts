import type { Instruction } from '../../../isa/analysis/layout.ts';
import { usedBy } from '../../../isa/analysis/liveness.ts';
import { endsBlock, isChoicePoint, isPure } from '../../../isa/effects.ts';
import { addressWidth, type InstructionOf } from '../../../isa/instructions.ts';
import { OPCODES, type Opcode } from '../../../isa/opcodes.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import type { Mask } from '../../../support/masks.ts';
import { BOUNDS } from '../../memory/bounds-table.ts';
import { ACCESSED_SPACES, ANY_SPACE, CONTROL, readControl, STOP, writeControl } from '../control.ts';
import { mathOpcodeOf } from '../math/index.ts';
import type { Routine } from '../routine.ts';
import {
  type Code,
  call,
  FENCE,
  type FunctionScope,
  i32,
  i64,
  type Label,
  ModuleBuilder,
  op,
  type WasmFunctionType,
  type WasmLocal,
} from '../wasm.ts';
import { ATOMIC_TYPE, emitAtomic } from './atomics.ts';
import { HELPERS } from './helpers.ts';
import { scalarType } from './lowering.ts';
import { emitSegment, type PureInstruction, SEGMENT_TYPE } from './segment.ts';

/** What generated code asks of the simulator. */
export interface Callbacks {
  /** The running lanes begin a run. */
  reportBasicBlock(run: number): void;
  /** Fills CONTROL.addresses where the quick check gave up, and reports the access; or throws its fault. */
  resolve(pc: number): void;
  reportAccess(pc: number): void;
  reportAtomic(pc: number): void;
  /** Carries out an instruction. It returns 1 if the lanes must first wait for others. */
  perform(pc: number): number;
  /** Reports the steps from `start` up to `end` and does the pure ones. It returns the lanes that take a last branch. */
  trace(start: number, end: number): Mask;
}

const CALLBACKS: Record<keyof Callbacks, WasmFunctionType> = {
  reportBasicBlock: { parameters: ['i32'] },
  resolve: { parameters: ['i32'] },
  reportAccess: { parameters: ['i32'] },
  reportAtomic: { parameters: ['i32'] },
  perform: { parameters: ['i32'], result: 'i32' },
  trace: { parameters: ['i32', 'i32'], result: 'i64' },
};

type ImportName = keyof Callbacks | keyof typeof HELPERS | Opcode;
type MemoryInstruction = InstructionOf<'load' | 'store' | 'atomic'>;

/** Bounds the locals of one WebAssembly function, and the time to optimise it. */
const MAX_SEGMENT_INSTRUCTIONS = 200;

/** A module that exports `run(run, frame)`, which goes on from that run until it must stop, and says why. */
export function compileRoutine(routine: Routine, sharedMemory: boolean): WebAssembly.Module {
  const module = new ModuleBuilder();
  const importIndex = declareImports(module, { ...CALLBACKS, ...HELPERS }, routine.code);
  const type: WasmFunctionType = { parameters: ['i32', 'i32'], result: 'i32' };
  module.define(type, (scope) => new Driver(module, scope, routine, importIndex, sharedMemory).emit(), 'run');
  return module.compile(sharedMemory);
}

/** A module that exports `run(frame, mask)`, which does one step and leaves its result in its row. */
export function compileInstruction(
  routine: Routine,
  instruction: PureInstruction,
  sharedMemory: boolean,
): WebAssembly.Module {
  const module = new ModuleBuilder();
  const importIndex = declareImports(module, {}, [instruction]);
  const segment = { instructions: [instruction], outputs: [instruction.dest] };
  module.define(SEGMENT_TYPE, (scope) => emitSegment(scope, segment, routine, importIndex), 'run');
  return module.compile(sharedMemory);
}

/** Imports `functions`, and the mathematics that the steps need. */
function declareImports(
  module: ModuleBuilder,
  functions: Record<string, WasmFunctionType>,
  instructions: readonly Instruction[],
): (name: ImportName) => number {
  const imports = new Map<string, number>();
  for (const [name, type] of Object.entries(functions)) imports.set(name, module.import(name, type));
  for (const instruction of instructions) {
    const opcode = instruction.kind === 'compute' && mathOpcodeOf(instruction.opcode);
    if (!opcode || imports.has(opcode)) continue;
    const { operands, result } = OPCODES[opcode];
    const type = { parameters: operands.map(scalarType), result: scalarType(result) };
    imports.set(opcode, module.import(opcode, type));
  }
  return (name) => imports.get(name) as number;
}

/** Emits a routine's control flow, which calls a function of its own for each segment. */
class Driver {
  private readonly run: WasmLocal;
  private readonly frame: WasmLocal;
  private readonly mask: WasmLocal;
  private readonly taken: WasmLocal;
  private readonly fuel: WasmLocal;
  private readonly stop: WasmLocal;
  private readonly warpInstructions: WasmLocal;
  private readonly laneInstructions: WasmLocal;
  private labels = { leave: 0, dispatch: 0, meet: 0, run: (later: number): Label => later };

  constructor(
    private readonly module: ModuleBuilder,
    private readonly scope: FunctionScope,
    private readonly routine: Routine,
    private readonly importIndex: (name: ImportName) => number,
    private readonly sharedMemory: boolean,
  ) {
    [this.run, this.frame] = scope.parameters;
    this.mask = scope.local('i64');
    this.taken = scope.local('i64');
    this.fuel = scope.local('i32');
    this.stop = scope.local('i32');
    this.warpInstructions = scope.local('i32');
    this.laneInstructions = scope.local('i64');
  }

  emit(): Code {
    const { scope, run, mask } = this;
    const dispatchLoop = (leave: Label): Code =>
      scope.loop((dispatch) => [
        mask.set(readControl(CONTROL.mask, 'i64')),
        scope.block((meet) =>
          scope.switch(run.get, this.routine.basicBlockCount, (index, labelOf) => {
            this.labels = { leave, dispatch, meet, run: labelOf };
            return this.emitBasicBlock(index);
          }),
        ),
        run.set(this.call('meet', run.get)),
        scope.brIf(dispatch, op('i32.lt_s', run.get, readControl(CONTROL.outerLimit))),
        this.stop.set(i32(STOP.limit)),
      ]);
    return [
      this.fuel.set(readControl(CONTROL.fuel)),
      scope.block(dispatchLoop),
      writeControl(CONTROL.basicBlock, run.get),
      writeControl(CONTROL.fuel, this.fuel.get),
      writeControl(CONTROL.warpInstructions, this.warpInstructions.get),
      writeControl(CONTROL.laneInstructions, this.laneInstructions.get, 'i64'),
      this.stop.get,
    ];
  }

  private emitBasicBlock(index: number): Code {
    const { code, basicBlockStarts: runStarts } = this.routine;
    const [start, end] = [runStarts[index], runStarts[index + 1]];
    const parts = [this.prologue(index, code[start], end - start)];
    for (let pc = start; pc < end; ) {
      let next = pc;
      while (next < end && next - pc < MAX_SEGMENT_INSTRUCTIONS && isPure(code[next])) next++;
      const following = code[next];
      const condition = next < end && following.kind === 'branch' ? following.condition : undefined;
      const follows = next < end && !isPure(following);
      parts.push(
        this.scope.if(
          readControl(CONTROL.traced),
          () => this.taken.set(this.call('trace', i32(pc), i32(next + Number(follows)))),
          () => (next > pc || condition ? this.segment(pc, next, condition) : []),
        ),
      );
      if (follows) parts.push(this.emitInstruction(following, next++, index));
      pc = next;
    }
    return parts;
  }

  private prologue(index: number, first: Instruction, length: number): Code {
    const { scope, fuel, warpInstructions, laneInstructions } = this;
    const spendFuel = (): Code => [
      scope.if(op('i32.eqz', fuel.get), () => this.leave(index, STOP.fuel)),
      fuel.set(op('i32.sub', fuel.get, i32(1))),
    ];
    const count = first.kind === 'latch' ? 0 : length;
    const lanes = op('i64.mul', op('i64.popcnt', this.mask.get), i64(BigInt(count)));
    return [
      isChoicePoint(first) ? spendFuel() : [],
      warpInstructions.set(op('i32.add', warpInstructions.get, i32(count))),
      laneInstructions.set(op('i64.add', laneInstructions.get, lanes)),
      scope.if(readControl(CONTROL.reportBasicBlocks), () => this.call('reportBasicBlock', i32(index))),
    ];
  }

  private segment(start: number, end: number, condition?: Operand): Code {
    const instructions = this.routine.code.slice(start, end) as PureInstruction[];
    const defined = new Map(instructions.map(({ dest }) => [dest.id, dest]));
    const outputs = [...defined.values()].filter((register) =>
      this.isReadLater(register, condition ? end + 1 : end, end),
    );
    const index = this.module.define(SEGMENT_TYPE, (scope) =>
      emitSegment(scope, { instructions, outputs, condition }, this.routine, this.importIndex),
    );
    return this.taken.set(op('i64.and', call(index, this.frame.get, this.mask.get), this.mask.get));
  }

  /** Whether the register is read from `from` on, in the block that holds `within` or after it. */
  private isReadLater(register: Register, from: number, within: number): boolean {
    const { code, liveness } = this.routine;
    if (liveness.isLiveOut(within, register)) return true;
    for (let pc = from; pc <= this.routine.lastUseOf(register) && !endsBlock(code[pc - 1]); pc++) {
      if (usedBy(code[pc]).some(({ id }) => id === register.id)) return true;
    }
    return false;
  }

  private emitInstruction(instruction: Instruction, pc: number, index: number): Code {
    const { scope, routine } = this;
    const perform = this.call('perform', i32(pc));
    const performOrWait = (): Code => scope.if(perform, () => this.leave(index, STOP.instruction));
    switch (instruction.kind) {
      case 'jump':
        return this.jump(routine.basicBlockAt(instruction.target));
      case 'branch':
        return this.branch(routine.basicBlockAt(instruction.ifTrue), routine.basicBlockAt(instruction.ifFalse));
      case 'latch':
        if (routine.polls(pc)) return this.leave(routine.basicBlockAt(instruction.target), STOP.spin);
        return [this.run.set(i32(routine.basicBlockAt(instruction.target))), scope.br(this.labels.dispatch)];
      case 'load':
      case 'store':
        return this.transfer(instruction, pc);
      case 'atomic':
        return this.atomic(instruction, pc);
      case 'fence':
        return [this.sharedMemory ? FENCE : [], performOrWait()];
      case 'copy':
      case 'fill':
      case 'activemask':
      case 'lanes':
        return performOrWait();
      default:
        return this.leave(index, STOP.instruction);
    }
  }

  private jump(target: number): Code {
    const { scope, labels } = this;
    return [
      scope.brIf(labels.run(target), op('i32.lt_s', i32(target), readControl(CONTROL.limit))),
      this.run.set(i32(target)),
      scope.br(labels.meet),
    ];
  }

  /** The lanes that are bound for the later run wait there. */
  private branch(ifTrue: number, ifFalse: number): Code {
    if (ifTrue === ifFalse) return this.jump(ifTrue);
    const { scope, mask, taken: far } = this;
    const farRun = Math.max(ifTrue, ifFalse);
    return [
      farRun === ifTrue ? [] : far.set(op('i64.xor', far.get, mask.get)),
      scope.if(op('i64.eq', far.get, mask.get), () => this.jump(farRun)),
      scope.if(op('i64.ne', far.get, i64(0n)), () => [
        this.call('park', i32(farRun), far.get),
        mask.set(op('i64.xor', mask.get, far.get)),
        writeControl(CONTROL.mask, mask.get, 'i64'),
      ]),
      this.jump(Math.min(ifTrue, ifFalse)),
    ];
  }

  private transfer(instruction: InstructionOf<'load' | 'store'>, pc: number): Code {
    const elements = instruction.kind === 'load' ? instruction.dests : instruction.values;
    // Real host threads may be watching.
    const fence = this.sharedMemory && (instruction.atomic || instruction.volatile) ? FENCE : [];
    return [
      this.translate(instruction, pc, instruction.size * elements.length, instruction.align),
      fence,
      elements.map((element, i) =>
        this.call(`${instruction.kind}${instruction.size}`, this.row(element), i32(i * instruction.size)),
      ),
      fence,
    ];
  }

  private atomic(instruction: InstructionOf<'atomic'>, pc: number): Code {
    const update = this.module.define(ATOMIC_TYPE, (scope) =>
      emitAtomic(scope, instruction, this.routine, this.sharedMemory),
    );
    return [
      this.translate(instruction, pc, instruction.size, instruction.size),
      call(update, this.frame.get),
      this.scope.if(readControl(CONTROL.reportAccesses), () => this.call('reportAtomic', i32(pc))),
    ];
  }

  private translate(instruction: MemoryInstruction, pc: number, bytes: number, align: number): Code {
    const { scope } = this;
    const generic = instruction.space === 'generic';
    const space = generic
      ? ANY_SPACE
      : ACCESSED_SPACES.indexOf(instruction.space === 'constant' ? 'global' : instruction.space);
    const sizeField = instruction.kind === 'load' ? BOUNDS.readable : BOUNDS.writable;
    const args = [instruction.offset, space, bytes, align - 1, sizeField].map(i32);
    return [
      generic ? writeControl(CONTROL.genericAccesses, op('i32.add', readControl(CONTROL.genericAccesses), i32(1))) : [],
      scope.if(
        this.call(`translate${addressWidth(instruction.space)}`, this.row(instruction.address), ...args),
        () => scope.if(readControl(CONTROL.reportAccesses), () => this.call('reportAccess', i32(pc))),
        () => this.call('resolve', i32(pc)),
      ),
    ];
  }

  /** The address of a row that holds the operand. */
  private row(operand: Operand): Code {
    if (operand.kind === 'register') return op('i32.add', this.frame.get, i32(this.routine.rowOf(operand)));
    const pattern = operand.width === 64 ? operand.bits : (operand.bits << 32n) | operand.bits;
    return [this.call('splat', i64(pattern)), i32(CONTROL.scratchRow)];
  }

  private leave(run: number, stop: STOP): Code {
    return [this.run.set(i32(run)), this.stop.set(i32(stop)), this.scope.br(this.labels.leave)];
  }

  private call(name: ImportName, ...args: Code[]): Code {
    return call(this.importIndex(name), ...args);
  }
}
