import type { SourceLocation } from '../../support/source.ts';
import { type BodyInstruction, successorsOf, type Terminator } from '../instructions.ts';
import type { DeviceFunction } from '../program.ts';

/** The end of a loop's body. Every back edge passes through it, so lanes finish a round together. */
export interface Latch {
  readonly kind: 'latch';
  readonly target: number;
  readonly location: SourceLocation;
}

/** One entry of laid-out code. Its index is its pc, and targets are pcs. */
export type Instruction = BodyInstruction | Terminator | Latch;

export function nextPcs(instruction: Instruction, pc: number): number[] {
  switch (instruction.kind) {
    case 'latch':
      return [instruction.target];
    case 'jump':
    case 'branch':
    case 'return':
    case 'exit':
    case 'trap':
    case 'unsupported':
      return successorsOf(instruction);
    default:
      return [pc + 1];
  }
}

type Slot = { readonly block: number } | { readonly latchOf: number };

/**
 * Puts a function's reachable blocks in a weak topological order (Bourdoncle, 1993): each loop is
 * contiguous, and only latches jump backwards. Running the lanes with the lowest pc first then
 * makes them wait for each other wherever their paths meet. Irreducible loops need no special case.
 */
export function layOut({ blocks }: DeviceFunction): Instruction[] {
  const successors = blocks.map(({ terminator }) => successorsOf(terminator));
  const reached = new Set([0]);
  for (const block of reached) for (const next of successors[block]) reached.add(next);
  const slots = order(reached, undefined, successors);

  const blockPc = new Map<number, number>();
  const latchPc = new Map<number, number>();
  let pc = 0;
  for (const slot of slots) {
    if ('latchOf' in slot) {
      latchPc.set(slot.latchOf, pc++);
    } else {
      blockPc.set(slot.block, pc);
      pc += blocks[slot.block].instructions.length + 1;
    }
  }
  const startOf = (block: number): number => blockPc.get(block) as number;

  return slots.flatMap((slot): Instruction[] => {
    if ('latchOf' in slot) {
      return [{ kind: 'latch', target: startOf(slot.latchOf), location: blocks[slot.latchOf].terminator.location }];
    }
    const { instructions, terminator } = blocks[slot.block];
    const pcOf = (target: number): number =>
      startOf(target) > startOf(slot.block) ? startOf(target) : (latchPc.get(target) as number);
    return [...instructions, retarget(terminator, pcOf)];
  });
}

function retarget(terminator: Terminator, pcOf: (block: number) => number): Terminator {
  if (terminator.kind === 'jump') return { ...terminator, target: pcOf(terminator.target) };
  if (terminator.kind !== 'branch') return terminator;
  return { ...terminator, ifTrue: pcOf(terminator.ifTrue), ifFalse: pcOf(terminator.ifFalse) };
}

/** Orders a region, ignoring edges that leave it or return to its header. Ties keep the source's order. */
function order(region: ReadonlySet<number>, header: number | undefined, successors: readonly number[][]): Slot[] {
  const edges = (block: number): number[] => successors[block].filter((next) => next !== header && region.has(next));
  const componentOf = components(header ?? 0, edges);
  const entered = new Set([header ?? 0]);
  const unplacedEdges = new Map<number[] | undefined, number>();
  const leaving = (block: number): number[] =>
    edges(block).filter((next) => componentOf.get(next) !== componentOf.get(block));
  const count = (block: number, change: number): number => {
    const total = (unplacedEdges.get(componentOf.get(block)) ?? 0) + change;
    unplacedEdges.set(componentOf.get(block), total);
    return total;
  };
  for (const next of [...region].flatMap(leaving)) {
    entered.add(next);
    count(next, 1);
  }

  const slots: Slot[][] = [];
  const ready = [componentOf.get(header ?? 0) as number[]];
  for (let component = ready.pop(); component; component = ready.pop()) {
    const entry = component.find((block) => entered.has(block)) as number;
    const loops = component.length > 1 || edges(entry).includes(entry);
    slots.push(loops ? [...order(new Set(component), entry, successors), { latchOf: entry }] : [{ block: entry }]);
    for (const next of component.flatMap(leaving)) {
      if (count(next, -1) === 0) ready.push(componentOf.get(next) as number[]);
    }
    ready.sort((a, b) => b[0] - a[0]);
  }
  return slots.flat();
}

/** Each block's strongly connected component, sorted. This is Tarjan's algorithm without recursion. */
function components(root: number, edges: (block: number) => number[]): Map<number, number[]> {
  const componentOf = new Map<number, number[]>();
  const depthOf = new Map<number, number>();
  const open: number[] = [];
  const visit = (block: number): { depth: number; low: number; unvisited: number[] } => {
    const depth = open.push(block) - 1;
    depthOf.set(block, depth);
    return { depth, low: depth, unvisited: edges(block) };
  };
  const path = [visit(root)];
  while (path.length > 0) {
    const top = path[path.length - 1];
    const next = top.unvisited.pop();
    if (next !== undefined) {
      const depth = depthOf.get(next);
      if (depth === undefined) path.push(visit(next));
      else if (!componentOf.has(next)) top.low = Math.min(top.low, depth);
      continue;
    }
    path.pop();
    if (top.low < top.depth) {
      path[path.length - 1].low = Math.min(path[path.length - 1].low, top.low);
    } else {
      const component = open.splice(top.depth).sort((a, b) => a - b);
      for (const block of component) componentOf.set(block, component);
    }
  }
  return componentOf;
}

/** Whether lanes at `from` can arrive at `to` before their next round of any loop that holds both. */
export function leadsTo(code: readonly Instruction[], from: number, to: number): boolean {
  const reached = new Set([from]);
  for (const pc of reached) {
    if (pc === to) return true;
    // Going round a loop is fine as long as `to` lies beyond it.
    for (const next of nextPcs(code[pc], pc)) if (next <= to) reached.add(next);
  }
  return false;
}
