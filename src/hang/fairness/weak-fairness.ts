import {
  type Agent,
  type AgentView,
  type Call,
  CodeAgent,
  type HostObserver,
  type Machine,
  owedBlocks,
} from '../../sim/index.ts';
import { type Mask, maskOf } from '../../support/masks.ts';

/** Stands for an agent that is owed progress as a whole: a host thread, or a warp in lockstep. */
export const WHOLE: Mask = -1n;

/** The lanes that can move and are owed a turn, by their agent's name. */
export type EnabledLanes = ReadonlyMap<string, Mask>;

export function movableLanes(warp: AgentView): Mask {
  if (!warp.runnable) return 0n;
  if (!warp.reconvergence.owesEveryLane) return WHOLE;
  return warp.splits.reduce((lanes, split) => (split.wait ? lanes & ~split.lanes : lanes), warp.live);
}

export function enabledLanesOf(machine: Machine): EnabledLanes {
  const enabled = new Map<string, Mask>();
  for (const gpu of machine.gpus) {
    for (const { warps } of owedBlocks(gpu))
      for (const warp of warps) if (warp.offered) enabled.set(warp.name, movableLanes(warp));
  }
  for (const { hostCode } of machine.processes) {
    for (const agent of hostCode) if (agent.offered) enabled.set(agent.name, movableLanes(agent));
  }
  for (const host of machine.hostAgents) if (!host.waitingOn()) enabled.set(host.name, WHOLE);
  return enabled;
}

/** One turn, as weak fairness sees it. */
export interface ScheduledTurn {
  readonly agent: string;
  readonly lanes: Mask;
  /** Before the turn. */
  readonly enabled: EnabledLanes;
}

/** Returns the lanes that are enabled throughout and never scheduled. If there are none, the cycle is weakly fair. */
export function starvedIn(turns: Iterable<ScheduledTurn>): EnabledLanes {
  let open: Map<string, Mask> | undefined;
  for (const { agent, lanes, enabled } of turns) {
    open ??= new Map(enabled);
    for (const [name, owed] of open) {
      const left = owed & (enabled.get(name) ?? 0n) & (name === agent ? ~lanes : WHOLE);
      if (left === 0n) open.delete(name);
      else open.set(name, left);
    }
    if (open.size === 0) break;
  }
  return open ?? new Map();
}

/** Those of `enabled` that stay enabled through these turns too, and are never scheduled. */
export function stillStarved(enabled: EnabledLanes, turns: readonly ScheduledTurn[]): EnabledLanes {
  return starvedIn([{ agent: '', lanes: 0n, enabled }, ...turns]);
}

/** Sees what really moves in a turn, which may be nothing. */
export class TurnMeter implements HostObserver {
  readonly watchesHost = true;
  private lanes: Mask = 0n;
  private steps: number;

  constructor(private readonly machine: Machine) {
    this.steps = machine.steps;
    machine.observe(this);
  }

  basicBlockStart(warp: AgentView, _call: Call, _start: number, _end: number, lanes: readonly number[]): void {
    this.lanes |= warp.reconvergence.owesEveryLane ? maskOf(lanes) : WHOLE;
  }

  /** What has moved since it was last asked. Only `agent` may have had turns in between. */
  take(agent: Agent): Mask {
    const { lanes, steps } = this;
    this.lanes = 0n;
    this.steps = this.machine.steps;
    return agent instanceof CodeAgent || this.steps === steps ? lanes : WHOLE;
  }
}
