import type { Mask } from '../../../support/masks.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import { type BarrierWait, ConvergenceGroup, comparePositions, type WarpSplit } from '../../engine/splits.ts';
import type { Scheduler } from '../../schedule/scheduler.ts';
import { chooseSide, type Reconvergence } from './model.ts';
import { overdueSplit } from './patience.ts';

/**
 * A program counter for each lane, as on NVIDIA since Volta. By default lanes still wait at joins,
 * but not for lanes that have spun or slept: those stay apart until a barrier or a lane operation.
 * That is what an H100 was seen to do. Nor do they wait for ever (patience.ts). A scheduler may split or merge
 * lanes anywhere else too.
 */
export const INDEPENDENT: Reconvergence = {
  owesEveryLane: true,

  nextSplit: (group) => group.next(),

  beginTurn(agent, scheduler) {
    const { groups } = agent;
    for (let i = 0; i < groups.length; i++) if (groups[i].splits.length > 1) releaseOverdue(agent, groups[i]);
    return groups.length === 1 && !scheduler.chooseLanes ? groups[0] : chooseGroup(agent, scheduler);
  },

  diverged(agent, group, [, later], choose) {
    if (choose('apart', 2, agent) === 1) separate(agent, group, later.lanes);
    else chooseSide(agent, group, later, choose);
  },

  spun: separate,

  awaitedLanes: (agent, members) => members & agent.live,

  barrierReached(agent) {
    let reached: BarrierWait | undefined;
    for (let i = 0; i < agent.groups.length; i++) {
      const { splits } = agent.groups[i];
      for (let j = 0; j < splits.length; j++) {
        const { wait } = splits[j];
        if (wait?.kind !== 'barrier' || (reached && wait.id !== reached.id)) return undefined;
        reached = wait;
      }
    }
    return reached;
  },
};

function releaseOverdue(agent: CodeAgent, group: ConvergenceGroup): void {
  const overdue = overdueSplit(agent, group);
  if (!overdue) return;
  const behind = group.splits.slice(0, group.splits.indexOf(overdue)).filter(({ wait }) => !wait);
  const looping = behind.reduce((lanes, split) => lanes | split.lanes, (group.next() as WarpSplit).lanes);
  separate(agent, group, looping);
}

function chooseGroup(agent: CodeAgent, scheduler: Scheduler): ConvergenceGroup | undefined {
  const ready = agent.groups.filter((group) => group.next());
  if (ready.length === 0) return undefined;
  const splits = ready.map((group) => group.next() as WarpSplit);
  const lanes = scheduler.chooseLanes?.(splits, agent) ?? splits[0].lanes;
  const first = splits.findIndex((split) => (split.lanes & lanes) !== 0n);
  const group = ready[first];
  // Groups take turns.
  if (agent.groups.length > 1) agent.groups = [...agent.groups.filter((other) => other !== group), group];
  if (lanes !== splits[first].lanes) regroup(agent, group, splits[first], ready, lanes);
  return group;
}

/** Moves lanes to a group of their own, which is the last to get a turn. */
function separate(agent: CodeAgent, group: ConvergenceGroup, lanes: Mask): void {
  const within = (mask: Mask): WarpSplit[] =>
    group.splits.map((split) => ({ ...split, lanes: split.lanes & mask })).filter((split) => split.lanes !== 0n);
  if ((group.lanes & ~lanes) === 0n) return;
  agent.groups.push(new ConvergenceGroup(within(lanes)));
  group.splits = within(~lanes);
}

/** Makes the running split of `group` hold just those of `lanes` that are ready at its instruction. */
function regroup(
  agent: CodeAgent,
  group: ConvergenceGroup,
  running: WarpSplit,
  ready: readonly ConvergenceGroup[],
  lanes: Mask,
): void {
  for (const other of ready) {
    const twin = other.next() as WarpSplit;
    const joining = twin.lanes & lanes;
    if (other === group || joining === 0n || comparePositions(twin, running) !== 0) continue;
    if (joining !== twin.lanes) other.splits[other.splits.indexOf(twin)] = { ...twin, lanes: twin.lanes ^ joining };
    else agent.remove(twin);
    group.add({ ...twin, lanes: joining });
  }
  if ((running.lanes & ~lanes) !== 0n) separate(agent, group, running.lanes & ~lanes);
}
