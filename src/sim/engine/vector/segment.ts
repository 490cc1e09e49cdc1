import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Opcode } from '../../../isa/opcodes.ts';
import type { Immediate, Operand, Register } from '../../../isa/operands.ts';
import { firstLanes } from '../../../support/masks.ts';
import { OFFSET_BITS } from '../../memory/addresses.ts';
import { CONTROL, contextOffset, LANE_SPECIALS, readControl } from '../control.ts';
import { FRAME_FIRST_LOCAL, type Routine } from '../routine.ts';
import { access, type Code, type FunctionScope, i32, i64, op, type WasmFunctionType, type WasmType } from '../wasm.ts';
import { forEachGroup, type LaneVector, storeGroup } from './lane-loop.ts';
import { splat32, splat64, truthOf, type VectorEmitter, type VectorValue } from './lowering.ts';
import { lowerOpcode } from './opcodes.ts';

export type PureInstruction = InstructionOf<'compute' | 'special' | 'symbol' | 'local'>;

/** Consecutive instructions in which no lane can see another. */
export interface Segment {
  readonly instructions: readonly PureInstruction[];
  /** The registers that later code reads. The others never leave WebAssembly's locals. */
  readonly outputs: readonly Register[];
  /** The condition of the branch that follows. */
  readonly condition?: Operand;
}

/** (frame, mask) to the lanes whose condition holds. Lanes that are off may be among them. */
export const SEGMENT_TYPE: WasmFunctionType = { parameters: ['i32', 'i64'], result: 'i64' };

/** One loop over the lanes, four at a time, for the whole segment. */
export function emitSegment(
  scope: FunctionScope,
  segment: Segment,
  routine: Routine,
  mathFunction: (opcode: Opcode) => number,
): Code {
  const [frame, mask] = scope.parameters;
  const votes = scope.local('i64');
  const loop = forEachGroup(scope, mask.get, (group) => {
    const body = new GroupBody(scope, routine, frame.get, group, mathFunction);
    for (const instruction of segment.instructions) body.evaluate(instruction);
    if (segment.condition) {
      const bits = op('i64.extend_i32_u', op('i32x4.bitmask', truthOf(body.read(segment.condition))));
      const lane = op('i64.extend_i32_u', op('i32.shr_u', group.offset, i32(2)));
      body.code.push(votes.set(op('i64.or', votes.get, op('i64.shl', bits, lane))));
    }
    const stores = scope.if(
      op('i64.eq', mask.get, i64(firstLanes(routine.lanes))),
      () => body.store(segment.outputs),
      () => body.store(segment.outputs, group.active),
    );
    return [body.code, stores];
  });
  return [loop, votes.get];
}

function constant({ width, bits }: Immediate): VectorValue {
  return { constant: bits, vectors: width === 32 ? [splat32(Number(bits))] : [splat64(bits), splat64(bits)] };
}

class GroupBody implements VectorEmitter {
  readonly code: Code[] = [];
  private readonly values = new Map<number, VectorValue>();
  /** The group's place in a row that starts at the frame, by register width. */
  private readonly base: Record<32 | 64, Code>;

  constructor(
    private readonly scope: FunctionScope,
    private readonly routine: Routine,
    private readonly frame: Code,
    private readonly group: LaneVector,
    readonly mathFunction: (opcode: Opcode) => number,
  ) {
    this.base = {
      32: this.keep(op('i32.add', frame, group.offset), 'i32'),
      64: this.keep(op('i32.add', frame, group.wideOffset), 'i32'),
    };
  }

  readonly keep = (code: Code, type: WasmType = 'v128'): Code => {
    const local = this.scope.local(type);
    this.code.push(local.set(code));
    return local.get;
  };

  unless(exceptions: Code, usual: VectorValue, fallback: () => VectorValue): VectorValue {
    const locals = usual.vectors.map(() => this.scope.local('v128'));
    const assign = ({ vectors }: VectorValue): Code => locals.map((local, i) => local.set(vectors[i]));
    const start = this.code.push(assign(usual));
    const replace = assign(fallback());
    const prepare = this.code.splice(start);
    this.code.push(
      this.scope.if(op('v128.any_true', op('v128.and', exceptions, this.group.active)), () => [prepare, replace]),
    );
    return { vectors: locals.map((local) => local.get) };
  }

  read(operand: Operand): VectorValue {
    if (operand.kind === 'immediate') return constant(operand);
    const known = this.values.get(operand.id);
    if (known) return known;
    const row = this.routine.rowOf(operand);
    const offsets = operand.width === 32 ? [row] : [row, row + 16];
    return this.bind(operand, { vectors: offsets.map((at) => access('v128.load', at, this.base[operand.width])) });
  }

  evaluate(instruction: PureInstruction): void {
    this.bind(instruction.dest, this.valueOf(instruction));
  }

  store(registers: readonly Register[], active?: Code): Code {
    return registers.map((register) =>
      storeGroup(this.base[register.width], this.routine.rowOf(register), this.read(register).vectors, active),
    );
  }

  private bind(register: Register, value: VectorValue): VectorValue {
    const kept = { ...value, vectors: value.vectors.map((vector) => this.keep(vector)) };
    this.values.set(register.id, kept);
    return kept;
  }

  private valueOf(instruction: PureInstruction): VectorValue {
    switch (instruction.kind) {
      case 'compute': {
        const operands = instruction.args.map((operand) => this.read(operand));
        return lowerOpcode(instruction.opcode, operands, this);
      }
      case 'symbol':
        return constant({
          kind: 'immediate',
          width: instruction.dest.width,
          bits: this.routine.image.addressOf(instruction.name),
        });
      case 'local': {
        const id = op('i32.add', access('i32.load', FRAME_FIRST_LOCAL, this.frame), i32(instruction.index));
        return { vectors: [op('i32x4.splat', op('i32.shl', id, i32(OFFSET_BITS)))] };
      }
      case 'special': {
        const context = readControl(CONTROL.context);
        const offset = contextOffset(instruction.name, this.routine.lanes);
        if (!LANE_SPECIALS.includes(instruction.name))
          return { vectors: [access('v128.load32_splat', offset, context)] };
        return { vectors: [access('v128.load', offset, op('i32.add', context, this.group.offset))] };
      }
    }
  }
}
