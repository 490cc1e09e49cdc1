/*
 * Finds the pointer that each access's address was derived from, so that an index which carries the address all the way
 * into another variable is still known to be out of bounds. The ISA does not tell pointers from integers, so this is a
 * data-flow analysis with a small lattice, followed by a backward scan of the basic block where that finds nothing.
 */
import { accessesMemory, endsBlock, isPure } from '../effects.ts';
import type { InstructionOf } from '../instructions.ts';
import type { Operand, Register } from '../operands.ts';
import type { DeviceFunction } from '../program.ts';
import type { Instruction } from './layout.ts';
import { definedBy } from './liveness.ts';

/** A register that is a root is not assigned again before the access, and is never the result of a pure instruction nearby. */
export type Root =
  { readonly kind: 'symbol'; readonly name: string } | { readonly kind: 'local'; readonly index: number } | Register;

/**
 * What a register holds. `unknown` may be any pointer or integer. `difference` involves the distance between two
 * pointers, and so may lead from one variable to another on purpose.
 */
type Origin = 'integer' | 'unknown' | 'difference' | Derived;

interface Derived {
  readonly root: Root;
  /** If not, the root is a value from outside that may be an integer. */
  readonly isPointer: boolean;
}

const KEEPS_POINTER = /^(mov\.|cast\.)/;
const CHANGES_WIDTH = /^cvt\.(i32\.i64|i64\.u32)/;
const MASKS = /^(and|or|xor)\./;

const isDerived = (origin: Origin | undefined): origin is Derived => typeof origin === 'object';
const isPointer = (origin: Origin): boolean => isDerived(origin) && origin.isPointer;

function join(a: Origin | undefined, b: Origin): Origin {
  if (a === undefined || a === b) return b;
  return a === 'difference' || b === 'difference' ? 'difference' : 'unknown';
}

/** Compilers put the pointer first, which decides where nothing else does. */
function sum(a: Origin, b: Origin): Origin {
  if (isPointer(a) && isPointer(b)) return 'difference';
  return isPointer(b) || a === 'integer' ? b : a;
}

function resultOf({ opcode, dest }: InstructionOf<'compute'>, operands: readonly Origin[]): Origin {
  const [a, b, c] = operands;
  if (opcode.startsWith('select.')) return join(b, c);
  if (operands.includes('difference')) return 'difference';
  if (KEEPS_POINTER.test(opcode) || (CHANGES_WIDTH.test(opcode) && isPointer(a))) return a;
  if (opcode.startsWith('add.i')) return sum(a, b);
  if (opcode.startsWith('sub.i')) {
    if (isDerived(a) && a === b) return 'integer';
    return isPointer(b) || (dest.width === 64 && b !== 'integer') ? 'difference' : a;
  }
  return MASKS.test(opcode) && operands.some((operand) => operand !== 'integer') ? 'unknown' : 'integer';
}

/** The roots of a function's accesses. */
export class Provenance {
  /** Registers that are assigned once in a call, and must be kept until it ends since they are roots. */
  readonly lasting = new Map<number, Register>();
  private readonly origins = new Map<number, Origin>();
  private readonly named = new Map<string | number, Derived>();
  private readonly roots = new Map<Instruction, (Root | undefined)[]>();

  constructor(
    fn: DeviceFunction,
    private readonly code: readonly Instruction[],
  ) {
    this.seed(fn);
    while (this.propagate());
    code.forEach((instruction, pc) => {
      if (!accessesMemory(instruction) || !('address' in instruction)) return;
      const pointers = 'source' in instruction ? [instruction.address, instruction.source] : [instruction.address];
      this.roots.set(
        instruction,
        pointers.map((pointer) => this.find(pointer, pc)),
      );
    });
  }

  /** Of the instruction's address, and then of its source if it is a copy. */
  rootsAt(pc: number): readonly (Root | undefined)[] {
    return this.roots.get(this.code[pc]) ?? [];
  }

  /** The root that a pointer has wherever it is used, if it has one. It may be the register itself. */
  lastingRootOf(pointer: Operand): Root | undefined {
    const origin = this.originOf(pointer);
    return isDerived(origin) ? origin.root : undefined;
  }

  /** Gives origins to the registers whose values come from outside: parameters, loads, results of calls. */
  private seed({ parameters, kernel }: DeviceFunction): void {
    const { code, origins } = this;
    const assignments = new Map(parameters.map(({ id }) => [id, 1]));
    for (const { id } of code.flatMap(definedBy)) assignments.set(id, (assignments.get(id) ?? 0) + 1);
    const fromOutside = (root: Register, isOnce: boolean, isPointer = false): void => {
      origins.set(root.id, isOnce && assignments.get(root.id) === 1 ? { root, isPointer } : 'unknown');
    };
    for (const [i, parameter] of parameters.entries())
      fromOutside(parameter, true, kernel?.parameters[i].type === 'pointer');
    for (let pc = code.length - 1, loopStart = Infinity; pc >= 0; pc--) {
      const instruction = code[pc];
      if (instruction.kind === 'latch') loopStart = Math.min(loopStart, instruction.target);
      if (!isPure(instruction)) for (const register of definedBy(instruction)) fromOutside(register, pc < loopStart);
    }
  }

  /** One pass over the code. It says whether anything changed. */
  private propagate(): boolean {
    let changed = false;
    for (const instruction of this.code) {
      const result = isPure(instruction) ? this.evaluate(instruction) : undefined;
      if (result === undefined) continue;
      const [{ id }] = definedBy(instruction);
      const joined = join(this.origins.get(id), result);
      changed ||= joined !== this.origins.get(id);
      this.origins.set(id, joined);
    }
    return changed;
  }

  private evaluate(instruction: Instruction): Origin | undefined {
    if (instruction.kind === 'symbol')
      return this.variable(instruction.name, { kind: 'symbol', name: instruction.name });
    if (instruction.kind === 'local')
      return this.variable(instruction.index, { kind: 'local', index: instruction.index });
    if (instruction.kind !== 'compute') return 'integer';
    const operands = instruction.args.map((operand) => this.originOf(operand));
    return operands.includes(undefined) ? undefined : resultOf(instruction, operands as Origin[]);
  }

  private variable(key: string | number, root: Root): Derived {
    const derived = this.named.get(key) ?? { root, isPointer: true };
    this.named.set(key, derived);
    return derived;
  }

  private originOf(operand: Operand): Origin | undefined {
    return operand.kind === 'immediate' ? 'integer' : this.origins.get(operand.id);
  }

  private find(pointer: Operand, pc: number): Root | undefined {
    const origin = this.originOf(pointer);
    if (pointer.kind === 'immediate' || origin === 'difference') return undefined;
    if (!isDerived(origin)) return this.scanBack(pointer, pc);
    const { root } = origin;
    if (root.kind !== 'register') return root;
    if (root.id === pointer.id) return undefined;
    this.lasting.set(root.id, root);
    return root;
  }

  /** Follows additions back through the basic block, to a pointer that was loaded there or was there when it began. */
  private scanBack(pointer: Register, accessPc: number): Root | undefined {
    const { code } = this;
    const assigned = new Set<number>();
    let root = pointer;
    for (let pc = accessPc - 1; pc >= 0 && !endsBlock(code[pc]); pc--) {
      const instruction = code[pc];
      const defined = definedBy(instruction);
      const definesRoot = defined.some(({ id }) => id === root.id);
      if (definesRoot && !isPure(instruction)) break;
      for (const { id } of defined) assigned.add(id);
      if (!definesRoot) continue;
      if (instruction.kind !== 'compute') return undefined;
      const { opcode, args } = instruction;
      if (!KEEPS_POINTER.test(opcode) && !opcode.startsWith('add.i')) return undefined;
      const base = args.find((operand) => this.originOf(operand) !== 'integer');
      if (base?.kind !== 'register') return undefined;
      root = base;
    }
    return root === pointer || assigned.has(root.id) ? undefined : root;
  }
}
