import { type Blocking, until } from '../../sim/index.ts';
import type { CollectiveSettings } from '../settings.ts';
import { Consensus } from './consensus.ts';
import { advance, FIRST_COUNT } from './counters.ts';
import type { Host } from './host.ts';
import type { MessageBody } from './messages.ts';
import { Scratch } from './scratch.ts';
import { OperationTable } from './table.ts';
import { fanOut } from './trees.ts';

/** A ready-to-receive record, of which a root may hold one for each rank. */
export const RECORD_BYTES = 16;

/** One rank's view of a team. Ranks are the team's own, unless they are said to be the job's. */
export class RankTeam {
  readonly settings: CollectiveSettings;
  readonly rank: number;
  readonly size: number;
  /** Of a barrier, which is also the most children in a binomial tree. */
  readonly rounds: number;
  readonly eagerBytes: number;
  /** The most children in the configured tree. */
  readonly fanOut: number;
  readonly table: OperationTable;
  readonly consensus: Consensus;
  readonly scratch: Scratch;
  private sequence = FIRST_COUNT;

  /** @param members their ranks in the job. */
  constructor(
    readonly host: Host,
    readonly id: number,
    readonly members: readonly number[],
  ) {
    const { settings } = host.network;
    this.settings = settings;
    this.rank = members.indexOf(host.rank);
    this.size = members.length;
    this.rounds = 32 - Math.clz32(this.size - 1);
    this.eagerBytes = Math.max(settings.eagerMin, this.size * settings.eagerScale);
    this.fanOut = fanOut(settings.tree, this.size);
    this.table = new OperationTable(Math.max(this.eagerBytes, this.size * RECORD_BYTES));
    this.consensus = new Consensus(this);
    this.scratch = new Scratch(this);
  }

  get others(): number[] {
    return [...this.members.keys()].filter((rank) => rank !== this.rank);
  }

  /** Gives the first of `count` sequence numbers. Messages are matched on the team and the number alone. */
  reserve(count: number): number {
    const first = this.sequence;
    this.sequence = advance(first, count);
    return first;
  }

  send(to: number, body: MessageBody): Blocking {
    const { network, rank } = this.host;
    const envelope = { from: rank, to: this.members[to], team: this.id, body };
    return until(
      () => network.trySend(envelope),
      () => `a credit, to send to ${this.name(to)}`,
    );
  }

  barrier(id: number): Blocking {
    const { consensus } = this;
    return until(
      () => consensus.try(id),
      () => consensus.describe(id),
    );
  }

  /** Reports always number ranks as the job does. */
  name(rank: number): string {
    return `rank ${this.members[rank]}`;
  }
}
