import type { Mask } from '../../support/masks.ts';
import { HEADER_BYTES, type PortLayout } from '../layout.ts';

/** From the doorbell's counter. */
export const EVENT_MAILBOX = 8;

/** Views of the simulator's memory. Their owner may replace them, so they are looked up at each access. */
export interface Memory {
  readonly u8: Uint8Array;
  readonly u32: Uint32Array;
  readonly u64: BigUint64Array;
}

/** The memory that a device shares with its servers, by physical address. */
export class Channel {
  /** @param counter the address of the doorbell's counter, if the client has a doorbell. */
  constructor(
    readonly memory: Memory,
    readonly layout: PortLayout,
    readonly counter?: number,
  ) {}

  load(address: number): number {
    return Atomics.load(this.memory.u32, address / 4);
  }

  inboxAt(port: number): number {
    return this.layout.inbox + 4 * port;
  }

  outboxAt(port: number): number {
    return this.layout.outbox + 4 * port;
  }

  /** The address of every inbox and outbox. */
  get mailboxes(): number[] {
    return Array.from({ length: this.layout.ports }, (_, port) => [this.inboxAt(port), this.outboxAt(port)]).flat();
  }

  inbox(port: number): number {
    return this.load(this.inboxAt(port));
  }

  outbox(port: number): number {
    return this.load(this.outboxAt(port));
  }

  serverOwns(port: number): boolean {
    return this.inbox(port) !== this.outbox(port);
  }

  mask(port: number): Mask {
    return this.memory.u64[(this.layout.headers + HEADER_BYTES * port) / 8];
  }

  opcode(port: number): number {
    return this.memory.u32[(this.layout.headers + HEADER_BYTES * port) / 4 + 2];
  }

  /** Opens by the client, less closes by the server. Nothing, without a doorbell. */
  get rings(): number | undefined {
    return this.counter === undefined ? undefined : this.load(this.counter) | 0;
  }
}
