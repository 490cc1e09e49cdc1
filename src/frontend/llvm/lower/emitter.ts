import { FunctionBuilder } from '../../../isa/builder.ts';
import type { Operation } from '../../../isa/instructions.ts';
import { isOpcode, OPCODES, type Opcode, widthOf } from '../../../isa/opcodes.ts';
import { immediate, int32, type Operand, type Register, type Width } from '../../../isa/operands.ts';
import { malformed, unsupported } from '../unsupported.ts';

type Fold = (a: bigint, b: bigint) => bigint;

/** What the lowering itself creates from constants. The compiler has already folded the program's own. */
const FOLDS = new Map<string, Fold>([
  ['add', (a, b) => a + b],
  ['sub', (a, b) => a - b],
  ['mul', (a, b) => a * b],
  ['and', (a, b) => a & b],
  ['or', (a, b) => a | b],
  ['xor', (a, b) => a ^ b],
  ['shl.i32', (a, b) => a << (b & 31n)],
  ['shl.i64', (a, b) => a << (b & 63n)],
  ['shr.u32', (a, b) => a >> (b & 31n)],
  ['shr.u64', (a, b) => a >> (b & 63n)],
  ['ne', (a, b) => BigInt(a !== b)],
  ['cvt.i32.i64', (a) => a],
  ['cvt.i64.u32', (a) => a],
  ['cvt.i64.s32', (a) => BigInt.asIntN(32, a)],
  ['cvt.s32.s8', (a) => BigInt.asIntN(8, a)],
  ['cvt.s32.s16', (a) => BigInt.asIntN(16, a)],
]);

export const constantOf = (operand: Operand): bigint | undefined =>
  operand.kind === 'immediate' ? operand.bits : undefined;

/**
 * A builder that folds constants and reuses a block's earlier results. Both rely on its callers assigning a register
 * only once, except on an edge or in a variable that is copied when read.
 */
export class Emitter extends FunctionBuilder {
  /** For each block, the position in the source of the block that it came from. */
  readonly ranks = [0];
  private readonly available = new Map<string, Register>();
  /** The 32-bit value that each widened register was made from. */
  private readonly narrow = new Map<Operand, Operand>();

  enter(block: number): void {
    this.block = block;
    this.available.clear();
  }

  override newBlock(rank = this.ranks[this.block]): number {
    this.ranks.push(rank);
    return super.newBlock();
  }

  /** The opcode is often put together from a type, so it is checked here along with its operands. */
  apply(opcode: string, ...args: Operand[]): Operand {
    if (!isOpcode(opcode)) return unsupported(`the operation ${opcode}`);
    const { operands } = OPCODES[opcode];
    if (args.length !== operands.length || operands.some((type, i) => args[i]?.width !== widthOf(type))) {
      malformed(`the operands of ${opcode} have the wrong types`);
    }
    const simpler = this.simplify(opcode, args);
    if (simpler) return simpler;
    const key = `${opcode} ${args.map((arg) => (arg.kind === 'register' ? `r${arg.id}` : arg.bits))}`;
    const result = this.once(key, () => this.compute(opcode, ...args));
    if (opcode === 'cvt.i64.s32' || opcode === 'cvt.i64.u32') this.narrow.set(result, args[0]);
    return result;
  }

  /** Makes a value, unless this block already has the one that `key` names. */
  once(key: string, make: () => Register): Register {
    const register = this.available.get(key) ?? make();
    this.available.set(key, register);
    return register;
  }

  /** Emits an operation that needs a new register for its result. */
  define(width: Width, operation: (dest: Register) => Operation): Register {
    const dest = this.register(width);
    this.emit(operation(dest));
    return dest;
  }

  select(condition: Operand, ifTrue: Operand, ifFalse: Operand): Operand {
    return this.apply(`select.b${ifTrue.width}`, condition, ifTrue, ifFalse);
  }

  not(condition: Operand): Operand {
    return this.apply('xor.i32', condition, int32(1));
  }

  /** Zero-extends or truncates. */
  toWidth(operand: Operand, width: Width): Operand {
    if (operand.width === width) return operand;
    return this.apply(width === 32 ? 'cvt.i32.i64' : 'cvt.i64.u32', operand);
  }

  trapIf(condition: Operand, message: string): void {
    if (constantOf(condition) === 0n) return;
    const target = this.newBlock();
    this.leaveIf(condition, target);
    const next = this.block;
    this.block = target;
    this.terminate({ kind: 'trap', message });
    this.block = next;
  }

  leaveIf(condition: Operand, ifTrue: number): void {
    const ifFalse = this.newBlock();
    this.terminate({ kind: 'branch', condition, ifTrue, ifFalse });
    // The only way on is from the block before, so its results are still available.
    this.block = ifFalse;
  }

  /** Repeats `step` until it returns a false condition. It receives copies of the state and returns the next. */
  loop(
    initial: readonly Operand[],
    step: (state: Operand[]) => { next: readonly Operand[]; again: Operand },
  ): Operand[] {
    const state = this.copies(initial);
    const [body, exit] = [this.newBlock(), this.newBlock()];
    this.terminate({ kind: 'jump', target: body });
    this.enter(body);
    const { next, again } = step(this.copies(state));
    for (const [i, register] of state.entries()) this.move(register, next[i]);
    this.terminate({ kind: 'branch', condition: again, ifTrue: body, ifFalse: exit });
    this.enter(exit);
    return this.copies(state);
  }

  copies(operands: readonly Operand[]): Register[] {
    return operands.map((operand) => this.compute(`mov.b${operand.width}`, operand));
  }

  private simplify(opcode: Opcode, args: Operand[]): Operand | undefined {
    const width = widthOf(OPCODES[opcode].result);
    const constants = args.map(constantOf);
    const [a, b] = constants;
    const name = /^\w+(?=\.i\d+$)/.exec(opcode)?.[0] ?? '';
    const fold = FOLDS.get(opcode) ?? FOLDS.get(name);
    if (fold && a !== undefined && !constants.includes(undefined)) return immediate(width, fold(a, b ?? 0n));
    if (opcode === 'cvt.i32.i64') return this.narrow.get(args[0]);
    if (opcode.startsWith('select') && a !== undefined) return a ? args[1] : args[2];
    if (opcode.startsWith('cast') && a === 0n) return immediate(width, 0);
    if (b === 0n && (/^(add|sub|or|xor|shl)$/.test(name) || opcode.startsWith('shr'))) return args[0];
    if (a === 0n && /^(add|or|xor)$/.test(name)) return args[1];
    if (name === 'and' && b === BigInt.asUintN(width, -1n)) return args[0];
    if ((name === 'and' || name === 'mul') && (a === 0n || b === 0n)) return immediate(width, 0);
    if (name !== 'mul' || b === undefined || (b & (b - 1n)) !== 0n) return undefined;
    return this.apply(`shl.i${width}`, args[0], int32(b.toString(2).length - 1));
  }
}
