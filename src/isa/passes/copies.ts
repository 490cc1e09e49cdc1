import { bindingsOf, keepingOnly, precededBy, rebound, withBindings } from '../bindings.ts';
import {
  type BodyInstruction,
  definedRegisters,
  successorsOf,
  type Terminator,
  usedRegisters,
} from '../instructions.ts';
import { isRegister, type Operand, type Register } from '../operands.ts';
import { type DeviceFunction, instructionsOf } from '../program.ts';
import { entryCounts } from './blocks.ts';
import { replaceRegisters } from './registers.ts';

function moveOf(instruction: BodyInstruction | Terminator): { dest: Register; source: Operand } | undefined {
  if (instruction.kind !== 'compute' || !instruction.opcode.startsWith('mov.')) return undefined;
  return { dest: instruction.dest, source: instruction.args[0] };
}

/** Which of the `tracked` registers are live on entry to each block. */
function liveness({ blocks }: DeviceFunction, tracked: ReadonlySet<number>): Set<number>[] {
  const live = blocks.map(() => new Set<number>());
  const defined = blocks.map(() => new Set<number>());
  const predecessors = blocks.map((): number[] => []);
  const work: [number, number][] = [];
  blocks.forEach((block, index) => {
    for (const successor of successorsOf(block.terminator)) predecessors[successor].push(index);
    for (const instruction of instructionsOf(block)) {
      for (const { id } of usedRegisters(instruction))
        if (tracked.has(id) && !defined[index].has(id)) work.push([index, id]);
      for (const { id } of definedRegisters(instruction)) defined[index].add(id);
    }
  });
  for (const [index, id] of work) {
    if (live[index].has(id)) continue;
    live[index].add(id);
    for (const predecessor of predecessors[index]) if (!defined[predecessor].has(id)) work.push([predecessor, id]);
  }
  return live;
}

/** For each register, those of its web that hold another value while it is live. A web is joined by moves. */
function interference(fn: DeviceFunction, webs: Classes, liveIn: readonly Set<number>[]): Map<number, Set<number>> {
  const tracked = new Set(webs.members());
  const conflicts = new Map([...tracked].map((id) => [id, new Set<number>()]));
  const webOf = new Int32Array(fn.registerCount).fill(-1);
  for (const id of tracked) webOf[id] = webs.find(id);
  const conflict = (id: number, others: Iterable<number>, except?: number): void => {
    if (webOf[id] < 0) return;
    for (const other of others) {
      if (webOf[other] !== webOf[id] || other === id || other === except) continue;
      conflicts.get(id)?.add(other);
      conflicts.get(other)?.add(id);
    }
  };
  for (const block of fn.blocks) {
    // By web, since an unrolled kernel may have thousands of live registers.
    const live = new Map<number, Set<number>>();
    const revive = (id: number): unknown => live.set(webOf[id], (live.get(webOf[id]) ?? new Set<number>()).add(id));
    for (const successor of successorsOf(block.terminator)) for (const id of liveIn[successor]) revive(id);
    for (const instruction of instructionsOf(block).reverse()) {
      const source = moveOf(instruction)?.source;
      const defined = definedRegisters(instruction).map(({ id }) => id);
      // Only arithmetic is sure to read all its operands, in every lane, before it writes.
      const read = instruction.kind === 'compute' ? [] : usedRegisters(instruction).map(({ id }) => id);
      for (const id of defined) {
        conflict(id, live.get(webOf[id]) ?? [], isRegister(source) ? source.id : undefined);
        conflict(id, [...defined, ...read]);
      }
      for (const id of defined) live.get(webOf[id])?.delete(id);
      for (const { id } of usedRegisters(instruction)) if (webOf[id] >= 0) revive(id);
    }
  }
  const parameters = fn.parameters.map(({ id }) => id);
  for (const id of parameters) conflict(id, [...parameters, ...liveIn[0]]);
  return conflicts;
}

/** Disjoint sets of register ids. */
class Classes {
  private readonly parents = new Map<number, number>();

  members(): Iterable<number> {
    return this.parents.keys();
  }

  find(id: number): number {
    let root = id;
    for (let parent = this.parents.get(root) ?? root; parent !== root; parent = this.parents.get(root) ?? root)
      root = parent;
    if (root !== id) this.parents.set(id, root);
    return root;
  }

  /** The root of `kept` stays the root. */
  join(kept: number, other: number): void {
    const [root, child] = [this.find(kept), this.find(other)];
    this.parents.set(root, root).set(child, root);
  }
}

/** Gives a move's two registers one id wherever that changes no value and loses no variable's name. */
export function coalesce(fn: DeviceFunction): DeviceFunction {
  // Later moves first: those on a loop's back edge matter more than those that enter it.
  const pairs = fn.blocks
    .flatMap((block) => block.instructions.flatMap((instruction) => moveOf(instruction) ?? []))
    .flatMap(({ dest, source }) => (isRegister(source) ? [[dest.id, source.id]] : []))
    .reverse();
  if (pairs.length === 0) return fn;
  const webs = new Classes();
  for (const [dest, source] of pairs) webs.join(source, dest);
  const liveIn = liveness(fn, new Set(webs.members()));
  const conflicts = interference(fn, webs, liveIn);
  const names = new Map(fn.registerNames);
  const merged = new Classes();
  for (const pair of pairs) {
    const [a, b] = pair
      .map((id) => merged.find(id))
      .sort((x, y) => (conflicts.get(y)?.size ?? 0) - (conflicts.get(x)?.size ?? 0));
    const others = [...(conflicts.get(b) ?? [])];
    const name = names.get(a) ?? names.get(b);
    if (a === b || name !== (names.get(b) ?? name) || others.some((id) => merged.find(id) === a)) continue;
    merged.join(a, b);
    for (const id of others) conflicts.get(a)?.add(id);
    if (name !== undefined) names.set(a, name);
  }
  const result = replaceRegisters(withoutDoubtfulValues(fn, webs, liveIn), (register) => ({
    ...register,
    id: merged.find(register.id),
  }));
  const isNeeded = (instruction: BodyInstruction): boolean => {
    const move = moveOf(instruction);
    return !move || !isRegister(move.source) || move.source.id !== move.dest.id;
  };
  return { ...result, blocks: result.blocks.map((block) => keepingOnly(block, isNeeded)) };
}

/**
 * A register that is not live may come to hold another of its web. A binding keeps its value only if each register in it
 * is in no web, is live, or has been assigned in this block since any other of its web.
 */
function withoutDoubtfulValues(fn: DeviceFunction, webs: Classes, liveIn: readonly Set<number>[]): DeviceFunction {
  const tracked = new Set(webs.members());
  const blocks = fn.blocks.map((block) => {
    const code = instructionsOf(block);
    if (code.every((instruction) => bindingsOf(instruction).length === 0)) return block;
    const defines = (at: number, id: number): boolean => definedRegisters(code[at]).some((dest) => dest.id === id);
    const isLive = (from: number, id: number): boolean => {
      for (let at = from; at < code.length; at++) {
        if (usedRegisters(code[at]).some((source) => source.id === id)) return true;
        if (defines(at, id)) return false;
      }
      return successorsOf(block.terminator).some((successor) => liveIn[successor].has(id));
    };
    const latest = new Map<number, number>();
    const checked = code.map((instruction, at) => {
      const isSound = ({ id }: Register): boolean =>
        !tracked.has(id) || latest.get(webs.find(id)) === id || isLive(at, id);
      const result = rebound(instruction, (register) => (isSound(register) ? register : undefined));
      for (const { id } of definedRegisters(instruction)) latest.set(webs.find(id), id);
      return result;
    });
    return { terminator: checked.pop() as Terminator, instructions: checked as BodyInstruction[] };
  });
  return { ...fn, blocks };
}

/** Does an edge's moves before the branch instead, where the other side would not notice. */
export function hoistEdgeMoves(fn: DeviceFunction): DeviceFunction {
  const counts = entryCounts(fn.blocks);
  const movesOn = (index: number): Register[] => {
    const { instructions, terminator } = fn.blocks[index];
    const dests = instructions.flatMap((instruction) => moveOf(instruction)?.dest ?? []);
    return counts.get(index) === 1 && terminator.kind === 'jump' && dests.length === instructions.length ? dests : [];
  };
  const live = liveness(fn, new Set(fn.blocks.flatMap((_, index) => movesOn(index).map(({ id }) => id))));
  const blocks = [...fn.blocks];
  fn.blocks.forEach(({ instructions, terminator }, index) => {
    if (terminator.kind !== 'branch' || terminator.ifTrue === terminator.ifFalse) return;
    const { ifTrue, ifFalse, condition } = terminator;
    const isFree = (edge: number): boolean =>
      movesOn(edge).length > 0 &&
      movesOn(edge).every(
        ({ id }) =>
          !live[edge === ifTrue ? ifFalse : ifTrue].has(id) && !(isRegister(condition) && condition.id === id),
      );
    const edge = [ifTrue, ifFalse].find(isFree);
    if (edge === undefined) return;
    const moves = blocks[edge].instructions;
    // The moves may overwrite what the bindings around them name, so those go first, or lose such values.
    const early = bindingsOf(terminator).filter((binding) => binding.edge === undefined);
    const own = moves.flatMap(bindingsOf).map((binding) => ({ ...binding, edge: edge === ifTrue }));
    const [first, ...others] = moves.map((move) => withBindings(move, []));
    const late = [...bindingsOf(terminator).filter((binding) => binding.edge !== undefined), ...own];
    const moved = new Set(movesOn(edge).map(({ id }) => id));
    const isSettled = (register: Register): Register | undefined => (moved.has(register.id) ? undefined : register);
    blocks[index] = {
      instructions: [...instructions, precededBy(early, first), ...others],
      terminator: rebound(withBindings(terminator, late), isSettled),
    };
    blocks[edge] = { ...blocks[edge], instructions: [] };
  });
  return { ...fn, blocks };
}
