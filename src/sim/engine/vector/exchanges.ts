/*
 * The commonest shuffles and votes, once the simulator has found that all their lanes are here and has told observers.
 * They mean what device/lane-operations.ts says, which does the rest, and a test holds the two together.
 */
import type { InstructionOf, LaneOperation } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { isGenerated, segmentWidth } from '../../device/lane-operations.ts';
import { CONTROL } from '../control.ts';
import type { Routine } from '../routine.ts';
import { type Code, i32, op } from '../wasm.ts';
import type { Helper, Helpers } from './helpers.ts';
import { int } from './integers.ts';
import { forActiveVectors, forAllVectors, forEachLane, RUNNING } from './lane-loop.ts';
import { splat32 } from './lowering.ts';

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

/** (the row of the values, that of the results, the operand or its row). A lane that is off gives zero. */
const shuffle = (operation: LaneOperation, width: number, hasRow: boolean): Helper => ({
  name: `${operation} ${width} ${hasRow}`,
  type: { parameters: ['i32', 'i32', 'i32'] },
  emit(scope, { lanes }) {
    const [values, results, given] = scope.parameters.map(({ get }) => get);
    const wordOf = (row: Code, lane: Code): Code => int.add(row, int.shl(lane, 2));
    return [
      forAllVectors(scope, lanes, (vector) => vector.store(i32(0), CONTROL.scratchRows, [splat32(0)])),
      forActiveVectors(scope, RUNNING, (vector) =>
        vector.unmasked.store(i32(0), CONTROL.scratchRows, [vector.masked(vector.load(values, 0, 32)[0])]),
      ),
      forEachLane(scope, RUNNING, (lane) => {
        const source = sourceLane(operation, lane, hasRow ? int.load(0, wordOf(given, lane)) : given, width);
        return int.store(0, wordOf(results, lane), int.load(CONTROL.scratchRows, int.shl(source, 2)));
      }),
    ];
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
  const [value, operand, width] = args;
  if (width?.kind !== 'immediate') return helpers.call(vote(operation), pass(value), pass(dest));
  const helper = shuffle(operation, segmentWidth(Number(width.bits), routine.lanes), operand.kind === 'register');
  return helpers.call(helper, pass(value), pass(dest), pass(operand));
}
