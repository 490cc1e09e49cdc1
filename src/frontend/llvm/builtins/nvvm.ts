import { ATOMIC_OPERATIONS, type Scope } from '../../../isa/instructions.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';
import type { Scalar } from '../layout.ts';
import { atomic } from '../lower/atomics.ts';
import { regroup } from '../lower/casts.ts';
import { constantOf, type Emitter } from '../lower/emitter.ts';
import { Floats, HALF } from '../lower/floats.ts';
import { load } from '../lower/memory.ts';
import { unsupported } from '../unsupported.ts';
import { multiply24, multiplyHigh, permuteBytes } from './bits.ts';
import type { Call, Result, Rule } from './call.ts';
import { convertNumber, halves, roundedArithmetic, sumOfDifference } from './libdevice.ts';
import { formula } from './math.ts';
import { barrier, clock, exit, fence, laneMask, lanes, reductionMode, sleep, special } from './threads.ts';

const ptxScope = (name: string): Scope =>
  name === 'cta' || name === 'cluster' ? 'block' : name === 'sys' ? 'system' : 'device';

function readRegister(code: Emitter, name: string): Operand {
  if (/^(clock|clock64|globaltimer([._]lo)?)$/.test(name)) return clock(code);
  if (name.startsWith('lanemask')) return laneMask(code, name.slice(-2));
  return special(code, name === 'dynamic_smem_size' ? 'dynamicshared' : name);
}

const SHUFFLES = new Map(Object.entries({ idx: 'index', bfly: 'xor' }));

/** `control` packs a clamp and a segment mask. Where it only stands for a width, the ISA's own shuffle does the work. */
function shuffle(call: Call, sync: string, mode: string, withPredicate: string): Result {
  const { code } = call;
  const args = call.operands();
  const mask = sync ? args.shift() : undefined;
  const [value, distance, control] = args;
  const packed = Number(constantOf(control) ?? -1);
  const width = 32 - (packed >> 8);
  const isWidth =
    width > 0 && width <= 32 && (width & (width - 1)) === 0 && (packed & 0xff) === (mode === 'up' ? 0 : 31);
  const field = (bits: Operand): Operand => code.apply('and.i32', bits, int32(31));
  if (isWidth && !withPredicate) {
    return lanes(code, `shuffle.${SHUFFLES.get(mode) ?? mode}`, mask, value, field(distance), int32(width));
  }
  const lane = special(code, 'laneid');
  const segment = field(code.apply('shr.u32', control, int32(8)));
  const inSegment = (bits: Operand): Operand =>
    code.apply(
      'or.i32',
      code.apply('and.i32', lane, segment),
      code.apply('and.i32', field(bits), code.apply('xor.i32', segment, int32(-1))),
    );
  const step = mode === 'up' ? 'sub' : mode === 'down' ? 'add' : 'xor';
  const source = mode === 'idx' ? inSegment(distance) : code.apply(`${step}.i32`, lane, field(distance));
  const valid = code.apply(mode === 'up' ? 'ge.s32' : 'le.s32', source, inSegment(control));
  const result = lanes(code, 'shuffle.index', mask, value, code.select(valid, source, lane), int32(32));
  return withPredicate ? [[result], [valid]] : result;
}

function vote(call: Call, name: string, sync: string): Operand {
  return lanes(call.code, name === 'uni' ? 'uniform' : name, sync ? call.operand(0) : undefined, call.operand(-1));
}

function matchAll(call: Call): Scalar[] {
  const { code } = call;
  const members = lanes(code, 'match.all', call.operand(0), call.operand(1));
  return [[code.toWidth(members, 32)], [code.apply('ne.i64', members, int64(0))]];
}

function blockBarrier(call: Call, kind: string, aligned: string, counted: string): Result {
  const [id, threads] = [call.operand(0), counted === 'count' ? call.operand(1) : undefined];
  const options = { id, threads, aligned: aligned !== '' };
  if (kind === 'sync' || kind === 'arrive') return barrier(call.code, kind, options);
  return barrier(call.code, reductionMode(kind.slice('red.'.length)), { ...options, predicate: call.operand(-1) });
}

function scopedAtomic(call: Call, name: string, kind: string, scope: string): Operand {
  const spelled =
    kind === 'f' ? `f${name}` : name === 'exch' ? 'exchange' : /^m(in|ax)$/.test(name) ? `s${name}` : name;
  const operation = ATOMIC_OPERATIONS.find((known) => known === spelled) ?? unsupported(`the atomic operation ${name}`);
  const args = call.args.slice(1).map((value) => call.context.operand(value));
  return atomic(call.context, operation, call.address(0), call.type, args, {
    ordering: 'relaxed',
    scope: ptxScope(scope),
  });
}

/** Under `.ftz`, subnormal floats count as zero on the way in and on the way out. */
function flushing(call: Call, ftz: string, compute: (floats: Floats, args: Operand[]) => Operand): Operand {
  const floats = call.floats();
  const flush = (x: Operand): Operand =>
    ftz && floats.bits === 32
      ? floats.choose(floats.test('olt', floats.op('abs', x), 2 ** -126), floats.op('copysign', 0, x), x)
      : x;
  return flush(compute(floats, call.operands().map(flush)));
}

const FUNCTIONS = new Map(Object.entries({ ex2: 'exp2', lg2: 'log2', div: 'divide', round: 'rint' }));

export const NVVM: readonly Rule[] = [
  [/^read\.ptx\.sreg\.(.+)$/, ({ code }, name) => readRegister(code, name)],
  [/^barrier0$/, ({ code }) => barrier(code)],
  [
    /^barrier0\.(popc|and|or)$/,
    (call, name) => barrier(call.code, reductionMode(name), { predicate: call.operand(0) }),
  ],
  [/^(?:barrier\.n|bar\.sync)$/, (call) => blockBarrier(call, 'sync', 'aligned', 'all')],
  [/^barrier$/, (call) => blockBarrier(call, 'sync', 'aligned', 'count')],
  [/^barrier\.sync(\.cnt)?$/, (call, counted) => blockBarrier(call, 'sync', '', counted ? 'count' : 'all')],
  [/^barrier\.cta\.(sync|arrive|red\.\w+)(\.aligned)?\.(all|count)$/, blockBarrier],
  [/^bar\.warp\.sync$/, (call) => lanes(call.code, 'sync', call.operand(0))],
  [/^(?:membar|fence\.sc)\.(cta|gl|sys|cluster)$/, ({ code }, scope) => fence(code, ptxScope(scope))],
  [/^activemask$/, ({ code }) => code.activeMask()],
  [/^vote\.(all|any|uni|ballot)(\.sync)?$/, vote],
  [/^shfl(\.sync)?\.(idx|up|down|bfly)\.[if]32(p?)$/, shuffle],
  [/^match\.any\.sync\./, (call) => lanes(call.code, 'match.any', call.operand(0), call.operand(1))],
  [/^match\.all\.sync\./, matchAll],
  [
    /^redux\.sync\.(add|and|or|xor|u?min|u?max)$/,
    (call, name) =>
      lanes(call.code, `reduce.${name.startsWith('m') ? 's' : ''}${name}`, call.operand(1), call.operand(0)),
  ],
  [/^nanosleep$/, (call) => sleep(call.code, call.operand(0))],
  [/^exit$/, ({ code }) => exit(code)],
  [/^reflect$/, () => int32(0)],
  [
    /^isspacep\.(shared|global|local)$/,
    (call, space) => call.code.apply(`is.${space === 'local' ? 'private' : space}`, call.operand(0)),
  ],
  [/^ld[gu]\.global\./, (call) => load(call.context, call.address(0), call.type, { align: call.constant(1) })],
  [/^atomic\.load\.(inc|dec)\.32/, (call, name) => scopedAtomic(call, name, 'i', 'gpu')],
  [/^atomic\.(\w+)\.gen\.([if])\.(cta|sys)\./, scopedAtomic],
  [
    /^(add|mul|div|fma|sqrt|rcp)\.(r[nzmp])(\.ftz)?\.[fd]$/,
    (call, name, mode, ftz) => flushing(call, ftz, (floats, args) => roundedArithmetic(floats, name, mode, args)),
  ],
  [
    /^(ex2|lg2|sin|cos|tanh|rsqrt|sqrt|rcp|div|fmin|fmax|fabs|floor|ceil|trunc|round|saturate)(?:\.approx|\.full)?(\.ftz)?(?:\.(?:[fd]|f32|f64))?$/,
    (call, name, ftz) => flushing(call, ftz, (floats, args) => formula(FUNCTIONS.get(name) ?? name)(floats, ...args)),
  ],
  [
    /^(u?)(?:i|ll|f|d)2(u?)(?:i|ll|f|d)\.(r[nzmp])$/,
    (call, from, to, mode) => convertNumber(call, from + to !== '', mode),
  ],
  [/^f2h\.rn$/, (call) => new Floats(call.code, HALF).round(call.operand(0))],
  [/^d2i\.(lo|hi)$/, (call, half) => [halves(call)[half === 'lo' ? 0 : 1]]],
  [/^lohi\.i2d$/, (call) => regroup(call.code, [[call.operand(0)], [call.operand(1)]], 32, 64)],
  [/^bitcast\./, (call) => call.operand(0)],
  [/^mulhi\.(u?)/, (call, sign) => call.map((a, b) => multiplyHigh(call.integers(), !sign, a, b))],
  [/^mul24\.(u?)/, (call, sign) => multiply24(call.code, !sign, call.operand(0), call.operand(1))],
  [/^sad\.(u?)/, (call, sign) => sumOfDifference(call, !sign)],
  [/^prmt$/, (call) => permuteBytes(call.code, call.operand(0), call.operand(1), call.operand(2))],
];
