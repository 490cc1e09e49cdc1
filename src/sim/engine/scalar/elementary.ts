import { OPCODES, type Opcode } from '../../../isa/opcodes.ts';
import { double, type Keep, mul } from '../vector/doubles.ts';
import { ESTIMATE_ERROR, ESTIMATORS } from '../vector/elementary.ts';
import { type Code, call, type ModuleBuilder, op, returnWith } from '../wasm.ts';

export const hasEstimator = (opcode: Opcode): boolean => opcode.endsWith('.f32') && opcode.split('.')[0] in ESTIMATORS;

/**
 * Defines a library function of floats that uses the warps' estimate, which is many times quicker than a call to JavaScript.
 * @param exact is the function of doubles, for when the estimate cannot settle the rounding.
 */
export function defineEstimated(module: ModuleBuilder, opcode: Opcode, exact: number): number {
  return module.define({ parameters: OPCODES[opcode].operands.map(() => 'f32'), result: 'f32' }, (scope) => {
    const code: Code[] = [];
    const keep: Keep = (value, type = 'v128') => {
      const local = scope.local(type);
      code.push(local.set(value));
      return local.get;
    };
    const doubles = scope.parameters.map(({ get }) => op('f64.promote_f32', get));
    const vectors = doubles.map((value) => keep(op('f64x2.splat', value)));
    const estimate = keep(ESTIMATORS[opcode.split('.')[0]](vectors, keep));
    const [below, above] = [-ESTIMATE_ERROR, ESTIMATE_ERROR].map((error) =>
      keep(op('f32.demote_f64', [op('f64x2.extract_lane', mul(estimate, double(1 + error))), 0]), 'f32'),
    );
    const fallBack = (): Code => returnWith(op('f32.demote_f64', call(exact, ...doubles)));
    return [code, scope.rarely(op('f32.ne', below, above), fallBack), below];
  });
}
