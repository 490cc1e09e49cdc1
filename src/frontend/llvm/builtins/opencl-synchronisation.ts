import {
  ATOMIC_OPERATIONS,
  type Atomicity,
  type FencedSpace,
  type Ordering,
  type Scope,
} from '../../../isa/instructions.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import { bitsOf, constantScalar, elementOf } from '../layout.ts';
import { atomic } from '../lower/atomics.ts';
import { constantOf } from '../lower/emitter.ts';
import { load, store } from '../lower/memory.ts';
import { integerType } from '../syntax/tree.ts';
import { unsupported } from '../unsupported.ts';
import type { BuiltinCall, Rule } from './call.ts';
import { barrier, fence } from './threads.ts';

/** By the values of `memory_order` and `memory_scope`. */
const ORDERS: readonly Ordering[] = ['relaxed', 'acquire', 'acquire', 'release', 'acq_rel', 'seq_cst'];
const MEMORY_SCOPES: readonly Scope[] = ['thread', 'block', 'device', 'system', 'warp'];
/** CLK_LOCAL_MEM_FENCE or CLK_GLOBAL_MEM_FENCE alone. A barrier with any other flags orders both. */
const FENCE_FLAGS = new Map<bigint | undefined, FencedSpace>([
  [1n, 'shared'],
  [2n, 'global'],
]);

/** An order or a scope that is not a constant counts as the strongest, as it may be. */
function atomicity(call: BuiltinCall, order: number, scope: number): Atomicity {
  const constant = (index: number): number =>
    Number(index < call.args.length ? constantOf(call.operand(index)) : undefined);
  return {
    ordering: ORDERS[constant(order)] ?? 'seq_cst',
    scope: MEMORY_SCOPES[constant(scope)] ?? (scope < call.args.length ? 'system' : 'device'),
  };
}

function update(call: BuiltinCall, name: string, signed: boolean, args: Operand[], ordered: Atomicity): Operand {
  const isFloat = elementOf(call.type).kind === 'float';
  const prefix =
    isFloat && /^(add|sub|min|max)$/.test(name) ? 'f' : /^m(in|ax)$/.test(name) ? (signed ? 's' : 'u') : '';
  const operation =
    ATOMIC_OPERATIONS.find((known) => known === prefix + name) ?? unsupported(`the atomic operation ${name}`);
  return atomic(call.context, operation, call.address(0), call.type, args, ordered);
}

const LEGACY_NAMES = new Map(Object.entries({ inc: 'add', dec: 'sub', xchg: 'exchange', cmpxchg: 'cas' }));

function legacyAtomic(call: BuiltinCall, name: string, signed: boolean): Operand {
  const given = call.args.slice(1).map((value) => call.context.operand(value));
  const args = given.length > 0 ? given : [...constantScalar(bitsOf(call.type), 1)];
  return update(call, LEGACY_NAMES.get(name) ?? name, signed, args, { ordering: 'relaxed', scope: 'device' });
}

function compareExchange(call: BuiltinCall): Operand {
  const { context } = call;
  const { type } = call.value(2);
  const [[expected]] = load(context, call.address(1), type);
  const old = atomic(context, 'cas', call.address(0), type, [expected, call.operand(2)], atomicity(call, 3, 5));
  store(context, call.address(1), type, [[old]]);
  return call.code.apply(`eq.i${old.width}`, old, expected);
}

export function synchronisationRules(signed: boolean): Rule[] {
  return [
    [
      /^(?:work_group_)?barrier$/,
      (call) => barrier(call.code, 'sync', { only: FENCE_FLAGS.get(constantOf(call.operand(0))) }),
    ],
    [/^wait_group_events$/, ({ code }) => barrier(code)],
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
  ];
}
