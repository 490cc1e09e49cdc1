import type { Allocation, Process } from '../../sim/index.ts';
import { nameOf } from '../check/messages.ts';
import type { HostMemory } from './buffers.ts';
import type { CallRecord } from './record.ts';

const WORD_BYTES = 8;
const PAGE_BYTES = 64 * WORD_BYTES;

interface EventWord {
  /** As the device sees it. */
  readonly address: bigint;
  readonly physical: number;
}

/** The words of one device's events. None is used twice, so any thread may wait for an event at any time. */
export class EventWords {
  /** The calls whose events no thread has yet seen fired, by the physical address of the word. */
  readonly unseen = new Map<number, CallRecord>();
  private page?: Allocation;
  private used = 0;

  constructor(
    private readonly process: Process,
    private readonly memory: HostMemory,
  ) {}

  allocate(): EventWord {
    if (!this.page || this.used === PAGE_BYTES) {
      const describe = (offset: number): string => {
        const call = this.unseen.get(page.start + offset);
        return call ? `the event of ${nameOf(call)}` : 'an event';
      };
      const page: Allocation = this.process.memory.allocate({ name: 'events', size: PAGE_BYTES, describe });
      [this.page, this.used] = [page, 0];
    }
    const offset = this.used;
    this.used += WORD_BYTES;
    return { address: this.page.address + BigInt(offset), physical: this.page.start + offset };
  }

  fire({ physical }: EventWord, result: number): void {
    this.memory.publish('release', physical, WORD_BYTES);
    this.process.arena.u64[physical / WORD_BYTES] = BigInt(result + 1);
  }

  /** Gives the call, the first time. The device has just read the word, so the address is good. */
  see(address: bigint): CallRecord | undefined {
    const physical = (this.process.memory.find(address) as Allocation).start + Number(address & 0xffffffffn);
    const call = this.unseen.get(physical);
    this.unseen.delete(physical);
    return call;
  }
}
