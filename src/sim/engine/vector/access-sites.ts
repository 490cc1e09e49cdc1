import type { Instruction } from '../../../isa/analysis/layout.ts';
import { definedBy } from '../../../isa/analysis/liveness.ts';
import type { Root } from '../../../isa/analysis/provenance.ts';
import { endsBlock } from '../../../isa/effects.ts';
import { addressWidth, type InstructionOf } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { TRAP } from '../../memory/bounds-table.ts';
import { CONTROL } from '../control.ts';
import type { Routine } from '../routine.ts';
import { type Code, type FunctionScope, i32, i64, loadBytes, op, type WasmLocal } from '../wasm.ts';
import { transfer } from './accesses.ts';
import { fillRow } from './calls.ts';
import type { Helpers } from './helpers.ts';
import { int } from './integers.ts';
import { lowestLane } from './lane-loop.ts';
import { classify, PATTERN_COUNT, patternAt } from './patterns.ts';
import { addressOfLocal } from './segment.ts';

type MemoryInstruction = InstructionOf<'load' | 'store' | 'atomic'>;

/**
 * Generates a routine's loads and stores. Straight-line code often uses one address register with many offsets, as in a
 * stencil or an unrolled loop, so the patterns of the last few are kept.
 */
export class AccessSites {
  /** A bit for each pattern that has been found since the lanes came into this stretch of code. */
  private readonly found: WasmLocal;
  /** The register that each pattern is of. */
  private readonly registers: (number | undefined)[] = [];
  private nextSlot = 0;

  constructor(
    private readonly scope: FunctionScope,
    private readonly routine: Routine,
    private readonly helpers: Helpers,
    private readonly frame: Code,
    private readonly mask: Code,
  ) {
    this.found = scope.local('i32');
  }

  /** For where lanes may come in from the simulator, or have had their registers changed by it. */
  forget(): Code {
    return this.found.set(i32(0));
  }

  /** Must follow each instruction in turn. */
  passed(instruction: Instruction): void {
    const { registers } = this;
    if (endsBlock(instruction) || instruction.kind === 'call') registers.length = 0;
    for (const { id } of definedBy(instruction))
      if (registers.includes(id)) registers[registers.indexOf(id)] = undefined;
  }

  /** An atomic is left with its addresses listed. */
  emit(instruction: MemoryInstruction, pc: number): Code {
    const { routine, helpers } = this;
    const { kind, space, size, offset } = instruction;
    const elements = kind === 'atomic' ? [] : kind === 'load' ? instruction.dests : instruction.values;
    const root = routine.rootAt(pc);
    const helper = transfer({
      kind,
      space,
      size,
      bytes: size * Math.max(1, elements.length),
      align: kind === 'atomic' ? size : instruction.align,
      writes: kind !== 'load',
      traps: TRAP.swappedOut | (kind === 'store' ? 0 : TRAP.reads) | (kind === 'load' ? 0 : TRAP.writes),
      elements: elements.map((element) => (element.kind === 'register' ? 'row' : 'value')),
      hasRoot: root !== undefined,
      isFenced: helpers.target.sharedMemory && kind !== 'atomic' && Boolean(instruction.atomic || instruction.volatile),
    });
    const { slot, find } = this.patternOf(instruction);
    const given = (element: Operand): Code =>
      element.kind === 'register'
        ? this.rowOf(element)
        : size === 8
          ? i64(element.bits)
          : i32(Number(element.bits & 0xffffffffn));
    const constants = [patternAt(slot), offset, pc, routine.firstSite + pc].map(i32);
    return [find, helpers.call(helper, constants, root ? this.valueOf(root) : [], elements.map(given))];
  }

  private patternOf({ address, space }: MemoryInstruction): { slot: number; find: Code } {
    const { found, registers, helpers } = this;
    const known = address.kind === 'register' ? registers.indexOf(address.id) : -1;
    const slot = known >= 0 ? known : this.nextSlot++ % PATTERN_COUNT;
    registers[slot] = address.kind === 'register' ? address.id : undefined;
    const find = [
      address.kind === 'register' ? [] : helpers.call(fillRow(address.width), this.rowOf(address), i64(address.bits)),
      helpers.call(classify(addressWidth(space)), this.rowOf(address), i32(patternAt(slot))),
      found.set(int.or(found.get, 1 << slot)),
    ];
    return { slot, find: known < 0 ? find : this.scope.if(int.not(int.and(found.get, 1 << slot)), () => find) };
  }

  /** In the first running lane, as 64 bits. */
  private valueOf(root: Root): Code {
    if (root.kind === 'symbol') return i64(this.routine.image.addressOf(root.name));
    if (root.kind === 'local') return op('i64.extend_i32_u', addressOfLocal(this.frame, root.index));
    const size = root.width === 32 ? 4 : 8;
    const value = loadBytes(size, 0, int.add(this.rowOf(root), int.mul(lowestLane(this.mask), size)));
    return size === 8 ? value : op('i64.extend_i32_u', value);
  }

  private rowOf(operand: Operand): Code {
    return operand.kind === 'register' ? int.add(this.frame, this.routine.rowOf(operand)) : i32(CONTROL.scratchRows);
  }
}
