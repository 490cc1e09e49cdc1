import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import { LANE_SPECIALS, type Routine } from '../../sim/index.ts';
import { impliedInstructions } from './tensor.ts';

/** No access is wider than 2 ** 4 bytes. */
const MAX_ALIGN_BITS = 4;

/** The part of an opcode before its types: `add` for `add.i32`. */
export const verbOf = (opcode: string): string => opcode.slice(0, opcode.indexOf('.'));

/** Whether the instruction only gives its operand another name, which a register allocator does for nothing. */
export function isRenaming(instruction: Instruction): boolean {
  return instruction.kind === 'compute' && /^(mov|cast|cvt\.i(32|64))\.|^(neg|abs)\.f/.test(instruction.opcode);
}

/** What a back end can prove about a routine's registers, wherever they are read. */
export class RegisterFacts {
  /** By register, the pcs that assign it. */
  readonly definitions: number[][];
  /** Instructions that become no machine code. */
  readonly implied: ReadonlySet<Instruction>;
  private readonly alignBits: Uint8Array;
  private readonly varying: Uint8Array;
  private readonly fromMemory: Uint8Array;

  constructor(private readonly routine: Routine) {
    const { code, fn } = routine;
    this.definitions = Array.from({ length: fn.registerCount }, () => []);
    this.implied = impliedInstructions(code);
    this.alignBits = new Uint8Array(fn.registerCount).fill(MAX_ALIGN_BITS);
    this.varying = new Uint8Array(fn.registerCount);
    this.fromMemory = new Uint8Array(fn.registerCount);
    for (const { id } of fn.parameters) {
      this.alignBits[id] = 0;
      this.varying[id] = Number(!fn.kernel);
    }
    for (const [pc, instruction] of code.entries())
      for (const { id } of definedBy(instruction)) this.definitions[id].push(pc);
    while (code.filter((instruction) => this.learn(instruction)).length > 0);
  }

  soleDefinition({ id }: Register): Instruction | undefined {
    return this.definitions[id].length === 1 ? this.routine.code[this.definitions[id][0]] : undefined;
  }

  /** Whether it is a parameter of a kernel that is never assigned, and so stays in constant memory. */
  isArgument({ id }: Register): boolean {
    const { kernel, parameters } = this.routine.fn;
    return (
      kernel !== undefined && this.definitions[id].length === 0 && parameters.some((parameter) => parameter.id === id)
    );
  }

  /** A power of two that the operand is a multiple of. */
  alignment(operand: Operand): number {
    return 2 ** this.zeroBits(operand);
  }

  /** Whether it holds one value for the whole warp. */
  isUniform(operand: Operand): boolean {
    return operand.kind === 'immediate' || this.varying[operand.id] === 0;
  }

  /** Whether it may be a result that memory has yet to deliver. */
  mayBePending({ id }: Register): boolean {
    return this.fromMemory[id] === 1;
  }

  /** Says whether anything changed. */
  private learn(instruction: Instruction): boolean {
    const defined = definedBy(instruction);
    if (defined.length === 0) return false;
    const used = usedBy(instruction);
    const alignBits = this.resultZeroBits(instruction);
    const varying = Number(variesByItself(instruction) || used.some(({ id }) => this.varying[id]));
    const loaded = /^(load|atomic|lanes|mbarrier)$/.test(instruction.kind);
    const passesOn = isRenaming(instruction) || instruction.kind === 'regroup';
    const fromMemory = Number(loaded || (passesOn && used.some(({ id }) => this.fromMemory[id])));
    let changed = false;
    for (const { id } of defined) {
      changed ||= alignBits < this.alignBits[id] || varying > this.varying[id] || fromMemory > this.fromMemory[id];
      this.alignBits[id] = Math.min(this.alignBits[id], alignBits);
      this.varying[id] |= varying;
      this.fromMemory[id] |= fromMemory;
    }
    return changed;
  }

  private zeroBits(operand: Operand): number {
    if (operand.kind === 'register') return this.alignBits[operand.id];
    const low = Number(operand.bits & 15n) | 16;
    return 31 - Math.clz32(low & -low);
  }

  private resultZeroBits(instruction: Instruction): number {
    if (instruction.kind === 'symbol') return MAX_ALIGN_BITS;
    if (instruction.kind !== 'compute') return 0;
    const [a, b] = instruction.args.map((arg) => this.zeroBits(arg));
    if (isRenaming(instruction)) return a;
    const count = instruction.args[1];
    switch (verbOf(instruction.opcode)) {
      case 'add':
      case 'sub':
      case 'or':
      case 'xor':
        return Math.min(a, b);
      case 'and':
        return Math.max(a, b);
      case 'mul':
        return Math.min(a + b, MAX_ALIGN_BITS);
      case 'shl':
        return Math.min(a + (count.kind === 'immediate' ? Number(count.bits) : 0), MAX_ALIGN_BITS);
      default:
        return 0;
    }
  }
}

function variesByItself(instruction: Instruction): boolean {
  if (instruction.kind === 'special') return LANE_SPECIALS.includes(instruction.name);
  if (instruction.kind === 'load') return instruction.space === 'private';
  return instruction.kind !== 'compute' && instruction.kind !== 'symbol';
}
