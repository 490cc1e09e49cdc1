import type { CollectiveSettings } from '../settings.ts';
import { CATEGORIES, type Envelope, type Message } from './messages.ts';

/** One rank's connection to the network. */
class Endpoint {
  /** A message has come, a credit has come back, or the rank has other reasons to poll. */
  isAwake = false;
  /** Modelled time, in nanoseconds. */
  clock = 0;
  inbox: Message[] = [];
  sent = 0;
  unhandled = 0;
}

/** Active messages between ranks. It keeps no order: whoever is given a message decides when to `deliver` it. */
export class Network {
  readonly endpoints: readonly Endpoint[];
  /** Those of barriers are shorts too, but are counted apart. */
  readonly messages = { short: 0, medium: 0, long: 0, barrier: 0 };
  bytes = 0;

  constructor(
    ranks: number,
    readonly settings: CollectiveSettings,
    private readonly carry: (message: Message) => void,
  ) {
    this.endpoints = Array.from({ length: ranks }, () => new Endpoint());
  }

  /** Fails, and sends nothing, while the sender has no credit. */
  trySend(envelope: Envelope): boolean {
    const { credits, overhead, latency, bandwidth } = this.settings;
    const { from, body, isReply } = envelope;
    const sender = this.endpoints[from];
    if (!isReply && sender.unhandled >= credits) return false;
    if (!isReply) sender.unhandled++;
    const bytes = 'payload' in body ? body.payload.length : 0;
    this.messages[CATEGORIES[body.handler]]++;
    this.bytes += bytes;
    sender.clock += overhead + bytes / bandwidth;
    this.carry({ ...envelope, serial: sender.sent++, arrival: sender.clock + latency });
    return true;
  }

  deliver(message: Message): void {
    const receiver = this.endpoints[message.to];
    receiver.inbox.push(message);
    receiver.isAwake = true;
  }

  /** Takes what has come for a rank, which must now handle it, and returns the senders' credits. */
  receive(rank: number): Message[] {
    const receiver = this.endpoints[rank];
    const { inbox } = receiver;
    if (inbox.length === 0) return inbox;
    receiver.inbox = [];
    receiver.isAwake = true;
    for (const { from, arrival, isReply } of inbox) {
      const sender = this.endpoints[from];
      receiver.clock = Math.max(receiver.clock, arrival);
      if (!isReply && sender.unhandled-- === this.settings.credits) sender.isAwake = true;
    }
    return inbox;
  }
}
