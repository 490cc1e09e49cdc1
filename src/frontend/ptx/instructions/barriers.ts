import type { Ordering } from '../../../isa/instructions.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { B32, B64, PREDICATE } from '../types.ts';
import { placeOf, SCOPES, SHARED } from './addresses.ts';
import { type AtomicAccess, atomically } from './atomics.ts';
import { groupCopies } from './memory.ts';

const barrier: Lower = (ptx) => {
  const { code } = ptx;
  ptx.flag('cta');
  const reduction = ptx.flag('red') ? ptx.oneOf({ popc: 'count', and: 'and', or: 'or' } as const) : undefined;
  const first = reduction ? 1 : 0;
  const counted = ptx.has(reduction ? 3 : 1);
  // With a count, warps commonly meet from different instructions, as a producer and a consumer do.
  const aligned = (ptx.flag('aligned') || ptx.name === 'bar') && !counted;
  const shape = {
    kind: 'barrier',
    aligned,
    id: ptx.source(first),
    threads: counted ? ptx.source(first + 1) : int32(0),
  } as const;
  if (!reduction) return code.emit({ ...shape, mode: ptx.oneOf({ sync: 'sync', arrive: 'arrive' } as const) });
  const predicate = ptx.source(counted ? 3 : 2, PREDICATE);
  const type = ptx.type(reduction === 'count' ? /^u32$/ : /^pred$/);
  ptx.result(
    type,
    ptx.code.define(32, (dest) => ({ ...shape, mode: reduction, predicate, dest })),
  );
};

// An mbarrier is an opaque word of shared memory. Ours is [ phase : 1 | expected : 31 | pending : 32 ].
const PHASE = 63;
const EXPECTED = 32;
const COUNT_BITS = 31;

function mbarrierAt(ptx: PtxInstruction, index: number, implied: Ordering): AtomicAccess {
  ptx.type(/^b64$/);
  const ordering = ptx.choice(['relaxed', 'acquire', 'release']) ?? implied;
  const atomic = { ordering, scope: ptx.lookUp(SCOPES) ?? 'block' };
  return { ...placeOf(ptx, index, ptx.lookUp(SHARED)), size: 8, atomic };
}

function setState(ptx: PtxInstruction, state: Operand): void {
  const { space, address, offset } = mbarrierAt(ptx, 0, 'relaxed');
  ptx.code.emit({ kind: 'store', space, address, offset, size: 8, align: 8, values: [state] });
}

/**
 * The last to arrive starts the next phase in a second step. Nobody can come between the two, since a phase must be
 * seen to be over before anyone arrives for the next.
 */
function arrive(ptx: PtxInstruction, access: AtomicAccess, count: Operand, drops: boolean): Operand {
  const { code } = ptx;
  const change = code.pack([count, drops ? count : int32(0)], EXPECTED);
  const before = atomically(ptx, 'sub', access, change);
  const [pending, upper] = code.unpack(code.op('sub.i', before, change), 2, EXPECTED);
  code.when(pending, false, () => {
    const expected = code.resize(code.extract(upper, 0, COUNT_BITS), 64);
    atomically(ptx, 'add', access, code.op('or.i', expected, 1n << BigInt(PHASE)));
  });
  return before;
}

const arrival =
  (drops: boolean): Lower =>
  (ptx) => {
    ptx.flag('noComplete');
    ptx.result(B64, arrive(ptx, mbarrierAt(ptx, 1, 'release'), ptx.has(2) ? ptx.source(2) : int32(1), drops));
  };

/** `try_wait` may give up after any time, and here does so at once. */
const phaseIsOver: Lower = (ptx) => {
  const { code } = ptx;
  const phaseOf = (state: Operand): Operand => code.resize(code.op('shr.u', state, PHASE), 32);
  const awaited = ptx.flag('parity') ? code.op('and.i', ptx.source(2), 1) : phaseOf(ptx.source(2, B64));
  if (ptx.has(3)) ptx.source(3);
  const access = mbarrierAt(ptx, 1, 'acquire');
  const state = ptx.code.define(64, (dest) => ({ kind: 'load', dests: [dest], ...access, align: 8 }));
  ptx.result(PREDICATE, code.op('ne.i', phaseOf(state), awaited));
};

export const BARRIERS: Lowerings = {
  bar: barrier,
  barrier,
  'mbarrier.init': (ptx) => setState(ptx, ptx.code.pack([ptx.source(1), ptx.source(1)], EXPECTED)),
  'mbarrier.inval': (ptx) => setState(ptx, int64(0)),
  'mbarrier.arrive': arrival(false),
  'mbarrier.arrive_drop': arrival(true),
  'mbarrier.test_wait': phaseIsOver,
  'mbarrier.try_wait': phaseIsOver,
  'mbarrier.pending_count': (ptx) => ptx.result(B32, ptx.code.resize(ptx.source(1, ptx.type(/^b64$/)), 32)),
  // It arrives when the thread's copies are done, and they may be done at once. Without `.noinc`, the arrival only
  // undoes the count that it first adds.
  'cp.async.mbarrier.arrive'(ptx) {
    const access = mbarrierAt(ptx, 0, 'release');
    groupCopies(ptx, { commits: true, maxPending: 0 });
    if (ptx.flag('noinc')) arrive(ptx, access, int32(1), false);
    else atomically(ptx, 'add', access, int64(0));
  },
};
