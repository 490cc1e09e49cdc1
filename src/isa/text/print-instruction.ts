import {
  type Addressed,
  type Atomicity,
  type BodyInstruction,
  definedRegisters,
  type InstructionOf,
  LANE_OPERATIONS,
  type Terminator,
  VALUE,
} from '../instructions.ts';
import { printForm } from '../matrix.ts';
import { OPCODES, type ValueType } from '../opcodes.ts';
import type { Operand } from '../operands.ts';
import type { DeviceFunction } from '../program.ts';
import { printLiteral } from './literals.ts';
import { isWord } from './tokens.ts';

export const printName = (name: string): string => (isWord(name) ? name : JSON.stringify(name));
export const printLabel = (block: number): string => `block${block}`;

export function printDisplacement(offset: number): string {
  return offset === 0 ? '' : ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
}

/** Joins the words that are present. */
export const words = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

const printAtomicity = ({ ordering, scope }: Atomicity): string => `${ordering} ${scope}`;

const flagsOf = <Item>(item: Item, names: readonly (keyof Item & string)[]): string[] =>
  names.filter((name) => item[name]);

export class InstructionPrinter {
  constructor(private readonly fn: DeviceFunction) {}

  operand(operand: Operand, type?: ValueType): string {
    if (operand.kind === 'immediate') return printLiteral(operand, type);
    const name = this.fn.registerNames.get(operand.id);
    return name === undefined ? `%${operand.id}` : `%${printName(name)}.${operand.id}`;
  }

  /** For a place that implies no width. */
  sized(operand: Operand): string {
    return this.operand(operand) + (operand.width === 64 ? ':64' : '');
  }

  instruction(instruction: BodyInstruction | Terminator): string {
    const implied = !['symbol', 'call', 'native'].includes(instruction.kind);
    const results = instruction.kind === 'call' ? instruction.dests : definedRegisters(instruction);
    const dests = results.map((dest) => (implied ? this.operand(dest) : this.sized(dest)));
    return words(dests.length > 0 && `${dests.join(', ')} =`, this.operation(instruction));
  }

  private operation(instruction: BodyInstruction | Terminator): string {
    const { kind } = instruction;
    switch (kind) {
      case 'compute': {
        const { operands } = OPCODES[instruction.opcode];
        const args = instruction.args.map((arg, i) => this.operand(arg, operands[i])).join(', ');
        return words(instruction.opcode, args, ...flagsOf(instruction, ['approximate', 'flushes', 'canonical']));
      }
      case 'special':
      case 'symbol':
        return `${kind} ${printName(instruction.name)}`;
      case 'local':
        return `local ${this.local(instruction.index)}`;
      case 'load':
      case 'store':
        return this.transfer(instruction);
      case 'atomic': {
        const { operation, args, atomic } = instruction;
        const values = args.map((arg) => this.operand(arg, operation.startsWith('f') ? `f${arg.width}` : undefined));
        return `atomic.${operation}.${this.address(instruction)}, ${values.join(', ')} ${words(printAtomicity(atomic), ...flagsOf(instruction, ['flushes']))}`;
      }
      case 'copy': {
        const { space, sourceSpace, address, source, length } = instruction;
        return words(`copy.${space}.${sourceSpace}`, this.list(address, source, length), instruction.async && 'async');
      }
      case 'fill':
        return `fill.${instruction.space} ${this.list(instruction.address, instruction.value, instruction.length)}`;
      case 'fence': {
        const { atomic, commits, maxPending } = instruction;
        const waits = maxPending !== undefined && `maxpending ${maxPending}`;
        return words(kind, printAtomicity(atomic), commits && 'commits', waits);
      }
      case 'lanes': {
        const { operation, mask, args } = instruction;
        const { operands } = LANE_OPERATIONS[operation];
        const printed = args.map((arg, i) => (operands[i] === VALUE ? this.sized(arg) : this.operand(arg)));
        return `lanes.${operation} ${[this.operand(mask), ...printed].join(', ')}`;
      }
      case 'barrier': {
        const { mode, id, threads, predicate, aligned, only, bare } = instruction;
        return words(
          `barrier.${mode}`,
          this.list(id, threads, predicate),
          aligned && 'aligned',
          only && `only ${only}`,
          bare && 'bare',
        );
      }
      case 'mbarrier': {
        const { operation, address, offset, args, relaxed } = instruction;
        const barrier = `[${this.operand(address)}${printDisplacement(offset)}]`;
        return words(
          `${kind}.${operation}`,
          args.length > 0 ? `${barrier}, ${this.list(...args)}` : barrier,
          relaxed && 'relaxed',
        );
      }
      case 'pipeline': {
        const { operation, args, reduction, element } = instruction;
        return words(
          `${kind}.${operation}`,
          this.list(...args),
          reduction && `reduce ${reduction}`,
          element && `element ${element}`,
        );
      }
      case 'regroup':
        return words(
          `${kind}.${instruction.to}`,
          this.list(...instruction.args),
          instruction.transposed && 'transposed',
        );
      case 'mma':
        return `${kind}.${printForm(instruction.form)} ${this.list(...instruction.args)}`;
      case 'call':
      case 'native': {
        const callee = kind === 'call' ? instruction.callee : instruction.name;
        const args = instruction.args.map((arg) => this.sized(arg)).join(', ');
        const status = kind === 'call' && instruction.status && `status ${this.operand(instruction.status)}`;
        return words(kind, `${typeof callee === 'string' ? printName(callee) : this.operand(callee)}(${args})`, status);
      }
      case 'sleep':
        return `sleep ${this.operand(instruction.nanoseconds)}`;
      case 'jump':
        return `jump ${printLabel(instruction.target)}`;
      case 'branch': {
        const { condition, ifTrue, ifFalse, rolled } = instruction;
        const operands = `${this.operand(condition)}, ${printLabel(ifTrue)}, ${printLabel(ifFalse)}`;
        return words(kind, operands, rolled && 'rolled');
      }
      case 'return':
        return instruction.throws ? 'throw' : words(kind, this.list(...instruction.values));
      case 'trap': {
        const { message, text, index } = instruction;
        const shown = `${JSON.stringify(message)}${text ? `, ${this.operand(text)}` : ''}`;
        return words(kind, shown, index && `index ${this.operand(index)}`);
      }
      case 'unsupported':
        return `unsupported ${JSON.stringify(instruction.message)}`;
      case 'activemask':
      case 'clock':
      case 'exit':
        return kind;
    }
  }

  private transfer(instruction: InstructionOf<'load' | 'store'>): string {
    const { kind, size, align, volatile, atomic } = instruction;
    return words(
      `${kind}.${this.address(instruction)}${kind === 'store' ? `, ${this.list(...instruction.values)}` : ''}`,
      align !== size && `align ${align}`,
      volatile && 'volatile',
      instruction.async && 'async',
      atomic && `atomic ${printAtomicity(atomic)}`,
    );
  }

  private address({ space, size, address, offset }: Addressed): string {
    return `${space}.b${8 * size} [${this.operand(address)}${printDisplacement(offset)}]`;
  }

  /** A name finds the first local that has it, so later ones go by index. */
  private local(index: number): string {
    const { name } = this.fn.locals[index];
    return this.fn.locals.findIndex((local) => local.name === name) === index ? printName(name) : String(index);
  }

  private list(...operands: (Operand | undefined)[]): string {
    return operands.flatMap((operand) => (operand ? this.operand(operand) : [])).join(', ');
  }
}
