/*
 * Proves that a host loop launches kernels for ever. It looks only at moments when one host thread is all that exists, and
 * compares that thread's state, without its faint variables, from one such moment to the next. Once that recurs it
 * watches a round, and has two arguments:
 *
 * - All of memory recurs too, and no warp saw a value that depends on the schedule.
 * - The host's memory recurs, and nothing in the round can change what the host reads back from the device. This holds
 *   whatever the kernels compute, so their arguments may count up.
 */
import { type Loop, loopsAround } from '../../isa/analysis/loops.ts';
import {
  digestGroup,
  type HostFrame,
  HostThread,
  isSwappedOut,
  type Machine,
  positionsTo,
  type Routine,
} from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { Fault } from '../../support/findings.ts';
import { keepsValue } from '../explain/writers.ts';
import type { RoleOf } from '../roles.ts';
import { type Needed, neededIn } from './faint.ts';
import { relaunchFinding } from './report.ts';
import { RoundWatch } from './round.ts';

/** A look begins after this many launches, and again whenever their number has grown fourfold. */
const FIRST_LOOK = 12;
/** It ends after this many moments, or this many watched rounds. */
const MAX_MOMENTS = 48;
const MAX_ROUNDS = 4;
/** A watched launch runs even if it repeats another. So beyond these, no more are watched than had run before. */
const FREE_LAUNCHES = 64;

interface Look {
  /** The keys of the moments so far, with and without the kernels' arguments. */
  readonly seen: Set<string>;
  moments: number;
  readonly maxLaunches: number;
  round?: { readonly key: string; readonly watch: RoundWatch; readonly states: Set<string>; count: number };
}

export class RelaunchDetector {
  private nextLook = FIRST_LOOK;
  private look?: Look;
  private readonly needed = [new Map<Routine | Loop, Needed>(), new Map<Routine | Loop, Needed>()];

  constructor(
    private readonly machine: Machine,
    private readonly roleOf: RoleOf,
  ) {}

  /** Throws the finding if the loop has been proved endless. */
  afterTurn(): void {
    const { processes, offeredCodeAgents, hostAgents } = this.machine;
    const [process] = processes;
    if (!this.look && process.launchCount < this.nextLook) return;
    const isTooDear = this.look?.round && this.look.round.watch.launches.length > this.look.maxLaunches;
    if (isTooDear || process.launchCount > 2 * this.nextLook + MAX_MOMENTS) this.endLook();
    if (offeredCodeAgents !== 1 || processes.length > 1 || process.streams.pending.size > 0) return;
    const [thread, ...others] = process.hostCode;
    if (!(thread instanceof HostThread) || others.length > 0 || hostAgents.some((host) => !host.waitingOn())) return;
    if (process.launchCount >= this.nextLook) {
      const maxLaunches = FREE_LAUNCHES + process.launchCount - (process.repeats?.count ?? 0);
      this.look ??= { seen: new Set(), moments: 0, maxLaunches };
    }
    if (this.look) this.visit(thread, this.look);
  }

  private visit(thread: HostThread, look: Look): void {
    const [exact, loose] = [false, true].map(
      (ignoresArguments) => `${ignoresArguments} ${this.keyOf(thread, ignoresArguments)}`,
    );
    const { round } = look;
    if (round && (round.key === exact || round.key === loose)) {
      const { watch, states } = round;
      const isFixed = watch.launches.length > 0 && !watch.isOpen && inputsAreFixed(thread, watch);
      const recurs = watch.launches.length > 0 && !watch.isOpen && watch.watchesWarps && !watch.dependsOnSchedule;
      const state = isFixed || recurs ? `${isFixed} ${memoryKey(thread, isFixed)}` : undefined;
      if (state && states.has(state)) throw new Fault(relaunchFinding(thread, watch, isFixed));
      if (state) states.add(state);
      if (!state || ++round.count === MAX_ROUNDS) this.endLook();
    } else if (!round && look.seen.has(loose)) {
      const isExact = look.seen.has(exact);
      const watch = new RoundWatch(this.machine, this.roleOf, isExact);
      look.round = { key: isExact ? exact : loose, watch, states: new Set(), count: 0 };
    }
    look.seen.add(exact).add(loose);
    if (++look.moments === MAX_MOMENTS) this.endLook();
  }

  private endLook(): void {
    this.look?.round?.watch.close();
    this.look = undefined;
    this.nextLook = 4 * this.machine.processes[0].launchCount;
  }

  /** The thread's calls, registers and locals. The outermost loop that it is in is never left if they recur. */
  private keyOf(thread: HostThread, ignoresArguments: boolean): string {
    const digest = new Digest();
    const neededBy = new Map<Routine, Needed>();
    for (const { call, pc } of positionsTo(thread.splits[0])) {
      const { routine } = call.frame;
      const [loop] = neededBy.size === 0 ? loopsAround(routine.code, pc) : [];
      if (!loop && neededBy.size === 0) continue;
      const cache = this.needed[Number(ignoresArguments)];
      const needed = cache.get(loop ?? routine) ?? neededIn(routine, loop, { roleOf: this.roleOf, ignoresArguments });
      cache.set(loop ?? routine, needed);
      neededBy.set(routine, needed);
    }
    digestGroup(digest, thread.groups[0], (routine, { id, width }) =>
      neededBy.get(routine)?.registers.has(id) === false ? 0 : width,
    );
    for (const { call } of positionsTo(thread.splits[0])) {
      for (const [i, { start, size }] of (call.frame as HostFrame).allocations.entries())
        if (neededBy.get(call.frame.routine)?.locals.has(i) !== false)
          digest.memory(thread.process.arena.u32, start, size);
    }
    digest.word(Number(thread.blocked !== undefined));
    return digest.toString();
  }
}

function memoryKey({ process: { memory, arena } }: HostThread, isHostOnly: boolean): string {
  const digest = new Digest();
  for (const allocation of memory.table.entries) {
    if (!allocation || allocation.freedAt || allocation.isLocal || (isHostOnly && allocation.residence !== 'host'))
      continue;
    // A round in which a block goes out proves nothing, so this one is as it was.
    if (isSwappedOut(allocation)) continue;
    digest.memory(arena.u32, allocation.start, allocation.size);
  }
  return digest.toString();
}

/** Whether what the host reads from the device is written by nothing in the round, but with the value that it has. */
function inputsAreFixed({ process }: HostThread, { reads, writes, launches }: RoundWatch): boolean {
  return reads.every(
    ({ address, bytes }) =>
      !writes.some((write) => write.address < address + bytes && address < write.address + write.bytes) &&
      launches.every(({ request }) => keepsValue(process, request, address, bytes)),
  );
}
