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
import { formatLanes, type Mask } from '../support/masks.ts';
import { isLeaving } from './exits.ts';
import type { FindingSet } from './finding-set.ts';
import type { Sites } from './sites.ts';
import { ThreadSet } from './thread-set.ts';

/** Lanes at a lane operation, and the mask that they gave it. */
interface Callers {
  readonly lanes: Mask;
  readonly position: Position;
  readonly members: Mask;
}

const NAME_CALLERS = 'Name only the lanes that make the call: take a ballot before the branch, and use it as the mask.';

const PROBLEMS = {
  waiter: {
    message: 'A lane calls a lane operation with a mask that leaves it out.',
    hint: 'A mask is not a filter: name every caller in it, or keep the other lanes from calling.',
  },
  disagreement: {
    message: 'Lanes that name each other in a lane operation give different masks.',
    hint: 'Have every lane that a mask names give that same mask.',
  },
  neverArrives: { message: 'The mask of a lane operation names lanes that never come to it.', hint: NAME_CALLERS },
  absent: {
    message:
      'The mask of a lane operation names lanes that are elsewhere. A lockstep warp goes on without them, ' +
      'but under independent scheduling it would wait.',
    hint: NAME_CALLERS,
  },
};

const hex = (mask: Mask): string => `0x${mask.toString(16)}`;
const capitalLanes = (mask: Mask): string => formatLanes(mask).replace('l', 'L');

/** Checks the mask of each lane operation against the lanes that come to it. Those that have exited need not. */
export class MaskChecker implements Observer {
  /** Lanes that went through an operation with one mask while others waited for them in it with another. */
  private readonly dissenters = new WeakMap<WarpSplit, Callers>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
  ) {}

  laneOperation(warp: WarpView, splits: readonly WarpSplit[], members: Mask): void {
    if (splits[0].lanes === warp.lanes && members === warp.lanes) return;
    let present = 0n;
    for (const position of splits) {
      present |= position.lanes;
      const nonWarpWaiters = position.lanes & ~members;
      if (nonWarpWaiters !== 0n) this.report('waiter', warp, { lanes: nonWarpWaiters, position, members }, 'error', []);
    }
    if (present === warp.lanes) return;
    const callers: Callers = { lanes: present, position: splits[0], members };
    const others = warp.splits.filter((split) => (split.lanes & present) === 0n);
    if (warp.block.launch.gpu.device.reconvergence === 'lockstep') this.checkAtOnce(warp, callers, others);
    else this.checkDissent(warp, callers, splits, others);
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
      this.report('disagreement', warp, callers, 'warning', [dissentNote(rival)]);
      return;
    }
    // Lanes that gave another mask just now have already gone on to the next instruction.
    const isDone = ({ call, pc }: WarpSplit): boolean => comparePositions({ call, pc: pc - 1 }, callers.position) === 0;
    const absent = others.filter(
      (split) => (split.lanes & callers.members) !== 0n && !isDone(split) && !isLeaving(split),
    );
    const notes = absent.map((split) => whereabouts(split.lanes & callers.members, split, 'parked'));
    if (notes.length > 0) this.report('absent', warp, callers, 'warning', notes);
  }

  /** Lanes that dissent may only be a round behind in a loop, so they are blamed once they have exited. */
  private checkDissent(
    warp: WarpView,
    callers: Callers,
    splits: readonly WarpSplit[],
    others: readonly WarpSplit[],
  ): void {
    for (const { members, position } of rivalsOf(callers, others)) {
      if ((members & callers.lanes) !== 0n) this.dissenters.set(position, callers);
    }
    for (const split of splits) {
      const dissenter = this.dissenters.get(split);
      if (dissenter && (dissenter.lanes & callers.members & ~callers.lanes) !== 0n) {
        this.report('disagreement', warp, callers, 'error', [dissentNote(dissenter)]);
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
      this.report('disagreement', warp, callers, 'error', [dissentNote({ lanes, position, members: wait.members })]);
      return;
    }
    const notes = awaited
      .filter(({ wait }) => wait?.kind !== 'lanes' || wait.instruction.operation !== instruction.operation)
      .map(({ lanes, position }) => whereabouts(lanes & members, position, 'waiting'));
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
        notes: [{ text: `${threads.doing('give')} the mask ${hex(members)} here.`, stack: stackOf(position) }, ...more],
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
    .filter((path) => comparePositions(path, callers.position) === 0)
    .map((position) => ({ lanes: position.lanes, position, members: position.wait.members }));
}

function dissentNote({ lanes, position, members }: Callers): Note {
  return { text: `${capitalLanes(lanes)} gave the mask ${hex(members)} here.`, stack: stackOf(position) };
}

function whereabouts(lanes: Mask, position: Position, state: string): Note {
  const verb = (lanes & (lanes - 1n)) === 0n ? 'is' : 'are';
  return { text: `${capitalLanes(lanes)} ${verb} ${state} here instead.`, stack: stackOf(position) };
}
