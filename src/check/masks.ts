import {
  comparePositions,
  type Hang,
  type Observer,
  type Position,
  stackOf,
  type Waiter,
  type WarpSplit,
  type WarpView,
  waitsForLanes,
} from '../sim/index.ts';
import type { Finding, Note } from '../support/findings.ts';
import type { Mask } from '../support/masks.ts';
import { isLeaving } from './exits.ts';
import type { FindingSet } from './finding-set.ts';
import { NOTES, PROBLEMS } from './mask-messages.ts';
import type { Sites } from './sites.ts';
import { ThreadSet } from './thread-set.ts';

/** Lanes at a lane operation, and the mask that they gave it. */
interface Callers {
  readonly lanes: Mask;
  readonly position: Position;
  readonly members: Mask;
}

/** Checks the mask of each lane operation against the lanes that come to it. Those that have exited need not. */
export class MaskChecker implements Observer {
  readonly screens = true;
  /** Lanes that went through an operation with one mask while others waited for them in it with another. */
  private readonly otherCallers = new WeakMap<WarpSplit, Callers>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
  ) {}

  laneOperation(warp: WarpView, splits: readonly WarpSplit[], members: Mask): void {
    if (splits[0].lanes === members && (members === warp.lanes || warp.splits.length === 0)) return;
    let present = 0n;
    for (const position of splits) {
      present |= position.lanes;
      const unnamed = position.lanes & ~members;
      if (unnamed !== 0n) this.report('unnamedCaller', warp, { lanes: unnamed, position, members }, 'error', []);
    }
    if (present === warp.lanes) return;
    const callers: Callers = { lanes: present, position: splits[0], members };
    const others = warp.splits.filter((split) => (split.lanes & present) === 0n);
    if (warp.block.launch.gpu.device.reconvergence === 'lockstep') this.checkAtOnce(warp, callers, others);
    else this.checkAgreement(warp, callers, splits, others);
  }

  /** If some lanes of the warp spin, the mask may be right and the spin to blame. */
  hang({ warpWaiters }: Hang): undefined {
    const byWarp = new Map<WarpView, Waiter[]>();
    for (const waiter of warpWaiters) byWarp.set(waiter.agent, [...(byWarp.get(waiter.agent) ?? []), waiter]);
    for (const [warp, group] of byWarp) {
      if (group.every(({ reason }) => reason !== 'spin')) this.explainWait(warp, group);
    }
  }

  private checkAtOnce(warp: WarpView, callers: Callers, others: readonly WarpSplit[]): void {
    const rival = rivalsOf(callers, others).find(
      ({ lanes, members }) => ((lanes & callers.members) | (members & callers.lanes)) !== 0n,
    );
    if (rival) {
      this.report('disagreement', warp, callers, 'warning', [otherMaskNote(warp, rival)]);
      return;
    }
    // Lanes that gave another mask just now have already gone on to the next instruction.
    const isDone = ({ call, pc }: WarpSplit): boolean => comparePositions({ call, pc: pc - 1 }, callers.position) === 0;
    const absent = others.filter(
      (split) => (split.lanes & callers.members) !== 0n && !isDone(split) && !isLeaving(split),
    );
    const notes = absent.map((split) => absenceNote(warp, split.lanes & callers.members, split, 'parked'));
    if (notes.length > 0) this.report('absent', warp, callers, 'warning', notes);
  }

  /** Lanes that give another mask may only be a round behind in a loop, so they are blamed once they have exited. */
  private checkAgreement(
    warp: WarpView,
    callers: Callers,
    splits: readonly WarpSplit[],
    others: readonly WarpSplit[],
  ): void {
    for (const { members, position } of rivalsOf(callers, others)) {
      if ((members & callers.lanes) !== 0n) this.otherCallers.set(position, callers);
    }
    for (const split of splits) {
      const earlier = this.otherCallers.get(split);
      if (earlier && (earlier.lanes & callers.members & ~callers.lanes) !== 0n) {
        this.report('disagreement', warp, callers, 'error', [otherMaskNote(warp, earlier)]);
      }
    }
  }

  private explainWait(warp: WarpView, waiters: readonly Waiter[]): void {
    const first = waiters.find(({ wait }) => wait?.kind === 'lanes');
    if (first?.wait?.kind !== 'lanes') return;
    const { members, instruction } = first.wait;
    const callers: Callers = { lanes: first.lanes, position: first.position, members };
    const awaited = waiters.filter(({ lanes }) => (lanes & members) !== 0n);
    for (const { lanes, position, wait } of awaited) {
      if (wait?.kind !== 'lanes' || wait.instruction.operation !== instruction.operation || wait.members === members)
        continue;
      this.report('disagreement', warp, callers, 'error', [
        otherMaskNote(warp, { lanes, position, members: wait.members }),
      ]);
      return;
    }
    const notes = awaited
      .filter(({ wait }) => wait?.kind !== 'lanes' || wait.instruction.operation !== instruction.operation)
      .map(({ lanes, position }) => absenceNote(warp, lanes & members, position, 'waiting'));
    this.report('neverArrives', warp, callers, 'error', notes);
  }

  private report(
    problem: keyof typeof PROBLEMS,
    warp: WarpView,
    { lanes, position, members }: Callers,
    severity: Finding['severity'],
    more: readonly Note[],
  ): void {
    const { threadSets } = this.findingSet.file(`mask ${problem} ${this.sites.at(position).lines}`, () => {
      const threads = ThreadSet.of(warp, lanes);
      const write = (): Finding => ({
        kind: 'bad-mask',
        severity,
        ...PROBLEMS[problem],
        notes: [
          { text: NOTES.callers(threads, members), stack: stackOf(position), threads: warp.identify(lanes) },
          ...more,
        ],
      });
      return { threadSets: [threads], write };
    });
    threadSets[0].addLanes(warp, lanes);
  }
}

/** The lanes that wait at the callers' own instruction, with another mask. */
function rivalsOf(callers: Callers, others: readonly WarpSplit[]): (Callers & { position: WarpSplit })[] {
  return others
    .filter(waitsForLanes)
    .filter((split) => comparePositions(split, callers.position) === 0)
    .map((position) => ({ lanes: position.lanes, position, members: position.wait.members }));
}

function otherMaskNote(warp: WarpView, { lanes, position, members }: Callers): Note {
  return { text: NOTES.otherMask(lanes, members), stack: stackOf(position), threads: warp.identify(lanes) };
}

function absenceNote(warp: WarpView, lanes: Mask, position: Position, state: 'parked' | 'waiting'): Note {
  return { text: NOTES.elsewhere(lanes, state), stack: stackOf(position), threads: warp.identify(lanes) };
}
