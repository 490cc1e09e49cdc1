import type { Arena } from '../arena.ts';
import type { BlockState } from '../happens-before/threads.ts';
import { History } from './history.ts';

/** With more locations than this, all writes so far become visible. */
const MAX_HISTORIES = 2 ** 15;

/**
 * The history of each location that has been written lately, by physical address. The arena always holds the newest value.
 * Forgetting is always legal: it only means that every thread sees that value from now on.
 */
export class Histories {
  readonly byAddress = new Map<number, History>();
  /** Those whose newest write is still to be carried out by generated code. */
  private readonly pending: History[] = [];

  constructor(private readonly arena: Arena) {}

  find(address: number, size: number, block: BlockState | undefined): History | undefined {
    const history = this.byAddress.get(address);
    if (!history) return undefined;
    const isSame = history.block === block && history.size === size;
    if (isSame && history.writes[0].value === this.valueAt(address, size)) return history;
    // A copy, a runtime or an access of another size has got in between. A release that is lost must not leave a stale value.
    if (history.block === block && history.writes[0].sequence) this.byAddress.clear();
    else this.byAddress.delete(address);
    return undefined;
  }

  findOrAdd(address: number, size: number, block: BlockState | undefined): History {
    const found = this.find(address, size, block);
    if (found) return found;
    const history = new History(address, size, block, this.valueAt(address, size));
    this.byAddress.set(address, history);
    return history;
  }

  /** The newest write of `history` has no value yet. */
  expectValue(history: History): void {
    this.pending.push(history);
  }

  /** Call it before anything else, once the last instruction has taken effect. */
  settle(): void {
    for (let history = this.pending.pop(); history; history = this.pending.pop()) {
      history.settle(this.valueAt(history.address, history.size));
    }
    if (this.byAddress.size > MAX_HISTORIES) this.byAddress.clear();
  }

  forget(start: number, bytes: number): void {
    const { byAddress } = this;
    if (bytes < byAddress.size) for (let address = start; address < start + bytes; address++) byAddress.delete(address);
    else
      for (const address of byAddress.keys())
        if (address >= start && address < start + bytes) byAddress.delete(address);
  }

  valueAt(address: number, size: number): bigint {
    const { view } = this.arena;
    if (size === 8) return view.getBigUint64(address, true);
    return BigInt(
      size === 4 ? view.getUint32(address, true) : size === 2 ? view.getUint16(address, true) : view.getUint8(address),
    );
  }

  setValue(address: number, size: number, value: bigint): void {
    for (let byte = 0; byte < size; byte++) this.arena.u8[address + byte] = Number((value >> BigInt(8 * byte)) & 0xffn);
  }
}
