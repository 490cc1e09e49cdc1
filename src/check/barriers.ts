import {
  type BarrierWait,
  type BlockView,
  type Hang,
  type Observer,
  type Position,
  positionsTo,
  stackOf,
  type WarpSplit,
  type WarpView,
} from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import type { Mask } from '../support/masks.ts';
import { isLeaving, sharedWorkAfter } from './exits.ts';
import type { FindingSet } from './finding-set.ts';
import type { Site, Sites } from './sites.ts';
import { ThreadSet } from './thread-set.ts';

interface Lanes {
  readonly warp: WarpView;
  readonly lanes: Mask;
  readonly position: Position;
}

/** What the lanes that miss a barrier do instead. */
const DETOURS = {
  barrier: 'wait at a different barrier, here',
  parked: 'stay parked here',
  exited: 'go round it and carry on here',
};

const isAligned = ({ wait }: Pick<WarpSplit, 'wait'>): boolean => wait?.kind === 'barrier' && wait.instruction.aligned;
const lanesAt = (warp: WarpView, split: WarpSplit): Lanes => ({ warp, lanes: split.lanes, position: split });

/** The usual case, and far quicker to see than by their sites. */
function isSamePlace(a: Position | undefined, b: Position | undefined): boolean {
  if (!a || !b) return a === b;
  return a.pc === b.pc && a.call.frame.routine === b.call.frame.routine && isSamePlace(a.call.site, b.call.site);
}

/** Whether all of the block's threads wait at one place, each warp as one path. */
function areInStep(block: BlockView, warps: readonly WarpView[]): boolean {
  if (warps.length !== block.warps.length) return false;
  const first = warps[0].groups[0].splits[0];
  for (let i = 0; i < warps.length; i++) {
    const split = warps[i].groups[0].splits[0];
    if (split.lanes !== warps[i].lanes || !isSamePlace(first, split)) return false;
  }
  return true;
}

/** Finds aligned barriers that only some threads come to. Threads that have returned are not missed. */
export class BarrierChecker implements Observer {
  private readonly sharedWork = new Map<Site, Position | undefined>();
  /** Once a block's threads are out of step, every later barrier would be reported too. */
  private readonly firstFaults = new WeakMap<BlockView, string>();
  /** Past that barrier, lanes may come to either of its lines, and naming them would blur who was where. */
  private readonly pastFault = new WeakSet<BlockView>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
  ) {}

  barrierArrive(warp: WarpView, { instruction }: BarrierWait): void {
    if (instruction.aligned && (warp.groups.length > 1 || warp.groups[0].splits.length > 1)) this.checkArrival(warp);
  }

  private checkArrival(warp: WarpView): void {
    const { splits } = warp;
    const first = splits.find(isAligned) as WarpSplit;
    for (const other of splits) {
      if (other.wait) this.compare(lanesAt(warp, first), lanesAt(warp, other));
      else if (!isLeaving(other)) this.report(lanesAt(warp, first), lanesAt(warp, other), 'parked');
      else this.checkLeavers(lanesAt(warp, first), warp, other.lanes);
    }
  }

  /** A barrier with a count pairs warps up across instructions, as producers and consumers need. */
  barrierOpen(block: BlockView, _id: number, warps: readonly WarpView[]): void {
    if (areInStep(block, warps)) return;
    this.checkOpening(block, warps);
    if (this.firstFaults.has(block)) this.pastFault.add(block);
  }

  private checkOpening(block: BlockView, warps: readonly WarpView[]): void {
    let first: Lanes | undefined;
    for (const warp of warps) {
      const split = waitingPath(warp);
      if (!isAligned(split) || (split.wait as BarrierWait).threads !== 0) return;
      first ??= lanesAt(warp, split);
      if (!isSamePlace(first.position, split)) this.compare(first, lanesAt(warp, split));
    }
    for (const warp of block.warps) {
      if (first && warp.live !== warp.lanes) this.checkLeavers(first, warp, warp.lanes ^ warp.live);
    }
  }

  /** Barriers with different ids never open for each other. */
  hang({ warpWaiters }: Hang): undefined {
    const firsts = new Map<BlockView, Lanes>();
    for (const { agent: warp, ...waiter } of warpWaiters) {
      if (!isAligned(waiter) || (waiter.wait as BarrierWait).threads !== 0) continue;
      const first = firsts.get(warp.block) ?? { warp, ...waiter };
      firsts.set(warp.block, first);
      this.compare(first, { warp, ...waiter });
    }
  }

  private compare(one: Lanes, other: Lanes): void {
    if (this.sites.at(one.position) === this.sites.at(other.position)) return;
    const [[left], [right]] = [positionsTo(one.position), positionsTo(other.position)];
    if (left.pc <= right.pc) this.report(one, other, 'barrier');
    else this.report(other, one, 'barrier');
  }

  private checkLeavers(present: Lanes, warp: WarpView, lanes: Mask): void {
    const site = this.sites.at(present.position);
    if (!this.sharedWork.has(site)) this.sharedWork.set(site, sharedWorkAfter(present.position));
    const position = this.sharedWork.get(site);
    if (position) this.report(present, { warp, lanes, position }, 'exited');
  }

  private report(present: Lanes, absent: Lanes, detour: keyof typeof DETOURS): void {
    if (this.pastFault.has(present.warp.block)) return;
    const { device } = present.warp.block.launch.gpu;
    const key = `barrier ${this.sites.at(present.position).lines} ${detour}`;
    if ((this.firstFaults.get(present.warp.block) ?? key) !== key) return;
    this.firstFaults.set(present.warp.block, key);
    const { threadSets } = this.findingSet.file(key, () => {
      const [here, there] = [present, absent].map(({ warp, lanes }) => ThreadSet.of(warp, lanes));
      const lockstep = device.reconvergence === 'lockstep';
      const excuse = lockstep ? ` ${device.name} counts whole warps and lets that pass, but other devices do not.` : '';
      const write = (): Finding => ({
        kind: 'barrier-divergence',
        severity: lockstep ? 'warning' : 'error',
        message: `Only some of a block's threads come to a barrier that all must reach.${excuse}`,
        notes: [
          { text: `${here.doing('wait')} at it here.`, stack: stackOf(present.position) },
          { text: `${there.doing(DETOURS[detour])}.`, stack: stackOf(absent.position) },
        ],
        hint: 'Move the barrier out of the branch or loop, and make only the work around it conditional.',
      });
      return { threadSets: [here, there], write };
    });
    threadSets[0].addLanes(present.warp, present.lanes);
    threadSets[1].addLanes(absent.warp, absent.lanes);
  }
}

function waitingPath({ groups }: WarpView): WarpSplit {
  return groups[0].splits.find(({ wait }) => wait) as WarpSplit;
}
