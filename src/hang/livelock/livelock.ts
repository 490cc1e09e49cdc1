/*
 * Finds livelocks by recurrence: the machine's state is hashed after turns that spin, and a state that comes back closes a
 * cycle. If that cycle is weakly fair, a device may repeat it for ever.
 */
import {
  type Access,
  type Agent,
  describeAddress,
  identifyAddress,
  type Machine,
  machineKey,
  type Observer,
  stackOf,
} from '../../sim/index.ts';
import { Fault, type Finding, type Note } from '../../support/findings.ts';
import { maskOf } from '../../support/masks.ts';
import { starvationNotes } from '../fairness/starvation.ts';
import {
  type EnabledLanes,
  enabledLanesOf,
  type ScheduledTurn,
  starvedIn,
  stillStarved,
  TurnMeter,
} from '../fairness/weak-fairness.ts';
import { LIVELOCK } from '../messages.ts';
import { CYCLE_BUDGET, proveHang } from '../prove.ts';

const MAX_NOTES = 8;

interface WatchedTurn extends ScheduledTurn {
  /** Its accesses that other agents can see, each described only if it is reported. */
  readonly notes: readonly (() => Note)[];
}

/** The visits to one state. */
interface Visits {
  /** How many turns had been taken at each. */
  readonly at: number[];
  /** The lanes that have been enabled and never scheduled from the first to the latest. A later start can only have more. */
  starved?: EnabledLanes;
}

/** A fair cycle of turns. */
export type Livelock = readonly WatchedTurn[];

/** Finds out when the machine has come back to a state by turns that are fair, and so may repeat forever. */
export class LivelockWatch implements Observer {
  private readonly meter: TurnMeter;
  private readonly turns: WatchedTurn[] = [];
  private readonly visits = new Map<string, Visits>();
  private notes: (() => Note)[] = [];
  private enabled?: EnabledLanes;

  constructor(private readonly machine: Machine) {
    this.meter = new TurnMeter(machine);
    machine.observe(this);
  }

  /** Watching slows the run. */
  close(): void {
    this.machine.unobserve(this.meter);
    this.machine.unobserve(this);
  }

  /** Call before every turn that is to be watched. */
  beforeTurn(): void {
    this.enabled = enabledLanesOf(this.machine);
  }

  /** The shortest fair cycle that ends here and began at an earlier call. */
  visit(): Livelock | undefined {
    const key = machineKey(this.machine);
    if (key === undefined) return undefined;
    const { turns } = this;
    const visits = this.visits.get(key) ?? { at: [] };
    this.visits.set(key, visits);
    const since = turns.slice(visits.at.at(-1) ?? turns.length);
    if (since.length > 0) visits.starved = stillStarved(visits.starved ?? since[0].enabled, since);
    const isFair = (turn: number): boolean => turn < turns.length && starvedIn(turns.slice(turn)).size === 0;
    const start = visits.starved?.size === 0 ? visits.at.findLast(isFair) : undefined;
    visits.at.push(turns.length);
    return start === undefined ? undefined : turns.slice(start);
  }

  memoryAccess({ agent: warp, call, pc, lanes, addresses, bytes, space, reads, writes }: Access): void {
    if (!this.enabled || space === 'private') return;
    const address = addresses[lanes[0]];
    const verb = `${reads && writes ? 'update' : writes ? 'write' : 'read'}${lanes.length === 1 ? 's' : ''}`;
    this.notes.push(() => ({
      text: LIVELOCK.access(warp.describe(maskOf(lanes)), verb, describeAddress(warp, lanes[0], address, bytes)),
      threads: warp.identify(maskOf(lanes)),
      memory: identifyAddress(warp, lanes[0], address, bytes),
      stack: stackOf({ call, pc }),
    }));
  }

  turnEnd(agent: Agent): void {
    const lanes = this.meter.take(agent);
    if (!this.enabled) return;
    this.turns.push({ agent: agent.name, lanes, enabled: this.enabled, notes: this.notes });
    this.notes = [];
    this.enabled = undefined;
  }
}

/** Ends a search's run. A hang that no schedule can leave is reported as that. */
export function stopAtLivelock(machine: Machine, cycle: Livelock): never {
  proveHang(machine, CYCLE_BUDGET);
  throw new Fault(livelockFinding(machine, cycle));
}

/** Ends a plain run, which tries one schedule and so cannot say how likely the cycle is to last. */
export function giveUpOnLivelock(machine: Machine, cycle: Livelock): never {
  const { message, ...rest } = livelockFinding(machine, cycle);
  throw new Fault({
    ...rest,
    kind: 'inconclusive',
    message: `${message} ${LIVELOCK.inPlainRun}`,
  });
}

function livelockFinding(machine: Machine, cycle: Livelock): Finding {
  const agents = new Set(cycle.map(({ agent }) => agent));
  const running = machine.codeAgents.filter(({ name }) => agents.has(name));
  const starved = machine.codeAgents.filter(({ name, offered }) => offered && !agents.has(name));
  const name = (running[0] ?? machine.codeAgents[0])?.functionName;
  const accesses = cycle.flatMap(({ notes }) => notes.map((note) => note()));
  const positions = running.flatMap((warp) =>
    warp.splits.map((split) => ({ text: LIVELOCK.position(warp.describe(split.lanes)), stack: stackOf(split) })),
  );
  const notes = accesses.length > 0 ? accesses : positions;
  const hidden = notes.length - MAX_NOTES;
  return {
    kind: 'deadlock',
    severity: 'error',
    message: LIVELOCK.message(name ?? 'The host', cycle.length, machine.gpus[0].device.progress),
    notes: [
      ...notes.slice(0, MAX_NOTES),
      ...(hidden > 0 ? [{ text: LIVELOCK.more(hidden) }] : []),
      ...starvationNotes(starved),
    ],
    hint: LIVELOCK.hint,
  };
}
