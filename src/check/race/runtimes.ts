import type { Instruction } from '../../isa/analysis/layout.ts';
import { instructionAt, type Position, type PrivateRuntime } from '../../sim/index.ts';
import type { SourceLocation } from '../../support/source.ts';

/** The memory and the code of the runtimes whose synchronisation orders none of the user's accesses. */
export class PrivateRuntimes {
  private readonly all: PrivateRuntime[] = [];
  /** Pairs of a physical start and end. */
  private readonly bounds: number[] = [];
  private readonly owned = new Map<Instruction, boolean>();

  add(runtime: PrivateRuntime): void {
    this.all.push(runtime);
    this.bounds.push(...runtime.memory.flatMap(({ start, size }) => [start, start + size]));
  }

  ownsAddress(address: number): boolean {
    const { bounds } = this;
    for (let i = 0; i < bounds.length; i += 2) if (address >= bounds[i] && address < bounds[i + 1]) return true;
    return false;
  }

  ownsCode(location: SourceLocation): boolean {
    return this.all.some((runtime) => runtime.ownsCode(location));
  }

  ownsInstructionAt(position: Position): boolean {
    if (this.all.length === 0) return false;
    const instruction = instructionAt(position);
    let isOwned = this.owned.get(instruction);
    if (isOwned === undefined) {
      isOwned = this.ownsCode(instruction.location);
      this.owned.set(instruction, isOwned);
    }
    return isOwned;
  }
}
