/*
 * When a timed wait runs out. Simulated work takes no time on the host's clocks, so a deadline cannot be read off them.
 * A wait runs out when nothing else in the process is getting anywhere and no other wait ends sooner, as in a
 * discrete-event simulation; or when the machine has taken a step for each nanosecond of it.
 */
import { CLOCKS_PER_NANOSECOND } from '../engine/scalar/interpreter.ts';
import type { HostThread } from './host-thread.ts';
import type { Process } from './process.ts';

/** Agents that spin may still be getting somewhere, as when they pass a lock on. They are given this many rounds. */
const PATIENCE = 64;

/** The clock's ticks must fit a `long`. */
const LAST_DEADLINE = 2 ** 61;

interface Timer {
  readonly deadline: number;
  readonly lastStep: number;
  idleRounds: number;
}

export class Timers {
  private readonly running = new Map<object, Timer>();

  constructor(private readonly process: Process) {}

  /** In nanoseconds. */
  deadlineAfter({ clock }: HostThread, duration: number): number {
    return Math.min(Math.ceil(clock / CLOCKS_PER_NANOSECOND) + duration, LAST_DEADLINE);
  }

  /** Asked in each round of a wait, from its first. @param deadline in nanoseconds. */
  hasExpired(thread: HostThread, deadline: number): boolean {
    const { steps } = this.process.machine;
    const timer = this.running.get(thread) ?? {
      deadline,
      lastStep: steps + deadline - thread.clock / CLOCKS_PER_NANOSECOND,
      idleRounds: 0,
    };
    this.running.set(thread, timer);
    const activity = this.activity();
    timer.idleRounds = activity === 'busy' ? 0 : timer.idleRounds + (activity === 'none' ? PATIENCE : 1);
    const isFirst = [...this.running.values()].every((other) => other.deadline >= deadline);
    if (steps < timer.lastStep && !(isFirst && timer.idleRounds >= PATIENCE)) return false;
    thread.clock = Math.max(thread.clock, deadline * CLOCKS_PER_NANOSECOND);
    return true;
  }

  stop(thread: HostThread): void {
    this.running.delete(thread);
  }

  /** Of the agents that are not in a timed wait themselves. */
  private activity(): 'busy' | 'spinning' | 'none' {
    const { hostCode, gpus, machine } = this.process;
    let spins = false;
    for (const agent of hostCode) {
      if (!agent.offered || this.running.has(agent)) continue;
      if (!agent.spinning) return 'busy';
      spins = true;
    }
    for (const { busy, residentBlocks } of gpus) {
      spins ||= busy;
      for (const { warps } of residentBlocks)
        if (warps.some(({ offered, spinning }) => offered && !spinning)) return 'busy';
    }
    return machine.offeredHostAgents.size > 0 ? 'busy' : spins ? 'spinning' : 'none';
  }
}
