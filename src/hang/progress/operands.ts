import type { Instruction } from '../../isa/analysis/layout.ts';
import { bodyOf, definitionsIn, type Loop } from '../../isa/analysis/loops.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { OPCODES, type ValueType, widthOf } from '../../isa/opcodes.ts';
import type { Operand } from '../../isa/operands.ts';
import { type AgentView, liveAt, type Position } from '../../sim/index.ts';
import { compute, numberOf } from '../evaluate.ts';
import { addressOf, locate, readBytes } from '../memory.ts';

const MAX_DEPTH = 8;

/**
 * Works out what a loop's operands hold for one lane that is stopped somewhere inside it. A register that is not live
 * there is computed again from its definition, with memory as it is now.
 */
export class LoopOperands {
  private readonly body: readonly Instruction[];

  constructor(
    private readonly agent: AgentView,
    private readonly position: Position,
    private readonly lane: number,
    loop: Loop,
  ) {
    this.body = bodyOf(position.call.frame.routine.code, loop);
  }

  /** The two sides of a comparison, if both can be known. */
  sidesOf({ opcode, args }: InstructionOf<'compute'>): [number, number] | undefined {
    const [type]: readonly ValueType[] = OPCODES[opcode].operands;
    const [left, right] = args.map((arg) => this.bitsOf(arg, MAX_DEPTH));
    if (left === undefined || right === undefined) return undefined;
    if (type[0] !== 'i') return [numberOf(type, left), numberOf(type, right)];
    return [Number(BigInt.asIntN(widthOf(type), left - right)), 0];
  }

  private bitsOf(operand: Operand, depth: number): bigint | undefined {
    const { frame } = this.position.call;
    if (operand.kind === 'immediate' || liveAt(this.position).some(({ id }) => id === operand.id)) {
      return frame.row(operand).get(this.lane);
    }
    const definitions = definitionsIn(this.body, operand);
    if (depth === 0 || definitions.length !== 1) return undefined;
    const [definition] = definitions;
    switch (definition.kind) {
      case 'compute': {
        const args = definition.args.map((arg) => this.bitsOf(arg, depth - 1));
        return args.every((arg) => arg !== undefined) ? compute(definition.opcode, args) : undefined;
      }
      case 'load':
      case 'atomic': {
        const base = this.bitsOf(definition.address, depth - 1);
        const element = definition.kind === 'load' ? definition.dests.findIndex(({ id }) => id === operand.id) : 0;
        if (base === undefined) return undefined;
        const address = base + BigInt(definition.offset + element * definition.size);
        const found = locate(this.agent, this.position, this.lane, definition.space, address, definition.size);
        return found && readBytes(this.agent.process.arena, found.physical, definition.size);
      }
      default:
        return addressOf(this.agent, frame, definition, this.lane);
    }
  }
}
