/*
 * The exponential functions of floats, which fill the loops that check a kernel's results. One lane can look up a table,
 * as in Tang (1989), and so needs half the series that ../vector/elementary.ts does. As there, an estimate counts only
 * if it settles the rounding.
 */
import type { Opcode } from '../../../isa/opcodes.ts';
import type { Arena } from '../../memory/arena.ts';
import { factorial } from '../math/special.ts';
import { ESTIMATE_ERROR, ROUNDER, SIGNIFICAND_BITS, SMALLEST_TANH } from '../vector/elementary.ts';
import { access, type Code, type FunctionScope, f64, i32, i64, type Label, op, type WasmLocal } from '../wasm.ts';
import { HOST, POWER_BITS } from './control.ts';

const STEPS = 2 ** POWER_BITS;
/** Within these powers of two, all floats are normal. */
const EXPONENT_LIMIT = 126;
/** A double has this many more bits than a float. */
const EXTRA_BITS = 29;
const ERROR_IN_ULPS = ESTIMATE_ERROR * 2 ** (SIGNIFICAND_BITS + 1);

/** Each is made from e^x, 2^x or e^2x. */
const LOG2_OF_BASE: Partial<Record<Opcode, number>> = {
  'exp.f32': Math.LOG2E,
  'exp2.f32': 1,
  'tanh.f32': 2 * Math.LOG2E,
};

export const isExponential = (opcode: Opcode): boolean => opcode in LOG2_OF_BASE;

const add = (a: Code, b: Code): Code => op('f64.add', a, b);
const sub = (a: Code, b: Code): Code => op('f64.sub', a, b);
const mul = (a: Code, b: Code): Code => op('f64.mul', a, b);
const term = (n: number): Code => f64((Math.LN2 / STEPS) ** n / factorial(n));

/** Entry i is 2^(i / STEPS), less what i adds to its bits when the whole count of steps is shifted into the exponent. */
export function writePowers({ u64 }: Arena): void {
  const bits = new BigUint64Array(Float64Array.from({ length: STEPS }, (_, i) => 2 ** (i / STEPS)).buffer);
  for (const [i, power] of bits.entries())
    u64[HOST.powers / 8 + i] = power - (BigInt(i) << BigInt(SIGNIFICAND_BITS - POWER_BITS));
}

/** @param otherwise gives the result where the estimate does not. */
export function exponential(scope: FunctionScope, opcode: Opcode, x: Code, otherwise: Code): Code {
  const estimate = scope.local('f64');
  const result = scope.local('f32');
  const steps = mul(op('f64.promote_f32', x), f64(STEPS * (LOG2_OF_BASE[opcode] as number)));
  const tanh = (failed: Label): Code => [
    scope.brIfRarely(failed, op('f64.lt', op('f64.abs', op('f64.promote_f32', x)), f64(SMALLEST_TANH))),
    estimate.set(op('f64.div', sub(estimate.get, f64(1)), add(estimate.get, f64(1)))),
  ];
  return [
    scope.block((done) => [
      scope.block((failed) => [
        raise(scope, steps, estimate, failed),
        opcode === 'tanh.f32' ? tanh(failed) : [],
        scope.brIfRarely(failed, isNearHalfway(estimate.get)),
        result.set(op('f32.demote_f64', estimate.get)),
        scope.br(done),
      ]),
      result.set(otherwise),
    ]),
    result.get,
  ];
}

/** Sets `power` to 2^(steps / STEPS). */
function raise(scope: FunctionScope, steps: Code, power: WasmLocal, failed: Label): Code {
  const [rest, rounded, square] = [1, 2, 3].map(() => scope.local('f64'));
  const whole = op('i64.reinterpret', rounded.get);
  const entry = op('i32.shl', op('i32.and', op('i32.wrap_i64', whole), i32(STEPS - 1)), i32(3));
  const exponent = op('i64.shl', whole, i64(BigInt(SIGNIFICAND_BITS - POWER_BITS)));
  const scale = op('f64.reinterpret', op('i64.add', access('i64.load', HOST.powers, entry), exponent));
  const pair = (n: number): Code => add(term(n), mul(term(n + 1), rest.get));
  return [
    rest.set(steps),
    scope.brIfRarely(failed, op('i32.eqz', op('f64.lt', op('f64.abs', rest.get), f64(STEPS * EXPONENT_LIMIT)))),
    rounded.set(add(rest.get, f64(ROUNDER))),
    rest.set(sub(rest.get, sub(rounded.get, f64(ROUNDER)))),
    square.set(mul(rest.get, rest.get)),
    power.set(mul(scale, add(pair(0), mul(square.get, add(pair(2), mul(square.get, pair(4))))))),
  ];
}

/** Whether a double may be on the wrong side of the middle between two normal floats. */
function isNearHalfway(estimate: Code): Code {
  const moved = op(
    'i32.add',
    op('i32.wrap_i64', op('i64.reinterpret', estimate)),
    i32(2 ** (EXTRA_BITS - 1) + ERROR_IN_ULPS),
  );
  return op('i32.le_u', op('i32.and', moved, i32(2 ** EXTRA_BITS - 1)), i32(2 * ERROR_IN_ULPS));
}
