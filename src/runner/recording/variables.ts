import { definedBy } from '../../isa/analysis/liveness.ts';
import { OPCODES, type ValueType } from '../../isa/opcodes.ts';
import { isRegister, type Operand, type Register } from '../../isa/operands.ts';
import { displayName } from '../../isa/program.ts';
import type { Routine, Row } from '../../sim/index.ts';
import { hasLane, type Mask } from '../../support/masks.ts';
import { inlineChain, type SourceLocation } from '../../support/source.ts';
import type { Toolchain } from '../prepare.ts';
import type { RecordedVariable } from './recording.ts';

type Notation = 'signed' | 'unsigned' | 'float' | 'mask';

/** One name in one function. A compiler may spread it over many registers. */
export interface SourceVariable {
  readonly about: RecordedVariable;
  readonly words: number;
  readonly notation: Notation;
}

export interface NamedRegister {
  readonly register: Register;
  readonly variable: SourceVariable;
}

/** What a variable holds in each lane. It never changes. */
export interface Holding {
  readonly variable: SourceVariable;
  readonly assigned: Mask;
  readonly words: readonly number[];
}

/** The registers of a routine that have names in the source. */
export class VariableNames {
  readonly parameters: readonly NamedRegister[];
  /** By the pc that assigns them. */
  readonly assigned: readonly (readonly NamedRegister[])[];

  constructor(routine: Routine, source: Toolchain['source']) {
    const { fn, code } = routine;
    const notations = notationsOf(routine);
    const variables = new Map<string, SourceVariable>();
    const files = new Map<string, string[] | undefined>();
    const linesOf = (file: string): string[] | undefined => {
      if (!files.has(file)) files.set(file, source(file)?.split(/\r\n?|\n/));
      return files.get(file);
    };
    const named = (register: Register, location: SourceLocation): NamedRegister[] => {
      const name = fn.registerNames.get(register.id);
      if (name === undefined) return [];
      const library = !isUsers(name, location, linesOf);
      const notation = notations.get(register.id) ?? 'signed';
      const key = `${library} ${register.width} ${notation === 'float'} ${name}`;
      const about = { name, function: displayName(fn), library };
      const variable = variables.get(key) ?? { about, words: register.width / 32, notation };
      variables.set(key, variable);
      return [{ register, variable }];
    };
    // A kernel's pointers are the same in every lane, and their bits say nothing.
    const isPointer = (index: number): boolean => /pointer|aggregate/.test(fn.kernel?.parameters[index].type ?? '');
    this.parameters = fn.parameters.flatMap((register, i) => (isPointer(i) ? [] : named(register, fn.location)));
    this.assigned = code.map((instruction) =>
      definedBy(instruction).flatMap((register) => named(register, instruction.location)),
    );
  }
}

/**
 * Inlining blurs whose a variable is: the user's line computes a library function's parameters, and a library's line
 * computes what the user assigns. So the user's text decides, if it can be had.
 */
function isUsers(name: string, location: SourceLocation, linesOf: (file: string) => string[] | undefined): boolean {
  const own = inlineChain(location).find(({ library }) => !library);
  const lines = own && linesOf(own.file);
  const word = /^\w+/.exec(name)?.[0];
  if (!own || !lines || !word) return !location.library;
  if (location.library) return new RegExp(`\\b${word}\\s*(:[^=]+)?[-+*|&^]?=(?!=)`).test(lines[own.line - 1] ?? '');
  const mention = new RegExp(`\\b${word}\\b`);
  return lines.some((line) => mention.test(line));
}

/** Registers have no types, so each is read as the instructions that make and use it do. */
function notationsOf({ code }: Routine): Map<number, Notation> {
  const notations = new Map<number, Notation>();
  const note = (operand: Operand | undefined, notation: Notation | undefined): void => {
    if (notation && isRegister(operand) && !notations.has(operand.id)) notations.set(operand.id, notation);
  };
  const byType = (type: ValueType): Notation | undefined =>
    type[0] === 'f' ? 'float' : type[0] === 'u' ? 'unsigned' : type[0] === 's' ? 'signed' : undefined;
  const copies: [Register, Register][] = [];
  for (const instruction of code) {
    if (instruction.kind === 'activemask') note(instruction.dest, 'mask');
    if (instruction.kind === 'lanes') {
      note(instruction.mask, 'mask');
      if (instruction.operation === 'ballot' || instruction.operation.startsWith('match'))
        note(instruction.dest, 'mask');
      else if (
        instruction.dest &&
        isRegister(instruction.args[0]) &&
        /^(shuffle|broadcast)/.test(instruction.operation)
      ) {
        copies.push([instruction.dest, instruction.args[0]]);
      }
    }
    if (instruction.kind !== 'compute') continue;
    const { result, operands } = OPCODES[instruction.opcode];
    if (instruction.opcode.startsWith('mov.') && isRegister(instruction.args[0]))
      copies.push([instruction.dest, instruction.args[0]]);
    note(instruction.dest, byType(result));
    for (const [i, operand] of instruction.args.entries()) note(operand, byType(operands[i]));
  }
  for (const [copy, original] of [...copies, ...copies.toReversed()]) {
    note(copy, notations.get(original.id));
    note(original, notations.get(copy.id));
  }
  return notations;
}

/** @param mask the same as `lanes`. */
export function assign(
  variable: SourceVariable,
  old: Holding | undefined,
  row: Row,
  lanes: readonly number[],
  mask: Mask,
): Holding {
  const words = old ? old.words.slice() : [];
  for (const lane of lanes) {
    // As signed integers, they stay unboxed.
    words[lane * variable.words] = row.low(lane) | 0;
    if (variable.words === 2) words[lane * 2 + 1] = row.high(lane) | 0;
  }
  return { variable, assigned: old ? old.assigned | mask : mask, words };
}

/** By lane, and empty where it was never assigned. If all are equal, there is just one. */
export function formatHolding({ variable, assigned, words }: Holding, laneCount: number): string[] {
  const values = Array.from({ length: laneCount }, (_, lane) =>
    hasLane(assigned, lane)
      ? formatValue(Int32Array.from(words.slice(lane * variable.words, (lane + 1) * variable.words)), variable.notation)
      : '',
  );
  return values.every((value) => value === values[0]) ? [values[0]] : values;
}

function formatValue({ buffer, length }: Int32Array, notation: Notation): string {
  if (notation === 'float') {
    return String(length === 1 ? Number(new Float32Array(buffer)[0].toPrecision(7)) : new Float64Array(buffer)[0]);
  }
  const bits = length === 1 ? BigInt(new Uint32Array(buffer)[0]) : new BigUint64Array(buffer)[0];
  const value = notation === 'signed' ? BigInt.asIntN(32 * length, bits) : bits;
  // Numbers this large are mostly addresses and masks.
  return notation === 'mask' || value >= 2n ** 32n || value < -(2n ** 32n) ? `0x${bits.toString(16)}` : String(value);
}
