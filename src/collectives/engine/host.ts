import { type Blocking, until } from '../../sim/index.ts';
import type { Algorithm } from '../algorithms/algorithm.ts';
import { selectAlgorithm } from '../algorithms/select.ts';
import { WORLD } from '../device/wire.ts';
import type { CollectiveCall, DataCall } from './calls.ts';
import { CallEvent } from './event.ts';
import { handle } from './handlers.ts';
import { destroyTeam, splitTeam, TeamIds } from './membership.ts';
import type { Network } from './network.ts';
import { CollectiveOperation } from './operation.ts';
import { ROUTINES, type Routines } from './routines.ts';
import { Task } from './task.ts';
import { RankTeam } from './team.ts';
import { Windows } from './windows.ts';

interface Running {
  readonly team: RankTeam;
  readonly event: CallEvent;
  readonly task: Task;
}

/** One rank's collectives engine. Nothing advances but in `step`. */
export class Host {
  readonly teams = new Map<number, RankTeam>();
  readonly teamIds: TeamIds;
  readonly windows: Windows;
  /** The operations of all teams, oldest first. */
  private active: Running[] = [];
  /** Calls that make no operation, and poll for themselves. */
  private blocking: Running[] = [];
  private isInProgress = false;

  constructor(
    readonly network: Network,
    readonly rank: number,
    readonly routines: Routines = ROUTINES,
  ) {
    this.teamIds = new TeamIds(rank);
    this.windows = new Windows(rank);
    this.teams.set(WORLD, new RankTeam(this, WORLD, [...network.endpoints.keys()]));
  }

  get running(): readonly Running[] {
    return [...this.blocking, ...this.active];
  }

  /** While this is false, a step would change nothing. */
  get canStep(): boolean {
    return this.network.endpoints[this.rank].isAwake && this.routines.keepsPolling(this);
  }

  wake(): void {
    this.network.endpoints[this.rank].isAwake = true;
  }

  /** Every member of the team must make the same calls in the same order. It may throw a `Misuse`. */
  start(team: RankTeam, call: CollectiveCall, event = new CallEvent()): CallEvent {
    switch (call.kind) {
      case 'startBarrier':
        return this.add(this.active, team, event, team.barrier(team.consensus.allocate()));
      case 'barrier':
        return this.add(this.blocking, team, event, this.blockOnBarrier(team, team.consensus.allocate()));
      case 'split':
        return this.add(this.blocking, team, event, splitTeam(team, call.color, call.key, event));
      case 'destroyTeam':
        return this.add(this.blocking, team, event, destroyTeam(team, event));
      default:
        return this.startOperation(team, call, event);
    }
  }

  /** Ranks come to this in different orders, so it takes a number that its parent reserved, and no barrier. */
  startSubordinate(team: RankTeam, sequence: number, algorithm: Algorithm): CallEvent {
    const event = new CallEvent();
    return this.add(this.active, team, event, operate(new CollectiveOperation(team, sequence, event), algorithm));
  }

  step(): void {
    this.network.endpoints[this.rank].isAwake = false;
    this.pollEach(this.blocking);
    this.blocking = this.blocking.filter(isUnfinished);
    this.poll();
  }

  poll(): void {
    for (const message of this.network.receive(this.rank)) handle(this, message);
    if (this.isInProgress) return;
    this.withoutProgress(() => this.pollEach(this.active));
    this.active = this.active.filter(isUnfinished);
  }

  /** Any poll inside `action` runs handlers only. */
  withoutProgress<Result>(action: () => Result): Result {
    this.isInProgress = true;
    const result = action();
    this.isInProgress = false;
    return result;
  }

  blockOnBarrier({ consensus }: RankTeam, id: number): Blocking {
    return until(
      () => this.routines.tryOutsideProgress(this, () => consensus.try(id)),
      () => consensus.describe(id),
    );
  }

  private startOperation(team: RankTeam, call: DataCall, event: CallEvent): CallEvent {
    const algorithm = selectAlgorithm(team, call);
    const sequence = team.reserve(1 + (algorithm.subordinates ?? 0));
    const [before, after] = [algorithm.inBarrier, algorithm.outBarrier].map((isNeeded) =>
      isNeeded ? team.consensus.allocate() : undefined,
    );
    return this.add(
      this.active,
      team,
      event,
      operate(new CollectiveOperation(team, sequence, event), algorithm, before, after),
    );
  }

  private add(list: Running[], team: RankTeam, event: CallEvent, steps: Blocking): CallEvent {
    event.task = new Task(steps);
    list.push({ team, event, task: event.task });
    this.wake();
    return event;
  }

  /** What is added during a pass waits for the next. */
  private pollEach(list: readonly Running[]): void {
    for (let index = 0, end = list.length; index < end; index++) {
      const { task, event } = list[index];
      if (task.poll()) this.wake();
      if (task.isFinished) event.fire();
    }
  }
}

const isUnfinished = ({ task }: Running): boolean => !task.isFinished;

function* operate(
  operation: CollectiveOperation,
  algorithm: Algorithm,
  inBarrier?: number,
  outBarrier?: number,
): Blocking {
  const { team, sequence } = operation;
  if (inBarrier !== undefined) yield* team.barrier(inBarrier);
  yield* algorithm.run(operation);
  if (outBarrier !== undefined) yield* team.barrier(outBarrier);
  team.table.free(sequence);
}
