import type { InstructionOf } from '../../isa/instructions.ts';
import { segmentWidth, shuffleSource } from '../../sim/lane-operations.ts';
import { hasLane, laneBit, lanesOf, type Mask } from '../../sim/masks.ts';
import type { Observer } from '../../sim/observer.ts';
import { type Path, stepAt } from '../../sim/paths.ts';
import type { Warp } from '../../sim/warp.ts';
import type { Sites } from '../sites.ts';
import type { Flow } from './flow.ts';
import { allBits, type Taint } from './taint.ts';
import type { Uses } from './uses.ts';

type LaneStep = InstructionOf<'lanes'>;

/** Carries undefined values between lanes, and makes one of whatever a shuffle reads from an absent lane. */
export class Exchanges implements Observer {
  /** @param onAbsentLane is called before each value that comes from one. */
  constructor(
    private readonly flow: Flow,
    private readonly uses: Uses,
    private readonly sites: Sites,
    private readonly onAbsentLane: () => void,
  ) {}

  laneOperation(warp: Warp, paths: readonly Path[], members: Mask): void {
    const { operation, dest } = stepAt(paths[0]) as LaneStep;
    if (!dest) return;
    if (!warp.traced && paths[0].lanes === members && lanesOf(members).length === paths[0].call.frame.routine.lanes)
      return;
    const isShuffle = operation.startsWith('shuffle');
    const voters = paths.reduce((all, path) => all | path.lanes, 0n) & members;
    if (!warp.traced && (!isShuffle || voters === allBits(warp.block.launch.gpu.device.lanes))) return;
    const brought = this.broughtBy(warp, paths, voters);
    const results = paths.map((path) =>
      isShuffle
        ? this.shuffled(warp, path, voters, brought)
        : lanesOf(path.lanes).map(() => combined(stepAt(path) as LaneStep, voters, brought)),
    );
    for (const [i, path] of paths.entries()) {
      this.flow.assign(warp, path.call.frame, (stepAt(path) as LaneStep).dest ?? dest, lanesOf(path.lanes), results[i]);
    }
  }

  private broughtBy(warp: Warp, paths: readonly Path[], voters: Mask): Map<number, Taint> {
    const brought = new Map<number, Taint>();
    for (const path of paths) {
      const taints = this.flow.taintsOf(warp, path.call.frame, (stepAt(path) as LaneStep).args[0]);
      for (const [lane, taint] of taints ?? []) if (hasLane(path.lanes & voters, lane)) brought.set(lane, taint);
    }
    return brought;
  }

  private shuffled(warp: Warp, path: Path, voters: Mask, brought: Map<number, Taint>): (Taint | undefined)[] {
    const { frame } = path.call;
    const { operation, args } = stepAt(path) as LaneStep;
    const [operands, widths] = [frame.row(args[1]), frame.row(args[2])];
    const selectors = this.flow.taintsOf(warp, frame, args[1]);
    const present = new Set(lanesOf(voters));
    const site = this.sites.at(path);
    return lanesOf(path.lanes).map((lane) => {
      const bits = allBits(args[0].width);
      const selector = selectors?.get(lane);
      if (selector) return { bits, origin: selector.origin, copied: false };
      const width = segmentWidth(widths.low(lane), frame.routine.lanes);
      const source = shuffleSource(operation, lane, operands.low(lane), width);
      // A caller that is outside its own mask has been reported for that.
      if (present.has(source) || !present.has(lane) || this.uses.isExhausted(site)) return brought.get(source);
      this.onAbsentLane();
      return { bits, origin: { kind: 'shuffle', site, describe: () => `lane ${source}` }, copied: false };
    });
  }
}

/** The taint that every lane gets from a vote, a match, a reduction or a broadcast. */
function combined({ operation, dest }: LaneStep, voters: Mask, brought: Map<number, Taint>): Taint | undefined {
  if (operation === 'broadcast') return brought.get(lanesOf(voters)[0]);
  const [first] = brought.values();
  if (!first || !dest) return undefined;
  const ballot = (): bigint => [...brought.keys()].reduce((bits, lane) => bits | laneBit(lane), 0n);
  return { bits: operation === 'ballot' ? ballot() : allBits(dest.width), origin: first.origin, copied: false };
}
