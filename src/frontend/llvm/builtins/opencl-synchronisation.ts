import { ATOMIC_OPERATIONS, type Atomicity, type Ordering, type Scope } from '../../../isa/instructions.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';
import { bitsOf, constantScalar, elementOf } from '../layout.ts';
import { atomic } from '../lower/atomics.ts';
import { constantOf } from '../lower/emitter.ts';
import { load, store } from '../lower/memory.ts';
import { integerType } from '../syntax/tree.ts';
import { unsupported } from '../unsupported.ts';
import type { Call, Result, Rule } from './call.ts';
import { subGroupSize } from './opencl-work-items.ts';
import { barrier, fence, lanes, reductionMode, special, WHOLE_WARP } from './threads.ts';

/** By the values of `memory_order` and `memory_scope`. */
const ORDERS: readonly Ordering[] = ['relaxed', 'acquire', 'acquire', 'release', 'acq_rel', 'seq_cst'];
const MEMORY_SCOPES: readonly Scope[] = ['thread', 'block', 'device', 'system', 'warp'];

/** An order or a scope that is not a constant counts as the strongest, as it may be. */
function atomicity(call: Call, order: number, scope: number): Atomicity {
  const constant = (index: number): number =>
    Number(index < call.args.length ? constantOf(call.operand(index)) : undefined);
  return {
    ordering: ORDERS[constant(order)] ?? 'seq_cst',
    scope: MEMORY_SCOPES[constant(scope)] ?? (scope < call.args.length ? 'system' : 'device'),
  };
}

function update(call: Call, name: string, signed: boolean, args: Operand[], ordered: Atomicity): Operand {
  const isFloat = elementOf(call.type).kind === 'float';
  const prefix =
    isFloat && /^(add|sub|min|max)$/.test(name) ? 'f' : /^m(in|ax)$/.test(name) ? (signed ? 's' : 'u') : '';
  const operation =
    ATOMIC_OPERATIONS.find((known) => known === prefix + name) ?? unsupported(`the atomic operation ${name}`);
  return atomic(call.context, operation, call.address(0), call.type, args, ordered);
}

const LEGACY_NAMES = new Map(Object.entries({ inc: 'add', dec: 'sub', xchg: 'exchange', cmpxchg: 'cas' }));

function legacyAtomic(call: Call, name: string, signed: boolean): Operand {
  const given = call.args.slice(1).map((value) => call.context.operand(value));
  const args = given.length > 0 ? given : [...constantScalar(bitsOf(call.type), 1)];
  return update(call, LEGACY_NAMES.get(name) ?? name, signed, args, { ordering: 'relaxed', scope: 'device' });
}

function compareExchange(call: Call): Operand {
  const { context } = call;
  const { type } = call.value(2);
  const [[expected]] = load(context, call.address(1), type);
  const old = atomic(context, 'cas', call.address(0), type, [expected, call.operand(2)], atomicity(call, 3, 5));
  store(context, call.address(1), type, [[old]]);
  return call.code.apply(`eq.i${old.width}`, old, expected);
}

/** Sub-group functions must be reached by the whole sub-group, and their non-uniform variants by any part of it. */
const members = (nonUniform: string): Operand | undefined => (nonUniform ? undefined : int64(-1));

/** Folds over the lanes one at a time, which serves every type and both scans. */
function foldSubGroup(call: Call, kind: string, name: string, signed: boolean): Result {
  const { code } = call;
  const value = call.operand(0);
  const isFloat = elementOf(call.type).kind === 'float';
  if (kind === 'reduce' && !isFloat && call.integers().bits === 32) {
    return lanes(code, `reduce.${name === 'add' ? '' : signed ? 's' : 'u'}${name}`, int64(-1), value);
  }
  const combine = (a: Operand, b: Operand): Operand =>
    isFloat
      ? call.floats().op(name, a, b)
      : call.integers().apply(name === 'add' ? name : `${signed ? 's' : 'u'}${name}`, [a], [b])[0];
  const [size, own] = [subGroupSize(code), special(code, 'laneid')];
  const limit = kind === 'reduce' ? size : code.apply('add.i32', own, int32(kind === 'scan_inclusive' ? 1 : 0));
  return code.loop([identity(call, name, signed), int32(0)], ([total, lane]) => {
    const other = lanes(code, 'shuffle.index', int64(-1), value, lane, WHOLE_WARP);
    const following = code.apply('add.i32', lane, int32(1));
    const next = [code.select(code.apply('lt.u32', lane, limit), combine(total, other), total), following];
    return { next, again: code.apply('lt.u32', following, size) };
  })[0];
}

function identity(call: Call, name: string, signed: boolean): Operand {
  const direction = { min: 1, max: -1 }[name] ?? 0;
  if (elementOf(call.type).kind === 'float')
    return call.floats().constant(direction && direction * Number.POSITIVE_INFINITY);
  const integers = call.integers();
  const lowest = signed && direction ? 1n << BigInt(integers.bits - 1) : 0n;
  return integers.constant(direction > 0 ? lowest - 1n : lowest)[0];
}

export function synchronisationRules(signed: boolean): Rule[] {
  const shuffle = (call: Call, mode: string, mask?: Operand): Result =>
    call.scalars(0).map(([value]) => [lanes(call.code, `shuffle.${mode}`, mask, value, call.operand(1), WHOLE_WARP)]);
  return [
    [/^(?:barrier|work_group_barrier|wait_group_events)$/, ({ code }) => barrier(code)],
    [
      /^work_group_(all|any)$/,
      (call, name) => barrier(call.code, reductionMode(name === 'all' ? 'and' : 'or'), { predicate: call.operand(0) }),
    ],
    [
      /^(read_|write_)?mem_fence$/,
      ({ code }, side) => fence(code, 'block', side === '' ? 'acq_rel' : side === 'read_' ? 'acquire' : 'release'),
    ],
    [
      /^atomic_work_item_fence$/,
      (call) => fence(call.code, atomicity(call, 1, 2).scope, atomicity(call, 1, 2).ordering),
    ],
    [
      /^atom(?:ic)?_(add|sub|xchg|inc|dec|cmpxchg|min|max|and|or|xor)$/,
      (call, name) => legacyAtomic(call, name, signed),
    ],
    [
      /^atomic_(?:fetch_)?(add|sub|or|xor|and|min|max|exchange)(?:_explicit)?$/,
      (call, name) => update(call, name, signed, [call.operand(1)], atomicity(call, 2, 3)),
    ],
    [
      /^atomic_load(?:_explicit)?$/,
      (call) => load(call.context, call.address(0), call.type, { atomic: atomicity(call, 1, 2) }),
    ],
    [
      /^atomic_(store|init)(?:_explicit)?$/,
      (call, name) =>
        void store(call.context, call.address(0), call.value(1).type, call.scalars(1), {
          atomic: name === 'store' ? atomicity(call, 2, 3) : undefined,
        }),
    ],
    [/^atomic_compare_exchange_(?:strong|weak)(?:_explicit)?$/, compareExchange],
    [
      /^atomic_flag_(?:test_and_(set)|clear)(?:_explicit)?$/,
      (call, set) =>
        atomic(call.context, 'exchange', call.address(0), integerType(32), [int32(set ? 1 : 0)], atomicity(call, 1, 2)),
    ],
    [/^sub_group_barrier$/, ({ code }) => lanes(code, 'sync', int64(-1))],
    [
      /^sub_group_(non_uniform_)?(all|any)$/,
      (call, partial, name) => lanes(call.code, name, members(partial), call.operand(0)),
    ],
    [/^sub_group_(non_uniform_)?broadcast$/, (call, partial) => shuffle(call, 'index', members(partial))],
    [/^sub_group_broadcast_first$/, (call) => lanes(call.code, 'broadcast', undefined, call.operand(0))],
    [/^sub_group_shuffle(?:_(xor|up|down))?$/, (call, mode) => shuffle(call, mode || 'index')],
    [
      /^sub_group_(reduce|scan_inclusive|scan_exclusive)_(add|min|max)$/,
      (call, kind, name) => foldSubGroup(call, kind, name, signed),
    ],
  ];
}
