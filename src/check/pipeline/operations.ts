import {
  type Completion,
  knows,
  type MbarrierPlace,
  type VectorClock,
  type WarpState,
  type WarpView,
} from '../../sim/index.ts';
import type { Site } from '../sites.ts';

/** One lane at one instruction. */
export interface Actor {
  readonly warp: WarpView;
  readonly state: WarpState;
  readonly lane: number;
  readonly site: Site;
  readonly time: number;
}

const NEVER = 2 ** 31 - 1;

/** A copy or a product that runs beside the thread that started it. */
export class AsyncOperation {
  /** When its own thread waited for it to have read its source, and to be done. */
  readAt = NEVER;
  doneAt = NEVER;
  wait: Site | undefined = undefined;
  /** The barrier that it tells, if any. */
  barrier: MbarrierPlace | undefined = undefined;
  /** Set once it is known which wait on a barrier, or of a warpgroup, would cover it. */
  completion: Completion | undefined = undefined;
  /** A clock that was last seen to know of that. */
  private knownTo: VectorClock = undefined;

  constructor(
    readonly kind: 'cp.async' | 'bulk' | 'wgmma',
    readonly actor: Actor,
    readonly queue?: GroupQueue,
    /** Its writes are atomic. */
    readonly reduces = false,
  ) {}

  /** Whether its own thread has waited for its writes, or for its reads. */
  isAwaited(writes: boolean): boolean {
    return (writes ? this.doneAt : this.readAt) !== NEVER;
  }

  startsBefore({ state, lane }: Actor): boolean {
    const { actor } = this;
    return state.follows(lane, actor.state.serial, actor.lane, actor.time, state.block.lastBarrier);
  }

  /** Whether its writes, or its reads, happen before a lane's next access. */
  precedes(writes: boolean, state: WarpState, lane: number): boolean {
    const { completion, actor } = this;
    const time = writes ? this.doneAt : this.readAt;
    if (time !== NEVER && state.follows(lane, actor.state.serial, actor.lane, time, state.block.lastBarrier))
      return true;
    const { known } = state.knowledge(lane);
    if (!completion || !known) return false;
    if (known !== this.knownTo && !knows(known, completion.channel, completion.time)) return false;
    this.knownTo = known;
    return true;
  }
}

/** One thread's groups of `cp.async`, or of bulk copies. */
export class GroupQueue {
  /** Its last wait, whatever that covered. */
  lastWait: Site | undefined = undefined;
  /** Oldest first. */
  private readonly committed: AsyncOperation[][] = [];
  private open: AsyncOperation[] = [];
  /** How many of the oldest groups have read their sources. */
  private groupsRead = 0;
  /** Those that no barrier has been asked to hear of. */
  private unsignalled: AsyncOperation[] = [];

  add(operation: AsyncOperation): void {
    this.open.push(operation);
    if (operation.kind === 'cp.async') this.unsignalled.push(operation);
  }

  isCommitted(operation: AsyncOperation): boolean {
    return !this.open.includes(operation);
  }

  commit(): void {
    this.committed.push(this.open);
    this.open = [];
  }

  wait(pendingGroups: number, isForSources: boolean, site: Site, time: number): void {
    const { committed } = this;
    const covered = Math.max(committed.length - pendingGroups, 0);
    this.lastWait = site;
    for (let i = isForSources ? this.groupsRead : 0; i < covered; i++) {
      for (const operation of committed[i]) {
        operation.readAt = Math.min(operation.readAt, time);
        operation.wait = site;
        if (!isForSources) operation.doneAt = time;
      }
    }
    this.groupsRead = isForSources ? Math.max(this.groupsRead, covered) : Math.max(this.groupsRead - covered, 0);
    if (isForSources) return;
    committed.splice(0, covered);
    if (this.unsignalled[0]?.isAwaited(true)) this.unsignalled = this.unsignalled.filter((one) => !one.isAwaited(true));
  }

  /** For `cp.async.mbarrier.arrive`. */
  takeUnsignalled(): AsyncOperation[] {
    return this.unsignalled.splice(0);
  }
}
