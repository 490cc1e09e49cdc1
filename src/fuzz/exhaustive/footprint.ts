import { TurnMeter } from '../../hang/fairness/weak-fairness.ts';
import type { Instruction } from '../../isa/analysis/layout.ts';
import { isPure } from '../../isa/effects.ts';
import type { AgentView, Call, Machine } from '../../sim/index.ts';

/** A move that uses more is taken to use everything. */
const MAX_WORDS = 64;

/** These concern only their own warp and the words that they access. */
const LOCAL_KINDS: ReadonlySet<Instruction['kind']> = new Set([
  ...(['load', 'store', 'atomic', 'fence', 'activemask', 'lanes'] as const),
  ...(['call', 'return', 'sleep', 'latch', 'jump', 'branch'] as const),
]);

function isLocal(instruction: Instruction, { site }: Call): boolean {
  // Leaving the kernel may open a barrier, and `seq_cst` operations share one order.
  if (instruction.kind === 'return' && !site) return false;
  if ('atomic' in instruction && instruction.atomic?.ordering === 'seq_cst') return false;
  return isPure(instruction) || LOCAL_KINDS.has(instruction.kind);
}

/** What the move of a warp or a host agent has used of the shared state. Words go by the numbers that `Ownership` gives them. */
export class Footprint {
  /** It has used nothing but its words. */
  isComplete = true;
  /** No runtime's host code shares its words. */
  isPlain = true;
  /** It has stored, or had a choice of writes. Otherwise it does the same once every write is visible. */
  usesHistories = false;
  private readonly accessed: number[] = [];
  private readonly written: number[] = [];

  /** @param clearsHistories is set for a host agent, whose turn makes every write visible. */
  constructor(private readonly clearsHistories: boolean) {}

  addWord(word: number, writes: boolean, isPlain: boolean): void {
    this.isPlain &&= isPlain;
    if (!this.accessed.includes(word)) this.accessed.push(word);
    if (writes && !this.written.includes(word)) this.written.push(word);
    if (this.accessed.length > MAX_WORDS) this.giveUp();
  }

  addCode(call: Call, start: number, end: number): void {
    const { code } = call.frame.routine;
    for (let pc = start; pc < end; pc++) this.isComplete &&= isLocal(code[pc], call);
  }

  add({ isComplete, isPlain, usesHistories, accessed, written }: Footprint): void {
    this.usesHistories ||= usesHistories;
    this.isComplete &&= isComplete;
    for (const word of accessed) this.addWord(word, written.includes(word), isPlain);
  }

  giveUp(): void {
    this.isComplete = false;
    this.accessed.length = this.written.length = 0;
  }

  /** Whether this stutter and another agent's move lead to one state in either order. */
  commutesWith(other: Footprint): boolean {
    if (this.usesHistories && other.clearsHistories) return false;
    const overwrites = (one: Footprint, two: Footprint): boolean => one.written.some((at) => two.accessed.includes(at));
    return this.isComplete && other.isComplete && !overwrites(this, other) && !overwrites(other, this);
  }
}

/** Sees which lanes a new move runs, and adds their code to its footprint. It costs a replay nothing. */
export class MoveMeter extends TurnMeter {
  constructor(
    machine: Machine,
    private readonly footprint: () => Footprint | undefined,
  ) {
    super(machine);
  }

  watches(): boolean {
    return this.footprint() !== undefined;
  }

  override basicBlockStart(agent: AgentView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    super.basicBlockStart(agent, call, start, end, lanes);
    this.footprint()?.addCode(call, start, end);
  }
}
