import type { Instruction } from '../../isa/analysis/layout.ts';
import { endsBlock, isPure } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import { signatureOf } from '../../isa/pipeline.ts';
import type { Routine } from '../../sim/index.ts';
import type { CostTable } from '../costs/table.ts';
import type { LineCounters, Profile } from '../profile.ts';
import { hasSite, isSynchronising } from './actions.ts';
import { type Bundle, bundle, carriedEntry } from './bundles.ts';
import { RegisterFacts } from './facts.ts';
import { buildGraph } from './graph.ts';
import { findLoops, type Loop } from './loops.ts';
import { exitOf, Regions, type SchedulingRegion } from './regions.ts';
import { schedule } from './schedule.ts';
import { selectInstructions } from './select.ts';
import { type MergedAccesses, mergeAccesses } from './vectors.ts';

/** An access as the back end emits it. */
export interface AccessSite {
  /** Its place among a round's accesses. A `copy` has two: its load and then its store. */
  readonly slot: number;
  readonly line: LineCounters;
  /** Set on an access that others join. Those others have no site. */
  readonly mergedBytes?: number;
  /** Lanes that name one word send one operation between them. */
  readonly combines: boolean;
  /** In shared memory it is a loop of compare-and-swap. */
  readonly swaps: boolean;
  readonly synchronises: boolean;
}

/** One of a routine's basic blocks, and how often it has been entered. */
class BasicBlockPlan {
  executions = 0;
  lanes = 0;

  /**
   * @param unit is undefined for a latch.
   * @param waits says that it is the latch of a loop that does nothing but wait for another agent.
   * @param retries is the start of that loop, if the loop stands for a single instruction that waits.
   */
  constructor(
    readonly unit: CompiledRegion | undefined,
    readonly waits: boolean,
    readonly retries?: number,
  ) {}
}

/** A region with its machine code, which is made when it is first needed. */
export class CompiledRegion {
  readonly start: number;
  readonly end: number;
  readonly rounds: number;
  /** The basic block whose work it has taken over, or -1. */
  readonly test: number;
  /** Where it leads without a jump, and what a jump to anywhere else adds. */
  readonly fallsTo: number;
  readonly jumpCycles: number;
  readonly lastLine: LineCounters;
  slotsPerRound = 0;
  /** By the number of rounds. */
  private readonly variants: Bundle[][] = [];

  constructor(
    readonly id: number,
    readonly plan: RoutinePlan,
    readonly region: SchedulingRegion,
    readonly merged: MergedAccesses,
  ) {
    this.start = region.start;
    this.end = region.end;
    this.rounds = region.rounds;
    this.test = region.rotated && region.loop ? region.loop.start : -1;
    const { code } = plan.routine;
    const { cycles, taken } = plan.costs.branch;
    // A loop's last branch stands for its latch too.
    this.fallsTo = code[region.end]?.kind === 'latch' ? region.end + 1 : region.end;
    this.jumpCycles = code[exitOf(region)].kind === 'jump' ? cycles + taken : taken;
    this.lastLine = plan.lineAt(exitOf(region));
  }

  /** Undefined if all of it folds away. */
  firstBundle(rounds: number): Bundle | undefined {
    this.variants[rounds] ??= this.plan.compile(this, rounds);
    return this.variants[rounds][0];
  }

  settle(): void {
    for (const each of this.variants.flat()) each.settle();
  }
}

/** What the back end makes of one routine. */
export class RoutinePlan {
  /** By the pc of their first instruction, and by that of the access. Both are filled in as lanes get there. */
  readonly basicBlocks: (BasicBlockPlan | undefined)[];
  readonly sites: (AccessSite | undefined)[];
  /** Whether it has a loop whose exit depends on an atomic or volatile read. */
  readonly polls: boolean;
  private readonly facts: RegisterFacts;
  private readonly loops: readonly Loop[];
  private readonly regions: Regions;
  private readonly carriedEntries = new Map<number, number>();

  /** @param units holds those of every routine, by id. */
  constructor(
    readonly routine: Routine,
    readonly costs: CostTable,
    private readonly profile: Profile,
    private readonly units: CompiledRegion[],
  ) {
    const { code } = routine;
    this.basicBlocks = new Array(code.length).fill(undefined);
    this.sites = new Array(code.length).fill(undefined);
    this.facts = new RegisterFacts(routine);
    this.loops = findLoops(code, this.facts);
    this.regions = new Regions(code, this.loops, costs, this.facts.implied);
    this.polls = this.loops.some((loop) => this.onlyWaits(loop) && !this.retriedBy(loop));
  }

  /** For a basic block that has no plan yet. Lanes get to a region through its start, so that is where this is. */
  planBasicBlock(start: number): BasicBlockPlan {
    const { routine } = this;
    const loop = this.loops.find(({ latch }) => latch === start);
    if (loop) {
      this.basicBlocks[start] = new BasicBlockPlan(undefined, this.onlyWaits(loop), this.retriedBy(loop) && loop.start);
    } else {
      const region = this.regions.from(start);
      const unit = new CompiledRegion(
        this.units.length,
        this,
        region,
        mergeAccesses(buildGraph(routine, this.facts, region, 1), this.facts),
      );
      this.units.push(unit);
      for (let block = routine.basicBlockAt(start); routine.basicBlockStarts[block] < region.end; block++)
        this.basicBlocks[routine.basicBlockStarts[block]] = new BasicBlockPlan(unit, false);
      for (let pc = start; pc < region.end; pc++) this.placeAccess(unit, pc);
    }
    return this.basicBlocks[start] as BasicBlockPlan;
  }

  compile({ region, merged, slotsPerRound }: CompiledRegion, rounds: number): Bundle[] {
    const { routine, costs } = this;
    const selected = selectInstructions(buildGraph(routine, this.facts, region, rounds), merged, costs);
    // The hardware blocks in these, and needs no loop round them.
    const blocks = region.loop?.start === region.start && this.retriedBy(region.loop)?.kind === 'pipeline';
    const instructions = blocks ? selected.filter(({ action }) => action?.step) : selected;
    return bundle(schedule(instructions, costs), {
      lineAt: (pc) => this.lineAt(pc),
      entryOf: (register) => this.entryOf(register),
      accessSlotOf: ({ pc, effect, action }) => {
        const second = effect?.instruction.kind === 'copy' && action?.kind === 'store';
        return (effect?.round ?? 0) * slotsPerRound + (this.sites[pc]?.slot ?? 0) + Number(second);
      },
    });
  }

  lineAt(pc: number): LineCounters {
    return this.profile.lineAt(this.routine.code[pc].location);
  }

  /** Charges the basic blocks that have run so far to their lines. */
  settle(): void {
    const { basicBlockStarts: starts, lanes } = this.routine;
    starts.forEach((start, index) => {
      const block = this.basicBlocks[start];
      if (!block?.unit) return;
      for (let pc = start; pc < starts[index + 1]; pc++) {
        const line = this.lineAt(pc);
        line.warpInstructions += block.executions;
        line.utilised += block.lanes / lanes;
      }
      block.executions = block.lanes = 0;
    });
  }

  private placeAccess(unit: CompiledRegion, pc: number): void {
    const instruction = this.routine.code[pc];
    const merge = unit.merged.get(pc);
    if (!hasSite(instruction) || (merge && merge.leader !== pc)) return;
    this.sites[pc] = {
      slot: unit.slotsPerRound,
      line: this.lineAt(pc),
      mergedBytes: merge?.bytes,
      combines: instruction.kind === 'atomic' && this.combines(instruction, pc),
      swaps: instruction.kind === 'atomic' && needsSwapLoop(instruction),
      synchronises: isSynchronising(instruction),
    };
    unit.slotsPerRound += instruction.kind === 'copy' ? 2 : 1;
  }

  /** ptxas reduces over the warp first where it can prove the address uniform, and shared memory can count lanes. */
  private combines({ operation, space, address, args, dest }: InstructionOf<'atomic'>, pc: number): boolean {
    if (/^(f|cas|exchange|inc|dec)/.test(operation)) return false;
    const counts = space === 'shared' && operation === 'add' && args[0].kind === 'immediate' && args[0].bits === 1n;
    return this.facts.isUniform(address) || (counts && this.routine.lastUseOf(dest) <= pc);
  }

  /** The one instruction with an effect in a loop that tries it until it succeeds. */
  private retriedBy({ body }: Loop): Instruction | undefined {
    const [only, other] = body.filter((one) => !isPure(one) && !endsBlock(one) && !this.facts.implied.has(one));
    const polls = (only?.kind === 'mbarrier' || only?.kind === 'pipeline') && signatureOf(only).polls;
    return polls && !other ? only : undefined;
  }

  /** A polling loop that also counts its rounds is taken for work, unless it sleeps. */
  private onlyWaits(loop: Loop): boolean {
    const { image, fn } = this.routine;
    if (!image.pollingFunctions.has(fn.name) || !this.routine.polls(loop.latch)) return false;
    const { body } = loop;
    return body.some(({ kind }) => kind === 'sleep') || !body.some((instruction) => loop.strideTestedBy(instruction));
  }

  private entryOf(register: Register): number | undefined {
    if (!this.facts.mayBePending(register)) return undefined;
    const entry = this.carriedEntries.get(register.id) ?? carriedEntry(this.carriedEntries.size);
    this.carriedEntries.set(register.id, entry);
    return entry;
  }
}

function needsSwapLoop({ operation, size }: InstructionOf<'atomic'>): boolean {
  return operation.startsWith('f') || (size === 8 && operation !== 'cas' && operation !== 'exchange');
}
