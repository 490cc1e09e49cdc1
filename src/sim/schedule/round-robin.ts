import { Block } from '../device/block.ts';
import type { Warp } from '../device/warp.ts';
import type { Machine } from '../machine.ts';
import { HostThread } from '../process/host-thread.ts';
import type { Agent, NextTurn, Readiness, Scheduler } from './scheduler.ts';

/** Long enough to make the switch between warps negligible. */
export const DEFAULT_QUANTUM = 512;
/** The same for host threads, whose instructions are far quicker, while no device has work. */
export const HOST_QUANTUM = 65_536;
/** Each turn of compiled host code ends and begins in the interpreter. A thread that runs alone in a plain run need seldom stop. */
export const LONE_HOST_QUANTUM = 8 * HOST_QUANTUM;

/** With fewer agents than this, a round of them all is so short that nobody needs to go out of turn. */
const MIN_AGENTS_TO_PRIORITISE = 32;

/** With more agents than this, a round of them all evicts a block's data from the caches of the CPU that simulates it. */
const MAX_AGENTS_FOR_PLAIN_ROUNDS = 256;

/** In clocks. A block that goes on from barrier to barrier gives way after this long, as a warp does after its quantum. */
const BLOCK_TIME_SLICE = 4096;

/** In clocks. The blocks of a small launch alternate at every barrier until they have run this long. */
const LONG_RUN = 4 * BLOCK_TIME_SLICE;

/**
 * The schedule of a plain run: equal turns, in the order in which the agents became ready. It is deterministic in the
 * machine's state, so a cycle that it enters lasts. Two departures save time in large launches. A block whose barrier
 * has just opened goes on at once, and the two sides of an exchange with the host go ahead of the warps that queue for one.
 */
export class RoundRobinScheduler implements Scheduler {
  private size = 0;
  private arriving: (Agent | Block)[] = [];
  /** Reversed, so that the next agent is last. */
  private round: (Agent | Block)[] = [];
  /** The warps of one block that a barrier released in the last turn. */
  private readonly released: Warp[] = [];
  private readonly timeSlices = new WeakMap<Block, number>();
  private lastWentOutOfTurn = false;
  private hasSpinners = false;
  /** Agents that went out of turn, and keep their place in the round if they are offered again before it. */
  private readonly absent = new Set<Agent>();

  offer(agent: Agent, readiness: Readiness = 'ready'): void {
    if (readiness === 'spun') this.hasSpinners = true;
    if (this.size++ > MAX_AGENTS_FOR_PLAIN_ROUNDS && readiness === 'released') this.released.push(agent as Warp);
    else if (!this.keepsPlace(agent)) this.arriving.push(agent);
  }

  offerBlock(block: Block): void {
    this.size += block.liveWarps;
    this.arriving.push(block);
  }

  /** To the end of the time slice. Where warps spin, a small launch keeps to plain rounds, in which a livelock shows as a cycle. */
  goesOnUntil({ block, clock }: Warp): number {
    const timeSlice = Math.floor(clock / BLOCK_TIME_SLICE);
    const goesOn =
      this.size > MAX_AGENTS_FOR_PLAIN_ROUNDS
        ? timeSlice === (this.timeSlices.get(block) ?? 0)
        : clock >= LONG_RUN && !this.hasSpinners;
    return goesOn ? (timeSlice + 1) * BLOCK_TIME_SLICE : 0;
  }

  /** At most every other turn is out of order, so the rest still come round. */
  next(machine: Machine): NextTurn | undefined {
    if (this.released.length > 0) this.queueReleased();
    const mayPrioritise =
      machine.hostAgents.length > 0 && !this.lastWentOutOfTurn && this.size >= MIN_AGENTS_TO_PRIORITISE;
    const urgent = mayPrioritise ? partyToExchange(machine) : undefined;
    this.lastWentOutOfTurn = urgent !== undefined;
    const agent = urgent ?? this.nextInRound();
    if (!agent) return undefined;
    if (urgent) this.absent.add(urgent);
    this.size--;
    const isHostOnly = agent instanceof HostThread && !agent.process.gpus.some((gpu) => gpu.busy);
    return { agent, quantum: isHostOnly ? HOST_QUANTUM : DEFAULT_QUANTUM };
  }

  /** The next in the round, with no departure. */
  take(): NextTurn | undefined {
    const agent = this.nextInRound();
    if (!agent) return undefined;
    this.size--;
    return { agent, quantum: DEFAULT_QUANTUM };
  }

  private keepsPlace(agent: Agent): boolean {
    return this.absent.size > 0 && this.absent.delete(agent);
  }

  private queueReleased(): void {
    const { released } = this;
    const [{ block, clock }] = released;
    const timeSlice = Math.floor(clock / BLOCK_TIME_SLICE);
    const goesOn = timeSlice === (this.timeSlices.get(block) ?? 0);
    if (goesOn) released.reverse();
    else this.timeSlices.set(block, timeSlice);
    for (const warp of released) if (!this.keepsPlace(warp)) (goesOn ? this.round : this.arriving).push(warp);
    released.length = 0;
  }

  private nextInRound(): Agent | undefined {
    for (;;) {
      if (this.round.length === 0) [this.round, this.arriving] = [this.arriving.reverse(), this.round];
      const agent = this.round.pop();
      if (agent instanceof Block) for (let i = agent.warps.length - 1; i >= 0; i--) this.round.push(agent.warps[i]);
      else if (!agent || !this.keepsPlace(agent)) return agent;
    }
  }
}

/** A host agent that serves warps and can go on, or else a warp that one is waiting for. */
function partyToExchange(machine: Machine): Agent | undefined {
  let party: Agent | undefined;
  for (const host of machine.affectedHostAgents) {
    const warp = host.awaited?.();
    if (warp?.offered) party = warp;
  }
  for (const host of machine.offeredHostAgents) if (host.awaited) party = host;
  return party;
}
