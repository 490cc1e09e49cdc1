import { expect, test } from 'vitest';
import { OPCODES, widthOf } from '../../src/isa/opcodes.ts';
import { float32, float64 } from '../../src/isa/operands.ts';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { HostThread } from '../../src/sim/process/host-thread.ts';
import { launch } from '../support/machine.ts';
import { decode, isNan } from './reference.ts';

const INTEGERS = [0n, 1n, -1n, -7n, 33n, 0x8080n, 2n ** 31n, 2n ** 63n, 0x7654321089abcdefn];
const REALS = [0, -0, 1, -2.5, 0.1, 2 ** 31, -(2 ** 64), Infinity, NaN];
/** More than enough rounds for the loop to be compiled. */
const ROWS = INTEGERS.length ** 2;

function edge(type, index) {
  if (type[0] === 'f') return (type === 'f32' ? float32 : float64)(REALS[index % REALS.length]).bits;
  return BigInt.asUintN(widthOf(type), INTEGERS[index % INTEGERS.length]);
}

/** A loop that applies each opcode to every pair of edges, twice, so that the second pass is all compiled. */
function programOf(opcodes) {
  const types = [...new Set(opcodes.flatMap((opcode) => OPCODES[opcode].operands))];
  const rowOf = (row) => types.flatMap((type) => [row, Math.floor(row / 9), row * 5 + 2].map((i) => edge(type, i)));
  const loads = types.flatMap((type, i) =>
    [0, 1, 2].map((j) => `%${type}_${j} = load.global.b${widthOf(type)} [%row + ${24 * i + 8 * j}]`),
  );
  const work = opcodes.map((opcode, i) => {
    const { result, operands } = OPCODES[opcode];
    return `%r${i} = ${opcode} ${operands.map((type, j) => `%${type}_${j}`).join(', ')}
      store.global.b${widthOf(result)} [%slot + ${8 * i}], %r${i}`;
  });
  const text = `simt 1
    global rows size ${24 * types.length * ROWS} align 8 {
      b64 ${Array.from({ length: ROWS }, (_, row) => rowOf(row))
        .flat()
        .join(', ')}
    }
    kernel k(%out: pointer, %flags: pointer) {
      %round = mov.b64 0
      jump again
    again:
      %index = rem.u64 %round, ${ROWS}
      %offset = mul.i64 %index, ${24 * types.length}
      %row = add.i64 %flags, %offset
      %offset = mul.i64 %index, ${8 * opcodes.length}
      %slot = add.i64 %out, %offset
      ${[...loads, ...work].join('\n')}
      %round = add.i64 %round, 1
      %more = lt.u64 %round, ${2 * ROWS}
      branch %more, again, done
    done:
      exit
    }`;
  return parseProgram(text, 'opcodes.simt');
}

test.each([
  ['exp', Math.exp],
  ['exp2', (x) => 2 ** x],
  ['tanh', Math.tanh],
])('%s of a float is rounded on the host as its double is', (name, exact) => {
  // Every 811th float from 2^-12 to 2^8, of each sign, which takes in the ends of each estimate's range.
  const [first, step, count] = [0x39800000, 811, 2 * 207_000];
  const text = `simt 1
    kernel k(%out: pointer, %flags: pointer) {
      %round = mov.b32 0
      jump again
    again:
      %x = shr.u32 %round, 1
      %x = mul.i32 %x, ${step}
      %x = add.i32 %x, ${first}
      %sign = shl.i32 %round, 31
      %x = or.i32 %x, %sign
      %y = ${name}.f32 %x
      store.global.b32 [%out], %y
      store.global.b32 [%flags], %x
      %out = add.i64 %out, 4
      %flags = add.i64 %flags, 4
      %round = add.i32 %round, 1
      %more = lt.u32 %round, ${count}
      branch %more, again, done
    done:
      exit
    }`;
  const drive = ({ process, buffers }) => {
    for (const buffer of buffers) process.memory.move(buffer, 'managed');
    new HostThread(process, {
      routine: process.image.routine('k'),
      args: buffers.map(({ address }) => address),
    }).spawn();
  };
  const { verdict, out, flags } = launch(parseProgram(text, 'exponential.simt'), { words: count, drive });
  expect(verdict).toBe('ok');
  const [results, operands] = [out, flags].map((words) => new Float32Array(Uint32Array.from(words).buffer));
  expect(operands.at(-1)).toBeLessThan(-256);
  expect([...operands.filter((x, i) => results[i] !== Math.fround(exact(x))).slice(0, 5)]).toEqual([]);
});

test('every opcode gives on the host what it gives in a warp', () => {
  const opcodes = Object.keys(OPCODES).filter((opcode) => !/^(cast|is)\./.test(opcode));
  const program = programOf(opcodes);
  const resultsOn = (side, observers = []) => {
    const drive = ({ process, enqueue, request, buffers }) => {
      process.memory.bytes(buffers[1]).set(program.variables[0].data);
      for (const buffer of buffers) process.memory.move(buffer, 'managed');
      const task = { routine: process.image.routine('k'), args: buffers.map(({ address }) => address) };
      if (side === 'host') new HostThread(process, task).spawn();
      else enqueue(request);
    };
    const { verdict, out } = launch(program, { block: 1, words: 2 * ROWS * opcodes.length, drive, observers });
    expect(verdict).toBe('ok');
    return Array.from(new BigUint64Array(Uint32Array.from(out).buffer), (bits, i) => {
      const opcode = opcodes[i % opcodes.length];
      const format = opcode.startsWith('cvt.f16') ? 'f16' : OPCODES[opcode].result;
      const shown = format[0] === 'f' && isNan(decode(bits, format)) ? 'NaN' : bits.toString(16);
      return `${opcode} of row ${Math.floor(i / opcodes.length)}: ${shown}`;
    });
  };
  const wanted = resultsOn('device');
  const interpreted = resultsOn('host', [{ watchesHost: true, basicBlockStart() {} }]);
  for (const results of [interpreted, resultsOn('host')]) {
    expect(results.filter((line, i) => line !== wanted[i]).slice(0, 5)).toEqual([]);
  }
});
