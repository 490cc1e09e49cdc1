import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { argumentOffsets, parseFormat } from '../../src/libc/io/conversions.ts';
import { render, stringArguments } from '../../src/libc/io/format.ts';
import { runKernel } from '../rpc/support.ts';
import { runText } from '../support/scenarios.ts';

/** A format, its arguments as `type:value`, and what glibc 2.36's `snprintf` made of them on x86-64. */
const GLIBC = JSON.parse(readFileSync(new URL('../cases/printf/glibc.json', import.meta.url), 'utf8'));

const bytes = (text) => new TextEncoder().encode(text);
const split = (argument) => [argument.slice(0, 3), argument.slice(4)];

/** A string's address is its place in the list, from 1. */
function bitsOf(argument, index) {
  const [type, value] = split(argument);
  if (type === 'str') return BigInt(index + 1);
  if (type === 'f64')
    return value === 'NaN' ? 0x7ff8n << 48n : new BigUint64Array(Float64Array.of(Number(value)).buffer)[0];
  return BigInt.asUintN(type === 'i32' ? 32 : 64, BigInt(value));
}

function print(text, args = []) {
  const format = parseFormat(bytes(text));
  const values = args.map(bitsOf);
  const strings = stringArguments(format, values).map(({ address }) => bytes(split(args[Number(address) - 1])[1]));
  const output = render(format, values, strings);
  return output && new TextDecoder().decode(output);
}

test('formatting agrees with glibc', () => {
  expect(GLIBC.length).toBeGreaterThan(400);
  expect(GLIBC.map(([format, args]) => [format, args, print(format, args)])).toEqual(GLIBC);
});

test.each(['h100', 'mi250'])('the same cases hold from a kernel on %s', async (device) => {
  const literal = (argument) => {
    const [type, value] = split(argument);
    if (type === 'str') return JSON.stringify(value);
    return type === 'f64' ? `f64(${value})` : `${type}(${value})`;
  };
  const cases = GLIBC.slice(0, 33).filter(([, args]) => !/NaN|Infinity/.test(args));
  const calls = cases.map(([format, args]) => `printf(${[JSON.stringify(`${format}\n`), ...args.map(literal)]});`);
  const { verdict, stdout } = await runKernel(calls.join('\n'), { device });
  expect([verdict, stdout]).toEqual(['ok', cases.map(([, , output]) => `${output}\n`).join('')]);
});

test.each([
  ['amdgcn-amd-amdhsa', 'amdgpu_kernel', 'h100'],
  ['nvptx64-nvidia-cuda', 'ptx_kernel', 'mi250'],
])('IR for %s keeps its layout of arguments on a device of the other kind', async (triple, convention, device) => {
  const module = String.raw`target triple = "${triple}"
    @format = addrspace(1) constant [6 x i8] c"%d %g\00"
    declare i32 @printf(ptr, ...)
    define ${convention} void @k() {
      %n = call i32 (ptr, ...) @printf(ptr addrspacecast (ptr addrspace(1) @format to ptr), i32 1, double 2.5)
      ret void
    }`;
  const scenario = '{ program: k.ll, launch: { kernel: k, grid: 1, block: 1 } }';
  expect((await runText(scenario, { 'k.ll': module }, { device, host: 'simulated' })).stdout).toBe('1 2.5');
});

test('NVPTX aligns arguments and AMDGPU packs them', () => {
  const format = parseFormat(bytes('%hhd %f %*c %s %n%%'));
  expect(argumentOffsets(format, false)).toEqual([0, 8, 16, 20, 24, 32, 40]);
  expect(argumentOffsets(format, true)).toEqual([0, 4, 12, 16, 20, 28, 36]);
});

test("OpenCL's vectors are printed element by element", () => {
  expect(print('%v3hhd %2v2hlx', ['i32:1', 'i32:254', 'i32:3', 'i32:0', 'i32:10', 'i32:255'])).toBe('1,-2,3  a,ff');
});

test('%n takes its argument and writes nothing, and a vast field fails', () => {
  expect(print('a%nb%d', ['i64:8', 'i32:3'])).toBe('ab3');
  expect(print('%2000000000d', ['i32:1'])).toBeUndefined();
  expect(print('%.1500f', ['f64:0.5'])).toBe('0.5'.padEnd(1502, '0'));
});
