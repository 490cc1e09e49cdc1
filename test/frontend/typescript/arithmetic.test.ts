import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from './support.ts';

const TYPES = ['i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'i64', 'u64'];
const bitsOf = (type) => Number(type.slice(1));
const wrap = (type, value) => (type[0] === 'i' ? BigInt.asIntN : BigInt.asUintN)(bitsOf(type), value);
const promote = (type) => (bitsOf(type) < 32 ? 'i32' : type);

const BINARY = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};
const COMPARISONS = { '<': (a, b) => a < b, '>=': (a, b) => a >= b, '===': (a, b) => a === b };

/** What C gives, as [type, value]. */
function reference(operator, [leftType, left], [rightType, right]) {
  if (operator.startsWith('<<') || operator.startsWith('>>')) {
    const type = operator === '>>>' ? `u${bitsOf(promote(leftType))}` : promote(leftType);
    const count = BigInt.asUintN(32, right) % BigInt(bitsOf(type));
    return [type, wrap(type, operator === '<<' ? left << count : wrap(type, left) >> count)];
  }
  const type = TYPES[Math.max(TYPES.indexOf(promote(leftType)), TYPES.indexOf(promote(rightType)))];
  const [a, b] = [wrap(type, left), wrap(type, right)];
  return [type, operator in BINARY ? wrap(type, BINARY[operator](a, b)) : BigInt(COMPARISONS[operator](a, b))];
}

const edges = [7n, 8n, 15n, 16n, 31n, 32n, 63n].flatMap((bit) => [(1n << bit) - 1n, 1n << bit]);
const operand = fc
  .tuple(
    fc.constantFrom(...TYPES),
    fc.oneof(fc.constantFrom(0n, 1n, -1n, ...edges), fc.bigInt(-(2n ** 63n), 2n ** 63n)),
  )
  .map(([type, value]) => [type, wrap(type, value)]);
const operator = fc.constantFrom(...Object.keys(BINARY), ...Object.keys(COMPARISONS), '<<', '>>', '>>>');
const operation = fc
  .tuple(operator, operand, operand)
  .filter(([op, , [, right]]) => right !== 0n || !'/%'.includes(op));

test('integer operators follow C, whether they are folded or run', () => {
  const property = fc.property(fc.array(operation, { minLength: 20, maxLength: 20 }), (operations) => {
    const lines = operations.map(([op, [leftType, left], [rightType, right]], i) => {
      const [a, b] = [`${leftType}(${left})`, `${rightType}(${right})`];
      return `{ let a = ${a}; let b = ${b}; wide[${2 * i}] = i64(a ${op} b); wide[${2 * i + 1}] = i64(${a} ${op} ${b}); }`;
    });
    const words = run(`const wide = cast<Global<i64>>(out); ${lines.join('\n')}`, 4 * operations.length);
    const expected = operations.map((one) => wrap('i64', reference(...one)[1]));
    expect([...new BigInt64Array(Int32Array.from(words).buffer)]).toEqual(expected.flatMap((value) => [value, value]));
  });
  fc.assert(property, { numRuns: 20 });
});
