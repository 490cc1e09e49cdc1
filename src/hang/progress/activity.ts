import {
  type CodeAgent,
  HostThread,
  isWarp,
  type Machine,
  stackOf,
  type Wait,
  type WarpSplit,
  Work,
} from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { ACTIVITY, type Activity } from '../messages.ts';
import { loopsAt } from '../proof/ranges/confinement.ts';

const MAX_GROUPS = 8;

interface Group {
  readonly agent: CodeAgent;
  readonly split: WarpSplit;
  readonly activity: Activity;
  readonly agents: Set<CodeAgent>;
}

/** For work on a stream, the earlier work that holds it up. */
function underWay(wait: Wait): Wait {
  let found = wait;
  while (found instanceof Work && found.prerequisites.length > 0)
    found = found.prerequisites.find(({ isDone }) => !isDone) as Work;
  return found;
}

function activityOf(agent: CodeAgent, split: WarpSplit): Activity {
  if (split.wait) return split.wait.kind;
  const isNext = agent.groups.some((group) => agent.reconvergence.nextSplit(group) === split);
  if (!isNext) return 'parked';
  return agent.spinning && loopsAt(split).length > 0 ? 'spin' : 'running';
}

/**
 * What the host and each group of warps is doing, and on which line: running lanes first, and the most numerous of
 * those. Call it between turns. It changes nothing.
 */
export function describeAgents(machine: Machine): Note[] {
  const groups = new Map<string, Group>();
  const blocked: Note[] = [];
  for (const agent of machine.codeAgents) {
    if (agent instanceof HostThread && agent.blocked) {
      const { call, wait } = agent.blocked;
      const text = ACTIVITY.blocked(agent.describe(), call.name, underWay(wait).describe());
      blocked.push({ text, stack: call.stack, threads: agent.identify() });
      continue;
    }
    for (const split of agent.splits) {
      const activity = activityOf(agent, split);
      const lines = stackOf(split).flatMap(({ file, line, library }) => (library ? [] : `${file}:${line}`));
      const key = `${isWarp(agent) ? agent.launch.name : agent.name} ${activity} ${lines}`;
      const group = groups.get(key) ?? { agent, split, activity, agents: new Set() };
      groups.set(key, group);
      group.agents.add(agent);
    }
  }
  const isMoving = ({ activity }: Group): number => Number(activity === 'running' || activity === 'spin');
  const sorted = [...groups.values()].sort((a, b) => isMoving(b) - isMoving(a) || b.agents.size - a.agents.size);
  const notes = sorted.slice(0, MAX_GROUPS).map(({ agent, split, activity, agents }): Note => {
    const text = ACTIVITY.lanes({ agent, lanes: split.lanes, others: agents.size - 1 }, activity);
    return { text, stack: stackOf(split), threads: agent.identify(split.lanes) };
  });
  const launches = machine.gpus.flatMap((gpu) => gpu.launches).slice(0, MAX_GROUPS);
  return [
    ...notes,
    ...(sorted.length > MAX_GROUPS ? [{ text: ACTIVITY.elsewhere(sorted.length - MAX_GROUPS) }] : []),
    ...launches.map((launch) => ({ text: ACTIVITY.launch(launch) })),
    ...blocked.slice(0, MAX_GROUPS),
    ...machine.hostAgents.flatMap((host) => host.describeWait() ?? []).map((text) => ({ text })),
  ];
}
