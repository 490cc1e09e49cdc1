/* Shorthand for scalar arithmetic on 32-bit integers. A number among the operands is a constant. */
import { access, type Code, i32, op, select } from '../wasm.ts';
import type { Mnemonic } from '../wasm-opcodes.ts';

const operand = (value: Code): Code => (typeof value === 'number' ? i32(value) : value);

const folding =
  (name: Mnemonic) =>
  (...operands: Code[]): Code =>
    operands.map(operand).reduce((a, b) => op(name, a, b));

export const int = {
  add: folding('i32.add'),
  sub: folding('i32.sub'),
  mul: folding('i32.mul'),
  div: folding('i32.div_s'),
  and: folding('i32.and'),
  or: folding('i32.or'),
  shl: folding('i32.shl'),
  shr: folding('i32.shr_u'),
  eq: folding('i32.eq'),
  ne: folding('i32.ne'),
  /** Signed. */
  less: folding('i32.lt_s'),
  /** Unsigned. */
  below: folding('i32.lt_u'),
  atLeast: folding('i32.ge_u'),
  not: (value: Code): Code => op('i32.eqz', value),
  /** These three evaluate their operands twice. */
  min: (a: Code, b: Code): Code => select(op('i32.lt_s', operand(a), operand(b)), operand(a), operand(b)),
  max: (a: Code, b: Code): Code => select(op('i32.gt_s', operand(a), operand(b)), operand(a), operand(b)),
  abs: (a: Code): Code => select(op('i32.lt_s', a, i32(0)), op('i32.sub', i32(0), a), a),
  choose: (condition: Code, ifTrue: Code, ifFalse: Code): Code => select(condition, operand(ifTrue), operand(ifFalse)),
  load: (offset: number, address: Code): Code => access('i32.load', offset, address),
  store: (offset: number, address: Code, value: Code): Code => access('i32.store', offset, address, operand(value)),
  /** The halves of a 64-bit integer. */
  low: (value: Code): Code => op('i32.wrap_i64', value),
  high: (value: Code): Code => op('i32.wrap_i64', op('i64.shr_u', value, op('i64.extend_i32_u', i32(32)))),
};
