import {
  type BarrierWait,
  type BlockView,
  type Call,
  type Explanation,
  type Hang,
  type Observer,
  type Position,
  positionsTo,
  stackOf,
  type WarpSplit,
  type WarpView,
} from '../sim/index.ts';
import type { Finding } from '../support/findings.ts';
import { lanesOf, type Mask } from '../support/masks.ts';
import { DoubleArrivals } from './barrier-arrivals.ts';
import { type Absence, divergence, NOTES } from './barrier-messages.ts';
import { type Round, RoundCounter } from './barrier-rounds.ts';
import { earlyReturnBefore, isLeaving, sharedWorkAfter } from './exits.ts';
import type { FindingSet } from './finding-set.ts';
import type { Site, Sites } from './sites.ts';
import { ThreadSet } from './thread-set.ts';

interface Lanes {
  readonly warp: WarpView;
  readonly lanes: Mask;
  readonly position: Position;
  readonly round?: Round;
}

const isAligned = ({ wait }: Pick<WarpSplit, 'wait'>): boolean => wait?.kind === 'barrier' && wait.instruction.aligned;
const lanesAt = (warp: WarpView, split: WarpSplit): Lanes => ({ warp, lanes: split.lanes, position: split });

/** The usual case, and far quicker to see than by their sites. */
function isSamePlace(a: Position | undefined, b: Position | undefined): boolean {
  if (!a || !b) return a === b;
  return a.pc === b.pc && a.call.frame.routine === b.call.frame.routine && isSamePlace(a.call.site, b.call.site);
}

/** Whether all of the block's threads wait at one place, each warp as one split. */
function areInStep(block: BlockView, warps: readonly WarpView[]): boolean {
  if (warps.length !== block.warps.length) return false;
  const first = warps[0].groups[0].splits[0];
  for (let i = 0; i < warps.length; i++) {
    const split = warps[i].groups[0].splits[0];
    if (split.lanes !== warps[i].lanes || !isSamePlace(first, split)) return false;
  }
  return true;
}

/** OpenCL, unlike CUDA and HIP, wants even the threads that have returned. */
const isOpenCl = ({ launch }: WarpView): boolean => launch.routine.fn.location.file.endsWith('.cl');

/** Finds aligned barriers that only some threads come to, or that they come to in different rounds of a loop. */
export class BarrierChecker implements Observer {
  readonly screens = true;
  private readonly rounds = new RoundCounter();
  private readonly arrivals = new DoubleArrivals();
  /** For each barrier, the code that shows that threads which have exited should have come to it. */
  private readonly evidence = new Map<Site, Position | undefined>();
  /** Once a block's threads are out of step, every later barrier would be reported too. */
  private readonly firstFaults = new WeakMap<BlockView, string>();
  /** Past that barrier, lanes may come to either of its lines, and naming them would blur who was where. */
  private readonly pastFault = new WeakSet<BlockView>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
  ) {}

  watches(warp: WarpView): boolean {
    return this.rounds.watches(warp);
  }

  basicBlockStart(warp: WarpView, call: Call, start: number, end: number, lanes: readonly number[]): void {
    this.rounds.basicBlockStart(warp, call, start, end, lanes);
  }

  barrierArrive(warp: WarpView, wait: BarrierWait): void {
    const { instruction } = wait;
    if (instruction.mode === 'arrive') this.arrivals.arrive(warp, wait);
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
  barrierOpen(block: BlockView, id: number, warps: readonly WarpView[]): void {
    this.arrivals.open(block, id);
    if (warps.length === 0 || (areInStep(block, warps) && !this.rounds.watches(warps[0]))) return;
    this.checkOpening(block, warps);
    if (this.firstFaults.has(block)) this.pastFault.add(block);
  }

  private checkOpening(block: BlockView, warps: readonly WarpView[]): void {
    let first: Lanes | undefined;
    for (const warp of warps) {
      const split = waitingSplit(warp);
      if (!isAligned(split) || (split.wait as BarrierWait).threads !== 0) return;
      first ??= lanesAt(warp, split);
      if (!isSamePlace(first.position, split)) this.compare(first, lanesAt(warp, split));
      else if (this.rounds.watches(warp)) this.compareRounds(first, lanesAt(warp, split));
    }
    for (const warp of block.warps) {
      if (first && warp.live !== warp.lanes) this.checkLeavers(first, warp, warp.lanes ^ warp.live);
    }
  }

  /** Barriers with different ids never open for each other. */
  hang({ warpWaiters }: Hang): Explanation | undefined {
    const firsts = new Map<BlockView, Lanes>();
    for (const { agent: warp, ...waiter } of warpWaiters) {
      if (!isAligned(waiter) || (waiter.wait as BarrierWait).threads !== 0) continue;
      const first = firsts.get(warp.block) ?? { warp, ...waiter };
      firsts.set(warp.block, first);
      this.compare(first, { warp, ...waiter });
    }
    const blocks = warpWaiters.filter(({ reason }) => reason === 'barrier').map(({ agent }) => agent.block);
    return blocks.map((block) => this.arrivals.explain(block)).find(Boolean);
  }

  private compare(one: Lanes, other: Lanes): void {
    if (this.sites.at(one.position) === this.sites.at(other.position)) return;
    const [[left], [right]] = [positionsTo(one.position), positionsTo(other.position)];
    // The optimiser has unrolled a loop, if two barriers are one in the source.
    const [here, there] = [one, other].map(({ position }) => JSON.stringify(stackOf(position)));
    const isUnrolled = here === there && one.warp !== other.warp && stackOf(one.position).every(({ column }) => column);
    const absence = isUnrolled ? 'round' : 'barrier';
    if (left.pc <= right.pc) this.report(one, other, absence);
    else this.report(other, one, absence);
  }

  private compareRounds(one: Lanes, other: Lanes): void {
    const [ours, theirs] = [one, other].map(({ warp, position, lanes }) =>
      this.rounds.roundsOf(warp, position, lanesOf(lanes)[0]),
    );
    const loop = ours.findIndex(({ number }, i) => number !== theirs[i].number);
    if (loop >= 0) this.report({ ...one, round: ours[loop] }, { ...other, round: theirs[loop] }, 'round');
  }

  private checkLeavers(present: Lanes, warp: WarpView, lanes: Mask): void {
    const site = this.sites.at(present.position);
    if (!this.evidence.has(site))
      this.evidence.set(site, (isOpenCl(warp) ? earlyReturnBefore : sharedWorkAfter)(present.position));
    const position = this.evidence.get(site);
    if (position) this.report(present, { warp, lanes, position }, isOpenCl(warp) ? 'returned' : 'bypassed');
  }

  private report(present: Lanes, absent: Lanes, absence: Absence): void {
    if (this.pastFault.has(present.warp.block)) return;
    const { device } = present.warp.block.launch.gpu;
    const key = `barrier ${this.sites.at(present.position).lines} ${absence}`;
    if ((this.firstFaults.get(present.warp.block) ?? key) !== key) return;
    this.firstFaults.set(present.warp.block, key);
    const { threadSets } = this.findingSet.file(key, () => {
      const [here, there] = [present, absent].map(({ warp, lanes }) => ThreadSet.of(warp, lanes));
      const isLenient = device.reconvergence === 'lockstep' && absence !== 'round';
      const skip = absent.round ? [{ text: NOTES.skip, stack: stackOf(absent.round.branch) }] : [];
      const [threads, absentThreads] = [present, absent].map(({ warp, lanes }) => warp.identify(lanes));
      const write = (): Finding => ({
        kind: 'barrier-divergence',
        severity: isLenient ? 'warning' : 'error',
        ...divergence(absence, isLenient ? device.name : undefined),
        notes: [
          { text: NOTES.present(here, present.round?.number), stack: stackOf(present.position), threads },
          {
            text: NOTES.absent(there, absence, absent.round?.number),
            stack: stackOf(absent.position),
            threads: absentThreads,
          },
          ...skip,
        ],
      });
      return { threadSets: [here, there], write };
    });
    threadSets[0].addLanes(present.warp, present.lanes);
    threadSets[1].addLanes(absent.warp, absent.lanes);
  }
}

function waitingSplit({ groups }: WarpView): WarpSplit {
  return groups[0].splits.find(({ wait }) => wait) as WarpSplit;
}
