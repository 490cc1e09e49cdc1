/*
 * The back end for warps: a routine becomes a WebAssembly module. One function holds its control flow, as a switch over
 * its basic blocks, so that lanes can stop at any of them and be resumed there. It calls a function for each segment
 * of pure instructions, which works on four lanes at a time, and shared helpers for accesses, calls and divergence.
 * Between those, registers are in their rows in the frame, where the simulator and observers can read them.
 */
import type { Instruction } from '../../../isa/analysis/layout.ts';
import { usedBy } from '../../../isa/analysis/liveness.ts';
import { endsBlock, isChoicePoint, isPure } from '../../../isa/effects.ts';
import type { InstructionOf } from '../../../isa/instructions.ts';
import { OPCODES, type Opcode } from '../../../isa/opcodes.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import { CONTROL, PERFORMED, readControl, STOP, writeControl } from '../control.ts';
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
import { AccessSites } from './access-sites.ts';
import { REPORT_BASIC_BLOCK } from './accesses.ts';
import { ATOMIC_TYPE, emitAtomic } from './atomics.ts';
import { CALLBACK_TYPES, callBack } from './callbacks.ts';
import { CallCode, ENTER_TYPE } from './calls.ts';
import { emitExchange, goesUnheard } from './exchanges.ts';
import { Helpers } from './helpers.ts';
import { int } from './integers.ts';
import { RUNNING } from './lane-loop.ts';
import { scalarType } from './lowering.ts';
import { MEET, PARK } from './parking.ts';
import { emitSegment, type PureInstruction, SEGMENT_TYPE, type SegmentContext } from './segment.ts';
import { emitSweep, SWEEP_TYPE } from './sweep.ts';

type ImpureInstruction = Exclude<Instruction, PureInstruction>;
/** Those that generated code may leave to the executor. It gets past all others, if need be with a call back. */
export type StoppingInstruction = InstructionOf<
  'lanes' | 'barrier' | 'call' | 'return' | 'native' | 'sleep' | 'clock' | 'exit' | 'trap' | 'unsupported'
>;

/** Bounds the locals of one WebAssembly function, and the time to optimise it. */
const MAX_SEGMENT_INSTRUCTIONS = 200;
const RUN_TYPE: WasmFunctionType = { parameters: ['i32', 'i32'], result: 'i32' };

/** Lanes that come from the simulator have parked none, made no calls and counted nothing. */
const RESET = [
  [CONTROL.parkedCount, CONTROL.parkedBase, CONTROL.depth, CONTROL.leastDepth, CONTROL.genericAccesses].map((field) =>
    writeControl(field, i32(0)),
  ),
  [CONTROL.warpInstructions, CONTROL.laneInstructions].map((field) => writeControl(field, i64(0n), 'i64')),
  writeControl(CONTROL.limit, readControl(CONTROL.outerLimit)),
];

/**
 * A module that exports `run(basicBlock, frame)`, which goes on from there until it must stop and says why, and
 * `enter(frame)` for its callers. It finds its own callees' `enter` in its table, in the order of `routine.callees`.
 * @param isHot asks for code that is quicker, and takes longer to make.
 */
export function compileRoutine(routine: Routine, sharedMemory: boolean, isHot: boolean): WebAssembly.Module {
  const module = new ModuleBuilder();
  for (const [name, type] of Object.entries(CALLBACK_TYPES)) module.import(name, type);
  const context = { routine, isHot, mathFunction: importMath(module, routine.code) };
  const helpers = new Helpers(module, { lanes: routine.lanes, sharedMemory });
  const resume = module.define(RUN_TYPE, (scope) => new ControlFlow(module, scope, helpers, context).emit());
  const run = module.define(
    RUN_TYPE,
    ({ parameters }) => [RESET, call(resume, ...parameters.map(({ get }) => get))],
    'run',
  );
  if (routine.fn.kernel) module.define(SWEEP_TYPE, (scope) => emitSweep(scope, run), 'sweep');
  const enter = (scope: FunctionScope): Code => {
    const frame = scope.parameters[0].get;
    return [new CallCode(routine, helpers, frame).prologue(scope), call(resume, i32(0), frame)];
  };
  module.define(ENTER_TYPE, enter, 'enter');
  return module.compile(sharedMemory);
}

/** A module that exports `run(frame, mask)`, which does one instruction and leaves its result in its row. */
export function compileInstruction(
  routine: Routine,
  instruction: PureInstruction,
  sharedMemory: boolean,
): WebAssembly.Module {
  const module = new ModuleBuilder();
  const context = { routine, isHot: false, mathFunction: importMath(module, [instruction]) };
  const segment = { instructions: [instruction], outputs: [instruction.dest] };
  module.define(SEGMENT_TYPE, (scope) => emitSegment(scope, segment, context), 'run');
  return module.compile(sharedMemory);
}

function importMath(module: ModuleBuilder, instructions: readonly Instruction[]): (opcode: Opcode) => number {
  const imports = new Map<Opcode, number>();
  for (const instruction of instructions) {
    const opcode = instruction.kind === 'compute' && mathOpcodeOf(instruction.opcode);
    if (!opcode || imports.has(opcode)) continue;
    const { operands, result } = OPCODES[opcode];
    imports.set(opcode, module.import(opcode, { parameters: operands.map(scalarType), result: scalarType(result) }));
  }
  return (opcode) => imports.get(opcode) as number;
}

class ControlFlow {
  private readonly routine: Routine;
  private readonly basicBlock: WasmLocal;
  private readonly frame: WasmLocal;
  private readonly mask: WasmLocal;
  private readonly taken: WasmLocal;
  private readonly fuel: WasmLocal;
  private readonly stop: WasmLocal;
  private readonly outcome: WasmLocal;
  private readonly calleeFrame: WasmLocal;
  private readonly warpInstructions: WasmLocal;
  private readonly laneInstructions: WasmLocal;
  private readonly accesses: AccessSites;
  private readonly calls: CallCode;
  private labels = { unwind: 0, leave: 0, dispatch: 0, meet: 0, basicBlock: (later: number): Label => later };

  constructor(
    private readonly module: ModuleBuilder,
    private readonly scope: FunctionScope,
    private readonly helpers: Helpers,
    private readonly context: SegmentContext,
  ) {
    this.routine = context.routine;
    [this.basicBlock, this.frame] = scope.parameters;
    [this.fuel, this.stop, this.outcome, this.calleeFrame] = Array.from({ length: 4 }, () => scope.local('i32'));
    [this.mask, this.taken, this.warpInstructions, this.laneInstructions] = Array.from({ length: 4 }, () =>
      scope.local('i64'),
    );
    this.accesses = new AccessSites(scope, this.routine, helpers, this.frame.get, this.mask.get);
    this.calls = new CallCode(this.routine, helpers, this.frame.get);
  }

  emit(): Code {
    const { scope, basicBlock, mask } = this;
    const dispatchLoop = (unwind: Label, leave: Label): Code =>
      scope.loop((dispatch) => [
        mask.set(RUNNING),
        this.accesses.forget(),
        scope.block((meet) =>
          scope.switch(basicBlock.get, this.routine.basicBlockCount, (index, labelOf) => {
            this.labels = { unwind, leave, dispatch, meet, basicBlock: labelOf };
            return this.emitBasicBlock(index);
          }),
        ),
        basicBlock.set(this.helpers.call(MEET, basicBlock.get)),
        scope.brIf(dispatch, int.less(basicBlock.get, readControl(CONTROL.outerLimit))),
        this.stop.set(i32(STOP.limit)),
      ]);
    const count = (address: number, { get }: WasmLocal): Code =>
      writeControl(address, op('i64.add', readControl(address, 'i64'), get), 'i64');
    return [
      this.fuel.set(readControl(CONTROL.fuel)),
      scope.block((unwind) => [
        scope.block((leave) => dispatchLoop(unwind, leave)),
        writeControl(CONTROL.basicBlock, basicBlock.get),
        writeControl(CONTROL.fuel, this.fuel.get),
      ]),
      count(CONTROL.warpInstructions, this.warpInstructions),
      count(CONTROL.laneInstructions, this.laneInstructions),
      this.stop.get,
    ];
  }

  private emitBasicBlock(index: number): Code {
    const { code, basicBlockStarts } = this.routine;
    const [start, end] = [basicBlockStarts[index], basicBlockStarts[index + 1]];
    const pieces = [this.prologue(index, start, end)];
    for (let pc = start; pc < end; ) {
      let next = pc;
      while (next < end && next - pc < MAX_SEGMENT_INSTRUCTIONS && isPure(code[next]))
        this.accesses.passed(code[next++]);
      const following = code[next];
      const condition = next < end && following.kind === 'branch' ? following.condition : undefined;
      const follows = next < end && !isPure(following);
      pieces.push(
        this.scope.block((done) => [
          this.trace(pc, next + Number(follows), done),
          next > pc || condition ? this.segment(pc, next, condition) : [],
        ]),
      );
      if (follows) {
        pieces.push(this.emitInstruction(following as ImpureInstruction, next++, index));
        this.accesses.passed(following);
      }
      pc = next;
    }
    return pieces;
  }

  private prologue(index: number, start: number, end: number): Code {
    const { scope, fuel, warpInstructions, laneInstructions } = this;
    const first = this.routine.code[start];
    const spendFuel = (): Code => [
      scope.rarely(int.not(fuel.get), () => this.leave(index, STOP.fuel)),
      fuel.set(int.sub(fuel.get, 1)),
    ];
    const length = i64(BigInt(end - start));
    const count = [
      warpInstructions.set(op('i64.add', warpInstructions.get, length)),
      laneInstructions.set(op('i64.add', laneInstructions.get, op('i64.mul', op('i64.popcnt', this.mask.get), length))),
    ];
    return [
      isChoicePoint(first) ? spendFuel() : [],
      first.kind === 'latch' ? [] : count,
      scope.rarely(readControl(CONTROL.reportBasicBlocks), () => this.helpers.call(REPORT_BASIC_BLOCK, i32(start))),
    ];
  }

  /** It falls through unless the simulator has done the instructions. */
  private trace(start: number, end: number, done: Label): Code {
    const { scope } = this;
    return scope.rarely(readControl(CONTROL.traced), () =>
      scope.if(callBack('needsTrace', i32(start), i32(end)), () => [
        this.taken.set(callBack('trace', i32(start), i32(end))),
        this.accesses.forget(),
        scope.br(done),
      ]),
    );
  }

  private segment(start: number, end: number, condition?: Operand): Code {
    const instructions = this.routine.code.slice(start, end) as PureInstruction[];
    const defined = new Map(instructions.map(({ dest }) => [dest.id, dest]));
    const outputs = [...defined.values()].filter((register) =>
      this.isReadLater(register, condition ? end + 1 : end, end),
    );
    const index = this.module.define(SEGMENT_TYPE, (scope) =>
      emitSegment(scope, { instructions, outputs, condition }, this.context),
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

  private emitInstruction(instruction: ImpureInstruction, pc: number, index: number): Code {
    const { scope, routine } = this;
    const performOrWait = (): Code => scope.if(callBack('perform', i32(pc)), () => this.leave(index, STOP.instruction));
    switch (instruction.kind) {
      case 'jump':
        return this.jump(routine.basicBlockAt(instruction.target));
      case 'branch':
        return this.branch(routine.basicBlockAt(instruction.ifTrue), routine.basicBlockAt(instruction.ifFalse));
      case 'latch':
        if (routine.polls(pc)) return this.leave(routine.basicBlockAt(instruction.target), STOP.spin);
        return [this.basicBlock.set(i32(routine.basicBlockAt(instruction.target))), scope.br(this.labels.dispatch)];
      case 'load':
      case 'store':
        return this.accesses.emit(instruction, pc);
      case 'atomic':
        return this.atomic(instruction, pc);
      case 'lanes':
        return this.exchange(instruction, pc, index);
      case 'fence':
        return [this.helpers.target.sharedMemory ? FENCE : [], performOrWait()];
      case 'call':
        return [this.call(instruction, pc, index), this.leave(index, STOP.instruction)];
      case 'return':
        return [this.return(instruction, index), this.leave(index, STOP.instruction)];
      case 'barrier':
      case 'native':
      case 'sleep':
      case 'clock':
      case 'exit':
      case 'trap':
      case 'unsupported':
        return this.leave(index, STOP.instruction);
      default:
        return performOrWait();
    }
  }

  private jump(target: number): Code {
    const { scope, labels } = this;
    return [
      scope.brIf(labels.basicBlock(target), int.less(target, readControl(CONTROL.limit))),
      this.basicBlock.set(i32(target)),
      scope.br(labels.meet),
    ];
  }

  /** The lanes that are bound for the later basic block wait there. */
  private branch(ifTrue: number, ifFalse: number): Code {
    if (ifTrue === ifFalse) return this.jump(ifTrue);
    const { scope, mask, taken: far } = this;
    const later = Math.max(ifTrue, ifFalse);
    return [
      later === ifTrue ? [] : far.set(op('i64.xor', far.get, mask.get)),
      scope.if(op('i64.eq', far.get, mask.get), () => this.jump(later)),
      scope.if(op('i64.ne', far.get, i64(0n)), () => [
        this.helpers.call(PARK, i32(later), far.get),
        mask.set(op('i64.xor', mask.get, far.get)),
        writeControl(CONTROL.mask, mask.get, 'i64'),
      ]),
      this.jump(Math.min(ifTrue, ifFalse)),
    ];
  }

  private exchange(instruction: InstructionOf<'lanes'>, pc: number, index: number): Code {
    const { scope, outcome } = this;
    return [
      outcome.set(i32(PERFORMED.butForResults)),
      scope.if(int.not(goesUnheard(instruction, this.routine, this.helpers, this.frame.get)), () =>
        outcome.set(callBack('perform', i32(pc))),
      ),
      scope.if(int.eq(outcome.get, PERFORMED.notYet), () => this.leave(index, STOP.instruction)),
      scope.if(outcome.get, () => emitExchange(instruction, this.routine, this.helpers, this.frame.get)),
    ];
  }

  private atomic(instruction: InstructionOf<'atomic'>, pc: number): Code {
    const update = this.module.define(ATOMIC_TYPE, (scope) =>
      emitAtomic(scope, instruction, this.routine, this.helpers.target.sharedMemory),
    );
    const isHeard = int.ne(int.or(readControl(CONTROL.reportAccesses), readControl(CONTROL.traced)), 0);
    return [
      this.accesses.emit(instruction, pc),
      call(update, this.frame.get),
      this.scope.if(int.and(isHeard, int.not(readControl(CONTROL.isScreening))), () =>
        callBack('reportAtomic', i32(pc)),
      ),
    ];
  }

  /** It falls through if the call is the simulator's to make. */
  private call(instruction: InstructionOf<'call'>, pc: number, index: number): Code {
    const { scope, routine, calls, calleeFrame, stop, fuel } = this;
    if (typeof instruction.callee !== 'string') return [];
    const slot = routine.callees.indexOf(instruction.callee);
    return [
      calleeFrame.set(int.load(routine.linkOf(pc), this.frame.get)),
      scope.if(calls.mayCall(calleeFrame.get, index), () => [
        calls.beforeCall(instruction, pc, calleeFrame.get),
        writeControl(CONTROL.fuel, fuel.get),
        stop.set(this.module.callIndirect(ENTER_TYPE, i32(slot), calleeFrame.get)),
        scope.brIf(this.labels.unwind, int.ne(stop.get, STOP.returned)),
        fuel.set(readControl(CONTROL.fuel)),
        calls.afterCall(instruction),
        this.jump(index + 1),
      ]),
    ];
  }

  private return(instruction: InstructionOf<'return'>, index: number): Code {
    const mayReturn = this.calls.mayReturn(instruction);
    return mayReturn
      ? this.scope.if(mayReturn, () => [this.calls.epilogue(instruction), this.leave(index, STOP.returned)])
      : [];
  }

  private leave(basicBlock: number, stop: STOP): Code {
    return [this.basicBlock.set(i32(basicBlock)), this.stop.set(i32(stop)), this.scope.br(this.labels.leave)];
  }
}
