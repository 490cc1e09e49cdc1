import { FoldingBuilder, type OperandLike } from '../../../isa/folding-builder.ts';
import { isOpcode, OPCODES, widthOf } from '../../../isa/opcodes.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { SourceLocation } from '../../../support/source.ts';
import type { TripleTarget } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';

export const constantOf = (operand: Operand): bigint | undefined =>
  operand.kind === 'immediate' ? operand.bits : undefined;

/** A builder for input that nothing has verified, whose blocks keep the order of the text. */
export class LlvmBuilder extends FoldingBuilder {
  constructor(
    location: SourceLocation,
    readonly target: TripleTarget | undefined,
  ) {
    super(location);
  }

  /** By default a block stands with the one that is being lowered. */
  override newBlock(rank = this.ranks[this.block]): number {
    const block = super.newBlock();
    this.ranks[block] = rank;
    return block;
  }

  /** The opcode is often put together from a type, so it is checked here along with its operands. */
  override apply(opcode: string, ...args: OperandLike[]): Operand {
    if (!isOpcode(opcode)) return unsupported(`the operation ${opcode}`);
    const { operands } = OPCODES[opcode];
    const fits = (arg: OperandLike, i: number): boolean =>
      typeof arg !== 'object' || arg.width === widthOf(operands[i]);
    if (args.length !== operands.length || !args.every(fits))
      malformed(`the operands of ${opcode} have the wrong types`);
    return super.apply(opcode, ...args);
  }
}
