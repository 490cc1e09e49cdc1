import { acquires } from '../../../isa/effects.ts';
import { type Atomicity, SCOPES, type Scope } from '../../../isa/instructions.ts';
import type { CallStack, MemoryRange, Threads } from '../../../support/findings.ts';
import { maskOf } from '../../../support/masks.ts';
import { stackOf } from '../../engine/splits.ts';
import type { Machine } from '../../machine.ts';
import { join, knows } from '../happens-before/clock.ts';
import type { HappensBefore } from '../happens-before/order.ts';
import { SCOPE } from '../happens-before/scopes.ts';
import { threadNumber, type WarpState } from '../happens-before/threads.ts';
import { describeAddress, identifyAddress } from '../resolve.ts';
import type { Histories } from './histories.ts';
import type { History, MemoryEvent, Write } from './history.ts';

/** A search makes many, and a schedule that has been shrunk has one or two. */
const MAX_KEPT = 4;

export interface Party {
  readonly who: string;
  readonly threads: Threads;
  readonly stack: CallStack;
}

/** An access that did not follow the newest write to its location. */
export interface StaleAccess extends Party {
  /** A load or an update read an older value. A store or an early update was overwritten by a write that was made before it. */
  readonly kind: 'load' | 'store' | 'update' | 'early update';
  readonly location: string;
  readonly memory: MemoryRange | undefined;
  /** That of the older write. */
  readonly value: bigint;
  readonly missed: Party & { readonly value: bigint };
  /** The narrowest that holds both threads. */
  readonly scope: Scope;
  /** A later write by the thread of the missed one, which this thread did read, and the sides of that which are in order. */
  readonly flag?: {
    readonly write: Party;
    readonly read: Party;
    readonly releases: boolean;
    readonly acquires: boolean;
  };
}

/** Keeps what a report needs to say why an access saw a stale value. */
export class StaleAccesses {
  /**
   * The race checker takes every acquire to read the newest write. This is how many findings there were when that first made it
   * miss a release, so that later races may be false.
   */
  racesHoldUntil = Infinity;
  private readonly first = new Map<MemoryEvent, StaleAccess>();
  /** By agent and lane. Most are never asked for, so they are described only then. */
  private readonly latestLoads = new Map<string, { event: MemoryEvent; describe(): StaleAccess }[]>();
  /** For each scope, the number of the last event before the warp's latest acquire. */
  private readonly acquires = new Map<WarpState, number[]>();

  constructor(
    private readonly machine: Machine,
    private readonly order: HappensBefore,
    private readonly histories: Histories,
  ) {}

  acquired(warp: WarpState, { scope }: Atomicity, serial: number): void {
    const latest = this.acquires.get(warp) ?? SCOPES.map(() => 0);
    this.acquires.set(warp, latest.fill(serial, 0, SCOPE[scope] + 1));
  }

  /** The access follows `history.writes[age]`. */
  add(kind: StaleAccess['kind'], history: History, age: number, event: MemoryEvent): void {
    const { writes } = history;
    const isCovered = covers(writes[0], writes[age]) && !writes.slice(0, age).some(({ inherits }) => inherits);
    const missesRelease = kind === 'store' ? writes[0].sequence : event.strength && !isCovered;
    if (missesRelease) this.doubtLaterRaces();
    const { value } = writes[age];
    const missed = writes.slice(0, age).find((write) => write.value !== value) ?? writes[0];
    const describe = (): StaleAccess => this.describe(kind, history, value, missed, event);
    if (this.first.size < MAX_KEPT) this.first.set(event, describe());
    if (kind !== 'load') return;
    const loads = this.latestLoads.get(event.agent.name) ?? [];
    this.latestLoads.set(event.agent.name, loads);
    for (const lane of event.lanes) loads[lane] = { event, describe };
  }

  doubtLaterRaces(): void {
    this.racesHoldUntil = Math.min(this.racesHoldUntil, this.machine.findings.length);
  }

  /** The run's first few. Before them comes the latest load of a thread that has faulted, which is the likeliest cause. */
  before(faulted?: Threads): StaleAccess[] {
    const load = faulted && this.latestLoads.get(faulted.agent)?.[faulted.lanes?.[0] ?? 0];
    const first = [...this.first.values()];
    return !load || this.first.has(load.event) ? first : [load.describe(), ...first.slice(0, -1)];
  }

  private describe(
    kind: StaleAccess['kind'],
    { address, size }: History,
    value: bigint,
    missed: Write,
    event: MemoryEvent,
  ): StaleAccess {
    const [write] = missed.witnesses;
    const distance = this.order.launches.distance(event.warp, write.warp.serial);
    return {
      kind,
      ...partyTo(event),
      location: describeAddress(event.agent, event.lanes[0], address, size),
      memory: identifyAddress(event.agent, event.lanes[0], address, size),
      value,
      missed: { ...partyTo(write), value: missed.value },
      scope: SCOPES[Math.max(distance, SCOPE.block)],
      flag: this.flagBetween(write, event, distance),
    };
  }

  /** Looks for message passing, in which a flag that was written after the data has been read before it. */
  private flagBetween(data: MemoryEvent, stale: MemoryEvent, distance: number): StaleAccess['flag'] {
    const flags = [...this.histories.byAddress.values()].flatMap(({ writes }) =>
      writes.flatMap(({ witnesses: [write], witnesses, sequence }, age) => {
        if (write?.warp !== data.warp || write.serial <= data.serial) return [];
        const updates = writes.slice(0, age).flatMap(({ isUpdate, witnesses }) => (isUpdate ? witnesses : []));
        const isReader = ({ warp }: MemoryEvent): boolean => warp.block === stale.warp.block;
        const read = [...witnesses.slice(1), ...updates].find(isReader);
        return read ? { write, read, sequence } : [];
      }),
    );
    const [flag] = flags.sort((a, b) => b.read.serial - a.read.serial);
    if (!flag) return undefined;
    const { write, read, sequence } = flag;
    const released = SCOPES.map((_, scope) =>
      scope >= distance ? sequence?.get(read.warp.scopeId(scope)) : undefined,
    );
    const isAcquire = read.strength && acquires(read.strength) && SCOPE[read.strength.scope] >= distance;
    return {
      write: partyTo(write),
      read: partyTo(read),
      releases: released.some((clock) => knows(clock, threadNumber(data.warp.serial, data.lanes[0]), data.time)),
      acquires: isAcquire || (this.acquires.get(read.warp)?.[distance] ?? 0) >= read.serial,
    };
  }
}

function partyTo(event: MemoryEvent): Party {
  const lanes = maskOf(event.lanes);
  return { who: event.agent.describe(lanes), threads: event.agent.identify(lanes), stack: stackOf(event) };
}

/** Whether acquiring one write gives all that acquiring the other does. */
function covers({ sequence }: Write, other: Write): boolean {
  return [...(other.sequence ?? [])].every(([id, clock]) => join(clock, sequence?.get(id)) === sequence?.get(id));
}
