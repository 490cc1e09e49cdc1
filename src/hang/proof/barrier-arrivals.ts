import {
  type BarrierWait,
  type Block,
  type CodeAgent,
  sameExchange,
  type WaitingSplit,
  type Warp,
  waitsForLanes,
} from '../../sim/index.ts';
import { Escape } from './probe.ts';
import type { Subject } from './prover.ts';
import { setAt } from './slice.ts';

/** The groups of a warp can come together, so they cannot be explored alone. */
export class GroupsMeet extends Escape {}

/** For each warp that can arrive at a barrier: its groups that do, and the votes that it can bring. */
type Arrivals = Map<Warp, { readonly subjects: Set<Subject>; readonly votes: Set<number> }>;

/** Which barriers can open, going by the groups that have been seen to come to them. */
export class BarrierArrivals {
  /** Goes up with each new arrival. */
  version = 0;
  private readonly arrivals = new Map<Block, Map<number, Arrivals>>();

  /** The sums of votes with which the barrier can open. None, if too few warps can ever come. */
  barrierOutcomes(subject: Subject, wait: BarrierWait): number[] {
    // Only warps come to barriers.
    const warp = subject.agent as Warp;
    if (wait.instruction.mode === 'arrive') throw new Escape();
    const byId = this.arrivals.get(warp.block) ?? new Map<number, Arrivals>();
    const arrivals: Arrivals = byId.get(wait.id) ?? new Map();
    const own = arrivals.get(warp) ?? { subjects: new Set(), votes: new Set() };
    this.arrivals.set(warp.block, byId.set(wait.id, arrivals.set(warp, own)));
    if (!own.subjects.has(subject) || (wait.instruction.dest && !own.votes.has(warp.votes))) this.version++;
    own.subjects.add(subject);
    if (wait.instruction.dest) own.votes.add(warp.votes);

    const whole = [...arrivals].filter(
      ([other, { subjects }]) => [...subjects].reduce((lanes, { group }) => lanes | group.lanes, 0n) === other.live,
    );
    if (whole.length < warp.block.warpsNeededAt(wait) || !whole.some(([other]) => other === warp)) return [];
    if (own.subjects.size > 1) throw new GroupsMeet();
    if (!wait.instruction.dest) return [0];
    const others = whole.filter(([other]) => other !== warp).map(([, { votes }]) => [...votes]);
    const least =
      wait.threads > 0 ? 0 : others.reduce((sum, votes) => sum + (votes.length ? Math.min(...votes) : 0), 0);
    const most = others.reduce((sum, votes) => sum + Math.max(0, ...votes), 0);
    const sums =
      wait.instruction.mode === 'count' ? Array.from({ length: most - least + 1 }, (_, i) => least + i) : [least, most];
    return sums.map((sum) => sum + warp.votes);
  }
}

/** Whether groups of one warp can all come to a lane operation that names them. */
export function groupsCanMeet(subjects: readonly Subject[]): boolean {
  const waitsByWarp = new Map<CodeAgent, Set<{ subject: Subject; split: WaitingSplit }>>();
  for (const subject of subjects) {
    const splits = subject.states.flatMap(({ snapshot }) => snapshot.splits.filter(waitsForLanes));
    for (const split of splits) setAt(waitsByWarp, subject.agent).add({ subject, split });
  }
  return [...waitsByWarp].some(([warp, waits]) =>
    [...waits].some(({ subject, split }) => {
      const peers = [...waits].filter((other) => sameExchange(other.split.wait, split.wait));
      const arriving = peers.reduce((lanes, other) => lanes | other.split.lanes, 0n);
      const missing = warp.reconvergence.awaitedLanes(warp, split.wait.members) & ~arriving;
      return missing === 0n && peers.some((other) => other.subject !== subject);
    }),
  );
}

/** Whether lanes can exit that a barrier or a lane operation of their warp may be waiting for. */
export function exitsReleaseLanes(subjects: readonly Subject[]): boolean {
  const exiting = new Set(subjects.filter(({ mayExit }) => mayExit).map(({ agent }) => agent));
  const waits = ({ states }: Subject): boolean =>
    states.some(({ snapshot }) => snapshot.splits.some(({ wait }) => wait));
  return subjects.some((subject) => !subject.mayExit && exiting.has(subject.agent) && waits(subject));
}
