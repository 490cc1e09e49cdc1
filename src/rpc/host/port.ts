import { lanesOf } from '../../support/masks.ts';
import { PACKET_BYTES } from '../device/wire.ts';
import type { Server } from './server.ts';
import type { Release } from './shared-state.ts';
import { BreachError, type ServerCode } from './steps.ts';

/** Anything longer is a size that was misread. */
const MAX_STREAM_BYTES = 2n ** 28n;

/** Called for each lane in ascending order, with its eight words and its place in `Port.lanes`. */
export type Visit = (words: BigUint64Array, place: number) => void;

/** The server's end of one request. Delegate to each operation with `yield*`. Lists have an item for each of `lanes`. */
export interface Port {
  readonly opcode: number;
  readonly lanes: readonly number[];
  recv(use: Visit): ServerCode;
  send(fill: Visit): ServerCode;
  /** Receives a packet, and sends it back as `edit` leaves it. */
  recvAndSend(edit: Visit): ServerCode;
  recvN(): ServerCode<Uint8Array[]>;
  sendN(data: readonly Uint8Array[]): ServerCode;
  /** For a type of `size` bytes that both sides know. */
  recvValue(size: number): ServerCode<Uint8Array[]>;
  sendValue(data: readonly Uint8Array[]): ServerCode;
}

export class ServerPort implements Port {
  readonly opcode: number;
  readonly lanes: readonly number[];
  ownsPackets = true;
  /** The last operation was a `recv`, which the client has yet to be told of. */
  private received = false;
  private readonly done = { receive: 0, send: 0 };

  /** @param out what the server's own word, the client's inbox, holds. */
  constructor(
    readonly server: Server,
    readonly index: number,
    private out: number,
  ) {
    const { channel } = server;
    this.opcode = channel.opcode(index);
    this.lanes = lanesOf(BigInt.asUintN(channel.layout.lanes, channel.mask(index)));
    server.trail.word(this.opcode);
    server.trail.word(out);
    server.trail.mask(channel.mask(index));
  }

  recv(use: Visit): ServerCode {
    return this.receivePackets((address, place) => use(this.wordsAt(address), place));
  }

  send(fill: Visit): ServerCode {
    return this.sendPackets((address, place) => fill(this.wordsAt(address), place));
  }

  *recvAndSend(edit: Visit): ServerCode {
    yield* this.recv(edit);
    yield* this.sendPackets();
  }

  *recvN(): ServerCode<Uint8Array[]> {
    const { inlineBytes, channel } = this.server;
    const data: Uint8Array[] = [];
    yield* this.receivePackets((address, place) => {
      const size = channel.memory.u64[address / 8];
      if (size > MAX_STREAM_BYTES) throw new BreachError('oversized');
      data[place] = new Uint8Array(Number(size));
      this.unpack(address + 8, data[place], 0, inlineBytes);
    });
    return yield* this.receiveFrom(inlineBytes, data);
  }

  *sendN(data: readonly Uint8Array[]): ServerCode {
    const { inlineBytes, channel } = this.server;
    yield* this.sendPackets((address, place) => {
      channel.memory.u64[address / 8] = BigInt(data[place].length);
      channel.memory.u8.set(data[place].subarray(0, inlineBytes), address + 8);
    });
    yield* this.sendFrom(inlineBytes, data);
  }

  recvValue(size: number): ServerCode<Uint8Array[]> {
    const data = this.lanes.map(() => new Uint8Array(size));
    return this.receiveFrom(0, data);
  }

  sendValue(data: readonly Uint8Array[]): ServerCode {
    return this.sendFrom(0, data);
  }

  /** Hands the packets to the client. */
  *flip(release: Release): ServerCode {
    const { channel, sharedState } = this.server;
    yield;
    sharedState.recordRelease(this.index, release);
    this.out ^= 1;
    this.ownsPackets = false;
    Atomics.store(channel.memory.u32, channel.inboxAt(this.index) / 4, this.out);
  }

  private *receiveFrom(start: number, data: Uint8Array[]): ServerCode<Uint8Array[]> {
    for (let offset = start; data.some(({ length }) => offset < length); offset += PACKET_BYTES) {
      yield* this.receivePackets((address, place) => this.unpack(address, data[place], offset, PACKET_BYTES));
    }
    return data;
  }

  private *sendFrom(start: number, data: readonly Uint8Array[]): ServerCode {
    const { memory } = this.server.channel;
    for (let offset = start; data.some(({ length }) => offset < length); offset += PACKET_BYTES) {
      yield* this.sendPackets((address, place) => {
        memory.u8.set(data[place].subarray(offset, offset + PACKET_BYTES), address);
      });
    }
  }

  private *receivePackets(use: (address: number, place: number) => void): ServerCode {
    if (this.received) yield* this.flip('acknowledgement');
    yield* this.visit('receive', use);
    this.received = true;
  }

  private *sendPackets(fill?: (address: number, place: number) => void): ServerCode {
    yield* this.visit('send', fill);
    yield* this.flip('reply');
    this.received = false;
  }

  private *visit(activity: 'receive' | 'send', visit?: (address: number, place: number) => void): ServerCode {
    const { server, index, lanes } = this;
    const { channel, sharedState } = server;
    if (!this.ownsPackets) {
      const done = this.done[activity];
      yield* server.wait({ activity, address: channel.outboxAt(index), value: this.out, port: index, done });
      this.ownsPackets = true;
      if (sharedState.hasNewRequest(index)) throw new BreachError('abandoned');
    }
    if (!visit) server.nextStepUses = [];
    yield;
    const first = channel.layout.packets + PACKET_BYTES * index * channel.layout.lanes;
    for (let place = 0; place < lanes.length; place++) {
      const address = first + PACKET_BYTES * lanes[place];
      if (activity === 'receive') server.trail.memory(channel.memory.u32, address, PACKET_BYTES);
      visit?.(address, place);
    }
    this.done[activity]++;
    sharedState.countPacket();
  }

  private wordsAt(address: number): BigUint64Array {
    return this.server.channel.memory.u64.subarray(address / 8, (address + PACKET_BYTES) / 8);
  }

  private unpack(address: number, data: Uint8Array, offset: number, capacity: number): void {
    const length = Math.min(data.length - offset, capacity);
    if (length > 0) data.set(this.server.channel.memory.u8.subarray(address, address + length), offset);
  }
}
