import { isChoicePoint } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { type Allocation, type CodeAgent, type Gpu, instructionAt, type WarpSplit } from '../../sim/index.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import { lanesBeside } from '../search/lanes.ts';

/** What is known of one allocation's words, by their index in it. */
interface History {
  readonly initial: Uint32Array;
  readonly changed: Set<number>;
  readonly assumed: Set<number>;
}

/**
 * Finds turns that commute with every other, so that they need only be tried in one order: lane
 * operations with a mask, the ends of loops, and plain reads of words that never change. That last is
 * assumed until a change is seen, and then the search starts again. The first change to a word is always
 * met, since every read before it did get the initial value.
 */
export class InvisibleTurns {
  /** A word has changed that was assumed not to. */
  wasWrong = false;
  private readonly histories = new Map<string, History>();

  /** For a search that starts again. */
  forgetAssumptions(): void {
    this.wasWrong = false;
    for (const { assumed } of this.histories.values()) assumed.clear();
  }

  /** Call for every new content of memory. */
  inspect(gpu: Gpu): void {
    const { u32 } = gpu.process.arena;
    for (const allocation of gpu.process.memory.table.entries) {
      if (!allocation || allocation.heap) continue;
      const { initial, changed, assumed } = this.historyOf(gpu, allocation);
      const isGone = allocation.freedAt !== undefined || Math.ceil(allocation.size / 4) !== initial.length;
      for (let word = 0; word < initial.length; word++) {
        if (!isGone && u32[allocation.start / 4 + word] === initial[word]) continue;
        changed.add(word);
        this.wasWrong ||= assumed.has(word);
      }
    }
  }

  /** With no steps, a turn only brings its lanes to their next choice point. */
  nextOf(warp: CodeAgent): { lanes: Mask; steps: number } | undefined {
    if (warp.live === 0n) return undefined;
    const ready = warp.groups.flatMap((group) => warp.reconvergence.nextSplit(group) ?? []);
    for (const split of ready.toSorted((a, b) => Number(a.lanes - b.lanes))) {
      const steps = Number(isChoicePoint(instructionAt(split)));
      const lanes = lanesBeside(split, ready);
      if (steps === 0 || this.isUnseen(warp, split, lanes)) return { lanes, steps };
    }
    return undefined;
  }

  private isUnseen(warp: CodeAgent, split: WarpSplit, lanes: Mask): boolean {
    const instruction = instructionAt(split);
    if (instruction.kind === 'load') return this.readsConstants(warp, split, instruction, lanes);
    // Where lanes may part and merge, the active mask shows who got there in time.
    if (instruction.kind === 'activemask') return !warp.reconvergence.owesEveryLane;
    return instruction.kind === 'lanes' || instruction.kind === 'latch';
  }

  private readsConstants(
    warp: CodeAgent,
    { call }: WarpSplit,
    instruction: InstructionOf<'load'>,
    lanes: Mask,
  ): boolean {
    if (instruction.atomic || instruction.volatile || instruction.space === 'shared') return false;
    const [gpu] = warp.process.gpus;
    const pointers = call.frame.row(instruction.address);
    const reads: [History, number][] = [];
    for (const lane of lanesOf(lanes)) {
      const allocation = gpu.process.memory.table.entries[pointers.high(lane)];
      const history = allocation && this.histories.get(`${gpu.process.rank} ${allocation.id}`);
      const start = pointers.low(lane) + instruction.offset;
      for (let word = Math.floor(start / 4); 4 * word < start + instruction.size * instruction.dests.length; word++) {
        if (!history || allocation.heap || history.initial[word] === undefined || history.changed.has(word))
          return false;
        reads.push([history, word]);
      }
    }
    for (const [{ assumed }, word] of reads) assumed.add(word);
    return true;
  }

  private historyOf(gpu: Gpu, { id, start, size }: Allocation): History {
    const key = `${gpu.process.rank} ${id}`;
    const history = this.histories.get(key) ?? {
      initial: gpu.process.arena.u32.slice(start / 4, start / 4 + Math.ceil(size / 4)),
      changed: new Set(),
      assumed: new Set(),
    };
    this.histories.set(key, history);
    return history;
  }
}
