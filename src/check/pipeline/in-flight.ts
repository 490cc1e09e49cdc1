import type { WarpState } from '../../sim/index.ts';
import { forEachLine, LineTable } from './lines.ts';
import type { AsyncOperation } from './operations.ts';

/** Some words of a line that an operation reads or writes. */
interface Claim {
  readonly operation: AsyncOperation;
  words: number;
  next: Claim | undefined;
  readonly depth: number;
}

/** Many blocks read one tile of global memory. The latest readers stand in for the rest. */
const MAX_GLOBAL_READERS = 32;

export type OnClash = (operation: AsyncOperation, writes: boolean, line: number, words: number) => void;

/**
 * The asynchronous operations on each word of shared memory, or of global memory. An operation stays after its wait,
 * since other threads must still come after that wait, and goes when the word is written again.
 */
export class InFlight {
  private readonly reads = new LineTable<Claim>();
  private readonly writes = new LineTable<Claim>();

  constructor(private readonly isShared: boolean) {}

  /** Whether an access of that kind could clash with anything. */
  concerns(writes: boolean): boolean {
    return !this.writes.isEmpty || (writes && !this.reads.isEmpty);
  }

  /** Finds the operations that clash with a lane's access, and do not happen before it. */
  check(state: WarpState, lane: number, writes: boolean, line: number, words: number, onClash: OnClash): void {
    this.checkClaims(true, state, lane, writes, line, words, onClash);
    if (writes) this.checkClaims(false, state, lane, true, line, words, onClash);
  }

  add(operation: AsyncOperation, writes: boolean, line: number, words: number): void {
    const table = writes ? this.writes : this.reads;
    let next = table.get(line);
    if (next?.operation === operation) {
      next.words |= words;
      return;
    }
    if (!writes && this.isShared) next = withoutEarlier(next, operation, words);
    else if (!writes && next?.depth === MAX_GLOBAL_READERS) next = undefined;
    table.set(line, { operation, words, next, depth: (next?.depth ?? 0) + 1 });
  }

  /** Hands over the operations on memory that is about to have a new owner. */
  release(address: number, bytes: number, visit: (operation: AsyncOperation, writes: boolean) => void): void {
    for (const table of [this.reads, this.writes]) {
      if (table.isEmpty) continue;
      forEachLine(address, bytes, (line, words) => {
        let isLeft = false;
        for (let claim = table.get(line); claim; claim = claim.next) {
          if (claim.words & words) visit(claim.operation, table === this.writes);
          claim.words &= ~words;
          isLeft ||= claim.words !== 0;
        }
        if (!isLeft) table.set(line, undefined);
      });
    }
  }

  clear(): void {
    this.reads.clear();
    this.writes.clear();
  }

  private checkClaims(
    ofWrites: boolean,
    state: WarpState,
    lane: number,
    writes: boolean,
    line: number,
    words: number,
    onClash: OnClash,
  ): void {
    const table = ofWrites ? this.writes : this.reads;
    const { block } = state;
    // Without a cluster, what its block has waited for and then met on can race with nothing more.
    const settledBefore = this.isShared && block.launch.view?.blocksPerCluster === 1 ? block.lastBarrier : 0;
    let previous: Claim | undefined;
    for (let claim = table.get(line); claim; claim = claim.next) {
      const { operation } = claim;
      const common = claim.words & words;
      if (common !== 0 && !operation.precedes(ofWrites, state, lane)) onClash(operation, ofWrites, line, common);
      if (writes) claim.words ^= common;
      const isSettled = operation.doneAt < settledBefore && operation.actor.state.block === block;
      if (claim.words !== 0 && !isSettled) previous = claim;
      else if (previous) previous.next = claim.next;
      else table.set(line, claim.next);
    }
  }
}

/** A warpgroup's products, and a thread's groups, are done in order. So a later read of a word stands for an earlier one. */
function withoutEarlier(
  first: Claim | undefined,
  { queue, completion }: AsyncOperation,
  words: number,
): Claim | undefined {
  let [head, previous]: (Claim | undefined)[] = [first, undefined];
  for (let claim = first; claim; claim = claim.next) {
    const earlier = claim.operation;
    if (queue ? earlier.queue === queue : completion && earlier.completion?.channel === completion.channel)
      claim.words &= ~words;
    if (claim.words !== 0) previous = claim;
    else if (previous) previous.next = claim.next;
    else head = claim.next;
  }
  return head;
}
