import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FunctionBuilder } from '../../src/isa/builder.ts';
import {
  ATOMIC_OPERATIONS,
  addressWidth,
  BARRIER_MODES,
  LANE_OPERATIONS,
  ORDERINGS,
  SCOPES,
  SPACES,
  SPECIAL_REGISTERS,
} from '../../src/isa/instructions.ts';
import { OPCODES, widthOf } from '../../src/isa/opcodes.ts';
import { float32, float64, immediate, int32, int64 } from '../../src/isa/operands.ts';
import { LINKAGES, PARAMETER_TYPES, SCALAR_TYPES } from '../../src/isa/program.ts';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { printProgram } from '../../src/isa/text/print.ts';
import { parameterWidth } from '../../src/isa/verify.ts';
import { InputError } from '../../src/support/errors.ts';
import { mutationsOf } from '../support/mutate.ts';

const NAMES = ['x', 'a.1', '7', '', 'inf', 'in', 'size', 'a b', '"\\\n', 'é\u2028', '/a/k.cu', '/b/k.cu', 'k.cu'];
const EDGE_BITS = [0n, 1n, -1n, 1n << 31n, 1n << 63n, 0x7f800000n, 0xff800000n, 0x7fc00001n, 0x3dcccccdn];

/** A well-formed program with every kind of instruction and every optional field, and awkward names throughout. */
function randomProgram(generate) {
  const number = (max) => generate(fc.nat, max);
  const pick = (items) => items[number(items.length - 1)];
  const maybe = (make) => (number(1) ? make() : undefined);
  const some = (max, make) => Array.from({ length: number(max) }, (_, index) => make(index));
  const name = () => pick(NAMES);
  const align = () => 1 << number(4);
  const width = () => pick([32, 64]);
  const location = (depth = 2) => ({
    file: name(),
    line: number(99),
    column: maybe(() => number(9)),
    library: maybe(() => true),
    inlinedAt: depth ? maybe(() => location(depth - 1)) : undefined,
  });
  const identity = (unique) => ({ name: `${name()}_${unique}`, sourceName: maybe(name), linkage: pick(LINKAGES) });

  function variable(index) {
    const space = pick(['global', 'shared', 'constant']);
    const relocation = () => ({ offset: number(90), size: pick([4, 8]), symbol: name(), addend: number(20) - 10 });
    const contents =
      space === 'shared'
        ? { dynamic: maybe(() => true), scratch: maybe(() => true) }
        : {
            data: maybe(() => Uint8Array.from(some(70, () => number(255)))),
            relocations: maybe(() => [relocation(), ...some(2, relocation)]),
          };
    const element = maybe(() => pick(SCALAR_TYPES));
    return { ...identity(`v${index}`), space, size: 100, align: align(), element, ...contents, location: location() };
  }

  function deviceFunction(index) {
    const builder = new FunctionBuilder(location());
    const pool = { 32: [], 64: [] };
    const fresh = (bits) => builder.register(bits, maybe(name));
    const register = (bits) => {
      if (pool[bits].length === 0 || number(1)) pool[bits].push(fresh(bits));
      return pick(pool[bits]);
    };
    const literal = () => (number(1) ? pick(EDGE_BITS) : generate(fc.bigInt, 0n, 2n ** 64n));
    const operand = (bits) => (number(1) ? register(bits) : immediate(bits, literal()));
    const atomicity = () => ({ ordering: pick(ORDERINGS), scope: pick(SCOPES) });
    const address = (space) => operand(addressWidth(space));
    const invocation = () => ({ dests: some(2, () => register(width())), args: some(3, () => operand(width())) });
    const operation = () => {
      const [space, sourceSpace, size, value] = [pick(SPACES), pick(SPACES), pick([1, 2, 4, 8]), width()];
      const element = size === 8 ? 64 : 32;
      const access = () => ({ space, size, address: address(space), offset: number(20) - 10 });
      const transfer = () => ({ ...access(), align: align(), volatile: maybe(() => true), atomic: maybe(atomicity) });
      const elements = (make) => [make(element), ...some(3, () => make(element))];
      const makers = {
        compute: (opcode = pick(Object.keys(OPCODES))) => ({
          opcode,
          dest: register(widthOf(OPCODES[opcode].result)),
          args: OPCODES[opcode].operands.map((type) => operand(widthOf(type))),
        }),
        special: () => ({ dest: register(32), name: pick(SPECIAL_REGISTERS) }),
        symbol: () => ({ dest: register(value), name: name() }),
        local: () => ({ dest: register(32), index: builder.local({ name: name(), size: number(9), align: align() }) }),
        load: () => ({ ...transfer(), dests: elements(register) }),
        store: () => ({ ...transfer(), values: elements(operand) }),
        atomic: (operation = pick(ATOMIC_OPERATIONS)) => ({
          ...access(),
          size: operation.startsWith('f') ? element / 8 : size,
          operation,
          dest: register(element),
          args: operation === 'cas' ? [operand(element), operand(element)] : [operand(element)],
          atomic: atomicity(),
        }),
        copy: () => ({
          space,
          address: address(space),
          sourceSpace,
          source: address(sourceSpace),
          length: operand(64),
        }),
        fill: () => ({ space, address: address(space), value: operand(32), length: operand(64) }),
        fence: () => ({ atomic: atomicity() }),
        activemask: () => ({ dest: register(64) }),
        lanes: (operation = pick(Object.keys(LANE_OPERATIONS)), { result, operands } = LANE_OPERATIONS[operation]) => ({
          operation,
          dest: result === undefined ? undefined : register(result || value),
          mask: operand(64),
          args: operands.map((bits) => operand(bits || value)),
        }),
        barrier: (mode = pick(BARRIER_MODES)) => ({
          mode,
          aligned: pick([true, false]),
          ...pick([{}, { only: 'shared' }, mode === 'arrive' ? {} : { bare: true }]),
          id: operand(32),
          threads: operand(32),
          ...(['sync', 'arrive'].includes(mode) ? {} : { predicate: operand(32), dest: register(32) }),
        }),
        call: () => ({ callee: number(1) ? name() : operand(64), ...invocation() }),
        native: () => ({ name: name(), ...invocation() }),
        sleep: () => ({ nanoseconds: operand(32) }),
        clock: () => ({ dest: register(64) }),
      };
      const kind = number(2) ? pick(Object.keys(makers)) : 'compute';
      return { kind, ...makers[kind]() };
    };

    const kernel = maybe(() => ({
      maxThreads: maybe(() => number(1024)),
      parameters: some(3, () => ({
        name: name(),
        type: pick(PARAMETER_TYPES),
        size: align(),
        align: align(),
        space: maybe(() => pick(SPACES)),
        sourceType: maybe(name),
      })),
    }));
    const parameters = (kernel ? kernel.parameters.map(parameterWidth) : some(3, width)).map(fresh);
    const results = kernel ? [] : some(2, width);
    const last = some(3, () => builder.newBlock()).length;
    const transitions = [
      () => ({ kind: 'jump', target: number(last) }),
      () => ({ kind: 'branch', condition: operand(32), ifTrue: number(last), ifFalse: number(last) }),
      () => ({ kind: 'return', values: results.map(operand) }),
      () => ({ kind: 'exit' }),
      () => ({ kind: 'trap', message: name(), text: maybe(() => operand(64)) }),
      () => ({ kind: 'unsupported', message: name() }),
    ];
    for (builder.block = 0; builder.block <= last; builder.block++) {
      some(6, () => builder.emit(operation()));
      builder.location = location();
      builder.terminate(pick(transitions)());
    }
    some(2, () => fresh(32));
    return builder.finish({ ...identity(`f${index}`), kernel, parameters, results, location: location() });
  }

  return { variables: some(2, variable), functions: some(2, deviceFunction) };
}

const manual = readFileSync(new URL('../../docs/isa.md', import.meta.url), 'utf8');
const [, EXAMPLE] = /```simt\n(.*?)```/s.exec(manual);

const inKernel = (body) => `simt 1\nkernel k(%p: pointer) {\n${body}\nexit\n}\n`;
const firstOf = (body) => parseProgram(inKernel(body), 'k.simt').functions[0].blocks[0].instructions[0];

describe('the text form', () => {
  test('gives back the program that was printed', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.gen())), (generate) => {
        const program = randomProgram(generate);
        expect(parseProgram(printProgram(program), 'printed.simt')).toEqual(program);
      }),
      { numRuns: 200 },
    );
  });

  test("reads the manual's example, with its own lines as locations", () => {
    const { functions, variables } = parseProgram(EXAMPLE, 'example.simt');
    const kernel = functions.find(({ kernel }) => kernel);
    expect(kernel.kernel.parameters.map(({ name, size }) => [name, size])).toEqual([
      ['out', 8],
      ['count', 4],
    ]);
    expect([...kernel.registerNames.values()]).toContain('lane');
    const { location } = kernel.blocks[0].instructions[0];
    expect(EXAMPLE.split('\n')[location.line - 1].slice(location.column - 1)).toMatch(/^%lane = special/);
    expect(kernel.blocks[1].terminator).toMatchObject({ kind: 'jump', target: 2 });
    expect([...new Float32Array(variables[0].data.buffer)]).toEqual([0.5, -2]);
  });

  test.each([
    ['mov.b32 -1', int32(0xffffffff)],
    ['mov.b64 -0x10', int64(-16)],
    ['mov.b32 1.5', float32(1.5)],
    ['neg.f32 2', float32(2)],
    ['neg.f32 0x2', int32(2)],
    ['neg.f64 -1e-3', float64(-0.001)],
    ['neg.f64 -inf', float64(-Infinity)],
  ])('reads the literal in %s', (text, value) => {
    expect(firstOf(`%a = ${text}`).args).toEqual([value]);
  });

  test.each([
    ['%a = add.i33 1, 2', 6, 'unknown instruction add.i33'],
    ['%a = add.i32 %p, 2', 14, '%p is 64 bits wide, but 32 are needed here'],
    ['%a = add.i32 1.5, 2', 14, 'expected an integer but found 1.5'],
    ['%a = mov.b32 0x100000000', 14, '0x100000000 does not fit 32 bits'],
    ['%a = add.i32 1', 15, "expected ',' but found the end of the line"],
    ['%a = add.i32 %typo, 1', 14, '%typo is never assigned'],
    ['%a = fence acquire block', 1, 'fence has no result for this register'],
    ['%a = load.glob.b32 [%p]', 6, 'unknown instruction load.glob.b32'],
    ['%a = load.global.b32 [%p] align 3', 1, 'the alignment is not a power of two'],
    ['jump nowhere\nnext:', 6, 'there is no label nowhere'],
    ['trap "open', 6, 'cannot read "\\"open"'],
  ])('refuses %s', (body, column, message) => {
    expect(() => firstOf(body)).toThrow(
      expect.objectContaining({ message, location: { file: 'k.simt', line: 3, column } }),
    );
  });

  test('refuses a text without a version, or of another version', () => {
    expect(() => parseProgram('kernel k() {\n', 'k.simt')).toThrow("expected 'simt 1'");
    expect(() => parseProgram('simt 2\n', 'k.simt')).toThrow('version 2');
  });

  test('either refuses a mutated text by line, or reads a program that round-trips', () => {
    fc.assert(
      fc.property(mutationsOf(EXAMPLE), (text) => {
        let program: unknown;
        try {
          program = parseProgram(text, 'mutant.simt');
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.location.line).toBeGreaterThan(0);
          return;
        }
        expect(parseProgram(printProgram(program), 'printed.simt')).toEqual(program);
      }),
      { numRuns: 1500 },
    );
  });
});
