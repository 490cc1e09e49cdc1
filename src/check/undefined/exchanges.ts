import type { InstructionOf } from '../../isa/instructions.ts';
import { instructionAt, type Observer, shuffleSources, type WarpSplit, type WarpView } from '../../sim/index.ts';
import { hasLane, laneBit, lanesOf, type Mask } from '../../support/masks.ts';
import type { Sites } from '../sites.ts';
import type { Flow } from './flow.ts';
import { LaneTaints } from './lane-taints.ts';
import { allBits, type Taint } from './taint.ts';
import type { Uses } from './uses.ts';

type LaneInstruction = InstructionOf<'lanes'>;

/** No other lane operation has as many, and to count them is far quicker than to look at its name. */
const SHUFFLE_OPERANDS = 3;

/** Carries undefined values between lanes, and makes one of whatever a shuffle reads from an absent lane. */
export class Exchanges implements Observer {
  readonly screens = true;

  /** @param onAbsentLane is called before each value that comes from one. */
  constructor(
    private readonly flow: Flow,
    private readonly uses: Uses,
    private readonly sites: Sites,
    private readonly onAbsentLane: () => void,
  ) {}

  laneOperation(warp: WarpView, splits: readonly WarpSplit[], members: Mask): void {
    const { args, dest } = instructionAt(splits[0]) as LaneInstruction;
    if (!dest) return;
    const isShuffle = args.length === SHUFFLE_OPERANDS;
    if (!warp.traced && (!isShuffle || (splits[0].lanes === members && !readsAbsentLane(splits[0])))) return;
    const voters = splits.reduce((all, split) => all | split.lanes, 0n) & members;
    const brought = this.broughtBy(warp, splits, voters);
    const results = splits.map((split) =>
      isShuffle
        ? this.shuffled(warp, split, voters, brought)
        : lanesOf(split.lanes).map(() => combined(instructionAt(split) as LaneInstruction, voters, brought)),
    );
    for (const [i, split] of splits.entries()) {
      this.flow.assign(
        warp,
        split.call.frame,
        (instructionAt(split) as LaneInstruction).dest ?? dest,
        lanesOf(split.lanes),
        LaneTaints.of(lanesOf(split.lanes), results[i]),
      );
    }
  }

  private broughtBy(warp: WarpView, splits: readonly WarpSplit[], voters: Mask): Map<number, Taint> {
    const brought = new Map<number, Taint>();
    for (const split of splits) {
      const taints = this.flow.taintsOf(warp, split.call.frame, (instructionAt(split) as LaneInstruction).args[0]);
      for (const [lane, taint] of taints ?? []) if (hasLane(split.lanes & voters, lane)) brought.set(lane, taint);
    }
    return brought;
  }

  private shuffled(warp: WarpView, split: WarpSplit, voters: Mask, brought: Map<number, Taint>): (Taint | undefined)[] {
    const { frame } = split.call;
    const instruction = instructionAt(split) as LaneInstruction;
    const { args } = instruction;
    const sources = shuffleSources(frame, instruction, lanesOf(split.lanes));
    const selectors = this.flow.taintsOf(warp, frame, args[1]);
    const present = new Set(lanesOf(voters));
    const site = this.sites.at(split);
    return lanesOf(split.lanes).map((lane) => {
      const bits = allBits(args[0].width);
      const selector = selectors?.get(lane);
      if (selector) return { bits, origin: selector.origin, copied: false };
      const source = sources[lane];
      // A caller that is outside its own mask has been reported for that.
      if (present.has(source) || !present.has(lane) || this.uses.isExhausted(site)) return brought.get(source);
      this.onAbsentLane();
      return { bits, origin: { kind: 'shuffle', site, describe: () => `lane ${source}` }, copied: false };
    });
  }
}

/** For a shuffle among the lanes of one split. */
function readsAbsentLane(split: WarpSplit): boolean {
  const { frame } = split.call;
  const lanes = lanesOf(split.lanes);
  if (lanes.length === frame.routine.lanes) return false;
  const sources = shuffleSources(frame, instructionAt(split) as LaneInstruction, lanes);
  const [first, last] = [lanes[0], lanes[lanes.length - 1]];
  if (last - first + 1 === lanes.length) return lanes.some((lane) => sources[lane] < first || sources[lane] > last);
  return lanes.some((lane) => !lanes.includes(sources[lane]));
}

/** The taint that every lane gets from a vote, a match, a reduction or a broadcast. */
function combined({ operation, dest }: LaneInstruction, voters: Mask, brought: Map<number, Taint>): Taint | undefined {
  if (operation === 'broadcast') return brought.get(lanesOf(voters)[0]);
  const [first] = brought.values();
  if (!first || !dest) return undefined;
  const ballot = (): bigint => [...brought.keys()].reduce((bits, lane) => bits | laneBit(lane), 0n);
  return { bits: operation === 'ballot' ? ballot() : allBits(dest.width), origin: first.origin, copied: false };
}
