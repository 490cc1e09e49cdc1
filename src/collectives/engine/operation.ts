import { type Blocking, until } from '../../sim/index.ts';
import type { CallEvent } from './event.ts';
import type { OperationBody, Signal } from './messages.ts';
import type { TableEntry } from './table.ts';
import type { RankTeam } from './team.ts';
import { nodeOf, type TreeNode, type TreeShape } from './trees.ts';

/** What an algorithm has to work with: its sequence number, and so its entry in every rank's table. */
export class CollectiveOperation {
  readonly entry: TableEntry;

  constructor(
    readonly team: RankTeam,
    readonly sequence: number,
    readonly event: CallEvent,
  ) {
    this.entry = team.table.entry(sequence);
  }

  node(root: number, shape: TreeShape = this.team.settings.tree): TreeNode {
    return nodeOf(shape, this.team.size, root, this.team.rank);
  }

  send(to: number, body: OperationBody): Blocking {
    return this.team.send(to, { ...body, sequence: this.sequence });
  }

  signal(to: number, signal: Signal): Blocking {
    return this.send(to, { handler: 'signal', ...signal });
  }

  /** Puts the payload into the receiver's entry unasked, and then signals. */
  sendEager(to: number, offset: number, payload: Uint8Array, signal: Signal): Blocking {
    return this.send(to, { handler: 'eager', offset, payload, ...signal });
  }

  awaitState({ slot, value }: Signal, what: string, from: number): Blocking {
    return until(
      () => this.entry.state(slot) === value,
      () => `${what} from ${this.team.name(from)}`,
    );
  }

  awaitCounter(value: number, what: string): Blocking {
    return until(
      () => this.entry.counter === value,
      () => what,
    );
  }
}
