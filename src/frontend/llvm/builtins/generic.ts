import { int32, int64, type Operand } from '../../../isa/operands.ts';
import { bitsOf, type Scalar, scalarsOf } from '../layout.ts';
import type { Address } from '../lower/context.ts';
import { constantOf } from '../lower/emitter.ts';
import { selectorOf } from '../lower/exceptions.ts';
import { Floats } from '../lower/floats.ts';
import { Integers } from '../lower/integers.ts';
import { copy, displaced, load, store } from '../lower/memory.ts';
import { DIVISION_BY_ZERO } from '../lower/x86.ts';
import { integerType, isHostModule, pointerType, type Type } from '../syntax/tree.ts';
import { malformed } from '../unsupported.ts';
import type { BuiltinCall, Rule } from './call.ts';
import { convertToInteger } from './conversions.ts';
import { formula } from './math.ts';
import { alongAxis, clock, fence, sleep, special, trap } from './threads.ts';

const HINT =
  /^(dbg\.|assume$|experimental\.noalias|invariant\.end|donothing$|sideeffect$|prefetch|var\.annotation|va_end|stackrestore|fake\.use|pseudoprobe)/;
const QUADWORD: Type = { kind: 'vector', length: 4, element: integerType(32) };
/** An x86-64 `va_list` whose two counters say that the registers are used up, so that `va_arg` reads the stack. */
const X86_REGISTERS_USED = int64((176n << 32n) | 48n);

function copyMemory(call: BuiltinCall): Address {
  const { context, instruction } = call;
  const [target, source, length] = [call.address(0), call.address(1), call.operand(2)];
  // Copying a float4 or the like faults if it is misaligned. The AMD back end moves it whole, and NVPTX in halves.
  const aligned = instruction.passing?.slice(0, 2).every(({ align = 1 }) => align >= 16);
  if (aligned && constantOf(length) === 16n && source.space !== 'private') {
    const inHalves = context.unit.module.triple.startsWith('nvptx');
    const piece = inHalves ? integerType(64) : QUADWORD;
    for (const offset of inHalves ? [0, 8] : [0]) {
      const options = { align: 16 - offset };
      store(
        context,
        displaced(target, offset),
        piece,
        load(context, displaced(source, offset), piece, options),
        options,
      );
    }
  } else {
    copy(context, target, source, length);
  }
  return target;
}

function fillMemory(call: BuiltinCall): Address {
  const { code, context } = call;
  const target = call.address(0);
  const [value, length] = [call.operand(1), code.resize(call.operand(2), 64)];
  code.emit({ kind: 'fill', space: target.space, address: context.materialise(target), value, length });
  return target;
}

const isX86 = (call: BuiltinCall): boolean => isHostModule(call.context.unit.module);

function startArguments(call: BuiltinCall): undefined {
  const { context } = call;
  const extra = context.variadicArguments ?? malformed('va_start in a function that is not variadic');
  const fields = isX86(call) ? [X86_REGISTERS_USED, extra, int64(0)] : [extra];
  for (const [i, field] of fields.entries())
    store(context, displaced(call.address(0), 8 * i), pointerType(), [[field]]);
}

function reduce(call: BuiltinCall, name: string): Scalar[] {
  const elements = call.args.flatMap((_, i) => call.scalars(i));
  const combine = (a: Scalar, b: Scalar): Scalar => {
    if (!name.startsWith('f')) return new Integers(call.code, bitsOf(call.type)).apply(name, a, b);
    const floats = new Floats(call.code, call.type);
    return [
      name === 'fadd' || name === 'fmul' ? floats.op(name.slice(1), a[0], b[0]) : formula(name)(floats, a[0], b[0]),
    ];
  };
  return [elements.reduce(combine)];
}

/** Bits 0 to 9 of the mask stand for signalling and quiet NaNs, then the classes from minus infinity up. */
function isInClass(call: BuiltinCall): Scalar[] {
  const { code } = call;
  const [floats, mask] = [call.floats(), call.constant(1)];
  const integers = new Integers(code, floats.bits);
  const sign = 1n << BigInt(floats.bits - 1);
  const normal = 1n << ({ half: 10n, bfloat: 7n, float: 23n }[floats.name as string] ?? 52n);
  const infinity = sign - normal;
  const magnitudes = [
    [0n, 0n],
    [1n, normal - 1n],
    [normal, infinity - 1n],
    [infinity, infinity],
  ];
  const quiet = infinity + normal / 2n;
  const classes = [
    { signs: [0n, sign], range: [infinity + 1n, quiet - 1n] },
    { signs: [0n, sign], range: [quiet, sign - 1n] },
    ...magnitudes.toReversed().map((range) => ({ signs: [sign], range })),
    ...magnitudes.map((range) => ({ signs: [0n], range })),
  ].filter((_, bit) => mask & (1 << bit));
  return call.map((value) => {
    const within = (low: bigint, high: bigint): Operand =>
      integers.compare('ule', integers.apply('sub', value, integers.constant(low)), integers.constant(high - low));
    return classes
      .flatMap(({ signs, range: [low, high] }) => signs.map((bit) => within(bit + low, bit + high)))
      .reduce((a, b) => code.apply('or.i32', a, b), int32(0));
  }, 1);
}

function maskPointer(call: BuiltinCall): Operand {
  const { code } = call;
  const pointer = call.operand(0);
  return code.apply(`and.i${pointer.width}`, pointer, code.resize(call.operand(1), pointer.width));
}

/** The table has been widened to pointers. */
function loadRelative(call: BuiltinCall): readonly Scalar[] {
  const { code, context } = call;
  const offset = code.apply('shl.i64', code.resize(call.operand(1), 64), int32(1));
  const table = call.address(0);
  return load(context, { ...table, base: code.apply('add.i64', context.base(table), offset) }, pointerType());
}

/** LLVM's own intrinsics, apart from bit operations and math. */
export const GENERIC: readonly Rule[] = [
  [HINT, () => undefined],
  [
    /^(?:expect|ssa\.copy|(?:launder|strip)\.invariant|ptr\.annotation|annotation|threadlocal|arithmetic\.fence)/,
    (call) => call.context.lower(call.value(0)),
  ],
  [/^(?:is\.constant|invariant\.start|stacksave)/, () => int32(0)],
  [/^objectsize/, (call) => int64(call.constant(1) ? 0 : -1)],
  [/^mem(?:cpy|move)\.(?!element)/, copyMemory],
  [/^memset\.(?!element)/, fillMemory],
  [/^(?:debug|ubsan)?trap$/, ({ code }) => trap(code, 'the program trapped')],
  [/^va_start/, startArguments],
  [/^va_copy/, (call) => void copy(call.context, call.address(0), call.address(1), int64(isX86(call) ? 24 : 8))],
  [/^read(?:cycle|steady)counter$/, ({ code }) => clock(code)],
  [/^vector\.reduce\.(\w+)/, reduce],
  [/^vector\.reverse/, (call) => call.scalars(0).toReversed()],
  [/^stepvector/, ({ type }) => scalarsOf(type).map((scalar, i) => [bitsOf(scalar) > 32 ? int64(i) : int32(i)])],
  [/^is\.fpclass/, isInClass],
  [/^load\.relative/, loadRelative],
  [/^x86\.sse2\.pause$/, ({ code }) => sleep(code, int32(0))],
  [/^x86\.sse2?\.[lsm]fence$/, ({ code }) => fence(code, 'system')],
  [/^x86\.rdtsc$/, ({ code }) => clock(code)],
  [/^eh\.typeid\.for/, (call) => selectorOf(call.context, call.value(0))],
  [/^ptrmask/, maskPointer],
  [
    /^fpto([su])i\.sat/,
    (call, sign) => call.map(([value]) => convertToInteger(call.floats(), value, sign === 's', bitsOf(call.type))),
  ],
];

/** How the runtime of exceptions starts a throw. */
export const UNWIND: Rule = [
  /^unwind$/,
  ({ context }) => {
    context.status = int32(1);
    return undefined;
  },
];

const OCKL_REGISTERS = new Map(
  Object.entries({ local_id: 'tid', group_id: 'ctaid', local_size: 'ntid', num_groups: 'nctaid' }),
);

/** What C's library and AMD's device library do without the host. */
export const C_LIBRARY: readonly Rule[] = [
  [/^mem(?:cpy|move)$/, copyMemory],
  [/^memset$/, fillMemory],
  [/^l{0,2}abs$/, (call) => call.code.apply(`abs.s${call.operand(0).width}`, call.operand(0))],
  [/^__assert_?fail$/, (call) => trap(call.code, 'assertion failed', call.context.pointer(call.value(0), 'generic'))],
  // The driver has clang check divisors, so that the optimiser cannot fold a division by zero away.
  [/^__ubsan_handle_divrem_overflow/, ({ code }) => trap(code, DIVISION_BY_ZERO)],
  [/^__nvvm_reflect$/, () => int32(0)],
  [
    /^__ockl_get_(local_id|group_id|local_size|num_groups)$/,
    (call, name) =>
      alongAxis(call.code, call.operand(0), name.endsWith('id') ? 0 : 1, (axis) =>
        special(call.code, `${OCKL_REGISTERS.get(name)}.${axis}`),
      ),
  ],
];
