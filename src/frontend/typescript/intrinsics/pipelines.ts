import { int32, type Operand } from '../../../isa/operands.ts';
import { MBARRIER_OPERATIONS, type MbarrierOperation, NO_MULTICAST } from '../../../isa/pipeline.ts';
import { accessTo } from '../places.ts';
import { BOOLEAN, pointerTo, U32, VOID } from '../types.ts';
import { scalar } from '../values.ts';
import type { IntrinsicCall, Intrinsics } from './call.ts';

function barrierOf(call: IntrinsicCall): Operand {
  const { space, size, address, offset } = accessTo(call.context, call.place());
  if (space !== 'shared' || size !== 8)
    throw call.error('needs a u64 in shared memory', 'Make it with sharedVariable<u64>().');
  return call.code.op('add.i', address, offset);
}

function emit(call: IntrinsicCall, operation: MbarrierOperation, address: Operand, ...args: Operand[]): Operand {
  const dests = MBARRIER_OPERATIONS[operation].results.map((width) => call.code.register(width));
  call.code.emit({ kind: 'mbarrier', operation, space: 'shared', address, offset: 0, size: 8, dests, args });
  return dests[0];
}

export const PIPELINES: Intrinsics = {
  mbarrierInit: (call) => void emit(call, 'init', barrierOf(call), call.operand(U32)),
  mbarrierArrive: (call) => void emit(call, 'arrive', barrierOf(call), int32(1), call.operand(U32, int32(0))),
  mbarrierTest: (call) => scalar(BOOLEAN, emit(call, 'test', barrierOf(call), call.operand(U32))),
  bulkLoad: (call) => {
    const barrier = barrierOf(call);
    const [to, from] = [call.operand(pointerTo(VOID, 'shared')), call.operand(pointerTo(VOID, 'global'))];
    const args = [to, from, call.operand(U32), barrier, int32(NO_MULTICAST)];
    call.code.emit({ kind: 'pipeline', operation: 'bulk.load', dests: [], args });
  },
};
