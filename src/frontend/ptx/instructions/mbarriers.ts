import { int32, type Operand } from '../../../isa/operands.ts';
import {
  MBARRIER_COUNT_BITS,
  MBARRIER_OPERATIONS,
  MBARRIER_PHASE_BIT,
  type MbarrierOperation,
} from '../../../isa/pipeline.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { B32, B64, PREDICATE } from '../types.ts';
import { SCOPES, SHARED, sharedAddress } from './addresses.ts';

/** Gives its result, if it has one. The barrier is the operand `index`. */
function emit(ptx: PtxInstruction, index: number, operation: MbarrierOperation, ...args: Operand[]): Operand {
  const { code } = ptx;
  ptx.type(/^b64$/);
  ptx.lookUp(SCOPES);
  const relaxed = ptx.choice(['relaxed', 'acquire', 'release']) === 'relaxed';
  const address = sharedAddress(ptx, index, ptx.lookUp(SHARED) !== undefined);
  const dests = MBARRIER_OPERATIONS[operation].results.map((width) => code.register(width));
  code.emit({
    kind: 'mbarrier',
    operation,
    space: 'shared',
    address,
    offset: 0,
    size: 8,
    dests,
    args,
    ...(relaxed && { relaxed }),
  });
  return dests[0];
}

const arrival =
  (operation: MbarrierOperation): Lower =>
  (ptx) => {
    ptx.flag('noComplete');
    const args = ptx.flag('expect_tx') ? [int32(1), ptx.source(2)] : [ptx.has(2) ? ptx.source(2) : int32(1), int32(0)];
    ptx.result(B64, emit(ptx, 1, operation, ...args));
  };

/** `try_wait` may give up after any time, and here does so at once. */
const test: Lower = (ptx) => {
  const { code } = ptx;
  const parity = ptx.flag('parity')
    ? ptx.source(2)
    : code.resize(code.op('shr.u', ptx.source(2, B64), MBARRIER_PHASE_BIT), 32);
  if (ptx.has(3)) ptx.source(3);
  ptx.result(PREDICATE, emit(ptx, 1, 'test', parity));
};

export const MBARRIERS: Lowerings = {
  'mbarrier.init': (ptx) => emit(ptx, 0, 'init', ptx.source(1)),
  'mbarrier.inval': (ptx) => emit(ptx, 0, 'inval'),
  'mbarrier.arrive': arrival('arrive'),
  'mbarrier.arrive_drop': arrival('arrive.drop'),
  'mbarrier.expect_tx': (ptx) => emit(ptx, 0, 'expect', ptx.source(1)),
  'mbarrier.complete_tx': (ptx) => emit(ptx, 0, 'complete', ptx.source(1)),
  'mbarrier.test_wait': test,
  'mbarrier.try_wait': test,
  'mbarrier.pending_count'(ptx) {
    const state = ptx.code.resize(ptx.source(1, ptx.type(/^b64$/)), 32);
    ptx.result(B32, ptx.code.extract(state, 0, MBARRIER_COUNT_BITS));
  },
  'cp.async.mbarrier.arrive': (ptx) => emit(ptx, 0, 'arrive.async', int32(ptx.flag('noinc') ? 0 : 1)),
};
