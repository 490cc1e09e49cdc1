import { InputError } from '../support/errors.ts';
import type { SourceLocation } from '../support/source.ts';
import {
  type Addressed,
  addressWidth,
  type BodyInstruction,
  type InstructionOf,
  LANE_OPERATIONS,
  successorsOf,
  type Terminator,
  VALUE,
} from './instructions.ts';
import { formProblem, operandWidths, ROW_REGISTERS, resultWidths } from './matrix.ts';
import { OPCODES, widthOf } from './opcodes.ts';
import type { Operand, Width } from './operands.ts';
import { signatureOf } from './pipeline.ts';
import {
  type DeviceFunction,
  instructionsOf,
  isHostSymbol,
  type KernelParameter,
  type Program,
  type Variable,
} from './program.ts';

const MAX_VECTOR_ELEMENTS = 16;

interface Symbols {
  readonly functions: ReadonlyMap<string, DeviceFunction>;
  readonly variables: ReadonlyMap<string, Variable>;
}

/** Refuses a program that the simulator could not run. Symbols that it does not define are left to the linker. */
export function verify(program: Program): void {
  const symbols: Symbols = {
    functions: new Map(program.functions.map((fn) => [fn.name, fn])),
    variables: new Map(program.variables.map((variable) => [variable.name, variable])),
  };
  const names = new Set<string>();
  for (const { name, location } of [...program.variables, ...program.functions]) {
    demand(!names.has(name), `${name} is defined twice`, location);
    names.add(name);
  }
  for (const variable of program.variables) verifyVariable(variable);
  for (const fn of program.functions) verifyFunction(fn, symbols);
}

function demand(condition: boolean, message: string, location: SourceLocation): void {
  if (!condition) throw new InputError(message, location);
}

const isAlignment = (align: number): boolean => align > 0 && align <= 2 ** 30 && (align & (align - 1)) === 0;

function verifyVariable({ name, space, size, align, dynamic, data, relocations = [], location }: Variable): void {
  demand(isAlignment(align), `the alignment of ${name} is not a power of two`, location);
  demand(!dynamic || space === 'shared', `${name} is dynamic but not in shared memory`, location);
  demand(space !== 'shared' || !(data || relocations.length), `shared ${name} cannot have an initial value`, location);
  const end = relocations.reduce((end, { offset, size }) => Math.max(end, offset + size), data?.length ?? 0);
  demand(end <= size, `the initial value of ${name} is longer than its ${size} bytes`, location);
}

export function parameterWidth({ type, space = 'generic' }: KernelParameter): Width {
  if (type === 'pointer') return addressWidth(space);
  return type === 'aggregate' || type.endsWith('64') ? 64 : 32;
}

function verifyFunction(fn: DeviceFunction, symbols: Symbols): void {
  if (fn.kernel) {
    expectWidths('kernel parameters', fn.parameters, fn.kernel.parameters.map(parameterWidth), fn.location);
    demand(fn.results.length === 0, `kernel ${fn.name} cannot return a value`, fn.location);
  }
  for (const { name, align } of [...fn.locals, ...(fn.kernel?.parameters ?? [])]) {
    demand(isAlignment(align), `the alignment of ${name} is not a power of two`, fn.location);
  }
  for (const block of fn.blocks) {
    for (const instruction of instructionsOf(block)) verifyInstruction(instruction, fn, symbols);
    for (const target of successorsOf(block.terminator)) {
      demand(target in fn.blocks, `there is no block ${target}`, block.terminator.location);
    }
  }
}

function expectWidths(
  what: string,
  operands: readonly (Operand | undefined)[],
  widths: readonly (Width | undefined)[],
  location: SourceLocation,
): void {
  if (operands.length === widths.length && operands.every((operand, i) => operand?.width === widths[i])) return;
  const show = (list: readonly (Width | undefined)[]): string => list.filter(Boolean).join(', ');
  const actual = operands.map((operand) => operand?.width);
  throw new InputError(`${what}: expected bit widths (${show(widths)}) but found (${show(actual)})`, location);
}

function verifyAccess(access: Addressed & BodyInstruction, elements: readonly Operand[]): void {
  const { kind, space, size, offset, location } = access;
  demand((offset | 0) === offset, `the offset ${offset} does not fit 32 bits`, location);
  demand(elements.length > 0 && elements.length <= MAX_VECTOR_ELEMENTS, `${kind} has a bad element count`, location);
  const widths = elements.map((): Width => (size === 8 ? 64 : 32));
  expectWidths(`${kind}.${space}`, [access.address, ...elements], [addressWidth(space), ...widths], location);
  if ('align' in access) demand(isAlignment(access.align), 'the alignment is not a power of two', location);
}

function verifyLanes({ operation, dest, mask, args, location }: InstructionOf<'lanes'>): void {
  const { result, operands } = LANE_OPERATIONS[operation];
  const widths = [result, 64 as const, ...operands].map((width) => (width === VALUE ? (args[0]?.width ?? 32) : width));
  expectWidths(operation, [dest, mask, ...args], widths, location);
}

function verifyPipeline(instruction: InstructionOf<'mbarrier' | 'pipeline'>): void {
  const { operation, dests, args, location } = instruction;
  const { results, operands, isVariadic } = signatureOf(instruction);
  const rest = isVariadic ? args.slice(operands.length).map((): Width => 32) : [];
  expectWidths(`the results of ${operation}`, dests, results, location);
  expectWidths(operation, args, [...operands, ...rest], location);
  if (instruction.kind === 'mbarrier') {
    expectWidths(operation, [instruction.address], [32], location);
  } else if (instruction.reduction) {
    demand(/\.(store|send)$/.test(operation), `${operation} cannot reduce`, location);
    demand(operation === 'tensor.store' || 'element' in instruction, 'a reduction needs its element type', location);
  }
}

function verifyInstruction(instruction: BodyInstruction | Terminator, fn: DeviceFunction, symbols: Symbols): void {
  const { kind, location } = instruction;
  const expect = (operands: readonly (Operand | undefined)[], widths: readonly (Width | undefined)[]): void =>
    expectWidths(kind === 'compute' ? instruction.opcode : kind, operands, widths, location);
  switch (kind) {
    case 'compute': {
      const { result, operands } = OPCODES[instruction.opcode];
      expect([instruction.dest, ...instruction.args], [result, ...operands].map(widthOf));
      break;
    }
    case 'special':
      expect([instruction.dest], [32]);
      break;
    case 'symbol': {
      const variable = symbols.variables.get(instruction.name);
      if (variable) expect([instruction.dest], [addressWidth(variable.space)]);
      else if (symbols.functions.has(instruction.name)) expect([instruction.dest], [64]);
      break;
    }
    case 'local':
      demand(instruction.index in fn.locals, `there is no local ${instruction.index}`, location);
      expect([instruction.dest], [32]);
      break;
    case 'load':
      verifyAccess(instruction, instruction.dests);
      break;
    case 'store':
      verifyAccess(instruction, instruction.values);
      break;
    case 'atomic': {
      const { operation, args, size } = instruction;
      const count = operation === 'cas' ? 2 : 1;
      demand(args.length === count, `atomic ${operation} takes ${count} after its address`, location);
      demand(size >= 4 || !operation.startsWith('f'), `atomic ${operation} needs 32 or 64 bits`, location);
      verifyAccess(instruction, [instruction.dest, ...args]);
      break;
    }
    case 'copy': {
      const { address, source, length, space, sourceSpace } = instruction;
      expect([address, source, length], [addressWidth(space), addressWidth(sourceSpace), 64]);
      break;
    }
    case 'fill':
      expect([instruction.address, instruction.value, instruction.length], [addressWidth(instruction.space), 32, 64]);
      break;
    case 'activemask':
    case 'clock':
      expect([instruction.dest], [64]);
      break;
    case 'lanes':
      verifyLanes(instruction);
      break;
    case 'barrier': {
      const { mode, dest, id, threads, predicate } = instruction;
      const reduced = mode === 'sync' || mode === 'arrive' ? undefined : 32;
      expect([dest, id, threads, predicate], [reduced, 32, 32, reduced]);
      break;
    }
    case 'mbarrier':
    case 'pipeline':
      verifyPipeline(instruction);
      break;
    case 'regroup': {
      const { to, dests, args } = instruction;
      const [rows, fragments] = to === 'rows' ? [dests, args] : [args, dests];
      demand(fragments.length > 0 && fragments.length <= ROW_REGISTERS, 'regroup takes one to four matrices', location);
      expect([...rows, ...fragments], Array(ROW_REGISTERS + fragments.length).fill(32));
      break;
    }
    case 'mma': {
      const { form, dests, args } = instruction;
      const problem = formProblem(form);
      demand(!problem, `this mma ${problem}`, location);
      expect([...dests, ...args], [...resultWidths(form), ...Object.values(operandWidths(form)).flat()]);
      break;
    }
    case 'call':
      if (typeof instruction.callee === 'string') verifyDirectCall(instruction, instruction.callee, symbols);
      else expect([instruction.callee], [64]);
      if (instruction.status) expect([instruction.status], [32]);
      break;
    case 'sleep':
      expect([instruction.nanoseconds], [32]);
      break;
    case 'branch':
      expect([instruction.condition], [32]);
      break;
    case 'return':
      expect(instruction.values, instruction.throws ? [] : fn.results);
      break;
    case 'trap':
      for (const operand of [instruction.text, instruction.index]) if (operand) expect([operand], [64]);
      break;
    case 'fence':
    case 'native':
    case 'jump':
    case 'exit':
    case 'unsupported':
      break;
    default:
      // A kind that has no case above does not compile.
      kind satisfies never;
  }
}

function verifyDirectCall({ args, dests, location }: InstructionOf<'call'>, name: string, symbols: Symbols): void {
  demand(!symbols.variables.has(name), `${name} is a variable and cannot be called`, location);
  const callee = symbols.functions.get(name);
  // Old C on the host calls functions without a prototype. Too few arguments trap when the call is made.
  if (!callee || isHostSymbol(callee)) return;
  const parameters = callee.parameters.map(({ width }) => width);
  expectWidths(`the arguments of ${name}`, args, parameters, location);
  // A caller may ignore the results.
  if (dests.length > 0) expectWidths(`the results of ${name}`, dests, callee.results, location);
}
