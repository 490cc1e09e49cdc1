import { OPCODES, type Opcode } from '../../../isa/opcodes.ts';
import { floatToHalf, halfToFloat, type Words } from '../halves.ts';
import { mathOpcodeOf } from '../math/index.ts';
import { type Code, call, i32, op } from '../wasm.ts';
import { abs, add, demote, div, double, type Keep, mul, promote, sqrt } from './doubles.ts';
import { ESTIMATE_ERROR, ESTIMATORS } from './elementary.ts';
import { doubleFma, singleFma } from './fma.ts';
import {
  lowWords,
  type OpcodeLowering,
  perLane,
  perVector,
  reshape,
  signBit,
  simd,
  splat32,
  type VectorValue,
} from './lowering.ts';
import { hardwareFuses } from './relaxed.ts';

const callMath = perLane((scalars, emitter, opcode) => {
  const callee = mathOpcodeOf(opcode) as Opcode;
  if (callee === opcode) return call(emitter.mathFunction(callee), ...scalars);
  const { operands } = OPCODES[opcode];
  const widened = scalars.map((value, i) => (operands[i] === 'f32' ? op('f64.promote_f32', value) : value));
  return op('f32.demote_f64', call(emitter.mathFunction(callee), ...widened));
});

const fuseSingles: OpcodeLowering = (operands, { keep }) => ({
  vectors: demote(inDoubles(operands, (doubles) => singleFma(doubles, keep), keep)),
});

const fuseDoubles: OpcodeLowering = (operands, emitter, opcode) => {
  const halves = [0, 1].map((half) =>
    doubleFma(
      operands.map(({ vectors }) => vectors[half]),
      emitter.keep,
    ),
  );
  const usual = { vectors: halves.map(({ result }) => result) };
  return emitter.unless(lowWords(halves.map(({ extreme }) => extreme)), usual, () =>
    callMath(operands, emitter, opcode),
  );
};

const fuse =
  (shape: 'f32x4' | 'f64x2', emulation: OpcodeLowering): OpcodeLowering =>
  (...args) =>
    (hardwareFuses() ? simd(`${shape}.relaxed_madd`) : emulation)(...args);

/** A function of floats that is worked out in doubles and rounded once. */
const inDoubles = (operands: readonly VectorValue[], compute: (doubles: Code[]) => Code, keep: Keep): Code[] => {
  const doubles = operands.map(({ vectors }) => promote(vectors).map((vector) => keep(vector)));
  return [0, 1].map((half) => compute(doubles.map((vectors) => vectors[half])));
};

const estimate: OpcodeLowering = (operands, emitter, opcode) => {
  const { keep } = emitter;
  const estimator = ESTIMATORS[opcode.split('.')[0]];
  const estimates = inDoubles(operands, (doubles) => keep(estimator(doubles, keep)), keep);
  const [below, above] = [-ESTIMATE_ERROR, ESTIMATE_ERROR].map((error) =>
    keep(demote(estimates.map((value) => mul(value, double(1 + error))))[0]),
  );
  return emitter.unless(op('f32x4.ne', below, above), { vectors: [below] }, () => callMath(operands, emitter, opcode));
};

const reciprocalRoot = (x: Code): Code => div(double(1), sqrt(x));

/** Adding the last double below a half carries exactly those that are at least halfway. */
const roundAway = (x: Code): Code =>
  op('f64x2.trunc', add(x, op('v128.bitselect', x, double(0.5 - 2 ** -54), signBit('f64'))));

const ofSingle =
  (compute: (x: Code) => Code): OpcodeLowering =>
  (operands, { keep }) => ({ vectors: demote(inDoubles(operands, ([x]) => compute(x), keep)) });

const wordsIn = (keep: Keep): Words => ({
  constant: splat32,
  apply: (name, a, b) => keep(op(name === 'and' || name === 'or' ? `v128.${name}` : `i32x4.${name}`, a, b)),
  shift: (value, count) => keep(op(count > 0 ? 'i32x4.shl' : 'i32x4.shr_u', value, i32(Math.abs(count)))),
  addFloats: (a, b) => op('f32x4.add', a, b),
  ifBelow: (value, limit, then, otherwise) =>
    op('v128.bitselect', then, otherwise, op('i32x4.lt_s', value, splat32(limit))),
});

/** Doubles as floats that are rounded to odd, so that rounding them again gives what rounding once would. */
function demoteToOdd(doubles: readonly Code[], keep: Keep): Code {
  const nearest = keep(demote(doubles)[0]);
  const back = promote([nearest]).map((vector) => keep(vector));
  const overshot = lowWords(back.map((vector, i) => op('f64x2.gt', abs(vector), abs(doubles[i]))));
  const inexact = lowWords(back.map((vector, i) => op('f64x2.ne', vector, doubles[i])));
  return keep(op('v128.or', op('i32x4.add', nearest, overshot), op('i32x4.shr_u', inexact, i32(31))));
}

const IN_VECTORS: Partial<Record<Opcode, OpcodeLowering>> = {
  'fma.f32': fuse('f32x4', fuseSingles),
  'fma.f64': fuse('f64x2', fuseDoubles),
  ...Object.fromEntries(Object.keys(ESTIMATORS).map((name) => [`${name}.f32`, estimate])),
  'cvt.f32.f16': reshape(([halves], { keep }) => [halfToFloat(wordsIn(keep), halves)]),
  'cvt.f16.f32': reshape(([floats], { keep }) => [floatToHalf(wordsIn(keep), floats)]),
  'cvt.f16.f64': reshape((doubles, { keep }) => [floatToHalf(wordsIn(keep), demoteToOdd(doubles, keep))]),
  'rsqrt.f32': ofSingle(reciprocalRoot),
  'rsqrt.f64': perVector(reciprocalRoot),
  'round.f32': ofSingle(roundAway),
  'round.f64': perVector(roundAway),
};

/** For the opcodes of the maths library, which WebAssembly lacks. */
export const libraryLowering = (opcode: Opcode): OpcodeLowering | undefined =>
  IN_VECTORS[opcode] ?? (mathOpcodeOf(opcode) && callMath);
