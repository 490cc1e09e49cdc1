/*
 * Calls that stay in generated code. The simulator makes the first call from each site, and leaves the callee's frame
 * in the caller's. Later calls find it there, and are noted on a small stack, from which the simulator rebuilds them
 * if the callee stops before it has returned.
 */
import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Operand, Register, Width } from '../../../isa/operands.ts';
import { CALL, CONTROL, MAX_CALL_RESULTS, MAX_LANES, NO_LIMIT, readControl, writeControl } from '../control.ts';
import { FRAME, parameterRows, type Routine } from '../routine.ts';
import { access, type Code, type FunctionScope, i32, i64, op, type WasmFunctionType } from '../wasm.ts';
import { callBack } from './callbacks.ts';
import type { Helper, Helpers } from './helpers.ts';
import { int } from './integers.ts';
import { forVectors, RUNNING } from './lane-loop.ts';

/** (frame) to a STOP. */
export const ENTER_TYPE: WasmFunctionType = { parameters: ['i32'], result: 'i32' };

/** (to, from): the running lanes' slots. */
const copyRow = (width: Width): Helper => ({
  name: `copy row ${width}`,
  type: { parameters: ['i32', 'i32'] },
  emit(scope, { lanes }) {
    const [to, from] = scope.parameters.map(({ get }) => get);
    return forVectors(scope, lanes, RUNNING, (vector) => vector.store(to, 0, vector.load(from, 0, width)));
  },
});

/** (to, value). */
export const fillRow = (width: Width): Helper => ({
  name: `fill row ${width}`,
  type: { parameters: ['i32', 'i64'] },
  emit(scope, { lanes }) {
    const [to, value] = scope.parameters.map(({ get }) => get);
    const vectors = width === 32 ? [op('i32x4.splat', int.low(value))] : [0, 1].map(() => op('i64x2.splat', value));
    return forVectors(scope, lanes, RUNNING, (vector) => vector.store(to, 0, vectors));
  },
});

const SAVED = [
  [CALL.parkedBase, CONTROL.parkedBase],
  [CALL.outerLimit, CONTROL.outerLimit],
  [CALL.limit, CONTROL.limit],
];
const DEPTH = readControl(CONTROL.depth);
const TOP = int.mul(DEPTH, CALL.bytes);

/** A batch is about one call. */
const flush = (scope: FunctionScope): Code =>
  scope.if(int.ne(readControl(CONTROL.batchEnd), CONTROL.batch), () => callBack('flush'));

/** (pc). */
const PUSH: Helper = {
  name: 'push call',
  type: { parameters: ['i32'] },
  emit: (scope) => [
    flush(scope),
    int.store(CONTROL.calls + CALL.pc, TOP, scope.parameters[0].get),
    SAVED.map(([field, address]) => int.store(CONTROL.calls + field, TOP, readControl(address))),
    writeControl(CONTROL.depth, int.add(DEPTH, 1)),
    writeControl(CONTROL.parkedBase, readControl(CONTROL.parkedCount)),
    [CONTROL.outerLimit, CONTROL.limit].map((address) => writeControl(address, i32(NO_LIMIT))),
  ],
};

const POP: Helper = {
  name: 'pop call',
  type: { parameters: [] },
  emit: (scope) => [
    flush(scope),
    writeControl(CONTROL.depth, int.sub(DEPTH, 1)),
    writeControl(CONTROL.leastDepth, int.min(DEPTH, readControl(CONTROL.leastDepth))),
    SAVED.map(([field, address]) => writeControl(address, int.load(CONTROL.calls + field, TOP))),
  ],
};

/** Generates one routine's side of the calls that it makes and takes. */
export class CallCode {
  constructor(
    private readonly routine: Routine,
    private readonly helpers: Helpers,
    private readonly frame: Code,
  ) {}

  /** Whether the lanes can make a call with no help. Lanes that the simulator holds within it would have to be met there. */
  mayCall(calleeFrame: Code, basicBlock: number): Code {
    const hasRoom = int.below(DEPTH, readControl(CONTROL.maxDepth));
    return int.and(int.ne(calleeFrame, 0), hasRoom, int.less(basicBlock, readControl(CONTROL.outerLimit)));
  }

  beforeCall({ args }: InstructionOf<'call'>, pc: number, calleeFrame: Code): Code {
    const rows = parameterRows(args, this.routine.lanes);
    return [args.map((arg, i) => this.assign(int.add(calleeFrame, rows[i]), arg)), this.helpers.call(PUSH, i32(pc))];
  }

  afterCall({ dests }: InstructionOf<'call'>): Code {
    return [
      this.helpers.call(POP),
      dests.map((dest, i) =>
        this.helpers.call(copyRow(dest.width), this.rowOf(dest), readControl(CONTROL.results + 4 * i)),
      ),
    ];
  }

  /** What the callee does first. */
  prologue(scope: FunctionScope): Code {
    return [
      this.routine.unsetRegisters.map((register) =>
        this.helpers.call(fillRow(register.width), this.rowOf(register), i64(0n)),
      ),
      this.markLanes((present) => op('i64.or', present, RUNNING)),
      scope.if(readControl(CONTROL.reportCalls), () => callBack('reportCall')),
    ];
  }

  /** Whether all the lanes that generated code brought into this call are returning together. */
  mayReturn({ values }: InstructionOf<'return'>): Code | undefined {
    if (values.length !== this.routine.fn.results.length || values.length > MAX_CALL_RESULTS) return undefined;
    return int.and(int.ne(DEPTH, 0), int.eq(readControl(CONTROL.parkedCount), readControl(CONTROL.parkedBase)));
  }

  epilogue({ values }: InstructionOf<'return'>): Code {
    const give = (value: Operand, i: number): Code => {
      const row = value.kind === 'register' ? this.rowOf(value) : i32(CONTROL.scratchRows + 8 * MAX_LANES * i);
      return [value.kind === 'register' ? [] : this.assign(row, value), writeControl(CONTROL.results + 4 * i, row)];
    };
    return [values.map(give), this.markLanes((present) => op('i64.and', present, op('i64.xor', RUNNING, i64(-1n))))];
  }

  private markLanes(update: (present: Code) => Code): Code {
    if (this.routine.fn.locals.length === 0) return [];
    return access('i64.store', FRAME.lanes, this.frame, update(access('i64.load', FRAME.lanes, this.frame)));
  }

  private assign(row: Code, operand: Operand): Code {
    if (operand.kind === 'immediate') return this.helpers.call(fillRow(operand.width), row, i64(operand.bits));
    return this.helpers.call(copyRow(operand.width), row, this.rowOf(operand));
  }

  private rowOf(register: Register): Code {
    return int.add(this.frame, this.routine.rowOf(register));
  }
}
