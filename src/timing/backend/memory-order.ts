import type { Instruction } from '../../isa/analysis/layout.ts';
import type { Space } from '../../isa/instructions.ts';
import type { Action } from './actions.ts';
import type { DataflowNode } from './graph.ts';
import type { MachineInstruction } from './select.ts';

interface PlacedAccess {
  readonly instruction: MachineInstruction;
  readonly action: Action;
  readonly base?: DataflowNode;
  readonly offset: number;
}

/** Looking further back would make long regions slow to cost, and no access is hoisted so far. */
const ALIAS_WINDOW = 64;

/** Keeps an access behind the earlier ones that may touch the same bytes, and everything behind a fence. */
export class MemoryOrder {
  private readonly placed: PlacedAccess[] = [];

  place(instruction: MachineInstruction, { inputs, effect }: DataflowNode): void {
    const { action } = instruction;
    if (!action || !effect) return;
    const access = {
      instruction,
      action,
      base: hasOneAddress(effect.instruction) ? inputs[0] : undefined,
      offset: effect.offset,
    };
    const window = this.placed.slice(-ALIAS_WINDOW);
    const oldest = this.placed.length > ALIAS_WINDOW ? window[0] : undefined;
    for (const earlier of window)
      if (earlier === oldest || mustFollow(access, earlier)) instruction.after.push(earlier.instruction);
    this.placed.push(access);
  }
}

const hasOneAddress = ({ kind }: Instruction): boolean => kind === 'load' || kind === 'store' || kind === 'atomic';
const mayOverlap = (a?: Space, b?: Space): boolean => a === b || a === 'generic' || b === 'generic';

function mustFollow(later: PlacedAccess, earlier: PlacedAccess): boolean {
  const [a, b] = [later.action, earlier.action];
  if (a.kind === 'fence' || b.kind === 'fence' || b.step?.kind === 'group' || (a.ordered && b.ordered)) return true;
  if (!a.space || !b.space || !mayOverlap(a.space, b.space) || (a.kind === 'load' && b.kind === 'load')) return false;
  if (!later.base || later.base !== earlier.base) return true;
  return later.offset < earlier.offset + b.bytes && earlier.offset < later.offset + a.bytes;
}
