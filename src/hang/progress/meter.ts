import { type AgentView, HostThread, type Machine } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import { advances, type Rank, rankOf } from './rank.ts';

/** A host loop that shows no sign of nearing its end may make this many launches before they stop counting. */
const MAX_UNEXPLAINED_LAUNCHES = 10_000;
const WARPS_SAMPLED = { spread: 32, busy: 8 };

/**
 * Tells a run that is getting on with its work from one that may never end, by looking at it now and then. Progress is
 * a block that ends, or a thread that advances as rank.ts defines it. This is a heuristic: it decides when to give up,
 * and never that something hangs.
 */
export class ProgressMeter {
  private count = 0;
  private blocks = '';
  private launchesAtHostAdvance = 0;
  /** By the lowest lane of a split. */
  private readonly ranks = new WeakMap<AgentView, Map<number, Rank>>();

  constructor(private readonly machine: Machine) {}

  /** A number that has gone up if there has been progress since the last call. Call it between turns. */
  measure(): number {
    const { processes, gpus, codeAgents } = this.machine;
    const threads = codeAgents.filter((agent) => agent instanceof HostThread);
    const launches = processes.reduce((sum, { launchCount }) => sum + launchCount, 0);
    const hostAdvances = this.anyAdvances(threads);
    // A scenario's list of launches always ends.
    if (hostAdvances || threads.length === 0) this.launchesAtHostAdvance = launches;

    const blocks = `${launches} ${gpus.flatMap((gpu) => gpu.launches.map(({ finishedBlocks }) => finishedBlocks))}`;
    const deviceAdvances = blocks !== this.blocks || this.anyAdvances(sample(codeAgents));
    this.blocks = blocks;
    const launchesCount = launches - this.launchesAtHostAdvance < MAX_UNEXPLAINED_LAUNCHES;
    if (hostAdvances || (deviceAdvances && launchesCount)) this.count++;
    // Postponed launches are known to end.
    return this.count + (processes[0].repeats?.postponement.progress ?? 0);
  }

  private anyAdvances(agents: readonly AgentView[]): boolean {
    let found = false;
    for (const agent of agents) {
      const byLane = this.ranks.get(agent) ?? new Map<number, Rank>();
      this.ranks.set(agent, byLane);
      for (const split of agent.splits) {
        const [lane] = lanesOf(split.lanes);
        const [best, now] = [byLane.get(lane), rankOf(agent, split, lane, this.machine.steps)];
        if (!best) byLane.set(lane, now);
        else if (advances(best, now)) found = true;
      }
    }
    return found;
  }
}

function sample(agents: readonly AgentView[]): AgentView[] {
  const warps = agents.filter((agent) => !(agent instanceof HostThread));
  const stride = Math.ceil(warps.length / WARPS_SAMPLED.spread);
  const busy = warps.filter(({ offered, spinning }) => offered && !spinning).slice(0, WARPS_SAMPLED.busy);
  return [...new Set([...warps.filter((_, i) => i % stride === 0), ...busy])];
}
