import { successorsOf, type Terminator } from '../instructions.ts';
import type { BasicBlock, DeviceFunction } from '../program.ts';

function retarget(terminator: Terminator, target: (block: number) => number): Terminator {
  if (terminator.kind === 'jump') return { ...terminator, target: target(terminator.target) };
  if (terminator.kind !== 'branch') return terminator;
  const { condition, location } = terminator;
  const [ifTrue, ifFalse] = [target(terminator.ifTrue), target(terminator.ifFalse)];
  if (condition.kind === 'immediate') return { kind: 'jump', target: condition.bits ? ifTrue : ifFalse, location };
  return { ...terminator, ifTrue, ifFalse };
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
  const forward = (start: number): number => {
    let index = start;
    for (let block = fn.blocks[index]; before.get(index) === 1; block = fn.blocks[index]) {
      if (block.instructions.length > 0 || block.terminator.kind !== 'jump') break;
      index = block.terminator.target;
    }
    return index;
  };
  const blocks = fn.blocks.map(({ instructions, terminator }) => ({
    instructions: [...instructions],
    terminator: retarget(terminator, forward),
  }));
  const counts = entryCounts(blocks);
  for (const index of counts.keys()) {
    const block = blocks[index];
    while (block.terminator.kind === 'jump' && counts.get(block.terminator.target) === 1) {
      const next = blocks[block.terminator.target];
      counts.delete(block.terminator.target);
      block.instructions = block.instructions.concat(next.instructions);
      block.terminator = next.terminator;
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
