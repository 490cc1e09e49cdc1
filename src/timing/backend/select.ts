import { isOpcode, OPCODES, widthOf } from '../../isa/opcodes.ts';
import type { Register } from '../../isa/operands.ts';
import type { CostTable, InstructionCost } from '../costs/table.ts';
import { type Action, actionsOf, arithmeticCostOf, isScoreboarded } from './actions.ts';
import type { DataflowNode, Effect, Graph } from './graph.ts';
import { isComparison } from './loops.ts';
import { MemoryOrder } from './memory-order.ts';
import { type Match, Patterns } from './patterns.ts';
import type { MergedAccesses } from './vectors.ts';

/** A machine instruction before it is scheduled. */
export interface MachineInstruction {
  readonly cost: InstructionCost;
  readonly pc: number;
  /** The 32-bit registers that its result takes. */
  readonly words: number;
  /** Whose results it reads, and whose it reads as a predicate. */
  readonly inputs: readonly Source[];
  readonly guards: readonly Source[];
  /** What must only be issued before it. */
  readonly after: MachineInstruction[];
  /** Present unless it is plain arithmetic. */
  readonly action?: Action;
  readonly effect?: Effect;
  /** The registers through which later regions read its result. */
  readonly outputs: Register[];
}

/** An instruction of this region, or a register that was assigned before it. */
export type Source = MachineInstruction | Register;

export const isInstruction = (source: Source): source is MachineInstruction => 'cost' in source;

export function selectInstructions(graph: Graph, merged: MergedAccesses, costs: CostTable): MachineInstruction[] {
  const selector = new Selector(merged, costs);
  const matches = matchLiveNodes(graph, costs);
  for (const node of graph.nodes) {
    const match = matches[node.id];
    if (match) selector.add(node, match);
  }
  for (const [register, node] of graph.outputs)
    for (const source of selector.sourcesOf([node])) if (isInstruction(source)) source.outputs.push(register);
  return selector.instructions;
}

class Selector {
  readonly instructions: MachineInstruction[] = [];
  /** By node, what a reader of it must wait for. */
  private readonly sources: (readonly Source[])[] = [];
  private readonly order = new MemoryOrder();
  /** For each wide access: the load itself, or the values that the store is to take. */
  private readonly vectors = new Map<string, readonly Source[]>();

  constructor(
    private readonly merged: MergedAccesses,
    private readonly costs: CostTable,
  ) {}

  sourcesOf(nodes: readonly DataflowNode[]): Source[] {
    return [...new Set(nodes.flatMap(({ id }) => this.sources[id]))];
  }

  add(node: DataflowNode, { cost, inputs: operands }: Match): void {
    const inputs = node.register ? [node.register] : this.sourcesOf(operands);
    if (cost) this.sources[node.id] = [this.emit(node, cost, inputs)];
    else this.sources[node.id] = node.effect ? this.addEffect(node, node.effect, inputs) : inputs;
  }

  private addEffect(node: DataflowNode, effect: Effect, operands: readonly Source[]): readonly Source[] {
    const { instruction, round } = effect;
    const merge = this.merged.get(node.pc);
    const key = `${merge?.leader} ${round}`;
    const gathered = this.vectors.get(key) ?? [];
    let result =
      instruction.kind === 'load' && gathered.length > 0 ? gathered : [...new Set([...gathered, ...operands])];
    if (!merge || merge.leader === node.pc) {
      // A copy's store takes what its load gives.
      for (const [action, cost] of actionsOf(effect, merge?.bytes, this.costs)) {
        const instruction = this.emit(node, cost, result, action);
        this.order.place(instruction, node);
        if (action.kind !== 'fence') result = [instruction];
      }
    }
    if (merge) this.vectors.set(key, result);
    return result;
  }

  private emit(
    { pc, opcode, guard, effect }: DataflowNode,
    cost: InstructionCost,
    sources: readonly Source[],
    action?: Action,
  ): MachineInstruction {
    const branches = action?.kind === 'branch';
    const [inputs, guards] = branches ? [[], sources] : [sources, guard ? this.sourcesOf([guard]) : []];
    // A product accumulates in place.
    const words = opcode === 'mma' ? 0 : resultWords(opcode, action);
    const instruction = { cost, pc, words, inputs, guards, after: [], action, effect, outputs: [] };
    this.instructions.push(instruction);
    return instruction;
  }
}

function resultWords(opcode: string, action: Action | undefined): number {
  if (action) return isScoreboarded(action) ? Math.ceil(action.bytes / 4) : 0;
  if (isComparison(opcode)) return 0;
  return isOpcode(opcode) ? widthOf(OPCODES[opcode].result) / 32 : 1;
}

/** Works back from the effects and outputs, so that dead values, and those that a pattern takes in, get no match. */
function matchLiveNodes({ nodes, outputs }: Graph, costs: CostTable): (Match | undefined)[] {
  const roots = [...outputs.values(), ...nodes.filter(({ effect }) => effect)];
  const backwards = nodes.toReversed();
  const countReaders = (inputsOf: (node: DataflowNode) => readonly DataflowNode[]): Uint32Array => {
    const readers = new Uint32Array(nodes.length);
    for (const { id } of roots) readers[id]++;
    for (const node of backwards) {
      if (readers[node.id] === 0) continue;
      for (const { id } of inputsOf(node)) readers[id]++;
      if (node.guard) readers[node.guard.id]++;
    }
    return readers;
  };
  const uses = countReaders(({ inputs }) => inputs);
  const patterns = new Patterns(costs, uses);
  const matches = new Array<Match | undefined>(nodes.length);
  countReaders((node) => {
    const match = node.effect
      ? { cost: arithmeticCostOf(node.effect.instruction, costs), inputs: node.inputs }
      : patterns.match(node);
    matches[node.id] = match;
    return match.inputs;
  });
  return matches;
}
