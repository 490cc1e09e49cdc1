import type { FunctionDefinition, Instruction, LlvmBlock, Value } from '../syntax/tree.ts';
import { malformed } from '../unsupported.ts';

/** A function's control flow and uses, as the analyses need them. */
export class ControlFlow {
  /** The blocks that the entry reaches, each after those that dominate it. */
  readonly blocks: LlvmBlock[];
  readonly instructions: Instruction[];
  private readonly byLabel: Map<string, LlvmBlock>;
  private readonly users = new Map<string, Instruction[]>();

  constructor(fn: FunctionDefinition) {
    this.byLabel = new Map(fn.blocks.map((block) => [block.label, block]));
    this.blocks = this.postOrder(fn.blocks[0]).reverse();
    this.instructions = this.blocks.flatMap((block) => block.instructions);
    for (const instruction of this.instructions) {
      for (const name of new Set(instruction.operands.map(localName))) {
        if (name === undefined) continue;
        if (!this.users.has(name)) this.users.set(name, []);
        this.users.get(name)?.push(instruction);
      }
    }
  }

  block(label: string): LlvmBlock {
    return this.byLabel.get(label) ?? malformed(`there is no block %${label}`);
  }

  successors(block: LlvmBlock): LlvmBlock[] {
    return block.instructions[block.instructions.length - 1].labels.map((label) => this.block(label));
  }

  usersOf(name: string | undefined): readonly Instruction[] {
    return (name !== undefined && this.users.get(name)) || [];
  }

  private postOrder(entry: LlvmBlock): LlvmBlock[] {
    const order: LlvmBlock[] = [];
    const seen = new Set([entry]);
    const stack = [{ block: entry, waiting: this.successors(entry) }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const block = top.waiting.pop();
      if (!block) {
        order.push(top.block);
        stack.pop();
      } else if (!seen.has(block)) {
        seen.add(block);
        stack.push({ block, waiting: this.successors(block) });
      }
    }
    return order;
  }
}

export function localName(value: Value | undefined): string | undefined {
  return value?.kind === 'local' ? value.name : undefined;
}
