/*
 * The commonest shuffles and votes, once the simulator has found that all their lanes are here and has told observers.
 * They mean what device/lane-operations.ts says, which does the rest, and a test holds the two together.
 */
import type { InstructionOf, LaneOperation } from '../../../isa/instructions.ts';
import type { Operand, Width } from '../../../isa/operands.ts';
import { firstLanes } from '../../../support/masks.ts';
import { fixedWidthOf, isGenerated } from '../../device/lane-operations.ts';
import { CONTROL, readControl } from '../control.ts';
import type { Routine } from '../routine.ts';
import { type Code, i32, i64, loadBytes, op, storeBytes } from '../wasm.ts';
import type { Helper, Helpers } from './helpers.ts';
import { int } from './integers.ts';
import { forActiveVectors, forAllVectors, forEachLane, ifWholeWarp, type LaneVector, RUNNING } from './lane-loop.ts';
import { splat32, splat64 } from './lowering.ts';

function sourceLane(operation: LaneOperation, lane: Code, operand: Code, width: number): Code {
  const within = int.and(lane, width - 1);
  const start = int.sub(lane, within);
  switch (operation) {
    case 'shuffle.up':
      return int.choose(int.atLeast(within, operand), int.sub(lane, operand), lane);
    case 'shuffle.down':
      return int.choose(int.below(operand, int.sub(width, within)), int.add(lane, operand), lane);
    case 'shuffle.xor': {
      const other = op('i32.xor', lane, operand);
      return int.choose(int.below(other, int.add(start, width)), other, lane);
    }
    default:
      return int.add(start, int.and(operand, width - 1));
  }
}

/**
 * (the row of the values, that of the results, that of the operands). A lane that is off gives zero.
 * @param fixed is the operand, if that is an immediate.
 */
const shuffle = (operation: LaneOperation, width: number, bits: Width, fixed: number | undefined): Helper => ({
  name: `${operation} ${width} ${bits} ${fixed}`,
  type: { parameters: ['i32', 'i32', 'i32'] },
  emit(scope, { lanes }) {
    const [values, results, operands] = scope.parameters.map(({ get }) => get);
    const size = bits === 32 ? 4 : 8;
    const zeros = Array.from({ length: size / 4 }, () => splat32(0));
    const keep = (vector: LaneVector): Code => vector.store(i32(0), CONTROL.scratchRows, vector.load(values, 0, bits));
    const read = (lane: Code): Code => {
      const operand = fixed === undefined ? int.load(0, int.add(operands, int.shl(lane, 2))) : i32(fixed);
      return loadBytes(size, CONTROL.scratchRows, int.mul(sourceLane(operation, lane, operand, width), size));
    };
    const oneByOne = (): Code =>
      forEachLane(scope, RUNNING, (lane) => storeBytes(size, 0, int.add(results, int.mul(lane, size)), read(lane)));
    // V8 works out each source as it compiles.
    const unrolled = (): Code =>
      Array.from({ length: lanes }, (_, lane) => storeBytes(size, size * lane, results, read(i32(lane))));
    return ifWholeWarp(
      scope,
      lanes,
      RUNNING,
      () => [forAllVectors(scope, lanes, keep), fixed === undefined ? oneByOne() : unrolled()],
      () => [
        forAllVectors(scope, lanes, (vector) => vector.store(i32(0), CONTROL.scratchRows, zeros)),
        forActiveVectors(scope, RUNNING, keep),
        oneByOne(),
      ],
    );
  },
});

/** (the row of the predicates, that of the results). */
const vote = (operation: LaneOperation): Helper => ({
  name: operation,
  type: { parameters: ['i32', 'i32'] },
  emit(scope) {
    const [predicates, results] = scope.parameters.map(({ get }) => get);
    const ballot = scope.local('i64');
    const holds = operation === 'any' ? int.not(op('i64.eqz', ballot.get)) : op('i64.eq', ballot.get, RUNNING);
    const everywhere = op('i64x2.splat', ballot.get);
    const result = operation === 'ballot' ? [everywhere, everywhere] : [op('i32x4.splat', holds)];
    return [
      forActiveVectors(scope, RUNNING, (vector) => {
        const truth = vector.masked(op('i32x4.ne', vector.load(predicates, 0, 32)[0], splat32(0)));
        return ballot.set(op('i64.or', ballot.get, vector.votes(truth)));
      }),
      forActiveVectors(scope, RUNNING, (vector) => vector.store(results, 0, result)),
    ];
  },
});

export function emitExchange(
  instruction: InstructionOf<'lanes'>,
  routine: Routine,
  helpers: Helpers,
  frame: Code,
): Code {
  const { operation, dest, args } = instruction;
  if (!dest || !isGenerated(instruction, routine.lanes)) return [];
  const pass = (operand: Operand): Code =>
    operand.kind === 'register' ? int.add(frame, routine.rowOf(operand)) : i32(Number(operand.bits));
  const [value, operand] = args;
  if (!operand) return helpers.call(vote(operation), pass(value), pass(dest));
  const fixed = operand.kind === 'immediate' ? Number(operand.bits) : undefined;
  const helper = shuffle(operation, fixedWidthOf(instruction, routine.lanes), dest.width, fixed);
  return helpers.call(helper, pass(value), pass(dest), pass(operand));
}

/** Whether the simulator need not be asked: in a screened block, a whole warp that names itself can show nothing. */
export function goesUnheard(
  instruction: InstructionOf<'lanes'>,
  routine: Routine,
  helpers: Helpers,
  frame: Code,
): Code {
  const { mask } = instruction;
  const all = firstLanes(routine.lanes);
  if (!isGenerated(instruction, routine.lanes) || (mask.kind === 'immediate' && mask.bits !== all)) return i32(0);
  return int.and(
    readControl(CONTROL.isScreening),
    int.not(readControl(CONTROL.traced)),
    op('i64.eq', RUNNING, i64(all)),
    mask.kind === 'immediate' ? 1 : helpers.call(namesAll(mask.width), int.add(frame, routine.rowOf(mask))),
  );
}

/** (a row of masks): whether each has the whole warp. */
const namesAll = (width: Width): Helper => ({
  name: `names all ${width}`,
  type: { parameters: ['i32'], result: 'i32' },
  emit(scope, { lanes }) {
    const wrong = scope.local('v128');
    const all = width === 32 ? splat32(Number(firstLanes(Math.min(lanes, 32)))) : splat64(firstLanes(lanes));
    const check = (masks: Code): Code => wrong.set(op('v128.or', wrong.get, op('v128.xor', masks, all)));
    return [
      forAllVectors(scope, lanes, (vector) => vector.load(scope.parameters[0].get, 0, width).map(check)),
      int.and(int.not(op('v128.any_true', wrong.get)), Number(lanes <= width)),
    ];
  },
});
