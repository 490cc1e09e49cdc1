import type { BarrierMode, LaneOperation } from '../../../isa/instructions.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import { convert, toNumber } from '../convert.ts';
import { BOOLEAN, type DeviceScalarType, I32, type NumberType, registerWidth, U32, U64 } from '../types.ts';
import { type ScalarValue, scalar } from '../values.ts';
import type { Intrinsic, IntrinsicCall, Intrinsics } from './call.ts';

const WIDEST_WARP = int32(64);

function exchange(
  { code }: IntrinsicCall,
  operation: LaneOperation,
  type: DeviceScalarType,
  mask: Operand,
  args: Operand[],
): ScalarValue {
  return scalar(
    type,
    code.define(registerWidth(type), (dest) => ({ kind: 'lanes', operation, dest, mask, args })),
  );
}

const vote =
  (operation: LaneOperation, result: NumberType): Intrinsic =>
  (call) =>
    exchange(call, operation, result, call.operand(U64), [call.condition()]);

/** The result has the value's own type unless another is given. */
const ofValue =
  (operation: LaneOperation, result?: NumberType): Intrinsic =>
  (call) => {
    const [mask, { type, operand }] = [call.operand(U64), call.scalar()];
    const where = operation.startsWith('shuffle') ? [call.operand(U32), call.operand(U32, WIDEST_WARP)] : [];
    return exchange(call, operation, result ?? type, mask, [operand, ...where]);
  };

const reduce =
  (unsigned: LaneOperation, signed = unsigned): Intrinsic =>
  (call) => {
    const [mask, value] = [call.operand(U64), toNumber(call.context, call.value())];
    const { type, operand } = convert(call.context, value, value.type === U32 ? U32 : I32);
    return exchange(call, type === U32 ? unsigned : signed, type, mask, [operand]);
  };

const barrier =
  (mode: BarrierMode, aligned: boolean, result?: NumberType): Intrinsic =>
  (call) => {
    const { code } = call;
    const reduction = result && { predicate: call.condition(), dest: code.register(32) };
    const [id, threads] = [call.operand(U32, int32(0)), call.operand(U32, int32(0))];
    code.emit({ kind: 'barrier', mode, aligned, id, threads, ...reduction });
    return reduction && scalar(result, reduction.dest);
  };

export const LANES: Intrinsics = {
  activeMask: ({ code }) => scalar(U64, code.activeMask()),
  syncWarp: (call) => {
    call.code.emit({ kind: 'lanes', operation: 'sync', mask: call.operand(U64), args: [] });
  },
  ballot: vote('ballot', U64),
  voteAny: vote('any', BOOLEAN),
  voteAll: vote('all', BOOLEAN),
  voteUniform: vote('uniform', BOOLEAN),
  broadcast: ofValue('broadcast'),
  shuffle: ofValue('shuffle.index'),
  shuffleUp: ofValue('shuffle.up'),
  shuffleDown: ofValue('shuffle.down'),
  shuffleXor: ofValue('shuffle.xor'),
  matchAny: ofValue('match.any', U64),
  matchAll: ofValue('match.all', U64),
  reduceAdd: reduce('reduce.add'),
  reduceMin: reduce('reduce.umin', 'reduce.smin'),
  reduceMax: reduce('reduce.umax', 'reduce.smax'),
  reduceAnd: reduce('reduce.and'),
  reduceOr: reduce('reduce.or'),
  reduceXor: reduce('reduce.xor'),

  syncThreads: barrier('sync', true),
  syncThreadsCount: barrier('count', true, U32),
  syncThreadsAnd: barrier('and', true, BOOLEAN),
  syncThreadsOr: barrier('or', true, BOOLEAN),
  barrierSync: barrier('sync', false),
  barrierArrive: barrier('arrive', false),
};
