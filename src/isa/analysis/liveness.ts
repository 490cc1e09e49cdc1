import { endsBlock } from '../effects.ts';
import { definedRegisters, usedRegisters } from '../instructions.ts';
import type { Register } from '../operands.ts';
import { type Instruction, nextPcs } from './layout.ts';

export const definedBy = (instruction: Instruction): readonly Register[] =>
  instruction.kind === 'latch' ? [] : definedRegisters(instruction);
export const usedBy = (instruction: Instruction): readonly Register[] =>
  instruction.kind === 'latch' ? [] : usedRegisters(instruction);

interface LiveSets {
  readonly start: number;
  /** The pc of its last instruction. */
  end: number;
  readonly predecessors: LiveSets[];
  readonly defined: Set<number>;
  readonly liveIn: Map<number, Register>;
  readonly liveOut: Map<number, Register>;
}

/** The pcs between which a register's value must be kept. */
export interface LiveRange {
  readonly register: Register;
  start: number;
  end: number;
}

/** Which registers of laid-out code still have a reader. */
export class Liveness {
  private readonly blocks: LiveSets[] = [];
  private readonly blockAt: LiveSets[] = [];

  constructor(private readonly code: readonly Instruction[]) {
    this.findBlocks();
    const demands = this.blocks.flatMap((block) => [...block.liveIn.values()].map((register) => ({ block, register })));
    for (const { block, register } of demands) {
      for (const predecessor of block.predecessors) {
        predecessor.liveOut.set(register.id, register);
        if (predecessor.defined.has(register.id) || predecessor.liveIn.has(register.id)) continue;
        predecessor.liveIn.set(register.id, register);
        demands.push({ block: predecessor, register });
      }
    }
  }

  /** The registers that may be read, before being written, from `pc` on. By id. */
  before(pc: number): Map<number, Register> {
    const block = this.blockAt[pc];
    const live = new Map(block.liveOut);
    for (let at = block.end; at >= pc; at--) {
      for (const { id } of definedBy(this.code[at])) live.delete(id);
      for (const register of usedBy(this.code[at])) live.set(register.id, register);
    }
    return live;
  }

  /** By id. A range that ends past a block's last instruction is live out of that block. */
  ranges(): Map<number, LiveRange> {
    const ranges = new Map<number, LiveRange>();
    const cover = (registers: Iterable<Register>, pc: number): void => {
      for (const register of registers) {
        const range = ranges.get(register.id);
        if (range) range.end = pc;
        else ranges.set(register.id, { register, start: pc, end: pc });
      }
    };
    for (const block of this.blocks) {
      cover(block.liveIn.values(), block.start - 0.5);
      for (let pc = block.start; pc <= block.end; pc++) {
        cover(usedBy(this.code[pc]), pc);
        cover(definedBy(this.code[pc]), pc);
      }
      cover(block.liveOut.values(), block.end + 0.5);
    }
    return ranges;
  }

  isLiveOut(pc: number, register: Register): boolean {
    return this.blockAt[pc].liveOut.has(register.id);
  }

  private findBlocks(): void {
    const { code, blocks, blockAt } = this;
    code.forEach((instruction, pc) => {
      if (pc === 0 || endsBlock(code[pc - 1])) {
        blocks.push({
          start: pc,
          end: pc,
          predecessors: [],
          defined: new Set(),
          liveIn: new Map(),
          liveOut: new Map(),
        });
      }
      const block = blocks[blocks.length - 1];
      block.end = pc;
      blockAt.push(block);
      for (const register of usedBy(instruction))
        if (!block.defined.has(register.id)) block.liveIn.set(register.id, register);
      for (const { id } of definedBy(instruction)) block.defined.add(id);
    });
    for (const block of blocks) {
      for (const next of nextPcs(code[block.end], block.end)) blockAt[next].predecessors.push(block);
    }
  }
}
