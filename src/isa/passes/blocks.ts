import { bindingsOf, precededBy, type VariableBinding, withBindings } from '../bindings.ts';
import { successorsOf, type Terminator } from '../instructions.ts';
import type { BasicBlock, DeviceFunction } from '../program.ts';

function retarget(terminator: Terminator, target: (block: number) => number): Terminator {
  if (terminator.kind === 'jump') return { ...terminator, target: target(terminator.target) };
  if (terminator.kind !== 'branch') return terminator;
  const { condition, location } = terminator;
  const [ifTrue, ifFalse] = [target(terminator.ifTrue), target(terminator.ifFalse)];
  if (condition.kind !== 'immediate') return { ...terminator, ifTrue, ifFalse };
  const taken = condition.bits !== 0n;
  const kept = bindingsOf(terminator).flatMap(({ edge, ...binding }) => (edge === !taken ? [] : binding));
  return withBindings<Terminator>({ kind: 'jump', target: taken ? ifTrue : ifFalse, location }, kept);
}

/** How many edges enter each block that the entry reaches. The entry has one more. */
export function entryCounts(blocks: readonly BasicBlock[]): Map<number, number> {
  const counts = new Map([[0, 1]]);
  for (const block of counts.keys()) {
    for (const successor of successorsOf(blocks[block].terminator))
      counts.set(successor, (counts.get(successor) ?? 0) + 1);
  }
  return counts;
}

/** Drops unreachable blocks and jumps that choose nothing, and sorts the rest by rank. */
export function simplifyBlocks(fn: DeviceFunction, ranks: readonly number[] = []): DeviceFunction {
  const before = entryCounts(fn.blocks);
  // An empty block where paths meet is kept: lanes reconverge there, and it keeps a loop's back edges as one.
  const forward = (start: number, skipped?: VariableBinding[]): number => {
    let index = start;
    for (let block = fn.blocks[index]; before.get(index) === 1; block = fn.blocks[index]) {
      if (block.instructions.length > 0 || block.terminator.kind !== 'jump') break;
      skipped?.push(...bindingsOf(block.terminator));
      index = block.terminator.target;
    }
    return index;
  };
  const withSkippedBindings = (terminator: Terminator): Terminator => {
    const inherited = successorsOf(terminator).flatMap((target) => {
      const skipped: VariableBinding[] = [];
      forward(target, skipped);
      if (terminator.kind !== 'branch') return skipped;
      return skipped.map((binding) => ({ ...binding, edge: target === terminator.ifTrue }));
    });
    return withBindings(terminator, [...bindingsOf(terminator), ...inherited]);
  };
  const blocks = fn.blocks.map(({ instructions, terminator }) => ({
    instructions: [...instructions],
    terminator: retarget(withSkippedBindings(terminator), forward),
  }));
  const counts = entryCounts(blocks);
  for (const index of counts.keys()) {
    const block = blocks[index];
    while (block.terminator.kind === 'jump' && counts.get(block.terminator.target) === 1) {
      const next = blocks[block.terminator.target];
      counts.delete(block.terminator.target);
      const [bindings, { length }] = [bindingsOf(block.terminator), block.instructions];
      block.instructions = block.instructions.concat(next.instructions);
      block.terminator = next.instructions.length > 0 ? next.terminator : precededBy(bindings, next.terminator);
      if (next.instructions.length > 0) block.instructions[length] = precededBy(bindings, next.instructions[0]);
    }
  }
  const order = [...counts.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || a - b);
  return reorderBlocks({ ...fn, blocks }, order);
}

/** Keeps the listed blocks, in that order. */
export function reorderBlocks(fn: DeviceFunction, order: readonly number[]): DeviceFunction {
  const position = new Map(order.map((index, i) => [index, i]));
  const placed = (index: number): number => position.get(index) ?? 0;
  const blocks = order.map((index) => fn.blocks[index]);
  return { ...fn, blocks: blocks.map((block) => ({ ...block, terminator: retarget(block.terminator, placed) })) };
}
