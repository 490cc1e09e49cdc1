import type { InstructionOf, SpecialRegister } from '../../../isa/instructions.ts';
import { OPCODES, type Opcode, type ValueType } from '../../../isa/opcodes.ts';
import type { Immediate, Operand, Register } from '../../../isa/operands.ts';
import { OFFSET_BITS } from '../../memory/addresses.ts';
import { BLOCK_SPECIALS, CONTROL, contextOffset, LANE_SPECIALS, readControl, VECTOR_LANES } from '../control.ts';
import { FRAME, type Routine } from '../routine.ts';
import { access, type Code, type FunctionScope, i32, op, type WasmFunctionType, type WasmType } from '../wasm.ts';
import { int } from './integers.ts';
import { forActiveVectors, forAllVectors, ifWholeWarp, type LaneVector } from './lane-loop.ts';
import {
  canonicalNans,
  flushSubnormals,
  splat32,
  splat64,
  truthOf,
  type VectorEmitter,
  type VectorValue,
} from './lowering.ts';
import { isExpanded, lowerOpcode } from './opcodes.ts';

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

export interface SegmentContext {
  readonly routine: Routine;
  readonly isHot: boolean;
  mathFunction(opcode: Opcode): number;
}

/** Hot code repeats a short segment in its loop until that has about this many instructions. */
const UNROLLED_INSTRUCTIONS = 48;

/** One loop over the lanes, four at a time, for the whole segment. */
export function emitSegment(scope: FunctionScope, segment: Segment, context: SegmentContext): Code {
  const [frame, mask] = scope.parameters.map(({ get }) => get);
  const { lanes } = context.routine;
  const votes = scope.local('i64');
  const round = (vector: LaneVector): Code => {
    const body = new SegmentBody(scope, context, frame, vector);
    for (const instruction of segment.instructions) body.evaluate(instruction);
    const truth = segment.condition && truthOf(body.read(segment.condition));
    const stores = body.store(segment.outputs);
    return [body.code, truth ? votes.set(op('i64.or', votes.get, vector.votes(truth))) : [], stores];
  };
  const someLanes = (): Code => forActiveVectors(scope, mask, round);
  const allLanes = (): Code => forAllVectors(scope, lanes, round, unrollingOf(segment, lanes));
  return [context.isHot ? ifWholeWarp(scope, lanes, mask, allLanes, someLanes) : someLanes(), votes.get];
}

function unrollingOf({ instructions }: Segment, lanes: number): number {
  const vectors = lanes / VECTOR_LANES;
  const isLong = instructions.some((instruction) => instruction.kind === 'compute' && isExpanded(instruction.opcode));
  let unroll = 1;
  while (!isLong && vectors % (2 * unroll) === 0 && 2 * unroll * instructions.length <= UNROLLED_INSTRUCTIONS)
    unroll *= 2;
  return unroll;
}

/** The private address of one of a frame's locals. */
export const addressOfLocal = (frame: Code, index: number): Code =>
  int.shl(int.add(int.load(FRAME.firstLocal, frame), index), OFFSET_BITS);

function constant({ width, bits }: Immediate): VectorValue {
  return { constant: bits, vectors: width === 32 ? [splat32(Number(bits))] : [splat64(bits), splat64(bits)] };
}

class SegmentBody implements VectorEmitter {
  readonly code: Code[] = [];
  readonly mathFunction: SegmentContext['mathFunction'];
  private readonly routine: Routine;
  private readonly values = new Map<number, VectorValue>();

  constructor(
    private readonly scope: FunctionScope,
    context: SegmentContext,
    private readonly frame: Code,
    private readonly vector: LaneVector,
  ) {
    this.routine = context.routine;
    this.mathFunction = context.mathFunction;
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
    this.code.push(this.scope.rarely(op('v128.any_true', this.vector.masked(exceptions)), () => [prepare, replace]));
    return { vectors: locals.map((local) => local.get) };
  }

  read(operand: Operand): VectorValue {
    if (operand.kind === 'immediate') return constant(operand);
    const known = this.values.get(operand.id);
    if (known) return known;
    return this.bind(operand, { vectors: this.vector.load(this.frame, this.routine.rowOf(operand), operand.width) });
  }

  evaluate(instruction: PureInstruction): void {
    this.bind(instruction.dest, this.valueOf(instruction));
  }

  store(registers: readonly Register[]): Code {
    return registers.map((register) =>
      this.vector.store(this.frame, this.routine.rowOf(register), this.read(register).vectors),
    );
  }

  private bind(register: Register, value: VectorValue): VectorValue {
    const kept = { ...value, vectors: value.vectors.map((vector) => this.keep(vector)) };
    this.values.set(register.id, kept);
    return kept;
  }

  private valueOf(instruction: PureInstruction): VectorValue {
    switch (instruction.kind) {
      case 'compute':
        return this.compute(instruction);
      case 'symbol':
        return constant({
          kind: 'immediate',
          width: instruction.dest.width,
          bits: this.routine.image.addressOf(instruction.name),
        });
      case 'local':
        return { vectors: [op('i32x4.splat', addressOfLocal(this.frame, instruction.index))] };
      case 'special':
        return { vectors: this.special(instruction.name) };
    }
  }

  private compute({ opcode, args, flushes, canonical }: InstructionOf<'compute'>): VectorValue {
    const signature = OPCODES[opcode];
    const flushed = (value: VectorValue, type: ValueType): VectorValue =>
      flushes && type === 'f32' ? { vectors: [this.keep(flushSubnormals(this.keep(value.vectors[0])))] } : value;
    const operands = args.map((operand, i) => flushed(this.read(operand), signature.operands[i]));
    const result = flushed(lowerOpcode(opcode, operands, this), signature.result);
    return canonical && signature.result === 'f32'
      ? { vectors: [canonicalNans(this.keep(result.vectors[0]))] }
      : result;
  }

  private special(name: SpecialRegister): Code[] {
    if (BLOCK_SPECIALS.includes(name))
      return [access('v128.load32_splat', CONTROL.block + 4 * BLOCK_SPECIALS.indexOf(name), i32(0))];
    const context = readControl(CONTROL.context);
    const offset = contextOffset(name, this.routine.lanes);
    return LANE_SPECIALS.includes(name)
      ? this.vector.load(context, offset, 32)
      : [access('v128.load32_splat', offset, context)];
  }
}
